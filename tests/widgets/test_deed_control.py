"""“The players…”, from the dashboard's header."""

import pytest

import politik as pk
from politik.campaign.reading import read
from politik.widgets.deeds import DeedControl
from tests.core.realms import in_play, small_realm, standing
from tests.widgets.by_label import Panel


@pytest.fixture
def camp():
    camp = small_realm()
    camp.link("Orrin", "leads", "Bank")
    camp.link("Quill", "member of", "Bank")
    return camp


@pytest.fixture
def panel(camp):
    panel = Panel(camp, pk.dashboard)
    panel.click("Set up")
    panel.click("The players…")
    return panel


def say(panel, **words):
    form = next(panel.visible(DeedControl)).form
    for name, value in words.items():
        form.fields[name].widget.value = value
    return [name for name, it in form.fields.items() if it.widget.layout.display != "none"]


def test_it_shows_the_chain_and_its_decisions_and_keeps_nothing_until_it_is_done(camp, panel):
    before = read(camp).branch.head
    say(panel, doer="Nico", target="Orrin")
    foreseen = panel.text()
    assert "What will follow" in foreseen and "Who leads it now?" in foreseen
    assert "pk-follows" in panel.html()
    assert read(camp).branch.head == before and not camp.decisions

    panel.click("Do it", reason="poison")
    step = read(camp).last_step
    assert step.parent == before and step.entries[0].reason == "poison"
    assert all(it.sentence(read(camp).world.name_of) in foreseen for it in step.entries)
    assert in_play(camp, "Orrin") == [] and standing(camp, "factions", "Bank", "power") == 3
    assert "Done" in panel.text() and "What will follow" not in panel.text()
    panel.click("Undo")
    assert len(in_play(camp, "Orrin")) == 5 and "Done" not in panel.text()


def test_a_decision_that_it_opens_is_answered_on_the_spot(camp, panel):
    panel.click("Do it", target="Orrin")
    asked = next(it for it in camp.decisions if it.kind == "new leader")
    board = next(panel.visible(DeedControl)).children[1]
    board.act("decide", str(asked.id), [read(camp).world.find("Quill")])
    assert "Quill leads Bank" in camp.actor("Bank").text


def test_each_verb_asks_only_for_what_it_needs(panel):
    always = {"doer", "verb", "target", "reason"}
    assert set(say(panel, target="Orrin")) - always == {"known"}
    assert set(say(panel, doer="")) == always
    assert set(say(panel, verb="weakens")) - always == {"steps", "system"}
    assert set(say(panel, target="Quill")) - always == {"steps"}
    assert set(say(panel, verb="sends away")) - always == {"fate"}


def test_a_shift_goes_the_way_of_its_verb_in_the_system_chosen(camp, panel):
    panel.click("Do it", verb="weakens", target="Orrin", steps="-3")
    assert "from 1 to 100" in panel.text()
    panel.click("Do it", steps="3", system="wheel")
    panel.click("Do it", verb="strengthens", target="Guild")
    assert standing(camp, "wheel", "Orrin", "influence") == 9 - 3
    assert standing(camp, "factions", "Orrin", "power") == 4
    assert standing(camp, "factions", "Guild", "power") == 2 + 2


def test_a_box_that_is_put_away_is_not_read(camp, panel):
    say(panel, verb="weakens", steps="many")
    panel.click("Do it", verb="makes an enemy of", doer="Nico", target="Quill")
    assert "Quill becomes an enemy of Nico." in list(camp.journal()["text"])


def test_only_the_doer_knows_who_sent_someone_away_or_brought_them_back(camp, panel):
    panel.click("Do it", doer="Nico", verb="sends away", target="Quill")
    assert camp.actor("Quill").fate == "exiled"
    panel.click("Do it", verb="brings back", target="Quill")
    assert camp.actor("Quill").fate == ""
    his, theirs = (" ".join(camp.player_view(it).journal()["text"]) for it in ("Nico", "Rocco"))
    assert "Nico sends Quill away: exiled." in his and "Nico brings Quill back." in his
    assert "Quill leaves the stage: exiled." in theirs and "Quill is back." in theirs
    assert "Nico sends" not in theirs and "Nico brings" not in theirs


def test_one_known_killer_does_not_give_the_next_away(camp, panel):
    panel.click("Do it", doer="Nico", target="Orrin", known=True)
    assert "only Nico knows" not in panel.text()
    panel.click("Do it", target="Quill")
    assert "only Nico knows" in panel.text()
    assert [it for it in camp.secrets()["what"] if "killed" in it] == ["Nico killed Quill."]


def test_a_refusal_is_foreseen_too_and_the_outlook_follows_the_campaign(camp, panel):
    say(panel, verb="weakens", target="Quill")
    assert "3 → 1" in panel.text()
    camp.retire("Quill", "abroad")
    assert "Quill is out of play (abroad). Restore them first." in panel.text()


def test_the_players_have_no_such_control_and_the_gm_finds_it_as_it_was(panel):
    say(panel, doer="Nico", target="Orrin")
    panel.click("Players' view")
    assert "The players…" not in panel.buttons() and not list(panel.visible(DeedControl))
    panel.click("Back to the GM's view")
    assert "Nico kills Orrin." in panel.text()

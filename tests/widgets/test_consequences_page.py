"""Consequences made without code, and a dossier's part in deeds."""

from dataclasses import replace

import pytest

import politik as pk
from politik.campaign.reading import read
from politik.widgets.deeds import DeedControl
from politik.widgets.deeds.when_form import WhenForm
from tests.core.realms import small_realm, standing
from tests.widgets.by_label import Panel
from tests.widgets.harbour import open_dossier


@pytest.fixture
def camp():
    return small_realm()


@pytest.fixture
def panel(camp):
    panel = Panel(camp, pk.dashboard)
    panel.click("What if")
    panel.click("Consequences")
    return panel


def write(panel, *lines, **cause):
    form = next(panel.visible(WhenForm))
    for number, line in enumerate(lines, start=1):
        cause |= {f"{name} {number}": value for name, value in line.items()}
    for name, value in cause.items():
        assert form.fields[name].widget.layout.display != "none", name
        form.fields[name].widget.value = value
    return form


def test_a_sentence_of_several_effects_is_read_back_kept_and_fired(camp, panel):
    write(
        panel,
        {"who": "Bank", "amount": "3"},
        {"who": "Quill", "does": "leaves play", "fate": "in hiding"},
        {"who": "Ysolde", "does": "is killed by", "other": "Corwin"},
        {"who": "Legion", "does": "becomes an enemy of", "other": pk.PARTY},
        {"who": "the players hear", "text": "Bells <b>ring</b>"},
        subject="Orrin",
        outcome="has fallen",
    )
    sentence = (
        "When Orrin has fallen, Bank loses 3, Quill leaves play (in hiding), Corwin kills Ysolde, "
        "Legion becomes an enemy of The Party and the players hear “Bells <b>ring</b>”."
    )
    assert sentence in panel.text() and camp.consequences().empty
    panel.click("Add consequence")
    assert panel.text().count(sentence) == 1 and "<b>ring" not in panel.html()
    camp.shift("Orrin", -9, system="wheel")
    assert standing(camp, "factions", "Bank", "power") == 5 - 3
    assert [camp.actor(it).fate for it in ("Quill", "Ysolde")] == ["in hiding", "dead"]
    assert "None waits." in panel.text() and "fired (" in panel.text()
    panel.set("Remove consequence 1")
    assert camp.consequences().empty


def test_ask_first_and_every_time_and_a_thing_with_a_title(camp, panel):
    camp["wheel"].add_aim("Quill", "Make peace")
    write(panel, {"who": "Guild", "does": "gains"}, subject="Make peace", ask=True, repeat=True)
    panel.click("Add consequence")
    assert "When “Make peace” is achieved, Guild gains 2." in panel.text()
    assert "waiting, asks first, every time" in panel.text()


def test_only_what_can_befall_the_subject_is_offered(panel):
    def offered(subject):
        return [it for it, _ in write(panel, subject=subject).fields["outcome"].widget.options]

    assert offered("Nico") == ["dies", "retires"]
    assert offered("Legion")[0] == "is destroyed" and "takes the throne" not in offered("Legion")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ({}, "Choose from “Then” first."),
        ({"who": "Bank", "amount": "-2"}, "“How much” takes a whole number"),
        ({"who": "Bank", "does": "warms to"}, "Choose from “Whom” first."),
        ({"who": "you note"}, "Fill in “These words” first."),
        ({"who": pk.PARTY, "does": "dies"}, "The party as a whole stays in play."),
    ],
)
def test_half_a_sentence_is_refused_and_stays_to_be_finished(camp, panel, line, refusal):
    form = write(panel, line, subject="Orrin")
    panel.click("Add consequence")
    assert refusal in panel.text() and camp.consequences().empty
    assert form.fields["subject"].value == "Orrin"


def test_emptying_a_line_keeps_those_below_it_through_a_rename(camp, panel):
    write(panel, {"who": "Bank"}, {"who": "Guild"}, subject="Orrin")
    write(panel, {"who": ""})
    camp.rename("Guild", "Weavers")
    panel.click("Add consequence")
    assert list(camp.consequences()["then"]) == ["Weavers loses 2"]


def test_one_that_waits_is_changed_in_one_step(camp, panel):
    camp.when("has fallen", "Orrin", [pk.Shift("Bank", -3), pk.Note("Bells")], ask=True)
    before = read(camp).world
    write(panel, {"who": "Guild"}, subject="Quill")
    panel.set("Change consequence 1")
    assert "When Orrin has fallen, Bank loses 3 and you note “Bells”." in panel.text()
    write(panel, {"amount": "1"}, {"who": ""}, outcome="dies")
    panel.click("Save changes")
    assert "When Orrin dies, Bank loses 1." in panel.text() and "asks first" in panel.text()
    assert len(camp.consequences()) == 1
    assert "When Quill dies, Guild loses 2." in panel.text(), "A half-made one is still there"
    camp.undo()
    assert read(camp).world == before


def test_a_change_keeps_all_that_it_does_not_touch(camp, panel):
    camp.add(pk.Clocks).add_clock("Bank", 6)
    effects = [
        pk.Tick("Bank", -1),
        pk.Feel("Quill", pk.PARTY, 37),
        pk.Kill("Ysolde", by="Nico"),
        pk.Retire("Corwin", "<b>at sea</b>"),
        pk.Note("Bells", secret=False),
        pk.Shift("Bank", 4),
        pk.Kill("Quill"),
    ]
    camp.when("fills", "Bank", effects, repeat=True)
    [old], head = read(camp).world.consequences.values(), read(camp).branch.head
    panel.set("Change consequence 1")
    panel.click("Save changes")
    assert read(camp).branch.head == head
    panel.set("Change consequence 1")
    write(panel, ask=True)
    camp.rename("Quill", "Dame Quill")
    panel.click("Save changes")
    assert [*read(camp).world.consequences.values()] == [replace(old, number=2, ask=True)]


def test_a_change_that_is_refused_or_cancelled_leaves_the_old_one(camp, panel):
    camp.when("dies", "Orrin", [pk.Shift("Bank", -3)])
    before = read(camp).world
    panel.set("Change consequence 1")
    write(panel, {"who": pk.PARTY, "does": "dies"})
    panel.click("Save changes")
    assert "The party as a whole stays in play." in panel.text()
    panel.click("Cancel")
    assert read(camp).world == before and "Add consequence" in panel.buttons()


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda camp: camp.shift("Quill", -3),
        lambda camp: camp.remove_consequence(1),
        lambda camp: (camp.undo(), camp.when("dies", "Orrin", [pk.Shift("Guild", 1)])),
    ],
)
def test_one_that_no_longer_waits_is_not_changed(camp, panel, meanwhile):
    camp.when("has fallen", "Quill", [pk.Shift("Bank", -3)])
    panel.set("Change consequence 1")
    meanwhile(camp)
    before = read(camp).world
    write(panel, subject="Ysolde", outcome="dies")
    panel.click("Save changes")
    assert "no longer waits" in panel.text() and read(camp).world == before


def test_a_change_outlasts_a_look_at_the_players_view(camp, panel):
    camp.when("dies", "Orrin", [pk.Shift("Bank", -3), pk.Shift("Guild", 1)])
    panel.set("Change consequence 1")
    write(panel, {"amount": "5"}, {"who": ""})
    panel.click("Players' view")
    assert "When Orrin" not in panel.text()
    panel.click("Back to the GM's view")
    panel.click("Save changes")
    assert list(camp.consequences()["then"]) == ["Bank loses 5"]


def test_a_dossier_offers_the_deed_that_fits_its_actor(camp):
    panel = open_dossier(Panel(camp, pk.dashboard), "Quill")
    for fate in ("dead", ""):
        panel.click("The players…")
        assert "What will follow" in panel.text()
        next(panel.visible(DeedControl)).form.buttons[0].click()
        assert camp.actor("Quill").fate == fate
        panel.click("Fold away")


def test_a_dossier_tells_who_knows_the_killer_and_can_tell_the_world(camp):
    camp.kill("Quill", by="Nico")
    panel = open_dossier(Panel(camp, pk.dashboard), "Quill")
    assert "Killed by Nico. Only Nico knows." in panel.text()
    assert "Killed by Nico." in camp.player_view("Nico").actor("Quill").text
    assert "Killed" not in camp.player_view().actor("Quill").text
    panel.set("Tell the world")
    assert "Killed by Nico. The world knows." in camp.actor("Quill").text
    assert "Killed by Nico." in camp.player_view().actor("Quill").text
    panel.set("Make it a secret again")
    assert not read(camp.player_view()).world.killings


def test_a_dossier_lists_the_consequences_that_name_its_actor_for_the_gm_alone(camp):
    camp.when("dies", "Orrin", [pk.Shift("Quill", 1)])
    camp.when("dies", "Orrin", [pk.Shift("Bank", 1)])
    panel = open_dossier(Panel(camp, pk.dashboard), "Quill")
    for text in (panel.text(), camp.actor("Quill").text):
        assert "When Orrin dies, Quill gains 1." in text and "Bank gains" not in text
    panel.click("Players' view")
    assert "When Orrin" not in open_dossier(panel, "Quill").text()
    assert "The players…" not in panel.buttons()


def test_a_killer_of_the_wheels_own_is_on_the_dossier_too(camp):
    camp["wheel"].trigger("death", "Quill", "Orrin", rolls=[3])
    assert "Killed" not in camp.player_view().actor("Quill").text
    camp["wheel"].reveal_killer("Quill", to="Rocco")
    panel = open_dossier(Panel(camp, pk.dashboard), "Quill")
    assert "Killed by Orrin. Only Rocco knows." in panel.text()
    panel.set("Tell the world")
    assert "Killed by Orrin." in camp.player_view().actor("Quill").text


def test_one_clock_fills_another(camp, panel):
    city = camp.add(pk.Clocks)
    city.add_clock("Bread riots", 4)
    city.add_clock("Civil war", 6)
    write(panel, {"who": "Civil war", "does": "gains", "amount": "3"}, subject="Bread riots")
    panel.click("Add consequence")
    assert "When “Bread riots” fills, “Civil war” gains 3 segments." in panel.text()
    city.tick("Bread riots", 4)
    assert city.clocks().loc["Civil war", "filled"] == 3

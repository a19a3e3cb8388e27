"""A click lands on what it was drawn for, and nothing is overwritten in silence."""

import html
import re

import pytest

import politik as pk
from politik.systems.moot.rules.events import FIRST_DICE
from politik.systems.moot.rules.tables import EVENTS
from politik.widgets.kit import Board
from tests.systems.moot.chambers import PC, cell, chamber, court, go_to
from tests.widgets.by_label import Panel


def on(tab, moot):
    panel = Panel(moot)
    panel.click(tab)
    return panel


def held(panel, action):
    """The first control of a kind, to be pressed after the page has moved on."""
    pattern = rf'data-action="{action}" data-key="([^"]*)"'
    board = next(each for each in panel.visible(Board) if re.search(pattern, each.surface.value))
    key = html.unescape(re.search(pattern, board.surface.value)[1])
    return lambda: board.act(action, key)


def test_a_renamed_item_stays_chosen():
    _, moot = chamber()
    moot.add_item("Aid")
    moot.add_item("Fleet")
    panel = on("Agenda", moot)
    panel.click("Save item", title="Fleet", new_title="Nvay")
    panel.click("Save item", new_title="Navy")
    assert sorted(moot.agenda().index) == ["Aid", "Navy"]


def test_a_vote_follows_its_item_through_a_rename_and_spares_its_namesake():
    _, moot = chamber(Vey="neutral count")
    moot.add_item("Aid")
    vote = held(on("Agenda", moot), "vote")
    moot.rename_item("Aid", "Relief")
    moot.add_item("Aid", again=True)
    vote()
    assert moot.agenda().share.notna().to_dict() == {"Relief": True, "Aid": False}


def test_a_throw_is_for_the_character_and_the_period_that_it_was_drawn_for():
    _, moot = chamber(attendance=12, Vey="favorable count")
    moot.add_noble("Bo", "knight", player=True)
    panel = Panel(moot)
    meet = held(panel, "meet")
    board = next(each for each in panel.visible(Board) if hasattr(each, "choose"))
    board.choose("Bo")
    meet()
    assert (len(moot.diary(PC)) > 0, len(moot.diary("Bo"))) == (True, 0)
    moot.next_period()
    meet()
    assert "That period is over" in panel.text() and moot.diary(PC).empty


def test_a_deed_goes_to_the_noble_who_was_chosen_before_a_rename():
    camp, moot = chamber(Vey="neutral count")
    panel = on("Pool and deeds", moot)
    panel.click("Record it", noble="Vey", shift="1")
    assert "“What was achieved”" in panel.text()
    camp.rename("Vey", "Wey")
    panel.click("Record it", reason="Dirt")
    assert cell(moot, "Wey") == "favorable"


@pytest.mark.parametrize(
    ("tab", "button", "typed", "named"),
    [
        ("Nobles", "Add noble", {"name": "vey"}, "(count, favorable)"),
        ("Agenda", "Add item", {"title": "aid"}, "would lose its kind and stance"),
        ("Agenda", "Add item", {"title": "tax"}, "“Tax” is already settled"),
        ("Calendar", "Add event", {"title": "regatta"}, "given by Vey in the night"),
    ],
)
def test_a_form_refuses_a_name_that_exists(tab, button, typed, named):
    camp, moot = chamber(attendance=8, Vey="favorable count")
    moot.add_item("Aid", stance="against")
    moot.add_item("Tax")
    moot.vote("Tax")
    moot.add_social_event("Regatta", "Vey", period="night")
    before = len(camp.journal())
    panel = on(tab, moot)
    panel.click(button, **typed)
    assert named in panel.text() and len(camp.journal()) == before


def test_a_cell_says_what_a_name_that_exists_has_changed():
    _, moot = chamber(attendance=8, Vey="favorable count")
    assert "disposition (was favorable)" in moot.add_noble("Vey", disposition="neutral").warnings[0]
    moot.add_item("Aid", stance="against")
    assert "stance (was against)" in moot.add_item("Aid", stance="for").warnings[0]
    moot.vote("Aid")
    assert "nothing changed" in moot.add_item("Aid").warnings[0]
    moot.add_social_event("Regatta", "Vey")
    assert "replaces “Regatta”, given by Vey" in moot.add_social_event("Regatta").warnings[0]


def test_convening_again_keeps_the_gms_own_events_and_their_hosts():
    _, moot = chamber()
    moot.convene(population=240, attendance=10)
    stranger, last = moot.table().index[-1], len(moot.schedule())
    moot.add_social_event("Regatta", stranger, day=2)
    moot.add_social_event("Farewell", day=last)
    report = moot.convene(population=24, attendance=10)
    assert moot.social_events(2).host["Regatta"] == stranger
    assert "Farewell" in moot.social_events(len(moot.schedule())).index
    assert f"Farewell moves there from day {last}." in report.warnings[0]


def test_a_lost_committee_and_a_lost_event_are_told():
    _, moot = chamber(attendance=8, Vey="favorable count")
    moot.add_item("Audit", kind="review")
    moot.hear("Audit")
    assert "“Audit” loses its committee" in moot.convene(24, attendance=9).warnings[0]
    moot.add_social_event("Regatta", "Vey")
    assert moot.remove("Vey").warnings == ["Without Vey, Regatta on day 1 is called off."]


def test_a_vote_on_an_unheard_submission_says_what_it_skips():
    _, moot = chamber(Vey="neutral count")
    moot.add_item("Aid", kind="submission")
    panel = on("Agenda", moot)
    assert "Vote unheard" in panel.text()
    held(panel, "vote")()
    assert "without its call for support and its committee" in panel.text()
    assert "press “Hear”" in panel.text()


@pytest.mark.slow
@pytest.mark.parametrize("event", sorted(set(EVENTS) - {"french politics"}))
def test_an_event_takes_just_the_dice_that_its_form_asks_for(event):
    camp, moot = chamber(Vey="favorable count", Wu="neutral baron", Xan="neutral knight")
    moot.edit("Vey", service="navy")
    moot.convene(population=12, attendance=9)
    go_to(moot, "evening")
    court(moot, "Vey")
    count = FIRST_DICE.get(event, [0])[0]
    panel = on("Calendar", moot)
    panel.click("Make it happen", event=event, rolls="3 " * count)
    rolls = [roll for entry in camp._timeline.last_step.entries for roll in entry.rolls]
    assert camp._timeline.last_step.command == "trigger"
    assert [len(roll.faces) for roll in rolls[:1]] == [len(roll.typed) for roll in rolls[:1]]
    assert (f"{count}D for" if count else "needs no dice") in panel.text()


def headings(report):
    return re.findall(
        r'class="pk-subtitle">(.*?)</div>\s*(.*?)(?=<div class="pk-subtitle|$)',
        report._html(),
        re.S,
    )


def test_each_day_of_each_moot_is_headed_by_its_own_number():
    _, moot = chamber()
    for again in (False, True):
        moot.convene(population=12, attendance=6, again=again)
        (first, _), (second, story) = headings(moot.play_until(moot.turn + 2))[:2]
        assert (first, second) == ("The Moot, day 1", "The Moot, day 2")
        assert "Day 2 of the Moot" in story
        assert moot.play_turn().title == "The Moot, day 3"
        while not moot.adjourned:
            moot.play_turn()


def test_a_refusal_to_convene_names_the_forms_boxes():
    panel = on("Nobles", pk.Campaign().add(pk.Moot))
    panel.click("Convene")
    assert "fill in “Or population”" in panel.text()
    panel.click("Convene", subsector="A")
    assert "Choose the file too" in panel.text()

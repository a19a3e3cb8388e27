"""The panel's controls, worked without a browser."""

import html
import re

import pytest

import politik as pk
from politik.systems.wheel.panel.dealings import EVENT_DICE
from politik.systems.wheel.rules.events.rolling import EVENTS
from politik.widgets.kit import Board, Form, Picker
from tests.systems.wheel.courts import ALLY, ENEMY, aims_of, court_of, influence
from tests.widgets.by_label import Panel


def opened(court, page):
    panel = Panel(court)
    panel.click(page)
    return panel


def drawn(panel, label):
    """A board's control as it is drawn now, to be used after something else has happened."""
    control = rf'data-action="(\w+)" data-key="([^"]*)" aria-label="{re.escape(label)}"'
    board = next(it for it in panel.visible(Board) if re.search(control, it.surface.value))
    action, key = re.search(control, board.surface.value).groups()
    return lambda value=None: board.act(action, html.unescape(key), value)


def choose(panel, name):
    next(panel.visible(Picker)).field.value = name


def scheming():
    camp, court = court_of(Ann=9, Bo=9, Cy=9)
    for name in ("Ann", "Bo"):
        court.add_aim(name, f"Flatter {name}")
        court.add_aim(name, "Make peace")
    court.add_aim("Cy", "Make war", conflicts_with="Make peace")
    return camp, court


def test_top_follows_an_aim_through_its_rewording_and_another_choice_of_figure():
    _, court = scheming()
    panel = opened(court, "Aims")
    top = drawn(panel, "Top: Make peace")
    panel.set("Text of Make peace", "Make a truce")
    choose(panel, "Bo")
    top()
    assert aims_of(court, "Ann") == ["Make a truce", "Flatter Ann"]
    assert aims_of(court, "Bo") == ["Flatter Bo", "Make a truce"]
    assert court.aims().iloc[-1]["conflicts_with"] == "Make a truce"


def test_drop_drops_one_aim():
    _, court = scheming()
    panel = opened(court, "Aims")
    drop = drawn(panel, "Drop: Flatter Ann")
    drop()
    drop()
    assert aims_of(court, "Ann") == ["Make peace"]
    assert "is gone" in panel.text()


def test_aims_are_added_and_shared_for_the_figure_whom_the_form_names():
    _, court = scheming()
    panel = opened(court, "Aims")
    choose(panel, "Cy")
    panel.click("Add Aim", text="Buy a ship", conflicts_with="Flatter Bo")
    panel.click("Share Aim", figure="Bo", text="Buy a ship", first=True)
    assert aims_of(court, "Cy") == ["Make war", "Buy a ship"]
    assert aims_of(court, "Bo")[0] == "Buy a ship"
    assert next(panel.visible(Picker)).value == "Bo"
    panel.click("Add Aim")
    assert "Fill in “A new Aim”" in panel.text()


def test_saving_conflicts_keeps_one_with_an_aim_that_nobody_has_yet():
    _, court = scheming()
    court.edit_aim("Ann", "Flatter Ann", conflicts_with="Mock Ann")
    panel = opened(court, "Aims")
    panel.click("Save conflicts", aim="Flatter Ann", conflicts_with=("Make war",))
    assert "Nobody has" not in panel.text()
    court.add_aim("Bo", "Mock Ann")
    assert court.aims().iloc[0]["conflicts_with"] == "Make war; Mock Ann"


@pytest.mark.parametrize(
    ("page", "label"),
    [("Aims", "Whose Aims"), ("Requests", "Of"), ("Rumors", "Table"), ("Events", "To whom")],
)
def test_a_list_keeps_its_figure_through_a_rename_and_is_blank_after_a_removal(page, label):
    camp, court = scheming()
    panel = opened(court, page)
    fields = [it.field for it in panel.visible(Picker)]
    fields += [it for form in panel.visible(Form) for it in form.fields.values()]
    (field,) = [it for it in fields if it.widget.description == label]
    field.value = "Bo"
    camp.rename("Bo", "Beau")
    assert field.value == "Beau"
    court.remove("Beau")
    assert field.value is None
    assert "mistake" not in panel.text()


def test_a_roster_cell_follows_its_figure_through_a_swap_of_names():
    camp, court = scheming()
    cell = drawn(opened(court, "Figures"), "Influence of Ann")
    camp.rename("Ann", "Di")
    camp.rename("Bo", "Ann")
    cell("3")
    assert influence(court) == {"Di": 3, "Ann": 9, "Cy": 9}


def test_a_situations_controls_are_for_the_one_that_they_were_drawn_for():
    _, court = court_of(Ann=9)
    court.add_situation("The war")
    court.add_rumor("The war", "It is lost")
    court.add_situation("The flood")
    panel = opened(court, "Rumors")
    assert "End it, and discard its 1 rumor" in panel.text()
    end, write = drawn(panel, "End The war"), drawn(panel, "Rumor H")
    panel.set("Title of the situation", "The siege")
    choose(panel, "The flood")
    write("It is won")
    assert court.rumors()["about"].tolist() == ["The siege"] * 2
    end()
    assert "its 2 rumors" in panel.text()
    end()
    assert court.situations == ["The flood"]


def test_the_request_form_asks_for_each_die_that_will_be_rolled():
    _, court = court_of(Ann={"sphere": "sway"})
    panel = opened(court, "Requests")
    assert "then a d20 for Ann" in panel.text()
    next(panel.visible(Form)).fields["sphere"].value = "sway"
    assert "then two d20 for Ann" in panel.text()
    panel.click("Make the request", text="A pardon", rolls="20 15")
    assert "(15 typed in)" in panel.text()


def test_accept_takes_the_figures_die():
    camp, court = court_of(party=1, Ann=12)
    court.request("Ann", "A pardon", rolls=[1])
    panel = opened(court, "Requests")
    assert 'aria-label="Your own dice"' in panel.html()
    board = next(it for it in panel.visible(Board) if "decide" in it._actions)
    board.act("decide", str(camp.decisions[0].id), ["accept", "19"])
    assert "1d20 [19] (typed in)" in camp.journal()["text"].iloc[-1]


def test_an_events_dice_go_to_the_event_when_a_turn_is_played_with_it():
    _, court = court_of(Ann=18, Bo=9)
    court.add_aim("Ann", "Rule")
    panel = opened(court, "Events")
    panel.click("Play the next turn with it", event="revelation", subject="Bo", rolls="6")
    assert influence(court)["Bo"] == 3


@pytest.mark.parametrize("event", EVENTS)
def test_the_events_form_names_the_dice_of_just_those_events_that_roll(event):
    _, court = court_of(Ann={"status": "ruler"}, Bo=ALLY, Cy=ALLY, Di=ENEMY)
    rolled = re.findall(r"\dd(\d+) \[", court.trigger(event).text)
    assert set(rolled) <= set(re.findall(r"d(\d+)", EVENT_DICE.get(event, "")))
    assert bool(rolled) == (event in EVENT_DICE)


def test_a_taken_name_is_refused_in_the_words_of_the_page():
    _, court = court_of(Ann={"status": "ruler"})
    panel = opened(court, "Figures")
    panel.click("Add Figure", name="ann")
    assert "Change them under “Change a Figure”" in panel.text()
    panel.click("Add Figure", name="Bo", status="ruler")
    assert "choose Ruler as their “Status”" in panel.text()
    assert court.ruler == "Ann" and len(court.table()) == 1
    with pytest.raises(pk.PolitikError, match='status="ruler"'):
        court.add_figure("Bo", status="ruler")

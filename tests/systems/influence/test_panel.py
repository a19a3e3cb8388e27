"""Everything can be played and edited in the panel."""

import re

import pytest

import politik as pk
from politik.systems.influence.panel.week_board import WeekBoard
from tests.systems.influence.cities import LOSE, WIN, cell, city_of, week
from tests.widgets.by_label import Panel

TABS = ["Organizations", "Landmarks", "Odds", "House rules", "Play"]


def test_the_board_changes_an_activity_its_target_and_its_outcome():
    _, city = city_of(Crown=12, Cult=10, Gang=4)
    panel = Panel(city)
    panel.click("Play week")
    gangs_line = city.board().loc["Gang", ["roll", "outcome"]].tolist()
    assert {"6", "9"}.isdisjoint(panel.options("Activity of Crown"))
    panel.set("Activity of Crown", "11")
    assert list(panel.options("Target of Crown").values())[1:] == ["Cult", "Gang"]
    panel.choose("Target of Crown", "Cult")
    panel.set("Outcome for Crown", "success")
    assert city.table().oppressed.tolist() == [False, True, False]

    panel.set("Activity of Crown", "12")
    panel.set("Outcome for Crown", "failure")
    assert not city.table().oppressed.any()
    assert cell(city, "Crown", "influence_points") == -5
    assert city.board().loc["Gang", ["roll", "outcome"]].tolist() == gangs_line
    assert city.turn == 1


def test_a_call_does_not_turn_a_typed_success_roll_into_recruits():
    _, city = city_of(Gang=4)
    week(city, Gang=[2, 6, 1])
    panel = Panel(city)
    panel.set("Outcome for Gang", "failure")
    assert city.board().loc["Gang", ["activity", "outcome"]].tolist() == ["Muster", "failure"]
    assert "dropped" not in panel.text()


def test_one_may_sit_out_and_come_back_even_under_forced_discretion():
    _, city = city_of(Crown=12, Gang=4)
    city.edit("Gang", forced_discretion=True)
    week(city, Crown=[1, WIN], Gang=[WIN])
    panel = Panel(city)
    panel.set("Activity of Gang", "abstains")
    assert city.board().index.tolist() == ["Crown"]
    assert list(panel.options("Activity of Gang")) == ["3", "abstains"]
    panel.set("Activity of Gang", "3")
    assert city.board().activity["Gang"] == "Discretion (forced)"


def test_a_seasons_last_week_offers_the_choices_that_it_began_with():
    _, city = city_of(rules={"season_weeks": 1}, Cult=10, Lodge=8)
    city.edit("Lodge", influence_points=10)
    week(city, Cult=[7, LOSE])
    assert cell(city, "Lodge", "influence") == 10
    panel = Panel(city)
    assert "<b>Season 1 ends.</b> Lodge rises to d10 in influence." in panel.html()
    assert "Lodge" in panel.options("Target of Cult").values()
    assert "10" not in panel.options("Activity of Lodge")


def test_the_board_is_fixed_once_something_else_has_happened():
    _, city = city_of(Gang=4)
    week(city, Gang=[1, WIN])
    panel = Panel(city)
    city.edit("Gang", members=8)
    assert "1 Requisition" in panel.text() and "Activity of Gang" not in panel.html()
    assert "Gang: +1 Wealth points of ±10" in panel.html()


def test_a_city_is_built_edited_and_played_from_nothing():
    _, city = city_of()
    panel = Panel(city)
    panel.click("Add organization", name="Guild", influence=12, members="30")
    panel.click("Roll a cast", count="3")
    panel.click("Save changes", name="Guild", wealth=4, influence_points="-7", oppressed=True)
    assert city.table().loc["Guild"].tolist() == [12, 4, 8, -7, 0, 30, "", True, False, True]
    panel.click("Remove", name=city.table().index[-1])
    assert len(city.table()) == 3

    panel.click("Landmarks")
    panel.click("Add landmark", name="The Well")
    panel.click("Add landmark", name="The Mint")
    panel.choose("Holder of The Well", "Guild")
    panel.set("Name of The Well", "The Spring")
    panel.set("Remove The Mint")
    assert city.landmarks().holder.to_dict() == {"The Spring": "Guild"}

    panel.click("House rules")
    panel.click("Save rules", season_weeks="4")
    panel.click("Save ladder", d8="31")
    assert cell(city, "Guild", "size") == 6
    panel.click("Save ladder", d8="5")
    assert "four rising headcounts" in panel.text()

    panel.click("Play")
    panel.click("Play week")
    panel.click("Finish the season")
    assert (city.turn, city.season) == (4, 2)


@pytest.mark.parametrize("names", [[], ["<b>\"Rats\" & 'Co'</b>"]])
def test_every_tab_opens_and_a_name_stays_text(names):
    _, city = city_of(**dict.fromkeys(names, 12))
    for name in names:
        city.add_landmark(name, name)
    week(city, **dict.fromkeys(names, (4, WIN)))
    panel = Panel(city)
    for tab in TABS:
        panel.click(tab)
        assert '<b>"Rats' not in panel.html()
    assert all(name in panel.text() for name in names)


def test_the_players_get_the_board_without_controls():
    camp = pk.example("city")
    camp["influence"].play_turn()
    panel = Panel(camp.player_view()["influence"])
    assert "Harbor Council" in panel.text() and "<select" not in panel.html()
    assert not {"Play week", "Finish the season", "Organizations"} & set(panel.buttons())


def test_a_reroll_drops_a_call_and_a_target_that_were_for_another_activity():
    camp, city = city_of(Crown=12, Cult=10, Gang=4)
    panel = Panel(city)
    panel.click("Play week")
    panel.set("Activity of Crown", "11")
    panel.choose("Target of Crown", "Cult")
    panel.set("Outcome for Crown", "success")
    assert not camp.amend({"Crown": [11]}).warnings and cell(city, "Cult", "oppressed")
    dropped = ["What you ruled for Crown was about Oppression, so it is dropped."]
    assert camp.amend({"Crown": [7]}).warnings == dropped
    camp.undo()
    city.play_turn()
    panel.set("Activity of Gang", "1")
    panel.set("Outcome for Gang", "success")
    while city.board().roll["Gang"] == 1:
        assert "Leave it to the dice" in panel.options("Outcome for Gang").values()
        report = camp.reroll()
    assert "What you ruled for Gang was about Requisition" in report.warnings[0]
    assert "Leave it to the dice" not in panel.options("Outcome for Gang").values()


def test_a_call_made_before_the_dice_outlasts_a_reroll():
    camp, city = city_of(Crown=12)
    city.play_turn(outcomes={"Crown": False})
    for _ in range(6):
        assert not camp.reroll().warnings
        assert city.board().outcome["Crown"] == "failure"


def test_a_line_of_last_weeks_board_does_not_change_this_week():
    _, city = city_of(Gang=4)
    week(city, Gang=[1, WIN])
    panel = Panel(city)
    [key] = re.findall(r'data-action="outcome" data-key="([^"]*)"', panel.html())
    week(city, Gang=[1, WIN])
    next(panel.visible(WeekBoard)).act("outcome", key, "failure")
    assert city.board().outcome["Gang"] == "success"
    assert "Something has happened since that turn" in panel.text()


def test_a_landmarks_controls_keep_their_keys_through_a_rename():
    _, city = city_of(Gang=4)
    city.add_landmark("The Wlel")
    panel = Panel(city)
    panel.click("Landmarks")
    keys = re.findall(r'data-key="([^"]*)"', panel.html())
    panel.set("Name of The Wlel", "The Well")
    assert re.findall(r'data-key="([^"]*)"', panel.html()) == keys


def test_a_taken_name_is_refused_in_the_screens_words():
    _, city = city_of(Gang=4)
    panel = Panel(city)
    panel.click("Organizations")
    panel.click("Add organization", name="Gang")
    assert "Use “Change an organization”" in panel.text()


def test_long_names_leave_the_season_chart_its_room_and_keep_their_own_bars():
    _, city = city_of(**{"The Honorable Company of Salt " + end: 6 for end in ("Men", "Elk")})
    figure = city.plot.season()
    assert len(set(figure.data[0].y)) == 2
    assert max(map(len, figure.layout.yaxis.ticktext)) < 30

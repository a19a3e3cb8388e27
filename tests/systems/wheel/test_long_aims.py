"""The house rule by which an Aim takes several successes."""

from fractions import Fraction

import pytest

import politik as pk
from politik.widgets.kit import Board
from tests.systems.wheel.courts import TOP, aims_of, court_of, influence
from tests.systems.wheel.test_panel import opened

WIN, LOSE = [6, 6], [1, 1]


def building(successes=3, **more):
    camp, court = court_of(long_aims=True, Ann=9, Bo=8, Top=TOP, **more)
    court.add_aim("Ann", "Build a fleet", successes=successes)
    return camp, court


def clocks(court):
    return {it.figure: (it.progress, it.successes) for it in court.aims().itertuples()}


def test_only_the_last_success_achieves_it_and_sets_off_what_follows():
    camp, court = building()
    camp.when("is achieved", "Build a fleet", then=[pk.Shift("Bo", -3)])
    assert "makes headway with “Build a fleet”: 1 of 3." in str(court.play_turn({"Ann": WIN}))
    court.play_turn({"Ann": LOSE})
    court.play_turn({"Ann": WIN})
    assert clocks(court) == {"Ann": (2, 3)}
    assert (influence(court)["Ann"], influence(court)["Bo"]) == (10, 8)
    assert "Ann achieves “Build a fleet”." in str(court.play_turn({"Ann": WIN}))
    assert (influence(court)["Ann"], influence(court)["Bo"]) == (11, 5)
    assert aims_of(court, "Ann") == []


def test_a_stalemate_takes_back_that_turns_segment_alone():
    _, court = building()
    court.edit_aim("Ann", "Build a fleet", progress=1)
    court.add_aim("Bo", "Burn the yards", conflicts_with="Build a fleet")
    court.play_turn({"Ann": WIN, "Bo": WIN})
    assert clocks(court) == {"Ann": (1, 3), "Bo": (0, 1)}
    assert influence(court)["Ann"] == 9


def test_those_who_share_it_share_its_clock():
    _, court = building()
    court.play_turn({"Ann": WIN})
    court.add_aim("Bo", "Build a fleet")
    court.play_turn({"Ann": WIN})
    assert clocks(court) == {"Ann": (2, 3), "Bo": (2, 3)}
    court.edit_aim("Bo", "Build a fleet", successes=2)
    assert clocks(court) == {"Ann": (1, 2), "Bo": (1, 2)}


def test_it_needs_its_rule_and_sleeps_while_that_is_off():
    _, court = building()
    with pytest.raises(pk.PolitikError, match="2 of 3 at most"):
        court.edit_aim("Ann", "Build a fleet", progress=3)
    court.set_rules(long_aims=False)
    with pytest.raises(pk.PolitikError, match="“Long Aims”, which is off"):
        court.add_aim("Bo", "Dig a canal", successes=2)
    assert "successes" not in court.aims() and "headway" not in court.odds()
    court.play_turn({"Ann": WIN})
    assert aims_of(court, "Ann") == []


def test_the_odds_tell_headway_from_achievement():
    _, court = building(2)
    row = court.odds(exact=True).loc["Ann"]
    assert (row["achieved"], row["headway"], row["successes_left"]) == (0, Fraction(1, 6), 2)
    court.play_turn({"Ann": WIN})
    assert court.odds(exact=True).loc["Ann", "achieved"] == Fraction(1, 6)


def test_a_forecast_waits_for_the_last_success():
    _, court = building(target=2)

    def chance(turns):
        return court.forecast(turns, runs=20, progress=False).chance("is achieved", "Build a fleet")

    assert (float(chance(2)), float(chance(3))) == (0, 1)


def test_the_players_see_the_clock_of_a_known_aim_alone_and_it_is_saved(tmp_path):
    camp, court = building()
    court.play_turn({"Ann": WIN})
    view = camp.player_view()
    assert clocks(view["wheel"]) == {} and "headway" not in view.journal().to_csv()
    court.reveal_aim("Ann", "Build a fleet")
    camp.save(tmp_path / "fleet.politik")
    assert clocks(pk.load(camp.path).player_view()["wheel"]) == {"Ann": (1, 3)}


def test_a_tag_gives_a_new_aim_its_clock():
    camp, court = building()
    court.play_turn({"Ann": LOSE})
    asked = next(each for each in camp.decisions if "Bo" in each.prompt)
    camp.decide(asked, "Dig a canal (riches, 4 successes)")
    assert clocks(court)["Bo"] == (0, 4)


def test_the_aims_page_sets_the_clock_and_fills_it_on_a_click():
    _, court = building()
    panel = opened(court, "Aims")
    panel.set("Successes needed for Build a fleet", "4")
    board = next(it for it in panel.visible(Board) if "<svg" in it.surface.value)
    key = board.surface.value.partition('data-action="successes" data-key="')[2].partition('"')[0]
    board.act("segment", f"{key}:2", None)
    assert clocks(court) == {"Ann": (2, 4)}
    court.set_rules(long_aims=False)
    assert "Successes needed" not in panel.html()

"""The odds are exact: icepool works them out another way, and the rules play them."""

from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from tests.systems.clocks.cities import emberwick, filled


def fortune(dice):
    if not dice:
        return icepool.d6.lowest(2).map({1: 1, 2: 1, 3: 1, 4: 2, 5: 2, 6: 3})

    def segments(faces):
        return 5 if faces[-2:] == (6, 6) else {4: 2, 5: 2, 6: 3}.get(faces[-1], 1)

    return icepool.d6.pool(dice).expand().map(segments, star=False)


@pytest.mark.parametrize("dice", range(7))
def test_the_fortune_roll_and_the_time_to_fill(dice):
    _, city = emberwick(dice)
    city.edit_clock("Docks", segments=16, filled=12, portents={14: "Soon"})
    city.add_clock("Long", 30, "Lamplighters", "fortune")
    die, odds = fortune(dice), city.odds(exact=True)
    for gain in (1, 2, 3, 5):
        assert city.fortune_odds(exact=True).loc[dice, f"gains_{gain}"] == die.probability(gain)
    assert odds.loc["Docks", "portent_this_turn"] == die.probability(">=", 2)
    for title, left in (("Docks", 4), ("Long", 30)):
        theirs = [(turns @ die).probability(">=", left) for turns in (1, 2, 4, 8)]
        assert odds.loc[title, "fills_this_turn":].tolist() == theirs


@pytest.mark.parametrize("dice", [0, 2])
def test_every_throw_played_gives_those_odds(dice):
    camp, city = emberwick(dice)
    gains = Counter()
    for faces in product(range(1, 7), repeat=2):
        city.play_turn(rolls=list(faces))
        gains[filled(city, "Docks")] += Fraction(1, 36)
        camp.undo()
    assert gains == {gain: fortune(dice).probability(gain) for gain in fortune(dice).outcomes()}


def test_a_forecast_agrees():
    _, city = emberwick()
    exact = float((4 @ fortune(2)).probability(">=", 8))
    # Five standard errors.
    assert city.forecast(4, 2500).chance("fills", "Docks").chance == pytest.approx(exact, abs=0.05)


def test_levers_try_clocks_and_the_track_that_is_rolled():
    _, city = emberwick(0)
    city.tick("Docks", 3)
    moves = city.levers("fills", "Docks", turns=1, runs=5).table().index
    assert set(moves) == {
        "Hasten “Docks” (+2 segments)",
        "Set back “Docks” (-2 segments)",
        "Hasten “War” (+2 segments)",
        "Back Lamplighters (+1 tier)",
    }


def test_the_brief_says_what_is_coming_and_what_was_seen():
    camp, city = emberwick()
    city.tick("Docks", 6)
    city.tick("War", 2)
    assert "Docks, 6 of 8: 75% to fill this week." in camp.brief().text
    assert "Bread riots" in camp.brief().text

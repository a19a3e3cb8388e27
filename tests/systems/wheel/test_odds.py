from fractions import Fraction
from itertools import product

import pytest
from icepool import d6, d20, lowest

from tests.systems.wheel.courts import court_of


@pytest.mark.parametrize("target", [8, 10])
@pytest.mark.parametrize(("helpers", "bonus"), [(0, 2), (1, 3), (3, 5), (4, 5)])
def test_a_lone_or_shared_aim(target, helpers, bonus):
    others = {f"Helper{number}": 5 for number in range(helpers)}
    _, court = court_of(Ann={"sphere": "sway"}, target=target, **others)
    for name in ("Ann", *others):
        court.add_aim(name, "Win", "sway")
    odds, chance = court.odds(exact=True), (2 @ d6 + bonus).probability(">=", target)
    assert set(odds["achieved"]) == {chance}
    assert odds["loses"].tolist() == [1 - chance] + [0] * helpers


def test_a_knot_of_conflicts_agrees_with_playing_out_every_roll():
    camp, court = court_of(Ann=12, Bo=9, Cy=6)
    court.add_aim("Ann", "War")
    court.add_aim("Bo", "Raid")
    court.add_aim("Cy", "Peace", conflicts_with=["War", "Raid"])
    court.edit_aim("Bo", "Raid", conflicts_with=["War", "Peace"])
    odds = court.odds(exact=True)
    # Only three kinds of total matter: under 10, 10 or 11, and 12.
    kinds = {
        (1, 1): (2 @ d6).probability("<", 10),
        (5, 5): Fraction(5, 36),
        (6, 6): Fraction(1, 36),
    }
    achieved = dict.fromkeys(odds.index, 0)
    for throws in product(kinds, repeat=3):
        court.play_turn([face for throw in throws for face in throw])
        for name in achieved.keys() - set(court.aims()["figure"]):
            achieved[name] += kinds[throws[0]] * kinds[throws[1]] * kinds[throws[2]]
        camp.undo()
    assert odds["achieved"].to_dict() == achieved


@pytest.mark.parametrize("inclusive", [False, True])
@pytest.mark.parametrize(("theirs", "score", "bonus"), [(1, 7, 0), (12, 2, -2), (18, 10, 1)])
def test_a_request(inclusive, theirs, score, bonus):
    ann = {"influence": theirs, "sentiment": score, "sphere": "sway"}
    _, court = court_of(party=5, Ann=ann, inclusive_rolls=inclusive)
    over, under = (">=", "<=") if inclusive else (">", "<")
    granted = (d20 + bonus).probability(over, theirs - 5)
    for sphere, die in (("riches", d20), ("Sway", lowest(d20, d20))):
        easy = die.probability(under, theirs)
        row = court.request_odds("Ann", sphere, exact=True).loc["Ann"]
        assert row.tolist() == [granted, easy, granted * easy]


def test_a_turn_brings_nine_eighths_of_an_event():
    odds = court_of(events=True)[1].event_odds(exact=True)
    assert odds["chance"].sum() == 1
    assert odds["per_turn"].drop("roll twice").sum() == Fraction(9, 8)

"""Exact odds, against icepool."""

from fractions import Fraction

import icepool
import pytest
from icepool import Die, d

from tests.systems.influence.cities import city_of

POINTS = {
    "influence": {3: 1, 6: 2, 7: 3, 10: 4, 12: 5},
    "wealth": {1: 1, 5: 2, 8: 3},
}
#: Everyone has a peer. Only the d12s lack a target, for Petition.
FULL = {"A": 4, "B": 6, "C": 8, "D": 10, "E": 10, "F": 12, "G": 12}


def activity(sides):
    return d(sides).reroll([6], depth="inf") if sides == 12 else d(sides)


def weekly_points(roll, track, success):
    return icepool.map(lambda n, won: POINTS[track].get(n, 0) * (1 if won else -1), roll, success)


def chance(test):
    return test.probability(True)


def test_two_dice_match_one_time_in_the_larger():
    _, city = city_of(**FULL)
    odds = city.match_odds(exact=True)
    assert odds.loc["A", "C"] == Fraction(1, 8)
    assert odds.loc["D", "E"] == Fraction(1, 10)
    for one, die in FULL.items():
        for other, their_die in FULL.items():
            match = icepool.map(lambda a, b: a == b, activity(die), activity(their_die))
            assert odds.loc[one, other] == (0 if one == other else chance(match))


def test_the_weeks_odds_allow_for_rerolls_oppression_and_forced_discretion():
    _, city = city_of(Crown=12, Cult=10, Lodge=8, Gang=4)
    city.edit("Cult", oppressed=True)
    city.edit("Gang", forced_discretion=True)
    rolls = {"Crown": d(12).reroll([6, 9], depth="inf"), "Cult": d(4), "Lodge": d(8)}
    odds = city.odds(exact=True)
    for name, own in rolls.items():
        others = [roll for other, roll in rolls.items() if other != name]
        meets = icepool.map(lambda a, *rest: a in rest, own, *others)
        assert odds.loc[name, "interacts"] == chance(meets)
        assert odds.loc[name, "Requisition":].tolist() == [own.probability(n) for n in range(1, 13)]
    assert odds.loc["Gang", ["interacts", "Discretion", "Muster"]].tolist() == [0, 1, 0]


@pytest.mark.parametrize("defender_wins_ties", [True, False])
def test_conflict_odds(defender_wins_ties):
    _, city = city_of(rules={"defender_wins_ties": defender_wins_ties}, A=12, B=12, Cowed=12)
    city.edit("Cowed", oppressed=True)
    odds = city.conflict_odds(exact=True).set_index("defender", append=True).attacker_wins
    edge = 0 if defender_wins_ties else 1
    assert odds["A"].to_dict() == {
        "B": chance(d(12) + edge > d(12)),
        "Cowed": chance(d(12) + edge > d(4)),
    }
    assert "Cowed" not in odds.index


@pytest.mark.parametrize(("target", "weeks", "start"), [(4, 13, 0), (3, 5, 6), (6, 8, -3)])
def test_season_odds(target, weeks, start):
    _, city = city_of(rules={"success_target": target, "season_weeks": weeks}, **FULL)
    for name in FULL:
        city.edit(name, influence_points=start, wealth_points=start)
    odds = city.season_odds(exact=True)
    for name, die in FULL.items():
        for track in POINTS:
            total = start + weeks @ weekly_points(activity(die), track, d(6) >= target)
            assert odds.loc[name, f"{track}_up"] == chance(total >= 10)
            assert odds.loc[name, f"{track}_down"] == chance(total <= -10)


@pytest.mark.parametrize("track", POINTS)
def test_season_odds_under_forced_discretion(track):
    _, city = city_of(rules={"season_weeks": 6, "threshold": 2, "success_target": 5}, Gang=4)
    city.edit("Gang", forced_discretion=True)

    def play(state, roll, won):
        points, forced = state
        stake = POINTS[track].get(3 if forced else roll, 0)
        return points + (stake if won else -stake), forced and not won

    state = Die([(0, True)])
    for _ in range(6):
        state = icepool.map(play, state, d(4), d(6) >= 5, star=False)
    total, odds = state.marginals[0], city.season_odds(exact=True).loc["Gang"]
    assert odds[f"{track}_up"] == chance(total >= 2)
    assert odds[f"{track}_down"] == chance(total <= -2)


def test_at_even_odds_the_tiers_hardly_move():
    _, city = city_of(**FULL)
    promoted = (100 * city.season_odds().influence_up).round(1)
    assert promoted[["B", "C", "D"]].tolist() == [0.2, 2.3, 6.4]


def test_play_agrees_with_the_season_odds():
    # Without a d12 nobody is oppressed, and nobody loses all of a thousand members.
    _, city = city_of(rules={"season_weeks": 4, "threshold": 3}, A=6, B=8, C=10, D=10)
    for name in "ABCD":
        city.edit(name, members=1000)
    future = city.forecast(runs=2000, progress=False)
    odds = city.season_odds()
    for name in "ABCD":
        for outcome, column in [("is promoted", "influence_up"), ("grows poorer", "wealth_down")]:
            seen = float(future.chance(outcome, name))
            assert seen == pytest.approx(odds.loc[name, column], abs=0.04)

"""Exact odds against icepool, and forecasts against exact odds."""

from fractions import Fraction

import icepool
import pytest

import politik as pk
from politik.systems.factions.rules.odds import chances
from tests.systems.factions.games import game_of

#: icepool stops exploding at a depth. What it leaves out is smaller than this.
DEPTH, LEFT_OUT = 12, Fraction(2, 20**12)
GAP = icepool.d20.explode(depth=DEPTH) - icepool.d20.explode(depth=DEPTH)


def test_every_edge_agrees_with_icepool():
    for edge in range(-65, 66):
        expected = [GAP.probability(comparison, -edge) for comparison in (">", "==", "<")]
        assert all(abs(a - b) < LEFT_OUT for a, b in zip(chances(edge), expected, strict=True))


def test_the_odds_follow_the_allocation():
    _, game = game_of(Ash=10, Bell=3)
    game.allocate("Ash", own=10)
    game.allocate("Bell", own=3)
    game.allocate(pk.PARTY, hinder={"Bell": 3})
    assert game.odds(exact=True).to_numpy().tolist() == [
        [10, 0, Fraction(1684, 1995), Fraction(9, 380), Fraction(211, 1596)],
        [3, 3, Fraction(10, 21), Fraction(1, 21), Fraction(10, 21)],
    ]
    assert game.plot.odds().data[0].x == pytest.approx((1684 / 1995, 10 / 21))


def test_played_turns_come_out_as_the_odds_say():
    game = pk.example("factions")["factions"]
    future = game.forecast(turns=1, runs=3000).chances()
    played = future.query("outcome == 'achieves its present Agenda'").set_index("actor")["chance"]
    # Four standard errors.
    assert played.to_dict() == pytest.approx(game.odds()["success"].to_dict(), abs=0.037)


def test_the_example_stays_open_for_twelve_turns():
    game = pk.example("factions")["factions"]
    mortals = game.table().query("not divine").index
    power = game.forecast(turns=12, runs=300).final()[mortals]
    assert ((power == 10).sum(axis=1) > len(mortals) / 2).mean() < 0.35
    assert 0.05 < (power == 0).any(axis=1).mean() < 0.5


def test_a_forecast_warns_that_power_saturates():
    _, game = game_of(Ash=3, Bell=3, Crow=3, rules={"allocation": "own"})
    assert "saturates" in game.forecast(turns=30, runs=50).warnings[0]

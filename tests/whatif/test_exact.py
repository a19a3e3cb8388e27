"""Forecasts against chances that can be worked out exactly."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod

import pytest
from scipy.stats import binomtest, chisquare

import politik as pk

RUNS = 3000


def assert_agrees(share, exact, runs=RUNS):
    assert binomtest(round(share * runs), runs, float(exact)).pvalue > 1e-4, (share, float(exact))


@cache
def at_least(target, dice=2):
    throws = list(product(range(1, 7), repeat=dice))
    return Fraction(sum(sum(faces) >= target for faces in throws), len(throws))


@pytest.fixture
def rivals():
    """Two Figures whose Aims, once a forecast supplies them, have nothing to do with each other."""
    court = pk.Campaign(seed=3).add(pk.Wheel, events=False)
    court.add_figure("Queen", 6, "sway", "ruler")
    court.add_figure("Duke", 4, "riches", "claimant")
    return court


def chain(scores, targets, turns):
    """After each turn, the chance of each pair of scores, from the rule text alone.

    A new Aim needs one of `targets` on the dice, and is kept until it is achieved.
    """

    def attempts(score, kept):
        for target in [kept] if kept else targets:
            share = 1 if kept else Fraction(1, len(targets))
            yield score and score + 1, None, share * at_least(target)
            yield score and score - 1, target, share * (1 - at_least(target))

    states = {tuple((score, None) for score in scores): Fraction(1)}
    for _ in range(turns):
        before, states, chances = states, Counter(), Counter()
        for state, chance in before.items():
            for ends in product(*(attempts(*figure) for figure in state)):
                moved, aims, shares = zip(*ends, strict=True)
                after = tuple(score - (0 < score == max(moved)) for score in moved)
                states[tuple(zip(after, aims, strict=True))] += chance * prod(shares)
                chances[after] += chance * prod(shares)
        yield chances


@pytest.mark.slow
@pytest.mark.parametrize(
    ("asked", "targets"),
    [
        ({}, [8, 10]),
        ({"policy": {"aims": "suited"}}, [8]),
        ({"policy": {"aims": "unsuited"}, "rules": {"target": 7}}, [7]),
    ],
)
def test_the_wheel_follows_its_markov_chain(rivals, asked, targets):
    future = rivals.forecast(turns=6, runs=RUNS, **asked)
    exact = list(chain((6, 4), targets, 6))
    seen = Counter(future.final().itertuples(index=False, name=None))
    assert all(exact[-1][scores] for scores in seen)
    common = [scores for scores, chance in exact[-1].items() if chance * RUNS > 10]
    counts, shares = [seen[each] for each in common], [exact[-1][each] for each in common]
    expected = [float(RUNS * share) for share in [*shares, 1 - sum(shares)]]
    assert chisquare([*counts, RUNS - sum(counts)], expected).pvalue > 1e-4

    assert_agrees(
        future.chance("has fallen", "Duke").chance,
        sum(chance for (_, duke), chance in exact[-1].items() if not duke),
    )
    assert_agrees(
        future.chance(lambda f: (f.when("has fallen", "Duke") or 9) <= 4).chance,
        sum(chance for (_, duke), chance in exact[3].items() if not duke),
    )


@pytest.mark.slow
def test_a_lever_and_a_paired_forecast_find_the_exact_difference(rivals):
    def falls(duke):
        *_, last = chain((6, duke), [8], 5)
        return float(sum(chance for scores, chance in last.items() if not scores[1]))

    asked = {"turns": 5, "runs": RUNS, "policy": {"aims": "suited"}}
    levers = rivals.levers("has fallen", "Duke", moves="Duke", **asked).table()
    undermine, back = levers.loc["Undermine Duke (-3 Influence)"], levers.iloc[1]
    assert levers.index[1] == "Back Duke (+3 Influence)"
    assert (undermine.verdict, back.verdict) == ("higher", "lower")
    for row, duke in ((undermine, 1), (back, 7)):
        assert row.difference == pytest.approx(falls(duke) - falls(4), abs=row.high - row.low)

    alt = rivals._campaign.fork("a scandal")[rivals.name]
    alt.edit("Duke", influence=1)
    change = rivals.forecast(**asked).compare(alt.forecast(**asked)).chance("has fallen", "Duke")
    assert change.difference == undermine.difference


def test_an_agenda_succeeds_as_often_as_its_odds_say():
    game = pk.example("factions")["factions"]
    future = game.forecast(turns=1, runs=RUNS)
    for name, chance in game.odds(exact=True).success.items():
        assert_agrees(future.chance("achieves its present Agenda", name).chance, chance)


def test_a_season_promotes_as_often_as_its_odds_say(city):
    guilds = city["guilds"]
    future = guilds.forecast(runs=RUNS)
    for name, odds in guilds.season_odds(exact=True).iterrows():
        assert_agrees(future.chance("is promoted", name).chance, odds.influence_up)
        assert_agrees(future.chance("grows richer", name).chance, odds.wealth_up)


def test_a_month_of_war_moves_scale_as_often_as_its_odds_say():
    war = pk.example("rebellion")["rebellion"]
    future = war.forecast(turns=1, runs=RUNS)
    for name, odds in war.odds(exact=True).iterrows():
        assert_agrees(future.chance("has gained ground", name).chance, odds.grows)
        assert_agrees(future.chance("has lost ground", name).chance, odds.shrinks)


def test_a_motion_passes_as_often_as_three_dice_say():
    moot = pk.Campaign(seed=3).add(pk.Moot)
    moot.convene(attendance=20)
    moot.add_item("A new port", "very favorable", "for", kind="major", day=2)
    future = moot.forecast(turns=2, runs=1000)
    # 3D - 3, and 2 for the Moot's favor, must come to 11 twentieths of the vote.
    assert moot.bloc_modifier == 0
    assert_agrees(future.chance("is adopted", "A new port").chance, at_least(12, dice=3), 1000)

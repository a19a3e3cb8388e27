"""A future's dice are made more cheaply than real ones, and must be just as fair."""

from collections import Counter
from itertools import product

import pytest
from scipy.stats import chisquare

from politik.core import salts
from politik.core.table import Table
from politik.core.world import SystemInstance, World


def table(run, turn=3, system="court"):
    world = World(systems={system: SystemInstance("any", None, 7, 7, turn=turn)})
    opened = Table(world, f"7/future/0/{run}", policies={})
    opened.open(system)
    return opened


def d4(at, roller="orrin"):
    return at.roll(roller, "Aim", 1, 4)


def one_turn_after_another(run):
    at = table(run)
    return tuple(at.next_turn() or d4(at) for _ in range(4))


THROWS = {
    "two dice": (lambda run: tuple(table(run).faces("orrin", "Aim", 2, 6)), 36),
    "the last two of thirty": (lambda run: tuple(table(run).faces("a", "b", 30, 20)[-2:]), 400),
    "four rollers": (lambda run: tuple(d4(table(run), roller) for roller in "abcd"), 256),
    "four turns": (one_turn_after_another, 256),
    "four in a row": (lambda run: tuple(map(d4, [table(run)] * 4)), 256),
    "four runs": (lambda run: tuple(d4(table(4 * run + each)) for each in range(4)), 256),
    "two systems": (lambda run: (d4(table(run)), d4(table(run, system="city"))), 16),
    "two rollers on two turns": (
        lambda run: tuple(d4(table(run, turn), roller) for turn in (1, 2) for roller in "ab"),
        256,
    ),
    "the turns of one long run": (lambda turn: (d4(table(0, turn)), d4(table(0, turn), "b")), 16),
    "one of many": (lambda run: table(run).pick("x", [f"noble {n}" for n in range(60)]), 60),
    "two picks": (lambda run: tuple(table(run).pick(why, "abcde") for why in "xy"), 25),
}


@pytest.mark.slow
@pytest.mark.parametrize(("throw", "outcomes"), THROWS.values(), ids=THROWS)
def test_every_combination_is_as_likely_as_any_other(throw, outcomes):
    counts = Counter(map(throw, range(6000)))
    assert len(counts) == outcomes
    assert chisquare(list(counts.values())).pvalue > 1e-4


def test_nobody_elses_presence_changes_a_roll_or_a_pick():
    for run in range(50):
        crowded = table(run)
        d4(crowded, "ysolde")
        assert d4(crowded) == d4(table(run))
        picked = table(run).pick("target", "abcde")
        for gone in set("abcde") - {picked}:
            assert table(run).pick("target", "edcba".replace(gone, "")) == picked


@pytest.mark.parametrize("most_kept", [7, 10_000])
def test_a_throw_that_is_not_counted_falls_as_the_first_counted_one(most_kept, monkeypatch):
    monkeypatch.setattr(salts, "MOST_KEPT", most_kept)
    for run, roller in product(range(20), "abcdefghij"):
        turn = most_kept + run % 3
        total = table(run, turn).once_a_turn("Aim", 2, 6)(roller)
        assert total == sum(table(run, turn).faces(roller, "Aim", 2, 6))
    if most_kept == 7:
        assert sum(len(it["Aim"]) for it in salts.FIRST["court"].values()) <= 7

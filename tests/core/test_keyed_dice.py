"""A die depends on who rolls, why and when, and on nothing else."""

import os
import subprocess
import sys
from collections import Counter
from hashlib import blake2b

import pytest
from scipy.stats import chisquare

import politik as pk
from politik.core.table import Table
from politik.core.world import SystemInstance, World
from tests.core.faces import faces

WIDE = 10**12


def table(seed=7, system="court", turn=3, rerolls=0):
    opened = Table(
        World(systems={system: SystemInstance("any", None, 7, 7, turn=turn)}), seed, rerolls
    )
    opened.open(system)
    return opened


def test_the_recipe_that_saved_campaigns_rely_on():
    luck = int.from_bytes(blake2b(b"7|0|court|3|orrin|effort|1", digest_size=32).digest(), "big")
    assert table().faces("orrin", "effort", 3, 6) == [luck // 6**n % 6 + 1 for n in range(3)]


def test_each_part_of_the_key_counts():
    twice = table()
    rolls = [
        twice.roll("orrin", "effort", 1, WIDE),
        twice.roll("orrin", "effort", 1, WIDE),
        table().roll("ysolde", "effort", 1, WIDE),
        table().roll("orrin", "event", 1, WIDE),
        *(
            table(**other).roll("orrin", "effort", 1, WIDE)
            for other in ({"seed": 8}, {"system": "city"}, {"turn": 4}, {"rerolls": 1})
        ),
    ]
    assert len(set(rolls)) == len(rolls)


@pytest.mark.parametrize("count", [0, 1, 2, 3, 30])
def test_a_forecasts_quick_sum_is_the_sum_of_the_faces(count):
    for turn in range(50):
        thrown = table(turn=turn).faces("orrin", "effort", count, 20)
        assert table(turn=turn).roll("orrin", "effort", count, 20) == sum(thrown)


@pytest.mark.parametrize(
    ("throw", "outcomes"),
    [
        (lambda at: tuple(at.faces("orrin", "effort", 2, 6)), 36),
        (lambda at: at.faces("orrin", "effort", 30, 20)[-1], 20),
        (lambda at: (at.roll("orrin", "effort", 1, 6), at.roll("ysolde", "effort", 1, 6)), 36),
        (lambda at: at.pick("target", "abcde"), 5),
        (lambda at: at.draw("name", range(7)), 7),
    ],
    ids=["two dice", "the thirtieth die", "two rollers", "pick", "draw"],
)
def test_every_outcome_is_as_likely_as_any_other(throw, outcomes):
    counts = Counter(throw(table(turn=turn)) for turn in range(4000))
    assert len(counts) == outcomes
    assert chisquare(list(counts.values())).pvalue > 1e-4


def test_taking_away_another_option_does_not_change_a_pick():
    for turn in range(100):
        picked = table(turn=turn).pick("target", "abcde")
        for gone in set("abcde") - {picked}:
            assert table(turn=turn).pick("target", "edcba".replace(gone, "")) == picked


def test_a_what_if_keeps_everyone_elses_luck(camp, city):
    other = camp.fork("no guild")
    other["city"].remove("Guild")
    other["city"].add_organization("Thieves")
    other.rename("Temple", "Shrine")
    for _ in range(8):
        city.play_turn()
        other["city"].play_turn()
        assert faces(other)["Shrine"][0] == faces(camp)["Temple"][0]
        assert faces(other)["Watch"][0] == faces(camp)["Watch"][0]


def test_looking_at_the_campaign_uses_up_no_dice(camp, city):
    untouched = camp.fork("untouched")
    city.odds(), city.forecast(turns=2, runs=5), camp.player_view(), camp.plot.sentiment()
    assert city.play_turn().text == untouched["city"].play_turn().text


def test_a_campaign_without_a_seed_draws_one_and_keeps_it(tmp_path):
    camp = pk.Campaign("Ember")
    camp.save(tmp_path / "ember.politik")
    assert f'"seed": {camp.seed},' in camp.path.read_text("utf-8")
    assert len({pk.Campaign("Ember").seed for _ in range(3)}) > 1


PLAY_EVERY_EXAMPLE = """
import politik as pk
for name in pk.examples():
    camp = pk.example(name)
    for system in camp.systems:
        camp[system].play_until(3)
    camp.advance(weeks=8)
    print(ascii(list(camp.journal().text)))
"""


@pytest.mark.slow
def test_another_process_plays_the_same_campaign():
    """Each process orders its sets differently, so a rule that relied on that order would show."""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", PLAY_EVERY_EXAMPLE], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first.splitlines() == second.splitlines()
    assert len(first.splitlines()) == len(pk.examples())

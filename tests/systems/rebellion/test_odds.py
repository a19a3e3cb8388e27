"""Exact odds, against icepool and against play."""

import icepool
import pytest
from icepool import d20

import politik as pk
from tests.systems.rebellion.wars import war_of


def chance(test):
    return test.probability(True)


@pytest.mark.parametrize(("own", "theirs", "modifier"), [(1, 20, -10), (7, 7, 0), (20, 3, 10)])
def test_the_chance_of_each_power(own, theirs, modifier):
    _, war = war_of(Crown=own)
    war.add_affiliation("Church", "temple", theirs, powers=["gift", "craft", "holiday"])
    war.edit("Crown", modifier=modifier)
    assert war.power_odds("Crown", exact=True).success.to_dict() == {
        "law": chance(d20 + own // 4 + modifier >= 12),
        "raid": chance(d20 + own // 2 + modifier > d20 + theirs // 4),
        "gift": chance(d20 + own // 4 + modifier >= 8),
    }


@pytest.mark.parametrize("capital", [1, 2, 5, 7, 8])
def test_the_chance_of_growing_and_shrinking_counts_every_order(capital):
    _, war = war_of(Crown=4, Rebels=6, Ally=4)
    war.edit("Crown", capital=capital)
    war.adjust("Crown", -1)
    war.order("Crown", "law")
    war.order("Rebels", "raid", "Crown")
    war.order("Ally", "gift", "Crown")
    total = icepool.map(
        lambda law, raid, gift: capital - 1 + 2 * law - 2 * raid + 3 * gift,
        d20 + 1 >= 12,
        d20 + 3 > d20 + 2,
        d20 + 1 >= 8,
    )
    odds = war.odds(exact=True).loc["Crown"]
    assert (odds.grows, odds.shrinks) == (chance(total >= 8), chance(total <= 0))


def test_a_gift_can_make_good_a_debt_among_many_blows():
    _, war = war_of(Crown=1, **{f"Raider {number}": 4 for number in range(6)}, Ally=4)
    for name in war.table().index[1:]:
        war.order(name, "gift" if name == "Ally" else "raid", "Crown")
    total = 1 - 2 * (6 @ (d20 + 2 > d20)) + 3 * (d20 + 1 >= 8)
    odds = war.odds(exact=True).loc["Crown"]
    assert (odds.grows, odds.shrinks) == (chance(total >= 2), chance(total <= 0))


def test_the_odds_of_one_who_consolidates_start_from_its_scale():
    _, war = war_of(Crown=2, Rebels=6)
    war.edit("Crown", capital=30, consolidating=True)
    war.order("Rebels", "raid", "Crown")
    odds = war.odds(exact=True).loc["Crown"]
    assert (odds.grows, odds.shrinks) == (0, chance(d20 + 3 > d20 + 1))


def test_play_agrees_with_the_odds_when_the_policy_chooses():
    war = pk.example("rebellion")["rebellion"]
    for name, capital in zip(war.table().index, [10, 2, 7, 3, 3], strict=True):
        war.edit(name, capital=capital)
    future = war.forecast(turns=1, runs=3000, progress=False)
    for name, odds in war.odds().iterrows():
        for outcome, exact in [
            ("has gained ground", odds.grows),
            ("has lost ground", odds.shrinks),
        ]:
            assert float(future.chance(outcome, name)) == pytest.approx(exact, abs=0.035)

"""Scale that follows capital, Consolidation, Restructuring and defeat."""

import pytest

import politik as pk
from tests.systems.rebellion.wars import POWERS, standing, war_of


def after_a_month(scale, capital, **rules):
    _, war = war_of(rules=rules, Crown=scale, Rebels=5)
    war.edit("Crown", capital=capital)
    war.play_turn()
    return war


def test_capital_starts_equal_to_scale_and_nothing_comes_without_a_power():
    camp, war = war_of(Crown=7)
    war.play_until(3)
    assert standing(war, "Crown") == (7, 7)
    assert camp.day == 90


@pytest.mark.parametrize(("capital", "scale"), [(9, 5), (10, 6), (40, 6), (1, 5), (0, 4), (-7, 4)])
def test_scale_follows_capital_by_one_step_and_then_capital_follows_scale(capital, scale):
    war = after_a_month(5, capital)
    assert standing(war, "Crown") == (scale, capital)
    assert war.table().consolidating["Crown"] == (scale != 5)
    war.play_turn()
    assert standing(war, "Crown") == (scale, capital if scale == 5 else scale)
    assert standing(war, "Rebels") == (5, 5)


@pytest.mark.parametrize(
    "order", [{"power": "law"}, {"power": "restructuring", "drop": "law", "take": "war"}]
)
def test_consolidation_takes_the_whole_month(order):
    war = after_a_month(5, 10)
    with pytest.raises(pk.PolitikError, match="must spend this one on Consolidation"):
        war.order("Crown", **order)
    war.play_turn()
    war.order("Crown", **order)
    assert war.orders().order["Crown"].startswith(order["power"])


def test_the_policy_cannot_skip_consolidation_either():
    war = after_a_month(5, 10)
    war.set_rules(policy="warlike")
    war.order("Rebels", "rest")
    war.play_turn()
    assert war.table().capital.tolist() == [6, 5]


def test_consolidation_cannot_be_chosen():
    _, war = war_of(Crown=5)
    with pytest.raises(pk.PolitikError, match="only in the month after"):
        war.order("Crown", "Consolidation")


def test_damage_lands_after_consolidation_and_can_lock_an_affiliation_down():
    war = after_a_month(3, 0)
    war.order("Rebels", "raid", "Crown")
    war.play_turn(outcomes={"Rebels": True})
    assert standing(war, "Crown") == (1, 0)
    assert war.table().consolidating["Crown"]


def test_capital_entered_for_the_month_lands_after_consolidation():
    war = after_a_month(5, 10)
    assert "Consolidation will set" in war.edit("Crown", capital=30).warnings[0]
    war.adjust("Crown", 2)
    war.adjust("Crown", 6)
    war.play_turn()
    assert standing(war, "Crown") == (7, 12)
    war.play_turn()
    assert standing(war, "Crown") == (7, 7)


@pytest.mark.parametrize(("cap", "rules"), [(20, {}), (8, {"max_scale": 8})])
def test_at_the_highest_scale_nothing_changes(cap, rules):
    war = after_a_month(cap, 50, **rules)
    war.play_turn()
    assert standing(war, "Crown") == (cap, 50)
    with pytest.raises(pk.PolitikError, match=f"The highest is {cap}"):
        war.edit("Crown", scale=cap + 1)


def test_a_scale_changed_by_hand_forces_no_consolidation():
    _, war = war_of(Crown=5)
    war.edit("Crown", scale=8)
    war.play_turn()
    assert standing(war, "Crown") == (8, 5)


def test_scale_nought_is_defeat_until_the_gm_says_otherwise():
    war = after_a_month(1, 0)
    war.play_until(3)
    assert standing(war, "Crown") == (0, 0)
    assert war.table().active.tolist() == [False, True]
    for order in [("Crown", "law"), ("Rebels", "raid", "Crown")]:
        with pytest.raises(pk.PolitikError, match="Crown is defeated"):
            war.order(*order)
    war.edit("Crown", scale=2)
    war.play_turn()
    assert standing(war, "Crown") == (2, 2)


def test_restructuring_swaps_one_power_for_one_capital():
    _, war = war_of(Crown=5)
    assert not war.order("Crown", "restructuring", drop="Raid", take="Mint").warnings
    assert list(war.table().powers["Crown"]) == POWERS
    war.play_turn()
    assert list(war.table().powers["Crown"]) == ["law", "mint", "gift"]
    assert standing(war, "Crown") == (5, 4)
    war.order("Crown", "mint")
    with pytest.raises(pk.PolitikError, match="does not hold raid"):
        war.order("Crown", "raid")


def test_restructuring_with_the_last_capital_is_allowed_with_a_warning():
    _, war = war_of(Crown=5)
    war.edit("Crown", capital=1)
    report = war.order("Crown", "restructure", drop="raid", take="mint")
    assert "scale will fall" in report.warnings[0]
    war.play_turn()
    assert standing(war, "Crown") == (4, 0)


@pytest.mark.parametrize(
    ("drop", "take"),
    [
        ("law", "plague"),
        ("law", "raid"),
        ("law", "law"),
        ("war", "mint"),
        ("consolidation", "mint"),
        ("law", "consolidation"),
        ("law", None),
    ],
)
def test_restructuring_keeps_three_different_legal_powers(drop, take):
    _, war = war_of(Crown=5)
    with pytest.raises(pk.PolitikError, match=r"must (drop|take)"):
        war.order("Crown", "restructuring", drop=drop, take=take)


def test_control_shows_shares_and_the_way_to_a_change():
    war = after_a_month(14, 28)
    war.edit("Rebels", capital=3)
    columns = ["share", "to_grow", "to_shrink"]
    # The Crown is at 15 now, and Consolidation will leave it 15 capital.
    assert war.control()[columns].values.tolist() == [[75, 15, 15], [25, 7, 3]]
    bands = {trace.name: list(trace.y) for trace in war.plot.control().data}
    assert bands == {"Crown": [14 / 19, 0.75], "Rebels": [5 / 19, 0.25]}

"""Checks, the effects of every power, and orders."""

import pytest

import politik as pk
from tests.systems.rebellion.wars import standing, war_of

# The user's capital and next check and the target's on a success, then the user's on a failure.
# Capital is net of the cost.
EFFECTS = {
    "assassinate": ((-1, 0, -5, -4), (-1, -2)),
    "beatify": ((2, 5, 0, 0), (0, 0)),
    "craft": ((1, 2, 0, 0), (-1, 0)),
    "crusade": ((1, 2, -5, 0), (-2, -2)),
    "excommunicate": ((0, 0, -3, -2), (0, 0)),
    "gift": ((-1, 2, 3, 0), (-1, 0)),
    "harvest": ((1, 0, 0, 0), (0, 0)),
    "holiday": ((2, 1, 0, 0), (-1, 0)),
    "inquisition": ((1, 2, -3, 0), (-1, 0)),
    "law": ((2, 0, 0, 0), (0, -1)),
    "mint": ((4, -2, 0, 0), (-2, 0)),
    "pariah": ((0, 0, -1, -6), (0, 0)),
    "plague": ((-1, 0, -8, 0), (-4, 0)),
    "plunder": ((3, 0, -3, 0), (-2, 0)),
    "raid": ((1, 0, -2, 0), (0, 0)),
    "research": ((1, 4, 0, 0), (0, 0)),
    "shadow war": ((1, 0, -4, 0), (-1, 0)),
    "terrorize": ((0, -1, -3, -3), (0, 0)),
    "trade": ((3, 0, 0, 0), (-1, 0)),
    "war": ((2, 0, -7, 0), (-3, 0)),
}
STRONG_CHECKS = {
    "violence": ["fighting company", "government", "tribe"],
    "espionage": ["cabal", "spy ring", "thieves' guild"],
    "negotiation": ["business", "college", "druid circle", "temple"],
}


def succeeded(report):
    return "and succeeds" in report.text


def test_the_types_list_every_power_and_no_two_powers_are_alike():
    _, war = war_of()
    kinds = war.kinds()
    assert {key: list(group.index) for key, group in kinds.groupby("strong_check")} == STRONG_CHECKS
    assert set(", ".join(kinds.powers).split(", ")) == set(war.powers().index) == set(EFFECTS)
    assert not war.powers().duplicated(["cost", "on_success", "on_failure"]).any()


@pytest.mark.parametrize("power", EFFECTS)
def test_each_power_does_what_the_table_says(power):
    camp, war = war_of(Target=10)
    kind, legal = next(
        (name, each["powers"])
        for name, each in war.rules["kinds"].items()
        if power in each["powers"]
    )
    war.add_affiliation("User", kind, 10, powers=[power, *sorted(set(legal) - {power})[:2]])
    aim = war.powers().aim[power]
    war.order("User", power, None if aim == "self" else "Target")

    def changes(faces):
        war.play_turn(rolls={"User": faces if aim == "rival" else faces[:1]})
        capital, modifier = war.table().capital - 10, war.orders().modifier
        camp.undo()
        return capital["User"], modifier["User"], capital["Target"], modifier["Target"]

    won, lost = EFFECTS[power]
    assert changes([20, 1]) == won
    # At scale 10 even a 1 brings in the harvest.
    war.edit("User", modifier=-5)
    assert changes([1, 20]) == (*lost, 0, 0)


@pytest.mark.parametrize(
    ("kind", "powers", "rules", "lowest"),
    [
        ("business", ["trade", "craft", "gift"], {}, 13 - 3),
        ("business", ["trade", "craft", "gift"], {"round_up": True}, 13 - 4),
        ("government", ["law", "war", "gift"], {}, 12 - 1),
        ("government", ["law", "war", "gift"], {"round_up": True}, 12 - 2),
    ],
)
def test_a_check_adds_half_of_scale_if_strong_and_else_a_quarter(kind, powers, rules, lowest):
    camp, war = war_of(rules=rules)
    war.add_affiliation("User", kind, 7, powers=powers)
    war.order("User", powers[0])
    assert succeeded(war.play_turn(rolls=[lowest]))
    assert not succeeded(camp.amend(rolls=[lowest - 1]))


def test_a_rival_defends_with_the_same_check_and_wins_a_tie():
    camp, war = war_of(Crown=8)
    war.add_affiliation("Spies", "spy ring", 8, powers=["raid", "pariah", "research"])
    war.order("Crown", "raid", "Spies")
    # Violence is +4 for the government and +2 for the spy ring.
    assert succeeded(war.play_turn(rolls={"Crown": [10, 11]}))
    assert not succeeded(camp.amend(rolls={"Crown": [10, 12]}))


def test_a_modifier_waits_for_the_next_check_and_is_then_spent():
    _, war = war_of(Crown=8)
    war.order("Crown", "law")
    war.play_turn(rolls=[1])
    war.play_turn()
    assert war.orders().modifier["Crown"] == -1
    war.order("Crown", "law")
    assert not succeeded(war.preview(rolls=[10]))
    assert succeeded(war.play_turn(rolls=[11]))
    assert war.orders().modifier["Crown"] == 0


@pytest.mark.parametrize("names", ["AB", "BA"])
def test_powers_act_at_once_so_two_rivals_can_fall_together(names):
    camp, war = war_of()
    for name in names:
        war.add_affiliation(name, "government", 1, powers=["terrorize", "law", "war"])
    war.order("A", "terrorize", "B")
    war.order("B", "terrorize", "A")
    war.play_turn(rolls={"A": [11, 10], "B": [11, 10]})
    assert war.table().scale.tolist() == [0, 0]
    assert not camp.decisions
    assert "no affiliation to act" in war.play_turn().text


def test_modifiers_stop_at_their_limit():
    _, war = war_of(Crown=8)
    for name in "AB":
        war.add_affiliation(name, "cabal", 5, powers=["pariah", "raid", "craft"])
        war.order(name, "pariah", "Crown")
    war.play_turn(outcomes={"A": True, "B": True})
    assert war.orders().modifier["Crown"] == -10


def test_the_last_order_stands_and_only_for_one_month():
    _, war = war_of(Crown=8, Rebels=8)
    war.order("Crown", "raid", "Rebels")
    war.order(" crown", "LAW")
    war.play_turn(rolls=[20])
    war.play_turn()
    assert war.table().capital.tolist() == [10, 8]
    war.order("Crown", "law")
    war.cancel_order("Crown")
    war.play_turn()
    assert standing(war, "Crown") == (8, 10)


def test_a_call_for_one_who_makes_no_check_is_reported():
    _, war = war_of(Crown=8)
    (warning,) = war.play_turn(outcomes={"Crown": True}).warnings
    assert "Crown makes no check" in warning


@pytest.mark.parametrize(
    ("order", "why"),
    [
        (("Crown", "war", "Rebels"), "does not hold war"),
        (("Crown", "raids", "Rebels"), 'Did you mean "raid"'),
        (("Crown", "raid", "Crown"), "its own target"),
        (("Crown", "raid", "Nobody"), "No affiliation named"),
        (("Crown", "law", None, "raid", "war"), "only by Restructuring"),
    ],
)
def test_an_impossible_order_is_refused(order, why):
    _, war = war_of(Crown=8, Rebels=8)
    with pytest.raises(pk.PolitikError, match=why):
        war.order(*order)
    assert war.orders().order.tolist() == ["", ""]


@pytest.mark.parametrize(
    "change",
    [
        lambda war: war.edit("Rebels", scale=0),
        lambda war: war.remove("Rebels"),
        lambda war: war.edit("Crown", powers=["law", "war", "gift"]),
        lambda war: war.set_power("raid", aim="self"),
    ],
)
def test_an_order_lapses_when_an_edit_makes_it_impossible(change):
    _, war = war_of(Crown=8, Rebels=8, Bystander=3)
    war.order("Crown", "raid", "Rebels")
    assert "An order lapses" in change(war).text
    assert war.orders().order["Crown"] == ""

"""The policy, sides, victory, ties and secrets."""

import pytest

import politik as pk
from tests.systems.rebellion.wars import war_of


def three_sided(**rules):
    camp, war = war_of(rules=rules, Crown=10, Guard=10, Rebels=10, Church=10)
    war.edit("Crown", side="Loyal")
    war.edit("Guard", side="loyal")
    return camp, war


def aimed_at(camp, name, toward):
    journal = camp.journal()
    deeds = journal[journal.text.str.match(rf"{name} uses \w+ {toward} ")]
    return {actors.split(", ")[1] for actors in deeds.actors}


def test_the_policy_attacks_other_sides_and_helps_its_own():
    camp, war = three_sided(policy="balanced")
    war.play_until(40)
    assert aimed_at(camp, "Crown", "against") == {"Rebels", "Church"}
    assert aimed_at(camp, "Crown", "for") == {"Guard"}


def test_the_gms_ties_steer_a_target_left_open():
    camp, war = three_sided()
    camp.relate("Crown", "Church", "enemy")
    for _ in range(8):
        war.order("Crown", "raid")
        war.play_turn(outcomes={"Crown": False})
    assert aimed_at(camp, "Crown", "against") == {"Church"}


def test_in_a_crowd_attacks_spread_over_the_rivals_and_spare_the_side():
    rivals = {f"Rival {number}": 10 for number in range(20)}
    camp, war = war_of(Crown=10, Guard=10, **rivals)
    for name in ("Crown", "Guard"):
        war.edit(name, side="Loyal")
    for _ in range(30):
        war.order("Crown", "raid")
        war.play_turn(outcomes={"Crown": False})
    attacked = aimed_at(camp, "Crown", "against")
    assert attacked <= set(rivals) and len(attacked) >= 8


@pytest.mark.parametrize("called", [False, True], ids=["peaceful", "after victory"])
def test_the_policy_attacks_nobody_in_peace(called):
    camp, war = three_sided(policy="warlike" if called else "peaceful")
    if called:
        war.declare_victory("loyal")
    text = war.play_until(12).text
    assert "uses law" in text and "uses raid" not in text
    assert not camp.decisions


def test_the_gm_is_asked_to_call_the_war_when_one_side_is_left():
    camp, war = three_sided()
    war.edit("Church", scale=0)
    war.edit("Rebels", scale=1, capital=0)
    (decision,) = war.play_turn().decisions
    assert war.victors == []
    camp.decide(decision, "declare")
    assert war.victors == ["Crown", "Guard"]
    war.declare_victory(None)
    assert war.victors == []


def test_a_war_that_continues_is_not_asked_about_each_month():
    camp, war = war_of(rules={"victory_share": 75}, Crown=9, Rebels=3)
    camp.decide(war.play_turn().decisions[0], "continue")
    war.play_until(4)
    assert not camp.decisions and not war.victors


def test_the_question_lapses_with_the_lead():
    camp, war = war_of(rules={"victory_share": 75}, Crown=9, Rebels=3)
    assert war.play_turn().decisions
    war.edit("Rebels", scale=4)
    assert not camp.decisions


def test_sides_attacks_and_gifts_are_ties_and_deeds_fade_in_a_year():
    camp, war = three_sided()
    war.order("Crown", "raid", "Rebels")
    war.order("Church", "gift", "Rebels")
    war.play_turn(outcomes={"Crown": False, "Church": True})
    war.play_until(12)
    felt = {(a, b): value for a, b, value in camp.sentiment_graph().edges(data="sentiment")}
    assert felt["Rebels", "Crown"] < 0 < felt["Rebels", "Church"]
    war.play_turn()
    assert set(camp.sentiment_graph().edges) == {("Crown", "Guard"), ("Guard", "Crown")}
    assert not any(each.attacked or each.aided for each in war._state.affiliations.values())


def test_the_players_learn_no_order_and_no_successful_spys_name():
    camp, war = war_of(Crown=8, Rebels=8)
    war.edit("Crown", powers=["assassinate", "law", "war"])
    war.order("Crown", "assassinate", "Rebels")
    war.play_turn(outcomes={"Crown": True})
    war.order("Crown", "war", "Rebels")
    war.adjust("Rebels", 3)
    view = camp.player_view()
    assert view.journal().text.tolist() == ["An unknown hand uses assassinate against Rebels."]
    assert not view["rebellion"].orders().any(axis=None)
    assert not view.sentiment_graph().edges
    assert camp.sentiment_graph().has_edge("Crown", "Rebels")


def test_an_even_war_goes_either_way_and_scale_moves_within_a_year():
    camp = pk.Campaign(seed=1)
    war = camp.add(pk.Rebellion)
    for name in ("North", "South"):
        war.add_affiliation(name, "government", 5, powers=["war", "raid", "law"])
    future = war.forecast(turns=12, runs=1000, progress=False)
    north, south = (float(future.chance("is on the strongest side", n)) for n in ("North", "South"))
    assert min(north, south) > 0.35 and abs(north - south) < 0.1
    assert (future.final() != 5).any(axis=1).mean() > 0.9


def test_either_side_may_lead_the_example():
    war = pk.example("rebellion")["rebellion"]
    assert war.turn == 0
    future = war.forecast(runs=300, progress=False)
    for name in ("The Regency", "Hill Clans"):
        assert float(future.chance("is on the strongest side", name)) > 0.25

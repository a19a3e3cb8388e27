"""Matters and open decisions, when those in them die, are removed or are edited."""

import pytest

import politik as pk
from tests.systems.wheel.courts import (
    ALLY,
    ENEMY,
    answer,
    court_of,
    kinds,
    open_decision,
    sentiment,
)


def test_ending_one_of_two_losses_never_costs_the_players():
    camp, court = court_of(Ann=ENEMY)
    court.trigger("lies", rolls=[4])
    court.trigger("lies", rolls=[3])
    court.edit(pk.PARTY, influence=17)
    camp.decide(camp.decisions[0], "disproved")
    assert court.party_influence == 18
    answer(camp, "lies", "disproved")
    assert court.party_influence == 18


def test_a_false_ally_takes_the_secret_to_the_grave():
    camp, court = court_of(Ann={"sentiment": 4})
    court.trigger("betrayal")
    court.trigger("death")
    assert (kinds(camp), len(court.matters())) == ([], 0)
    assert sentiment(camp.player_view()["wheel"]) == {"Ann": 12}
    court.edit("Ann", influence=5)
    assert court.table().attitude["Ann"] == "negative"


def test_a_false_allys_price_does_not_give_them_away():
    camp, court = court_of(party=1, Ann={"influence": 18, "sentiment": 2})
    court.trigger("betrayal")
    court.request("Ann", "A pardon", rolls=[1])
    answer(camp, "counter-demand", "accept", [1])
    (owed,) = camp.player_view()["wheel"].matters().what
    assert "a token of thanks" in owed


@pytest.mark.parametrize("event", ["betrayal", "schism"])
def test_a_false_ally_who_turns_openly_drops_the_mask(event):
    camp, court = court_of(Ann=9, Bo=ALLY)
    court.trigger("betrayal", "Ann")
    court.edit("Ann", sentiment=12)
    court.trigger(event, "Ann")
    if event == "schism":
        answer(camp, "schism", "Bo")
    assert sentiment(camp.player_view()["wheel"])["Ann"] == 2
    assert kinds(camp) == []


def test_removing_one_guest_leaves_the_secret_with_the_others():
    camp, court = court_of(Ann=9, Bo=9)
    court.trigger("gathering", rolls=[1])
    answer(camp, "gathering", "indulge")
    answer(camp, "guests", ["Ann", "Bo"])
    camp.remove_actor("Ann")
    assert court.matters().what.tolist() == ["A secret of the players is known to Bo."]


def test_the_players_keep_a_post_whose_last_holder_is_removed():
    camp, court = court_of(Ann={"position": "Marshal"})
    court.trigger("dismissal", rolls=[1])
    answer(camp, "dismissal", "accept")
    camp.remove_actor("Ann")
    assert court.matters().what.tolist() == ["The players hold the post of Marshal."]


def test_a_blank_rumor_about_one_whom_a_wedding_ruined_can_be_written():
    camp, court = court_of(Ann=1)
    court.trigger("wedding", rolls=[1, 4])
    answer(camp, "wedding", "attend", [1, 2])
    answer(camp, "blank rumor", "She drank")
    assert court.rumors()[["about", "letter", "heard"]].values.tolist() == [["Ann", "B", True]]


def test_a_blank_rumor_follows_its_situation_to_a_new_title():
    camp, court = court_of(Ann=9)
    court.add_situation("The war")
    court.rumor(rolls=[2, 1])
    court.rename_situation("The war", "The long war")
    camp.decide(open_decision(camp, "blank rumor"), "It goes badly")
    assert court.rumors()[["about", "letter"]].values.tolist() == [["The long war", "G"]]

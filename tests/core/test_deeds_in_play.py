"""Deeds where they meet other things: masks, earlier falls, shared Aims and several leaders."""

import pytest

import politik as pk
from tests.systems.wheel.courts import answer, court_of, influence


@pytest.fixture
def table():
    return court_of(Ann=12, Bo=9, Cy=5)


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_secret_enemy_who_comes_back_is_still_a_secret_one(table, by_hand):
    camp, court = table
    camp.set_feeling("Bo", pk.PARTY, "enemy", secret=True)
    camp.retire("Bo")
    court.edit("Bo", influence=4) if by_hand else camp.restore("Bo")
    assert court.table().loc["Bo", "attitude"] == "enemy, poses as neutral"
    assert camp.player_view()["wheel"].table().loc["Bo", "attitude"] == "neutral"


def test_one_whom_an_event_killed_comes_back_as_they_stood(table):
    camp, court = table
    court.trigger("death", "Bo", rolls=[1])
    camp.restore("Bo")
    assert influence(court)["Bo"] == 9


def test_a_return_to_an_earlier_fall_says_so(table):
    camp, _ = table
    camp.shift("Cy", -5)
    camp.kill("Cy")
    assert "still out of play there" in camp.restore("Cy").warnings[0]
    assert not camp.restore("Cy").warnings and camp.actor("Cy").fate == ""


def test_a_new_leader_follows_all_who_were_lost(table):
    camp, _ = table
    camp.add_actor("Bank", kind="group")
    camp.link("Cy", "member of", "Bank")
    for leader in ("Ann", "Bo"):
        camp.link(leader, "leads", "Bank")
        camp.kill(leader)
    answer(camp, "new leader", "Cy")
    assert camp.links().query("link == 'leads'")["source"].tolist() == ["Cy"]


def test_a_consequence_stays_with_an_aim_that_one_of_its_sharers_leaves(table):
    camp, court = table
    for name in ("Ann", "Bo"):
        court.add_aim(name, "Make peace")
    camp.when("is achieved", "Make peace", then=[pk.Shift("Cy", 2)])
    court.edit_aim("Bo", "Make peace", text="Make war")
    court.play_turn({"Ann": [6, 6], "Bo": [1, 1]})
    assert influence(court)["Cy"] == 7


def test_a_character_at_court_knows_whom_the_dice_had_them_kill():
    camp, court = court_of(Ann=12, Bo=9)
    camp.edit_actor("Bo", kind="pc")
    court.trigger("death", "Ann", rolls=[6])
    fates = [camp.player_view(who)["wheel"].profiles().loc["Ann", "fate"] for who in ("Bo", None)]
    assert fates == ["killed by Bo", "dead"]


def test_naming_a_secret_actor_as_a_known_killer_warns(table):
    camp, _ = table
    camp.add_actor("Il Corvo", secret=True)
    (warning,) = camp.kill("Ann", by="Il Corvo", killer_known=True).warnings
    assert "Il Corvo is a secret actor" in warning
    assert "Corvo" not in camp.player_view().journal().to_csv()

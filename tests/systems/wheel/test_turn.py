import pytest

import politik as pk
from tests.systems.wheel.courts import TOP, aims_of, answer, court_of, influence, open_decision

SWAY = {"sphere": "sway"}


@pytest.mark.parametrize(("status", "expected"), [("subject", 9), ("claimant", 12), ("ruler", 15)])
def test_influence_is_2d6_plus_status_and_sentiment_follows(status, expected):
    _, court = court_of()
    court.add_figure("Ann", status=status, rolls=[4, 5, 1, 2])
    assert court.table().loc["Ann", ["influence", "sentiment"]].tolist() == [expected, 3]


def test_the_players_influence_is_rolled_when_not_given():
    camp = pk.Campaign(seed=1)
    court = camp.add(pk.Wheel)
    camp.amend(rolls=[6, 5])
    assert court.party_influence == 11


def test_each_score_falls_in_its_band():
    _, court = court_of(**{f"F{score}": {"sentiment": score} for score in range(2, 13)})
    bands = ["enemy"] + ["negative"] * 3 + ["neutral"] * 3 + ["positive"] * 3 + ["ally"]
    assert court.table()["attitude"].tolist() == bands


@pytest.mark.parametrize(
    ("sphere", "dice", "after", "left"),
    [
        (None, [5, 5], 10, ["Next"]),
        (None, [4, 5], 8, ["First", "Next"]),
        ("sway", [4, 4], 10, ["Next"]),
        ("sway", [3, 4], 8, ["First", "Next"]),
        ("riches", [4, 5], 8, ["First", "Next"]),
    ],
)
def test_an_aim_needs_ten_with_two_for_the_sphere(sphere, dice, after, left):
    _, court = court_of(Top=TOP, Ann=SWAY)
    court.add_aim("Ann", "First", sphere)
    court.add_aim("Ann", "Next")
    court.play_turn({"Ann": dice})
    assert (influence(court)["Ann"], aims_of(court, "Ann")) == (after, left)


def test_figures_act_from_the_highest_and_ties_go_by_the_roster():
    _, court = court_of(Top=TOP, Ann=5, Bo=9, Cy=5)
    for name in ("Ann", "Bo", "Cy"):
        court.add_aim(name, f"The aim of {name}")
    court.play_turn([1, 1, 6, 6, 1, 1])
    assert influence(court) == {"Top": 17, "Bo": 8, "Ann": 6, "Cy": 4}


def shared(helpers, **rules):
    camp, court = court_of(Top=TOP, Ann={"influence": 12, **SWAY}, **helpers, **rules)
    for name in ("Ann", *helpers):
        court.add_aim(name, "Win the war", "sway")
    return camp, court


@pytest.mark.parametrize(
    ("helpers", "bonus"),
    [({"Bo": 9}, 3), ({"Bo": SWAY}, 4), ({"Bo": SWAY, "Cy": 9}, 5), ({"Bo": SWAY, "Cy": SWAY}, 5)],
)
def test_helpers_add_one_or_two_up_to_five(helpers, bonus):
    camp, court = shared(helpers)
    court.play_turn({"Ann": [2, 8 - bonus]})
    assert influence(court) == {"Top": 17, "Ann": 13, **dict.fromkeys(helpers, 10)}
    assert court.aims().empty
    camp.amend({"Ann": [1, 8 - bonus]})
    assert influence(court) == {"Top": 17, "Ann": 11, **dict.fromkeys(helpers, 9)}


def test_an_aim_lower_in_a_list_gives_no_help():
    _, court = shared({})
    court.add_figure("Bo", 9, sentiment=7)
    court.add_aim("Bo", "Something else")
    court.add_aim("Bo", "win THE war")
    court.play_turn({"Ann": [3, 4], "Bo": [1, 1]})
    assert influence(court)["Ann"] == 11


def opposed(**more):
    camp, court = court_of(Top=TOP, Ann=12, Bo=9, **more)
    court.add_aim("Ann", "War")
    court.add_aim("Bo", "Peace", conflicts_with=["War"])
    return camp, court


@pytest.mark.parametrize(
    ("ann", "bo", "after", "aims_left"),
    [
        ([5, 5], [6, 6], (12, 9), 2),
        ([5, 5], [6, 5], (13, 8), 1),
        ([1, 1], [5, 5], (11, 10), 1),
    ],
)
def test_a_conflict_costs_two_and_a_success_cancels_both(ann, bo, after, aims_left):
    _, court = opposed()
    court.play_turn({"Ann": ann, "Bo": bo})
    assert (influence(court)["Ann"], influence(court)["Bo"]) == after
    assert len(court.aims()) == aims_left


def test_a_conflict_counts_only_within_one_turn():
    _, court = opposed()
    court.play_turn({"Ann": [5, 5], "Bo": [1, 1]})
    court.play_turn({"Bo": [5, 5]})
    assert influence(court)["Bo"] == 9


def test_a_cancelled_aim_hinders_nobody_and_its_helpers_lose_their_gain():
    _, court = opposed(Cy=5, Di=4)
    court.add_aim("Cy", "Truce", conflicts_with="War")
    court.add_aim("Di", "War")
    court.play_turn({"Ann": [4, 5], "Bo": [6, 6], "Cy": [5, 5]})
    assert influence(court) == {"Top": 17, "Ann": 12, "Bo": 9, "Cy": 6, "Di": 4}
    assert aims_of(court, "Di") == ["War"]


def test_several_conflicts_cost_two_once_and_are_all_cancelled():
    _, court = opposed(Cy=11)
    court.add_aim("Cy", "Raid", conflicts_with=["Peace"])
    court.play_turn({"Ann": [5, 5], "Cy": [5, 5], "Bo": [6, 6]})
    assert influence(court) == {"Top": 17, "Ann": 12, "Bo": 9, "Cy": 11}


def test_the_cap_comes_before_the_conflict():
    camp, court = shared({"Bo": SWAY, "Cy": SWAY})
    court.add_aim("Top", "Peace", conflicts_with=["Win the war"])
    court.play_turn({"Top": [5, 5], "Ann": [3, 3]})
    assert influence(court)["Ann"] == 11
    camp.amend({"Ann": [3, 4]})
    # Top's gain was lost to the cap of 18, so nothing is taken back.
    assert (influence(court)["Ann"], influence(court)["Top"]) == (12, 17)


def test_a_figure_at_zero_is_out_for_good():
    _, court = court_of(Top=TOP, Ann=1)
    court.add_aim("Ann", "Hang on")
    court.play_turn({"Ann": [1, 1]})
    assert court.table().loc["Ann", ["influence", "active"]].tolist() == [0, False]
    with pytest.raises(pk.PolitikError, match="out of play"):
        court.request("Ann", "Help")


def test_all_who_tie_for_the_lead_lose_one_and_may_fall():
    _, court = court_of(Ann=1, Bo={"influence": 1, "status": "ruler"})
    court.play_turn()
    assert not court.table()["active"].any()
    assert court.ruler is None


@pytest.mark.parametrize(
    ("subjects", "ruler"),
    [
        ({"Ann": 9, "Bo": 8, "Cy": 3}, "Ann"),
        ({"Ann": 9, "Bo": 8, "Cy": 3, "Di": 2}, "Queen"),
        ({"Ann": 9, "Bo": 7, "Cy": 7}, "Queen"),
        ({"Ann": 9, "Bo": 8, "Cy": {"influence": 3, "status": "claimant"}}, "Cy"),
        ({}, "Queen"),
    ],
)
def test_a_ruler_below_the_majority_gives_way_to_the_best_claim(subjects, ruler):
    _, court = court_of(party=18, Queen={"influence": 7, "status": "ruler"}, **subjects)
    court.play_turn()
    assert court.ruler == ruler
    assert court.table().loc["Queen", "active"]


def test_the_throne_is_checked_before_the_leaders_loss():
    _, court = court_of(Queen={"influence": 7, "status": "ruler"}, Ann=8)
    court.play_turn()
    assert (court.ruler, influence(court)) == ("Ann", {"Queen": 7, "Ann": 7})


def test_a_figure_without_an_aim_is_asked_for_one_once():
    camp, court = court_of(Top=TOP, Ann=SWAY)
    court.add_aim("Top", "Stay on top")
    court.play_turn([1, 1])
    court.play_turn([1, 1])
    assert "Ann" in open_decision(camp, "new aim").prompt
    answer(camp, "new aim", "Buy a ship (Sway, personal)")
    assert court.aims().iloc[1].tolist()[:5] == ["Ann", 1, "Buy a ship", "sway", "personal"]
    assert influence(court)["Ann"] == 9


def test_the_target_and_the_stakes_are_house_rules():
    _, court = court_of(Top=TOP, Ann=9, Bo=8, target=8, stakes=3)
    court.add_aim("Ann", "One")
    court.add_aim("Bo", "Two")
    court.play_turn([4, 4, 3, 4])
    assert influence(court) == {"Top": 17, "Ann": 12, "Bo": 5}


def test_a_newcomer_with_aims_replaces_the_fallen():
    _, court = court_of(Ann={"influence": 1, "status": "ruler"}, newcomers=True)
    court.play_turn()
    (newcomer,) = court.table().query("active").index
    assert (court.ruler, len(aims_of(court, newcomer))) == (newcomer, 4)

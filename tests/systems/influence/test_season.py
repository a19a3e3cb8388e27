"""The season's reckoning, and forced Discretion."""

import pytest

import politik as pk
from tests.systems.influence.cities import LOSE, WIN, cell, city_of, week

TRACKS = ["influence", "wealth", "influence_points", "wealth_points"]


def reckoned(die, rules=None, **points):
    _, city = city_of(rules={"season_weeks": 1, **(rules or {})}, Doer=die)
    city.edit("Doer", **points)
    week(city)
    return city


@pytest.mark.parametrize(
    ("points", "die"), [(9, 8), (10, 10), (25, 10), (-9, 8), (-10, 6), (-25, 6)]
)
def test_ten_points_move_their_own_die_one_step_and_all_points_reset(points, die):
    assert reckoned(8, influence_points=points).table()[TRACKS].values.tolist() == [[die, 8, 0, 0]]
    assert reckoned(8, wealth_points=points).table()[TRACKS].values.tolist() == [[8, die, 0, 0]]


def test_dice_move_only_in_the_thirteenth_week_whose_own_points_count():
    _, city = city_of(Cult=10)
    city.edit("Cult", influence_points=6, wealth_points=10)
    for _ in range(12):
        week(city)
    assert (city.season, city.weeks_left) == (1, 1)
    assert city.table()[TRACKS].values.tolist() == [[10, 10, 6, 10]]
    week(city, Cult=[10, WIN])
    assert (city.season, city.weeks_left) == (2, 13)
    assert city.table()[TRACKS].values.tolist() == [[12, 12, 0, 0]]


def test_the_ladder_ends_at_d12_and_for_wealth_at_d4():
    assert cell(reckoned(12, influence_points=10), "Doer", "influence") == 12
    poor = reckoned(4, wealth_points=-10).table().loc["Doer"]
    assert (poor.wealth, poor.forced_discretion) == (4, False)


def test_house_rules_change_the_threshold_and_carry_points():
    city = reckoned(8, {"threshold": 5, "carry_points": True}, influence_points=7, wealth_points=-4)
    assert city.table()[TRACKS].values.tolist() == [[10, 8, 2, -4]]


def test_a_season_shortened_below_the_weeks_played_ends_with_the_next():
    _, city = city_of(Gang=4)
    city.play_until(5)
    city.set_rules(season_weeks=3)
    assert city.weeks_left == 1
    city.play_turn()
    assert (city.season, city.weeks_left) == (2, 3)


def test_a_d4_that_would_fall_may_only_attempt_discretion_until_it_succeeds():
    _, city = city_of(rules={"season_weeks": 4}, Gang=4, Guild=12)
    city.edit("Gang", influence_points=-10)
    for _ in range(4):
        assert not cell(city, "Gang", "forced_discretion")
        week(city)
    assert city.table().loc["Gang", ["influence", "forced_discretion"]].tolist() == [4, True]

    # Its only face is the success roll, so it matches nobody's 3.
    week(city, Gang=[LOSE], Guild=[3, WIN])
    assert city.board().loc["Gang", ["activity", "interacts_with"]].tolist() == [
        "Discretion (forced)",
        "",
    ]
    assert cell(city, "Gang", "influence_points") == -1
    week(city, Gang=[6])
    assert cell(city, "Gang", "influence_points") == 0
    week(city, Gang=[1, WIN])
    assert cell(city, "Gang", "wealth_points") == 1


@pytest.mark.parametrize(
    "rules",
    [
        {"season_weeks": 0},
        {"threshold": -1},
        {"size_ladder": [10, 5, 50, 100]},
        {"size_ladder": [1]},
    ],
)
def test_impossible_house_rules_are_refused_by_name(rules):
    with pytest.raises(pk.PolitikError, match=next(iter(rules))):
        city_of(rules=rules)

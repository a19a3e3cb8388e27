"""The twelve activities, on scripted dice."""

import pytest

import politik as pk
from tests.systems.influence.cities import LOSE, WIN, cell, city_of, week

# Roll, name, Influence points and Wealth points.
SCORING = [
    (1, "Requisition", 0, 1),
    (3, "Discretion", 1, 0),
    (5, "Infrastructure", 0, 2),
    (6, "Petition", 2, 0),
    (7, "Mediate", 3, 0),
    (8, "Retain", 0, 3),
    (10, "Celebration", 4, 0),
    (12, "Assign Edler", 5, 0),
]


@pytest.mark.parametrize(("face", "sign"), [(WIN, 1), (LOSE, -1)])
@pytest.mark.parametrize(("roll", "activity", "influence", "wealth"), SCORING)
def test_an_activity_wins_or_loses_its_points(roll, activity, influence, wealth, face, sign):
    _, city = city_of(Crown=12, Doer=12 if roll == 12 else 10, Gang=4)
    expected = city.table()
    expected.loc["Doer", ["influence_points", "wealth_points"]] = sign * influence, sign * wealth
    week(city, Doer=[roll, face])
    assert city.board().loc["Doer", "activity"] == activity
    assert city.table().equals(expected)


def test_the_gms_call_takes_the_place_of_the_success_roll():
    _, city = city_of(Guild=12)
    report = week(city, Guild=[12], outcomes={" guild ": False})
    assert cell(city, "Guild", "influence_points") == -5
    assert "the GM's call" in report.text
    with pytest.raises(pk.PolitikError, match="Unused faces"):
        week(city, Guild=[12, 6], outcomes={"Guild": True})


def test_a_call_for_one_who_abstains_is_reported():
    _, city = city_of(Guild=12, Gang=4)
    (warning,) = week(city, Guild=[1, WIN], outcomes={"Gang": True}).warnings
    assert "Gang" in warning


@pytest.mark.parametrize(("face", "points"), [(14, -1), (15, 1)])
def test_the_success_roll_is_a_house_rule(face, points):
    _, city = city_of(rules={"success_die": 20, "success_target": 15}, Gang=4)
    week(city, Gang=[3, face])
    assert cell(city, "Gang", "influence_points") == points


@pytest.mark.parametrize(
    ("members", "size"),
    [(1, 4), (9, 4), (10, 6), (24, 6), (25, 8), (49, 8), (50, 10), (99, 10), (100, 12), (9000, 12)],
)
def test_the_size_die_follows_the_headcount(members, size):
    _, city = city_of(Gang=4)
    city.edit("Gang", members=members)
    assert cell(city, "Gang", "size") == size


def test_muster_rolls_the_size_die_which_changes_at_once():
    _, city = city_of(Guild=12)
    city.edit("Guild", members=9)
    with pytest.raises(pk.PolitikError, match="A d4 cannot show 5"):
        week(city, Guild=[2, WIN, 5])
    week(city, Guild=[2, WIN, 4])
    assert city.table().loc["Guild", ["members", "size"]].tolist() == [13, 6]
    week(city, Guild=[2, LOSE, 6])
    assert city.table().loc["Guild", ["members", "size"]].tolist() == [7, 4]


def emptied():
    camp, city = city_of(Gang=4)
    city.edit("Gang", members=2)
    city.add_landmark("The Well", "Gang")
    week(city, Gang=[2, LOSE, 4])
    return camp, city


def test_desertion_stops_at_nobody_and_asks_about_dissolving():
    camp, city = emptied()
    assert city.table().loc["Gang", ["members", "active"]].tolist() == [0, True]
    (decision,) = camp.decisions
    camp.decide(decision, "dissolve")
    assert not cell(city, "Gang", "active")
    assert city.landmarks().holder.tolist() == [""]
    city.play_turn()
    assert city.board().empty


def test_an_empty_organization_may_be_kept():
    camp, city = emptied()
    camp.decide(camp.decisions[0], "keep")
    week(city, Gang=[2, LOSE, 4])
    assert city.table().loc["Gang", ["members", "active"]].tolist() == [0, True]
    assert not camp.decisions


def test_new_recruits_end_the_question_of_dissolving():
    camp, city = emptied()
    week(city, Gang=[2, WIN, 3])
    assert cell(city, "Gang", "members") == 3
    assert not camp.decisions


def test_mastery_gains_keeps_and_loses_a_landmark():
    _, city = city_of(Gang=4)
    city.add_landmark("The Well")
    for face, told, holder in [
        (WIN, "takes control of The Well", "Gang"),
        (WIN, "keeps its hold on The Well", "Gang"),
        (LOSE, "loses control of The Well", ""),
        (LOSE, "gains none", ""),
    ]:
        assert told in week(city, Gang=[4, face]).text
        assert city.landmarks().holder.to_dict() == {"The Well": holder}


def test_mastery_takes_a_rivals_landmark_only_when_aimed_at_it():
    _, city = city_of(Gang=4, Guild=12)
    city.add_landmark("The Mint", "Guild")
    week(city, Gang=[4, LOSE], targets={"Gang": "the mint"})
    week(city, Gang=[4, WIN])
    # With nothing free to take, the dice name a new place.
    assert city.landmarks().holder.tolist() == ["Guild", "Gang"]
    week(city, Gang=[4, WIN], targets={"Gang": "the mint"})
    assert city.landmarks().holder.tolist() == ["Gang", "Gang"]


def test_failed_mastery_loses_the_landmark_that_it_defended():
    _, city = city_of(Gang=4)
    for name in "ABC":
        city.add_landmark(name, "Gang")
    week(city, Gang=[4, LOSE], targets={"Gang": "B"})
    assert city.landmarks().holder.tolist() == ["Gang", "", "Gang"]


def rivals(**rules):
    """Peers whose Size Dice are a d12 and a d6."""
    _, city = city_of(rules=rules, Guard=10, Cult=10)
    city.edit("Guard", members=100)
    city.edit("Cult", members=20)
    return city


@pytest.mark.parametrize(
    ("faces", "members"),
    [([6, 5, 11], [100, 9]), ([5, 6, 6], [94, 20]), ([5, 5, 2], [98, 20])],
    ids=["won", "lost", "tied"],
)
def test_the_loser_of_a_conflict_takes_the_winners_size_die(faces, members):
    city = rivals()
    week(city, Guard=[9, *faces])
    assert city.table().members.tolist() == members
    assert not city.table()[["influence_points", "wealth_points"]].any(axis=None)


def test_a_defender_inflicts_no_more_than_its_own_size_die():
    with pytest.raises(pk.PolitikError, match="A d6 cannot show 7"):
        week(rivals(), Guard=[9, 1, 2, 7])


def test_a_called_conflict_rolls_only_casualties():
    city = rivals()
    week(city, Guard=[9, 12], outcomes={"Guard": True})
    assert city.table().members.tolist() == [100, 8]


def test_house_rules_change_ties_and_casualties():
    city = rivals(defender_wins_ties=False, casualty_dice=2)
    report = week(city, Guard=[9, 5, 5, 12, 12])
    assert city.table().members.tolist() == [100, 0]
    assert "loses 20 members" in report.text
    assert "Cult has no members left" in report.decisions[0].prompt


def test_oppression_holds_from_next_week_until_the_season_ends():
    _, city = city_of(rules={"season_weeks": 3}, Crown=12, Cult=10)
    week(city, Crown=[11, WIN], Cult=[10, WIN])
    assert city.table().loc["Cult", ["influence", "influence_points"]].tolist() == [10, 4]
    for _ in range(2):
        assert cell(city, "Cult", "oppressed")
        with pytest.raises(pk.PolitikError, match="A d4 cannot show 5"):
            week(city, Cult=[5, WIN])
        week(city, Cult=[1, WIN])
    assert not cell(city, "Cult", "oppressed")
    week(city, Cult=[10, WIN])
    assert cell(city, "Cult", "influence_points") == 4


def test_failed_oppression_does_nothing():
    _, city = city_of(Crown=12, Cult=10)
    before = city.table()
    week(city, Crown=[11, LOSE])
    assert city.table().equals(before)


def test_oppression_does_not_stack_or_outlast_its_season():
    _, city = city_of(rules={"season_weeks": 2}, Crown=12, Cult=10)
    week(city, Crown=[11, WIN])
    week(city, Crown=[11, WIN])
    assert city.odds().loc["Cult", "die"] == 10


def test_the_oppressed_keep_their_peers_but_defend_with_a_d4():
    city = rivals()
    city.edit("Cult", oppressed=True)
    with pytest.raises(pk.PolitikError, match="A d4 cannot show 5"):
        week(city, Guard=[9, 10, 5, 1])
    week(city, Guard=[9, 5, 4, 1])
    assert cell(city, "Cult", "members") == 19

"""Rolling together, interactions and targets."""

import pytest

import politik as pk
from tests.systems.influence.cities import LOSE, WIN, cell, city_of, week


def interactions(camp):
    journal = camp.journal()
    return journal.text[journal.kind == "interaction"].tolist()


def sentiment(camp, source, target):
    return camp.sentiment_graph().edges[source, target]["sentiment"]


@pytest.mark.parametrize("die", [4, 6, 8, 10, 12])
def test_each_tier_rolls_its_own_die(die):
    _, city = city_of(Doer=f"d{die}")
    with pytest.raises(pk.PolitikError, match=f"A d{die} cannot show {die + 1}"):
        week(city, Doer=[die + 1])
    assert city.turn == 0


def test_a_list_of_faces_gives_every_activity_before_any_success_roll():
    _, city = city_of(Guild=12, Gang=4)
    city.play_turn(rolls=[12, 3, LOSE, WIN])
    assert city.table().influence_points.tolist() == [-5, 1]


def test_one_who_abstains_neither_acts_nor_interacts():
    camp, city = city_of(Guild=12, Gang=4)
    city.play_turn(rolls={"Guild": [1, WIN]}, abstain="Gang")
    assert city.board().index.tolist() == ["Guild"]
    assert interactions(camp) == []


@pytest.mark.parametrize(
    ("dice", "told"),
    [
        ({"A": 8, "B": 8}, "A and B interact as peers"),
        ({"A": 4, "B": 8}, "B interacts with its lesser, A"),
        ({"A": 4, "B": 12, "C": 8}, "B (d12), C (d8) and A (d4) interact as greaters and lessers"),
    ],
)
def test_matching_rolls_are_one_scene_and_each_activity_still_resolves(dice, told):
    camp, city = city_of(Bystander=6, **dice)
    week(city, Bystander=[1, WIN], **{name: [3, WIN] for name in dice})
    (scene,) = interactions(camp)
    assert scene.startswith(told)
    assert city.table().influence_points.tolist() == [0] + [1] * len(dice)
    assert city.board().interacts_with["Bystander"] == ""
    assert city.board().interacts_with["A"].split("; ") == list(dice)[1:]
    assert set(camp.sentiment_graph().edges) == {(a, b) for a in dice for b in dice if a != b}


@pytest.mark.parametrize(
    ("dice", "roll"),
    [((12, 4), 6), ((8, 12), 7), ((10, 12), 9), ((12, 12), 11)],
    ids=["no greater", "no lesser", "no peer", "nobody to oppress"],
)
def test_an_activity_with_no_legal_target_is_rolled_again(dice, roll):
    _, city = city_of(Doer=dice[0], Other=dice[1])
    week(city, Doer=[roll, roll, 5, WIN])
    assert city.board().loc["Doer", "activity"] == "Infrastructure"
    assert cell(city, "Doer", "wealth_points") == 2


def test_the_dissolved_are_no_target():
    _, city = city_of(Cult=10, Crown=12)
    city.edit("Crown", active=False)
    week(city, Cult=[6, 1, WIN])
    assert city.board().roll.tolist() == [1]


@pytest.mark.parametrize("matching", ["A", "B", "C"])
def test_a_legal_target_who_rolled_the_same_comes_first(matching):
    _, city = city_of(Crown=12, A=8, B=8, C=8, Gang=4)
    week(city, Crown=[7, WIN], **{matching: [7, WIN]})
    assert city.board().target.tolist() == [matching, "Gang"]


def test_the_gm_may_name_any_legal_target_and_no_other():
    _, city = city_of(Crown=12, Guild=12, Cult=10, Gang=4)
    with pytest.raises(pk.PolitikError, match=r"needs a lesser.*Cult or Gang"):
        week(city, Crown=[11, WIN], targets={"Crown": "Guild"})
    with pytest.raises(pk.PolitikError, match='Did you mean "Gang"'):
        week(city, Crown=[11, WIN], targets={"Crown": "Gangg"})
    week(city, Crown=[11, WIN], targets={"Crown": "gang"})
    assert city.table().oppressed.tolist() == [False, False, False, True]


def test_a_target_that_the_dice_make_illegal_is_left_to_chance():
    camp, city = city_of(Crown=12, Guild=12, Gang=4)
    week(city, Crown=[9], targets={"Crown": "Guild"})
    # One reroll in six is Mediate or Oppression, for which the Guild is no lesser.
    misfits = 0
    for _ in range(80):
        warnings = camp.reroll().warnings
        line = city.board().loc["Crown"]
        if line.activity in ("Mediate", "Oppression"):
            misfits += 1
            assert line.target == "Gang"
            assert "Guild is not one. The target is left to chance" in warnings[0]
        elif line.activity == "Conflict":
            assert line.target == "Guild" and not warnings
    assert misfits and city.turn == 1


def test_removing_a_target_leaves_the_others_on_the_board():
    camp, city = city_of(Crown=12, Guild=12, Gang=4)
    week(city, Crown=[7, WIN], Guild=[7, LOSE], Gang=[1, WIN])
    city.remove("Gang")
    assert city.board()[["target", "outcome", "interacts_with"]].to_numpy().tolist() == [
        ["", "success", "Guild"],
        ["", "failure", "Crown"],
    ]
    camp.undo()
    assert city.board().target.tolist() == ["Gang", "Gang", ""]


def test_a_target_for_an_activity_that_takes_none_is_reported():
    _, city = city_of(Crown=12, Gang=4)
    (warning,) = week(city, Crown=[1, WIN], targets={"Crown": "Gang"}).warnings
    assert "cannot be aimed at Gang" in warning


def test_a_played_week_can_be_called_and_aimed_afterwards():
    camp, city = city_of(Crown=12, Cult=10, Gang=4)
    week(city, Crown=[11, LOSE])
    camp.amend(outcomes={"Crown": True}, targets={"Crown": "Cult"})
    assert city.table().oppressed.tolist() == [False, True, False]
    camp.amend(targets={"Crown": "Gang"})
    assert city.table().oppressed.tolist() == [False, False, True]
    assert city.turn == 1


def test_dealings_are_ties_until_the_following_season_is_over():
    camp, city = city_of(rules={"season_weeks": 2}, Crown=12, Cult=10)
    week(city, Cult=[6, WIN])
    assert sentiment(camp, "Cult", "Crown") > 0
    week(city, Crown=[11, WIN])
    assert sentiment(camp, "Cult", "Crown") == -100
    week(city)
    assert sentiment(camp, "Crown", "Cult") < 0
    week(city)
    assert not camp.sentiment_graph().edges


def test_the_players_see_nothing_of_a_secret_organization():
    camp, city = city_of(Crown=12, Guild=12, Gang=4)
    camp.add_actor("Masks", secret=True)
    city.add_organization("Masks", 8)
    city.add_landmark("The Well", "Masks")
    week(
        city,
        Crown=[3, WIN],
        Guild=[7, WIN],
        Gang=[3, WIN],
        Masks=[3, WIN],
        targets={"Guild": "Masks"},
    )
    view = camp.player_view()
    seen = view["influence"]
    assert seen.board().interacts_with.to_dict() == {"Crown": "Gang", "Gang": "Crown"}
    for frame in (view.journal(), seen.table(), seen.landmarks(), seen.history()):
        assert "Masks" not in frame.to_csv()
    assert "Crown interacts with its lesser, Gang" in view.journal().to_csv()

"""Organizations and landmarks, added and edited."""

import pytest

import politik as pk
from tests.systems.influence.cities import WIN, cell, city_of, week


@pytest.mark.parametrize("written", ["d8", " D8 ", "1d8", "8", 8, 8.0])
def test_wealth_and_size_start_equal_to_influence_however_it_is_written(written):
    _, city = city_of(Lodge=written)
    assert city.table()[["influence", "wealth", "size"]].values.tolist() == [[8, 8, 8]]


@pytest.mark.parametrize(
    "wrong", [{"influence": "d20"}, {"influence": "2d6"}, {"wealth": 7}, {"members": -1}]
)
def test_a_wrong_die_or_headcount_is_refused(wrong):
    camp, city = city_of()
    with pytest.raises(pk.PolitikError, match=next(iter(wrong))):
        city.add_organization("Lodge", **wrong)
    assert city.table().empty and "Lodge" not in camp.actors().index


def test_adding_again_keeps_what_play_has_done():
    _, city = city_of(Gang=4)
    week(city, Gang=[3, WIN])
    city.add_organization("Gang", 4)
    assert cell(city, "Gang", "influence_points") == 1
    with pytest.raises(pk.PolitikError, match="already an organization"):
        city.add_organization("gang", 6)


def test_a_rolled_cast_spreads_over_the_tiers():
    _, city = city_of()
    city.roll_cast(10)
    assert sorted(city.table().influence) == [4, 4, 6, 6, 8, 8, 10, 10, 12, 12]


def test_landmarks_are_given_renamed_and_removed():
    _, city = city_of(Gang=4, Guild=12)
    city.add_landmark("The Well")
    city.add_landmark("The Mint", "Guild")
    week(city, Gang=[4, WIN])
    with pytest.raises(pk.PolitikError, match="already a landmark"):
        city.rename_landmark("The Well", "the mint")
    city.rename_landmark("the well", "The Spring")
    assert city.board().target.tolist() == ["The Spring"]
    city.give_landmark("The Spring", "Guild")
    assert cell(city, "Guild", "landmarks") == "The Spring; The Mint"
    city.remove_landmark("The Mint")
    city.remove("Guild")
    assert city.landmarks().holder.to_dict() == {"The Spring": ""}


def test_dissolving_by_hand_is_news_and_can_be_reversed():
    camp, city = city_of(Gang=4)
    city.edit("Gang", active=False)
    assert "Gang dissolves." in camp.player_view().journal().text.tolist()
    with pytest.raises(pk.PolitikError, match="dissolved"):
        city.add_landmark("The Well", "Gang")
    city.edit("Gang", active=True)
    week(city, Gang=[3, WIN])
    assert cell(city, "Gang", "influence_points") == 1


def test_the_example_starts_with_every_tier():
    city = pk.example("city")["influence"]
    assert city.turn == 0
    assert set(city.table().influence) == {4, 6, 8, 10, 12}

"""Founding, death, splitting, newcomers, gods and Traits."""

import pytest

import politik as pk
from tests.systems.factions.games import LOSE, game_of, offering, power


def test_unstated_power_is_a_d4_plus_one():
    _, game = game_of()
    game.add_faction("Ash", rolls=[1])
    game.add_faction("Bell", rolls=[4])
    game.set_rules(starting_die=6, starting_bonus=5)
    game.add_faction("Crow", rolls=[6])
    assert power(game) == {"Ash": 2, "Bell": 5, "Crow": 10}


@pytest.mark.parametrize(
    ("name", "start"), [("New", 0), ("New", 11), ("New", True), ("ash", 5), (pk.PARTY, 2)]
)
def test_a_faction_that_cannot_be_is_refused(name, start):
    camp, game = game_of(Ash=2)
    with pytest.raises(pk.PolitikError):
        game.add_faction(name, start)
    assert camp.actors().index.tolist() == ["Ash"]


def test_a_rolled_cast_is_ready_to_play():
    camp, game = game_of(rules={"allocation": "ties"})
    game.roll_cast(5, rolls=[1, 2, 3, 4, 1])
    game.roll_cast(5)  # The same cell again.
    cast = game.table()
    assert cast["power"].tolist() == [2, 3, 4, 5, 2]
    assert cast["theme"].is_unique
    assert cast["agenda"].str.contains("wants .+; however, .+; therefore, .+").all()
    assert (cast[["motivation", "traits", "place"]] != "").all(axis=None)
    assert set(camp.ties().query("sentiment < 0")["source"]) == set(cast.index)
    assert game.odds()["against"].sum() > 0


def test_abandoning_at_one_power_warns_and_may_kill_a_helper_too():
    camp, game = game_of(Ash=1, Bell=1, Crow=2, Dusk=2, Elm=2)
    game.allocate("Bell", help={"Ash": 1})
    game.play_turn({"Ash": LOSE, "Bell": [5, 5]})
    decision = offering(camp, "abandon")[0]
    assert "last Power" in decision.prompt
    assert len(camp.decide(decision, "abandon").warnings) == 2
    fallen = game.table().query("not active")
    assert fallen["status"].to_dict() == {"Ash": "destroyed", "Bell": "destroyed"}
    assert fallen["agenda"].tolist() == ["", ""]
    assert not offering(camp, "split")  # Three are left.


@pytest.fixture
def two_left():
    camp, game = game_of(Ash=1, Bell=5, Crow=1, gods={"Sun": 3})
    game.edit("Ash", theme="miners", traits="proud")
    game.abandon("Ash")
    return camp, game


def test_with_two_mortals_left_the_fallen_may_split(two_left):
    camp, game = two_left
    (decision,) = camp.decisions
    assert decision.options == ("split", "newcomer", "leave")
    camp.decide(decision, "split")
    splinters = game.table().iloc[-2:]
    for splinter in splinters.itertuples():
        assert (splinter.power, splinter.theme, splinter.traits) == (1, "miners", "proud")
    assert camp.sentiment_graph().edges[tuple(splinters.index)]["sentiment"] < 0
    assert game.table().loc["Ash", "status"] == "split"


def test_a_newcomer_may_move_in(two_left):
    camp, game = two_left
    camp.decide(camp.decisions[0], "newcomer", rolls=[3])
    newcomer = game.table().iloc[-1]
    assert (newcomer["power"], newcomer["active"], bool(newcomer["agenda"])) == (4, True, True)


def test_the_gms_own_splinters_or_newcomer_close_the_question(two_left):
    camp, game = two_left
    game.split("Ash", {"Coal": 2, "Smoke": 3, "Soot": 1})
    assert list(power(game).values())[-3:] == [2, 3, 1]
    assert not camp.decisions
    camp.undo()
    game.add_faction("Stranger", 2)
    assert not camp.decisions


def test_a_sole_survivor_divides_its_power(two_left):
    camp, game = two_left
    game.abandon("Crow")
    (decision,) = offering(camp, "divide")
    assert "Only Bell is left" in decision.prompt
    camp.decide(decision, "divide")
    assert game.table().query("active and not divine")["power"].tolist() == [3, 2]


def test_each_splinter_has_at_least_one_power_and_one_may_keep_the_name():
    _, game = game_of(Ash=2)
    game.split("Ash", ["Ash", "Coal", "Soot"])
    assert power(game) == {"Ash": 1, "Coal": 1, "Soot": 1}
    assert game.odds().index.tolist() == ["Ash"]


@pytest.mark.parametrize(
    ("name", "into"),
    [
        ("Ash", ["One"]),
        ("Ash", ["One", "one"]),
        ("Ash", {"One": 3, "Two": 2}),
        ("Ash", ["One", "Sun"]),
        ("Sun", ["One", "Two"]),
    ],
)
def test_an_impossible_split_is_refused(name, into):
    _, game = game_of(Ash=4, gods={"Sun": 2})
    with pytest.raises(pk.PolitikError):
        game.split(name, into)
    assert power(game) == {"Ash": 4, "Sun": 2}


@pytest.fixture
def faded():
    camp, game = game_of(Ash=3, gods={"Sun": 1})
    game.allocate("Sun", help={"Ash": 1})
    game.play_turn(LOSE)
    game.abandon("Ash")
    return camp, game


@pytest.mark.parametrize(("way", "rolls", "back"), [("growth", None, 1), ("miracle", [4], 5)])
def test_a_god_fades_at_zero_and_returns_when_the_gm_says(faded, way, rolls, back):
    camp, game = faded
    game.play_until(4)
    assert game.table().loc["Sun", ["status", "active"]].tolist() == ["faded", False]
    assert not offering(camp, "split")
    camp.decide(offering(camp, way)[0], way, rolls=rolls)
    assert game.table().loc["Sun", ["power", "active"]].tolist() == [back, True]


def test_another_god_may_rise_instead(faded):
    camp, game = faded
    assert "Moon takes the place of Sun" in game.add_faction("Moon", 2, divine=True).text
    assert not offering(camp, "miracle")


def test_editing_power_destroys_and_revives():
    _, game = game_of(Ash=3)
    game.edit("Ash", power=0)
    assert not game.table().loc["Ash", "active"]
    game.edit("Ash", power=4)
    assert game.table().loc["Ash", ["power", "active"]].tolist() == [4, True]


def test_the_players_change_traits():
    camp, game = game_of(Ash=3)
    game.edit("Ash", traits=["cruel", "proud"])
    game.change_traits("Ash", gain="merciful", lose="CRUEL", reason="a Confrontation")
    assert game.table().loc["Ash", "traits"] == "proud, merciful"
    told = camp.player_view().journal()["text"].iloc[-1]
    assert told == "Ash is no longer cruel and is now merciful."
    with pytest.raises(pk.PolitikError, match='No Trait of Ash named "timid"'):
        game.change_traits("Ash", lose="timid")

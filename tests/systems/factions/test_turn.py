"""The Faction turn: allocation, the opposed roll, and Power gained."""

import pytest

import politik as pk
from tests.systems.factions.games import LOSE, WIN, game_of, offering, power, verdicts


@pytest.mark.parametrize(
    ("faces", "verdict"), [([9, 10], "success"), ([8, 10], "tie"), ([7, 10], "failure")]
)
def test_help_joins_the_agendas_die_and_hindrance_the_other(faces, verdict):
    camp, game = game_of(Ash=3, Bell=2, Crow=4, gods={"Sun": 2})
    game.allocate("Ash", own=3)
    game.allocate("Bell", help={"Ash": 2})
    game.allocate("Crow", hinder={"Ash": 4})
    game.allocate("Sun", help={"Ash": 1})
    game.play_turn({"Ash": faces})  # +6 against +4
    assert verdicts(camp)["Ash"] == verdict


@pytest.mark.parametrize(
    ("faces", "totals"),
    [
        ([20, 3, 19], "succeeds, 23 to 19"),
        ([19, 20, 1], "fails, 19 to 21"),
        ([20, 20, 20, 5, 20, 20, 20, 5], "moves forward, 65 to 65"),
    ],
)
def test_both_dice_explode_without_limit(faces, totals):
    _, game = game_of(Ash=1)
    assert totals in game.play_turn(faces).text


def test_a_list_of_faces_goes_down_the_roster():
    camp, game = game_of(Ash=1, Bell=1, Crow=1, gods={"Sun": 1})
    game.play_turn([5, 4, 5, 5, 5, 6])
    assert verdicts(camp) == {"Ash": "success", "Bell": "tie", "Crow": "failure"}


@pytest.mark.parametrize("rolls", [[21, 1], [5, 4, 3], {"Sun": [4]}])
def test_impossible_and_unused_faces_are_refused(rolls):
    _, game = game_of(Ash=1, gods={"Sun": 1})
    with pytest.raises(pk.PolitikError):
        game.play_turn(rolls)
    assert game.turn == 0


def test_success_pays_the_owner_and_each_helper_once_and_hinderers_nothing():
    _, game = game_of(Ash=3, Bell=4, Crow=2, Dusk=2, gods={"Sun": 1})
    game.allocate("Ash", own=3)
    game.allocate("Bell", help={"Ash": 4})
    game.allocate("Crow", hinder={"Ash": 2})
    game.allocate("Dusk", help={"Ash": 0})
    game.allocate("Sun", help={"Ash": 1})
    report = game.play_turn({"Ash": WIN, "Bell": LOSE, "Crow": LOSE, "Dusk": LOSE})
    assert power(game) == {"Ash": 4, "Bell": 5, "Crow": 2, "Dusk": 2, "Sun": 2}
    assert game.table().loc["Ash", "agenda"] == ""
    assert report.warnings == ["Set or roll a new Agenda for Ash."]


@pytest.mark.parametrize(
    ("rules", "start", "end"),
    [({}, 2, 5), ({"helper_gain_cap": True}, 2, 4), ({}, 9, 10), ({"max_power": 12}, 10, 12)],
)
def test_gains_add_up_by_agenda_and_stop_at_the_maximum(rules, start, end):
    _, game = game_of(Ash=1, Bell=1, Crow=start, rules=rules)
    game.allocate("Crow", help={"Ash": 1, "Bell": 1})
    game.play_turn(WIN * 3)
    assert power(game)["Crow"] == end


def test_every_roll_uses_the_power_with_which_the_turn_began():
    camp, game = game_of(Ash=1, Bell=2, rules={"allocation": "ties"})
    camp.relate("Bell", "Ash", "ally")
    game.play_turn({"Ash": WIN, "Bell": [9, 10]})  # Bell has 1 on its own, and gains from Ash.
    assert verdicts(camp)["Bell"] == "tie"
    assert power(game)["Bell"] == 3


def test_a_tie_marks_progress_and_nothing_else():
    camp, game = game_of(Ash=2, Bell=2)
    game.allocate("Bell", help={"Ash": 1})
    game.play_turn([9, 10, 7, 7])
    assert power(game) == {"Ash": 2, "Bell": 2}
    assert game.table()["progress"].tolist() == [1, 1]
    assert not camp.decisions
    assert game.odds().loc["Ash", "for"] == 0


def test_the_tie_bonus_grows_with_each_tie():
    camp, game = game_of(Ash=2, rules={"tie_bonus": 2})
    game.play_turn([7, 7])
    game.play_turn([5, 7])
    game.play_turn([4, 7])
    assert camp.journal().query("kind == 'roll'")["outcome"].tolist() == ["tie", "tie", "success"]


def test_an_allocation_lasts_one_turn_unless_kept():
    _, game = game_of(Ash=3, Bell=3)
    game.allocate("Ash", own=2)
    game.allocate("Bell", own=1, hinder={"Ash": 1}, keep=True)
    game.play_turn(LOSE * 2)
    assert game.allocations().to_numpy().tolist() == [[0, 0], [-1, 1]]
    assert power(game) == {"Ash": 3, "Bell": 3}
    game.clear_allocation("Bell")
    assert not game.allocations().to_numpy().any()


@pytest.mark.parametrize(
    ("faction", "points", "cause"),
    [
        ("Ash", {"own": 2, "help": {"Bell": 2}}, "has 3 Power, and cannot spend 4"),
        ("Ash", {"own": -1}, "own cannot be -1"),
        ("Ash", {"own": 1.5}, "own cannot be 1.5"),
        ("Ash", {"hinder": {"Ash": 1}}, "itself"),
        ("Ash", {"help": {"Bell": 1}, "hinder": {"bell ": 1}}, "helped and hindered"),
        ("Ash", {"help": {"Sun": 1}}, "Divine"),
        ("Ash", {"help": {"Dead": 1}}, "out of play"),
        ("Ash", {"help": {"Idle": 1}}, "no Agenda"),
        ("Ash", {"help": {"Bel": 1}}, 'Did you mean "Bell"'),
        ("Sun", {"own": 1}, "only help or hinder"),
        (pk.PARTY, {"own": 1}, "only help or hinder"),
        ("Dead", {}, "out of play"),
    ],
)
def test_an_illegal_allocation_is_refused(faction, points, cause):
    camp, game = game_of(Ash=3, Bell=3, Dead=1, gods={"Sun": 2})
    game.add_faction("Idle", 1)
    game.edit("Dead", power=0)
    before = len(camp.journal())
    with pytest.raises(pk.PolitikError, match=cause):
        game.allocate(faction, **points)
    assert len(camp.journal()) == before


def test_lost_power_cuts_an_allocation():
    _, game = game_of(Ash=5, Bell=1)
    game.allocate("Ash", own=2, hinder={"Bell": 3})
    assert "no longer fits" in game.edit("Ash", power=3).text
    assert game.allocations().loc["Ash"].tolist() == [2, -1]


def test_a_faction_without_an_agenda_rolls_nothing_but_may_help():
    camp, game = game_of(Ash=1)
    game.add_faction("Idle", 2)
    game.allocate("Idle", help={"Ash": 2})
    game.play_turn([9, 10])
    assert verdicts(camp) == {"Ash": "success"}
    assert power(game)["Idle"] == 3


def test_an_empty_turn_prompts_the_gm():
    _, game = game_of()
    assert "Add one" in game.play_turn().warnings[0]
    assert game.odds().empty


def test_the_policy_keeps_half_and_shares_the_rest_by_strength_of_tie():
    camp, game = game_of(Ash=7, Bell=2, Crow=2, gods={"Sun": 3}, rules={"allocation": "ties"})
    camp.relate("Ash", "Bell", -100)
    camp.relate("Ash", "Crow", 50)
    camp.relate("Bell", "Crow", 20)  # Too weak to act on.
    camp.relate("Sun", "Crow", "ally")
    assert game.allocations().to_numpy().tolist() == [[4, -2, 1], [0, 2, 0], [0, 0, 2], [0, 0, 3]]
    game.allocate("Crow", own=1)
    text = game.play_turn().text
    assert "Ash spends, by the “ties” policy" in text
    assert "Crow spends: 1 on its own Agenda" in text


def test_the_own_policy_ignores_ties():
    camp, game = game_of(Ash=4, Bell=2, rules={"allocation": "own"})
    camp.relate("Ash", "Bell", "enemy")
    assert game.allocations().to_numpy().tolist() == [[4, 0], [0, 2]]


def test_the_players_sway_a_roll_and_have_no_power_to_gain_or_lose():
    camp, game = game_of(Ash=2, Bell=2, Crow=2)
    game.allocate(pk.PARTY, help={"Ash": 3, "Crow": 1}, hinder={"Bell": 4})
    game.play_turn([8, 10, 13, 10, *LOSE])
    assert verdicts(camp) == {"Ash": "success", "Bell": "failure", "Crow": "failure"}
    camp.decide(offering(camp, "abandon")[1], "abandon")
    assert power(game) == {"Ash": 3, "Bell": 2, "Crow": 1}


def test_help_and_hindrance_show_as_ties_that_fade():
    camp, game = game_of(Ash=3, Bell=1, Crow=1)
    game.allocate("Ash", help={"Bell": 1}, hinder={"Crow": 2})

    def felt():
        return {other: tie["sentiment"] for other, tie in camp.sentiment_graph()["Ash"].items()}

    game.play_turn(LOSE * 3)
    assert felt() == {"Bell": 50, "Crow": -60}
    assert not camp.player_view().sentiment_graph().edges
    for _ in range(5):
        game.play_turn(LOSE * 3)
    assert felt() == {"Crow": -10}


def test_a_turn_is_a_week_unless_changed():
    camp, game = game_of(Ash=1)
    camp.advance(weeks=3)
    game.set_rules(turn_days=14)
    camp.advance(weeks=4)
    assert game.turn == 5

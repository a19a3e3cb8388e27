"""Agendas: the template, carrying over and abandoning, their stories and their lineage."""

import pytest

import politik as pk
from politik.systems.factions.rules.phrasing import parts_of
from tests.systems.factions.games import LOSE, WIN, asking, game_of, offering, power


def test_an_agenda_reads_in_the_four_part_template():
    _, game = game_of(Ash=1)
    sentence = "Ash wants Ash's prize; however, it is guarded; therefore, they dig"
    assert game.table().loc["Ash", "agenda"] == sentence
    assert parts_of(sentence + ".", "Ash") == {
        "objective": "Ash's prize",
        "obstacle": "it is guarded",
        "scheme": "they dig",
    }


def test_a_god_has_no_agenda():
    _, game = game_of(gods={"Sun": 2})
    with pytest.raises(pk.PolitikError, match="Divine"):
        game.set_agenda("Sun", "dawn", "night", "waiting")


@pytest.fixture
def failed():
    """Ash has failed, helped by Bell and Sun and hindered by Crow. The others tied."""
    camp, game = game_of(Ash=3, Bell=3, Crow=3, gods={"Sun": 3})
    game.allocate("Bell", help={"Ash": 3})
    game.allocate("Sun", help={"Ash": 1})
    game.allocate("Crow", hinder={"Ash": 1})
    game.play_turn([*LOSE, 5, 5, 5, 5])
    return camp, game


def test_failure_costs_nothing_if_carried_over(failed):
    camp, game = failed
    (decision,) = offering(camp, "abandon")
    assert decision.options == ("carry", "abandon")
    camp.decide(decision, "carry")
    assert set(power(game).values()) == {3}
    assert "Ash's prize" in game.table().loc["Ash", "agenda"]


@pytest.mark.parametrize("way", ["decision", "command", "new objective"])
def test_abandoning_costs_the_owner_and_each_helper_one(failed, way):
    camp, game = failed
    if way == "decision":
        camp.decide(offering(camp, "abandon")[0], "abandon")
    elif way == "command":
        game.abandon("Ash")
    else:
        game.set_agenda("Ash", "something else")
    assert power(game) == {"Ash": 2, "Bell": 2, "Crow": 3, "Sun": 2}
    assert not offering(camp, "abandon")
    assert game.agendas("Ash")["status"].iloc[0] == "abandoned"


def test_an_unanswered_failure_carries_over_and_earlier_helpers_owe_nothing(failed):
    camp, game = failed
    assert "Ash carries its Agenda over" in game.play_turn([5] * 6).text
    assert not offering(camp, "abandon")
    game.abandon("Ash")
    assert power(game) == {"Ash": 2, "Bell": 3, "Crow": 3, "Sun": 3}


def test_a_new_obstacle_scheme_or_wording_is_free(failed):
    _, game = failed
    game.set_agenda("Ash", "ASH'S PRIZE", "it is hidden", "they ask around")
    game.set_agenda("Ash", "the prize", reword=True)
    assert set(power(game).values()) == {3}
    (row,) = game.agendas("Ash").itertuples()
    assert (row.objective, row.obstacle, row.failures) == ("the prize", "it is hidden", 1)


def test_a_gain_is_capped_before_abandoning_takes_its_point():
    _, game = game_of(Ash=2, Bell=10, rules={"abandon_after": 1})
    game.allocate("Bell", help={"Ash": 1})
    game.play_turn([*LOSE, *WIN])
    assert power(game) == {"Ash": 1, "Bell": 9}


def test_the_house_rule_abandons_after_so_many_failures():
    camp, game = game_of(Ash=3, rules={"abandon_after": 2})
    game.play_turn(LOSE)
    game.play_turn([5, 5])
    assert power(game) == {"Ash": 3}
    game.play_turn(LOSE)
    assert power(game) == {"Ash": 2}
    assert not offering(camp, "abandon")


@pytest.mark.parametrize(("faces", "verb"), [(WIN, "succeeded"), (LOSE, "failed")])
def test_the_gm_is_asked_why_and_then_for_the_fallout(faces, verb):
    camp, game = game_of(Ash=2)
    game.play_turn(faces)
    (why,) = asking(camp, "Why?")
    assert verb in why.prompt
    camp.decide(why, "The guard {0} slept")
    camp.decide(asking(camp, "What is the fallout?")[0], "Mud everywhere")
    assert not asking(camp, "fallout")
    assert game.agendas().loc[0, ["why", "fallout"]].tolist() == [
        "The guard {0} slept",
        "Mud everywhere",
    ]
    assert game.news()["text"].tolist() == ["Mud everywhere"]
    game.explain("Ash", why="")
    assert game.agendas().loc[0, "why"] == ""


def test_untold_stories_lapse_on_the_record_and_do_not_pile_up():
    camp, game = game_of(Ash=2, Bell=2)
    game.play_turn(LOSE * 2)
    assert "left untold for Ash and Bell" in game.play_turn(LOSE * 2).text
    assert len(asking(camp, "Why?")) == 2


def test_each_success_sets_a_status_quo():
    _, game = game_of(Ash=2, Bell=2, Crow=2)
    game.set_agenda("Ash", status_quo="The mine is Ash's.")
    game.set_agenda("Crow", status_quo="Never so.")
    game.play_turn([*WIN, *LOSE, *LOSE])
    game.play_turn([*WIN, *LOSE])
    assert game.status_quo().to_numpy().tolist() == [
        [1, "Ash", "The mine is Ash's."],
        [2, "Bell", "Achieved: Bell's prize"],
    ]
    game.explain("Bell", status_quo="The bell rings.")
    assert game.status_quo()["status_quo"].iloc[-1] == "The bell rings."


def test_agendas_build_on_and_respond_to_others_and_survive_a_reload(tmp_path):
    camp, game = game_of(Ash=2, Bell=2)
    game.play_turn([*WIN, *LOSE])
    game.set_agenda("Ash", "silence", "a wizard", "a ritual", builds_on=True)
    game.set_agenda("Bell", "its gold back", "a mole", "auditors", responds_to=("Ash", 1))
    camp.rename("Ash", "Ember")
    camp.save(tmp_path / "a.politik")
    game = pk.load(tmp_path / "a.politik")["factions"]
    assert game.agendas()[["status", "builds_on", "responds_to"]].to_numpy().tolist() == [
        ["achieved", "", ""],
        ["abandoned", "", ""],
        ["current", "Ember 1", ""],
        ["current", "", "Ember 1"],
    ]
    lines = {trace.name: (trace.x[:2], trace.y[:2]) for trace in game.plot.lineage().data}
    assert lines["builds on"] == ((0, 1), (0, 0))
    assert lines["responds to"] == ((0, 1), (0, 1))


@pytest.mark.parametrize(
    "links", [{"builds_on": True}, {"responds_to": "Ash"}, {"responds_to": ("Bell", 2)}]
)
def test_a_lineage_must_name_an_agenda_that_there_was(links):
    _, game = game_of(Ash=2, Bell=2)
    with pytest.raises(pk.PolitikError):
        game.set_agenda("Ash", **links)


def test_missing_agendas_are_rolled_on_request_or_by_house_rule():
    _, game = game_of(Ash=2, Bell=2, gods={"Sun": 1})
    game.play_turn(WIN * 2)
    game.roll_agendas("Bell")
    assert game.odds().index.tolist() == ["Bell"]
    game.set_rules(roll_agendas=True)
    game.play_turn(WIN * 2)
    assert power(game) == {"Ash": 4, "Bell": 4, "Sun": 1}


def test_a_link_is_taken_back_for_free():
    _, game = game_of(Ash=2, Bell=2)
    game.play_turn([*WIN, *LOSE])
    game.set_agenda("Ash", "more", builds_on=1, responds_to="Bell")
    game.set_agenda("Ash", responds_to=False)
    assert game.agendas("Ash").loc[1, ["builds_on", "responds_to"]].tolist() == ["Ash 1", ""]
    game.set_agenda("Ash", builds_on=False)
    assert game.agendas("Ash").loc[1, "builds_on"] == ""
    assert power(game)["Ash"] == 3


def test_a_corrected_roster_rewrites_agendas_at_no_cost(tmp_path):
    _, game = game_of(Ash=2)
    sheet = tmp_path / "factions.csv"
    sheet.write_text(
        "Name,Power,Divine,Agenda\n"
        'Ash,2,no,"They want gold; however, it is deep; therefore, they dig."\n'
        "Sun,3,yes,dawn\n",
        encoding="utf-8",
    )
    report = game.import_roster(sheet)
    assert game.table()["agenda"].tolist() == [
        "Ash wants gold; however, it is deep; therefore, they dig",
        "",
    ]
    assert power(game) == {"Ash": 2, "Sun": 3}
    assert any("Sun is divine" in warning for warning in report.warnings)

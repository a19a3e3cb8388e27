import pytest

import politik as pk
from tests.systems.wheel.courts import (
    ALLY,
    ENEMY,
    TOP,
    answer,
    court_of,
    influence,
    kinds,
    open_decision,
    sentiment,
)

RULER = {"influence": 15, "status": "ruler"}
LAST_FACES = {
    **{"Rumor": 12, "Gathering": 20, "Spectacle": 24, "Tournament": 27, "Wedding": 30},
    **{"Appointment": 33, "Dismissal": 36, "Foreign interference": 39, "Revelation": 42},
    **{"Death": 45, "Trial": 48, "Unrest": 51, "Assassination": 54, "Duel": 57, "Lies": 65},
    **{"Betrayal": 68, "Request": 76, "Schism": 79, "Meeting": 87, "Proposal": 90},
}


def rumors_in(report):
    return [line for line in report.text.splitlines() if "not written yet" in line]


def test_both_ends_of_every_range():
    camp, court = court_of(Ann=9, Bo=9)
    first = 1
    for event, last in LAST_FACES.items():
        for face in (first, last):
            assert court.trigger(rolls=[face]).text.startswith(f"{event}. ")
            camp.undo()
        first = last + 1


def test_roll_twice_can_recur_and_repeat():
    _, court = court_of(Ann=ENEMY, events=True)
    court.play_turn({pk.GM: [91, 100, 58, 1, 58, 2, 69]})
    assert court.party_influence == 4
    assert court.matters()["kind"].tolist() == ["lies", "lies"]


def test_an_edited_table_may_leave_quiet_turns():
    _, court = court_of(Ann=9, event_table={"Duel": 5, "death": 5})
    assert "Nothing of note" in court.trigger(rolls=[11]).text
    court.trigger(rolls=[6])
    assert influence(court) == {"Ann": 0}
    with pytest.raises(pk.PolitikError, match="add up to 101"):
        court.set_rules(event_table={"duel": 101})


@pytest.mark.parametrize("event", ["appointment", "foreign interference"])
def test_naming_a_figure_whom_the_event_has_no_use_for_is_pointed_out(event):
    _, court = court_of(Ann=RULER, Bo=9)
    assert f"Bo has no part in the {event}." in court.trigger(event, "Bo").warnings
    assert not court.trigger(event).warnings


def test_the_gm_can_change_whom_a_turns_event_befalls():
    camp, court = court_of(Top=TOP, Ann=9, Bo=9, events=True)
    court.play_turn({pk.GM: [40, 3]})
    for name in ("Ann", "Bo"):
        camp.amend(subject=name)
        assert influence(court) == {"Top": 17, "Ann": 9, "Bo": 9, name: 6}


@pytest.mark.parametrize("event", [*LAST_FACES, "roll twice"])
def test_every_event_survives_an_empty_court(event):
    _, court = court_of()
    assert court.trigger(event).text


def test_a_gathering_tells_of_figures_and_tests_the_players():
    camp, court = court_of(Ann=9, Bo=9, Cy=9)
    heard = rumors_in(court.trigger("gathering", rolls=[3, 1, 2, 6]))
    assert [line[6] for line in heard] == ["A", "B", "F"]
    answer(camp, "gathering", "refrain")
    answer(camp, "guests", ["Ann", "Cy"])
    assert sentiment(court) == {"Ann": 6, "Bo": 7, "Cy": 6}
    camp.undo()
    camp.undo()
    answer(camp, "gathering", "indulge")
    answer(camp, "guests", ["Bo"])
    assert sentiment(court)["Bo"] == 7
    assert court.matters()["what"].tolist() == ["A secret of the players is known to Bo."]


@pytest.mark.parametrize(("face", "change"), [(1, -1), (2, 0), (5, 0), (6, 1)])
def test_a_spectacle_reflects_on_all_who_gave_most(face, change):
    camp, court = court_of(Ann=9, Bo=9)
    court.trigger("spectacle")
    answer(camp, "spectacle", ["Ann", pk.PARTY], [face])
    assert influence(court) == {"Ann": 9 + change, "Bo": 9}
    assert court.party_influence == 7 + change


def test_a_spectacle_without_a_patron_rolls_nothing():
    camp, court = court_of(Ann=9)
    court.trigger("spectacle")
    assert answer(camp, "spectacle", []).text == "The spectacle finds no patron."


@pytest.mark.parametrize(
    ("showing", "dice", "after"),
    [("attend", [], 7), ("place", [], 8), ("win", [3], 11), ("lose", [2], 6), ("lose", [3], 7)],
)
def test_a_tournament(showing, dice, after):
    camp, court = court_of(Ann=9, Bo=9)
    court.trigger("tournament", "Bo")
    heard = rumors_in(answer(camp, "tournament", showing, [*dice, 2, 5, 2, 1]))
    assert court.party_influence == after
    assert [line.split(" (")[0] for line in heard] == [
        "Rumor E about Bo",
        "Rumor G about Affairs of the court",
    ]


@pytest.mark.parametrize(
    ("dice", "change"), [([1, 4], -4), ([2, 1], -1), ([3], 0), ([4], 0), ([5, 2], 2), ([6, 4], 4)]
)
def test_a_wedding_moves_all_related_by_one_die(dice, change):
    _, court = court_of(Ann=9, Bo=8, Cy=9)
    court.trigger("wedding", "Ann", "Bo", dice)
    assert influence(court) == {"Ann": 9 + change, "Bo": 8 + change, "Cy": 9}


@pytest.mark.parametrize("event", ["wedding", "tournament"])
def test_only_those_who_go_hear_rumors(event):
    camp, court = court_of(Ann=9, Bo=9)
    court.trigger(event, "Ann")
    assert rumors_in(answer(camp, event, "absent")) == []
    camp.undo()
    (heard,) = rumors_in(answer(camp, event, "attend", [1, 3]))
    assert heard.startswith("Rumor C about Ann")


def test_an_appointment_is_offered_under_the_players_influence():
    camp, court = court_of(party=10, Queen=RULER)
    court.trigger("appointment", rolls=[9])
    answer(camp, "appointment", "refuse", [3])
    assert court.party_influence == 5
    camp.undo()
    answer(camp, "appointment", "accept")
    assert (court.party_influence, court.matters()["kind"].tolist()) == (10, ["post"])


def test_otherwise_the_ruler_commands_help_with_the_top_aim():
    camp, court = court_of(party=10, Queen=RULER)
    court.add_aim("Queen", "Win the war")
    court.trigger("appointment", rolls=[10])
    answer(camp, "command", "accept")
    assert "Win the war" in court.matters()["what"].item()


@pytest.mark.parametrize(("face", "offered"), [(6, ["dismissal"]), (7, [])])
def test_a_dismissal_spares_the_ruler_and_may_open_a_post(face, offered):
    camp, court = court_of(Queen=RULER, Ann={"position": "Treasurer"})
    court.trigger("dismissal", rolls=[face])
    assert kinds(camp) == offered
    assert (court.profiles().loc["Ann", "position"], influence(court)["Ann"]) == ("", 9)
    if offered:
        answer(camp, "dismissal", "accept")
        assert "Treasurer" in court.matters()["what"].item()


@pytest.mark.parametrize(
    ("reply", "face", "left"),
    [
        ("refuse", 10, ["foreign rule"]),
        ("refuse", 11, []),
        (None, 11, []),
        ("accept", 30, ["foreign rule"]),
        ("accept", 31, ["foreign return"]),
    ],
)
def test_a_foreign_plot_has_one_chance_when_its_clock_runs_out(reply, face, left):
    camp, court = court_of(Top=TOP)
    court.trigger("foreign interference", rolls=[2])
    if reply:
        answer(camp, "foreign interference", reply)
    court.play_turn()
    assert court.matters()["turns_left"].tolist() == [1]
    court.play_turn([face])
    assert (court.matters()["kind"].tolist(), kinds(camp)) == (left, [])


def test_a_helped_plot_that_fails_starts_over():
    camp, court = court_of(Top=TOP)
    court.trigger("foreign interference", rolls=[1])
    answer(camp, "foreign interference", "accept")
    court.play_turn([99, 1, 2])
    court.play_until(3)
    assert kinds(camp) == []
    court.play_turn([4])
    assert kinds(camp) == ["foreign interference"]
    assert court.matters()[["kind", "turns_left"]].to_numpy().tolist() == [["foreign plot", 4]]


@pytest.mark.parametrize(("score", "after"), [(12, 6), (11, 7), (3, 7), (2, 8)])
def test_a_death_moves_the_players_for_an_ally_or_an_enemy(score, after):
    _, court = court_of(Ann={"sentiment": score}, Bo=9)
    court.trigger("death", "Ann", rolls=[2])
    assert (court.party_influence, court.profiles().loc["Ann", "fate"]) == (after, "dead")


def test_a_killer_is_secret_until_revealed_and_the_throne_is_filled():
    camp, court = court_of(Queen=RULER, Bo=9)
    court.trigger("death", "Queen", rolls=[3])
    assert (court.ruler, court.profiles().loc["Queen", "fate"]) == ("Bo", "killed by Bo")
    assert camp.player_view()["wheel"].profiles().loc["Queen", "fate"] == "dead"
    assert "behind" not in " ".join(camp.player_view().journal()["text"])
    court.edit("Queen", killer_known=True)
    assert camp.player_view()["wheel"].profiles().loc["Queen", "fate"] == "killed by Bo"


@pytest.mark.parametrize(("reply", "after"), [("disproved", 6), ("stands", 4)])
def test_a_revelation_gives_half_back_if_disproved(reply, after):
    camp, court = court_of(Ann=ALLY)
    court.add_rumor("Ann", "She cheats at cards")
    assert "She cheats at cards" in court.trigger("revelation", rolls=[5]).text
    assert (influence(court)["Ann"], court.party_influence) == (4, 6)
    answer(camp, "revelation", reply)
    assert (influence(court)["Ann"], court.party_influence, len(court.matters())) == (after, 6, 0)


def test_a_revelation_can_be_the_end():
    camp, court = court_of(Ann=3)
    court.trigger("revelation", rolls=[3])
    assert (court.table().loc["Ann", "active"], kinds(camp), court.party_influence) == (
        False,
        [],
        7,
    )


@pytest.mark.parametrize(
    ("verdict", "dice", "scores", "party"),
    [("guilty", None, {"Ann": 2, "Bo": 9}, 4), ("innocent", [2], {"Ann": 9, "Bo": 7}, 7)],
)
def test_a_trial_holds_influence_until_the_verdict(verdict, dice, scores, party):
    camp, court = court_of(Ann=ALLY, Bo=9)
    court.trigger("trial", "Ann", "Bo", [3, 4, 3])
    assert (influence(court)["Ann"], court.party_influence) == (2, 4)
    answer(camp, "trial", verdict, dice)
    assert (influence(court), court.party_influence) == (scores, party)


def test_only_guilt_eliminates_and_acquittal_keeps_what_happened_since():
    camp, court = court_of(Top=TOP, Ann=5)
    court.add_aim("Ann", "Find a lawyer")
    court.trigger("trial", "Ann", rolls=[6, 6])
    court.play_turn({"Ann": [5, 5]})
    assert court.table().loc["Ann", ["influence", "active"]].tolist() == [1, True]
    answer(camp, "trial", "innocent", [1])
    assert influence(court)["Ann"] == 6
    camp.undo()
    answer(camp, "trial", "guilty")
    assert not court.table().loc["Ann", "active"]


def test_a_trials_loss_counts_for_the_throne():
    _, court = court_of(Queen=RULER, Ann=9)
    court.trigger("trial", "Queen", rolls=[4, 4])
    court.play_turn()
    assert court.ruler == "Ann"


def test_a_trial_that_is_set_aside_gives_everything_back():
    camp, court = court_of(Ann=ALLY, Bo=9)
    court.trigger("trial", "Ann", rolls=[3, 4, 3])
    camp.dismiss(open_decision(camp, "trial"))
    assert (influence(court)["Ann"], court.party_influence, len(court.matters())) == (9, 7, 0)


def test_unrest_bites_every_turn_from_the_first_until_resolved():
    camp, court = court_of(Top=TOP, Ann=ALLY)
    court.play_turn(event="unrest", subject="Ann")
    court.play_turn()
    assert (influence(court)["Ann"], court.party_influence) == (7, 5)
    answer(camp, "unrest", "resolved")
    court.play_turn()
    assert (influence(court)["Ann"], court.party_influence) == (7, 7)


def test_unrest_ends_with_the_one_who_is_blamed():
    camp, court = court_of(Top=TOP, Ann={"influence": 1, **ALLY})
    court.trigger("unrest", "Ann")
    court.play_turn()
    assert (court.party_influence, kinds(camp), len(court.matters())) == (7, [], 0)


@pytest.mark.parametrize(("event", "ending"), [("assassination", "foiled"), ("duel", "won")])
def test_violence_comes_from_an_enemy_or_else_befalls_an_ally(event, ending):
    camp, court = court_of(Ann=ALLY, Bo=ENEMY, Cy=9)
    court.trigger(event)
    assert "Bo" in open_decision(camp, event).prompt
    answer(camp, event, ending)
    court.remove("Bo")
    court.trigger(event)
    answer(camp, "plea", "accept")
    assert court.matters()["what"].item().startswith("The players owe Ann")


@pytest.mark.parametrize(
    "event", ["assassination", "duel", "lies", "betrayal", "request", "schism", "meeting", "trial"]
)
def test_an_event_without_its_cast_does_nothing(event):
    camp, court = court_of(Ann={"sentiment": "positive"})
    before = court.table()
    assert "Nothing comes of it" in court.trigger(event).text
    assert court.table().equals(before)
    assert (camp.decisions, court.party_influence) == ([], 7)


def test_wide_bands_widen_allies_and_enemies():
    camp, court = court_of(Ann={"sentiment": 9}, Bo={"sentiment": 5}, wide_bands=True)
    court.trigger("request")
    court.trigger("lies", rolls=[1])
    assert "Ann" in open_decision(camp, "request").prompt
    assert "Bo" in open_decision(camp, "lies").prompt


def test_lies_stack_and_never_take_the_players_below_one():
    camp, court = court_of(party=6, Ann=ENEMY)
    court.trigger("lies", rolls=[4])
    court.trigger("lies", rolls=[3])
    assert court.party_influence == 1
    camp.decide(camp.decisions[0], "disproved")
    assert court.party_influence == 3
    camp.decide(camp.decisions[0], "stands")
    assert (court.party_influence, len(court.matters())) == (3, 0)


def test_a_betrayal_turns_an_ally():
    _, court = court_of(Ann=ALLY, Bo=9)
    court.trigger("betrayal")
    assert sentiment(court) == {"Ann": 2, "Bo": 7}


def test_with_no_ally_a_false_one_appears_until_sprung():
    camp, court = court_of(Ann={"sentiment": 4}, Bo={"sentiment": 10})
    court.trigger("betrayal")
    assert (sentiment(court)["Ann"], sentiment(camp.player_view()["wheel"])["Ann"]) == (4, 12)
    assert camp.player_view()["wheel"].matters().empty
    court.play_until(6)
    answer(camp, "false ally", "betray")
    assert sentiment(camp.player_view()["wheel"])["Ann"] == 2


@pytest.mark.parametrize(("reply", "score", "owed"), [("accept", 12, 1), ("refuse", 11, 0)])
def test_refusing_an_ally_costs_sentiment(reply, score, owed):
    camp, court = court_of(Ann=ALLY, Bo=9)
    court.trigger("request")
    answer(camp, "request", reply)
    assert (sentiment(court)["Ann"], len(court.matters())) == (score, owed)


def test_a_schism_makes_an_enemy_of_the_other():
    camp, court = court_of(Ann=ALLY, Bo=ALLY, Cy=9)
    court.trigger("schism")
    with pytest.raises(pk.PolitikError):
        answer(camp, "schism", "Cy")
    answer(camp, "schism", "bo")
    assert sentiment(court) == {"Ann": 2, "Bo": 12, "Cy": 7}


def test_a_meeting_is_with_a_neutral_figure():
    camp, court = court_of(Ann=ALLY, Bo=9, Cy={"sentiment": 5})
    court.trigger("meeting")
    answer(camp, "meeting", "accept")
    assert court.matters()["what"].item().startswith("The players owe Bo")


@pytest.mark.parametrize(
    ("theirs", "reply", "dice", "score", "party"),
    [
        (14, "accept", [1, 2], 10, 10),
        (5, "accept", [6, 6], 12, 7),
        (14, "refuse", [1, 2], 4, 7),
        (14, "refuse", [6, 6], 2, 7),
    ],
)
def test_a_proposal(theirs, reply, dice, score, party):
    camp, court = court_of(Ann=theirs)
    court.trigger("proposal")
    answer(camp, "proposal", reply, dice)
    assert (sentiment(court)["Ann"], court.party_influence) == (score, party)


@pytest.mark.parametrize(("turns", "left"), [(2, []), (0, ["proposal"])])
def test_an_offer_lapses_unless_the_house_rule_says_never(turns, left):
    camp, court = court_of(Top=TOP, invitation_turns=turns)
    court.trigger("proposal")
    court.play_turn()
    assert kinds(camp) == ["proposal"]
    court.play_turn()
    assert kinds(camp) == left

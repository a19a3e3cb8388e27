"""The party and its characters as the subject or the other of an event."""

import pytest

import politik as pk
from politik.systems.wheel.rules.events.rolling import EVENTS
from tests.systems.wheel.courts import ENEMY, TOP, answer, court_of, influence, kinds
from tests.systems.wheel.test_panel import opened


@pytest.fixture
def table():
    camp, court = court_of(party=10, Ann={"status": "ruler", "influence": TOP}, Bo=ENEMY)
    for name in ("Nico", "Rocco"):
        camp.add_actor(name, kind="pc")
    return camp, court


def told(camp, character=None):
    return camp.player_view(character).journal().to_csv()


def test_a_character_kills_with_no_die_and_alone_knows_it(table):
    camp, court = table
    court.trigger("death", "Ann", "Nico")
    assert (court.ruler, camp.actor("Ann").fate) == ("Bo", "dead")
    assert "Nico kills Ann." in told(camp, "Nico")
    assert "Ann is dead." in told(camp, "Rocco") and "kills" not in told(camp, "Rocco")
    assert camp.player_view()["wheel"].profiles().loc["Ann", "fate"] == "dead"
    court.reveal_killer("Ann")
    assert "Nico killed Ann." in told(camp)


def test_the_party_knows_its_own_killing_and_gains_by_an_enemys_death(table):
    camp, court = table
    court.trigger("death", "Bo", pk.PARTY)
    assert "The Party kills Bo." in told(camp) and court.party_influence == 11


def test_any_actor_can_be_a_killer_and_nothing_else(table):
    camp, court = table
    camp.add_actor("The Knives", kind="group")
    with pytest.raises(pk.PolitikError, match="neither a Figure nor one of the players"):
        court.trigger("trial", "Bo", "The Knives")
    court.trigger("death", "Bo", "The Knives")
    assert court.profiles().loc["Bo", "fate"] == "killed by The Knives"


def test_a_character_dies_at_a_figures_hand(table):
    camp, court = table
    court.trigger("death", "Nico", "Bo", rolls=[3])
    assert camp.actor("Nico").fate == "dead"
    assert "Bo killed Nico." in camp.secrets()["what"].tolist()
    with pytest.raises(pk.PolitikError, match="Nico is out of play"):
        court.trigger("duel", "Nico")


@pytest.mark.parametrize(("verdict", "party", "bo"), [("guilty", 5, 9), ("innocent", 10, 7)])
def test_a_character_on_trial_stakes_the_partys_influence(table, verdict, party, bo):
    camp, court = table
    court.trigger("trial", "Nico", "Bo", rolls=[2, 3])
    assert court.party_influence == 5
    answer(camp, "trial", verdict, [2] if verdict == "innocent" else None)
    assert (court.party_influence, influence(court)["Bo"]) == (party, bo)


def test_the_party_pays_for_a_false_accusation(table):
    camp, court = table
    court.trigger("trial", "Bo", pk.PARTY, rolls=[2, 3])
    answer(camp, "trial", "innocent", [4])
    assert (court.party_influence, influence(court)["Bo"]) == (6, 9)


@pytest.mark.parametrize("leave", ["kill", "retire", "remove_actor"])
def test_a_trial_ends_as_its_character_leaves(table, leave):
    camp, court = table
    court.trigger("trial", "Nico", "Bo", rolls=[2, 3])
    getattr(camp, leave)("Nico")
    assert (court.party_influence, kinds(camp), len(court.matters())) == (10, [], 0)


def test_a_revelation_and_unrest_cost_the_party(table):
    camp, court = table
    court.trigger("revelation", "Nico", rolls=[5])
    answer(camp, "revelation", "disproved")
    assert court.party_influence == 7
    court.trigger("unrest", pk.PARTY)
    court.play_turn()
    assert court.party_influence == 6


@pytest.mark.parametrize("event", ["revelation", "unrest", "assassination"])
def test_who_is_behind_it_is_the_doers_secret(table, event):
    camp, court = table
    before = told(camp).count("Nico"), told(camp, "Nico").count("Nico")
    court.trigger(event, "Bo", "Nico")
    assert told(camp).count("Nico") == before[0]
    assert told(camp, "Nico").count("Nico") > before[1]


@pytest.mark.parametrize(
    ("event", "rolls", "party"), [("wedding", [6, 3], 13), ("spectacle", [1], 9)]
)
def test_two_characters_move_the_one_score_once(table, event, rolls, party):
    table[1].trigger(event, "Nico", "Rocco", rolls=rolls)
    assert table[1].party_influence == party


@pytest.mark.parametrize(("ending", "fate"), [("succeeded", "dead"), ("foiled", "")])
def test_a_characters_attempt_on_a_figure(table, ending, fate):
    camp, court = table
    before = told(camp).count("Nico")
    court.trigger("assassination", "Bo", "Nico")
    answer(camp, "attempt", ending)
    assert camp.actor("Bo").fate == fate and told(camp).count("Nico") == before


@pytest.mark.parametrize(
    ("event", "cast", "sentence"),
    [
        ("assassination", ["Nico"], "An assassin comes for Nico."),
        ("duel", ["Nico", "Ann"], "Ann calls Nico out."),
        ("duel", ["Ann", "Nico"], "Nico calls Ann out."),
        ("duel", ["Ann", pk.PARTY], "One of the players calls Ann out."),
        ("lies", ["Nico"], "An ugly story about Nico is going round."),
        ("proposal", ["Nico", "Bo"], "Bo seeks a marriage pact with Nico."),
        ("proposal", ["Bo", "Nico"], "Bo seeks a marriage pact with Nico."),
        ("meeting", ["Nico"], "Ann meets Nico,"),
        ("request", ["Nico", "Ann"], "Ann asks Nico for aid."),
        ("foreign interference", ["Nico"], "A foreign agent offers Nico a fortune"),
        ("tournament", [pk.PARTY], "The Party holds a tournament."),
    ],
)
def test_what_the_players_are_told(table, event, cast, sentence):
    table[1].trigger(event, *cast)
    assert sentence in told(table[0])


def test_a_character_is_given_a_post_and_dismissed_from_it(table):
    camp, court = table
    assert "Ann offers Nico a special post." in str(court.trigger("appointment", "Nico", rolls=[1]))
    answer(camp, "appointment", "accept")
    assert "Nico loses a special appointment." in str(court.trigger("dismissal", "Nico"))
    with pytest.raises(pk.PolitikError, match="hold no post"):
        court.trigger("dismissal", "Nico")


@pytest.mark.parametrize(
    ("event", "cast", "why"),
    [
        ("death", [pk.PARTY], "stays in play"),
        ("schism", ["Bo", "Nico"], "two Figures who quarrel"),
        ("lies", ["Bo", "Nico"], "play a Revelation"),
        ("trial", ["Rocco", "Nico"], "needs a Figure"),
    ],
)
def test_what_makes_no_sense_is_refused(table, event, cast, why):
    with pytest.raises(pk.PolitikError, match=why):
        table[1].trigger(event, *cast)


def test_a_rolled_event_with_no_part_for_them_goes_on_without_them(table):
    report = table[1].trigger(subject="Nico", rolls=[66])
    assert "Nico cannot take that part in the betrayal." in report.warnings[0]
    assert kinds(table[0]) == ["false ally"]


@pytest.mark.parametrize("event", EVENTS)
def test_every_casting_is_refused_or_plays_to_its_end(table, event):
    camp, court = table
    for cast in (["Nico"], [None, pk.PARTY], [pk.PARTY, "Bo"], ["Bo", "Nico"]):
        try:
            court.trigger(event, *cast)
        except pk.PolitikError:
            continue
        future = court.forecast(2, runs=4, progress=False)
        assert future.runs == 4 and "{" not in told(camp, "Nico") + camp.journal().to_csv()
        camp.undo()


def test_the_events_page_offers_the_players_and_lists_every_unsolved_murder(table):
    camp, court = table
    camp.kill("Ann", by=pk.PARTY)
    panel = opened(court, "Events")
    panel.click("Play the event", event="death", subject="Bo", other="Nico")
    assert "Ann was killed by The Party. The court does not know." in panel.text()
    assert "Bo was killed by Nico. The players do not know." in panel.text()
    panel.set("Reveal who killed Bo")
    assert "Nico killed Bo." in told(camp) and "Bo was killed" not in panel.text()

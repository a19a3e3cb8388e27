"""The consequences that need no set-up."""

import pytest

import politik as pk
from tests.core.realms import in_play, small_realm, standing, told


@pytest.fixture
def camp():
    camp = small_realm()
    camp.link("Quill", "leads", "Watch")
    for member in ("Corwin", "Nico"):
        camp.link(member, "member of", "Watch")
    return camp


def asked(camp, kind):
    return [each for each in camp.decisions if each.kind == kind]


@pytest.mark.parametrize(
    "lose", [lambda c: c.kill("Quill"), lambda c: c.retire("Quill"), lambda c: c.shift("Quill", -3)]
)
def test_a_group_that_loses_its_leader_pays_once_and_is_asked_for_another(camp, lose):
    lose(camp)
    camp.kill("Quill")
    assert standing(camp, "factions", "Watch", "power") == 3 - 2
    [decision] = camp.decisions
    assert decision.prompt == "Watch has lost Quill. Who leads it now?"
    assert decision.options == ("Corwin", "Nico")
    camp.decide(decision, "Corwin")
    links = camp.links().query("target == 'Watch'")
    assert links.query("link == 'leads'")["source"].tolist() == ["Corwin"]


def test_a_leader_who_returns_ends_the_question_and_can_be_lost_again(camp):
    camp.retire("Quill")
    camp.restore("Quill")
    assert camp.decisions == []
    assert "Watch is destroyed." in camp.kill("Quill").text
    assert asked(camp, "new leader") == []


def test_a_secret_leader_is_succeeded_in_secret(camp):
    camp.reveal_link("Quill", "leads", "Watch", secret=True)
    camp.kill("Quill")
    camp.decide(camp.decisions[0], "Corwin")
    view = camp.player_view()
    assert "leads" not in view.links()["link"].tolist()
    assert not [line for line in told(view) if "lead" in line]


def test_two_who_are_one_share_a_fate(camp):
    camp.add_actor("Il Corvo")
    camp.link("Il Corvo", "is", "Orrin", secret=True)
    camp.kill("Il Corvo")
    assert in_play(camp, "Orrin") == []
    assert told(camp.player_view())[-2:] == ["Il Corvo is dead.", "Orrin is dead."]
    camp.restore("Orrin")
    assert camp.actor("Il Corvo").fate == ""


def test_a_known_killer_is_offered_the_victims_kin_servants_groups_and_allies(camp):
    camp.link("Quill", "kin of", "Ysolde")
    camp.link("Guild", "serves", "Quill")
    camp.relate("Temple", "Quill", "positive")
    camp.relate("Bank", "Quill", 20)
    camp.kill("Quill", by="Orrin")
    assert asked(camp, "vengeance") == []
    camp.reveal_killer("Quill")
    [decision] = asked(camp, "vengeance")
    assert decision.options == ("Ysolde", "Guild", "Watch", "Temple")
    camp.decide(decision, ["Ysolde", "Watch"])
    ties = camp.ties().query("target == 'Orrin'")
    assert ties[["source", "sentiment"]].values.tolist() == [["Ysolde", -100], ["Watch", -100]]


def test_a_murder_at_court_asks_for_vengeance_only_if_the_victim_has_links(camp):
    court = camp["wheel"]
    camp.relate("Temple", "Ysolde", "ally")
    for victim in ("Ysolde", "Quill"):
        court.trigger("death", victim, "Orrin", rolls=[6])
        court.reveal_killer(victim)
    [decision] = asked(camp, "vengeance")
    assert decision.prompt.startswith("It is known that Orrin killed Quill.")


def test_each_place_of_a_destroyed_group_is_asked_about(camp):
    for place in ("The Docks", "The Gate"):
        camp.add_actor(place, kind="place")
        camp.link("Guild", "holds", place)
    camp.kill("Guild")
    docks, gate = asked(camp, "spoils")
    assert "Guild" not in docks.options
    camp.decide(docks, pk.PARTY)
    camp.dismiss(gate)
    held = camp.links().query("link == 'holds'")[["source", "target"]].values.tolist()
    assert held == [["Guild", "The Gate"], [pk.PARTY, "The Docks"]]


def test_a_decision_of_the_campaigns_own_lapses_with_its_subject(camp):
    camp.kill("Quill")
    camp.remove_actor("Watch")
    assert camp.decisions == []

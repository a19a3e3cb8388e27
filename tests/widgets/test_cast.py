"""The list of the cast, and the search box."""

import re

import pytest

import politik as pk
from politik.campaign.reading import read
from politik.widgets.cast import Finder
from politik.widgets.kit import Picker
from tests.widgets.by_label import Panel
from tests.widgets.harbour import harbour, open_dossier


@pytest.fixture
def camp():
    return harbour()


@pytest.fixture
def panel(camp):
    made = Panel(camp, pk.dashboard)
    made.click("Cast")
    return made


def listed(panel):
    return re.findall(r'<a class="pk-name"[^>]*>(.*?)</a>', panel.html())


def narrow(panel, name, value):
    next(it for it in panel.visible(Picker) if it.field.name == name).field.value = value


def found(panel, typed):
    return [each["text"] for each in next(panel.visible(Finder)).find(typed)]


def test_a_standing_sorts_from_the_highest_and_those_without_one_stay_last(panel):
    assert listed(panel)[:3] == ["Anselmo", "Boatmen", "Il Corvo"]
    panel.set("Sort by Influence in Wheel")
    assert listed(panel)[:3] == ["Orsini", "Anselmo", "Boatmen"]
    panel.set("Sort by Influence in Wheel")
    assert listed(panel)[:3] == ["Anselmo", "Orsini", "Boatmen"]


def test_the_list_narrows_by_kind_group_and_alias(panel):
    narrow(panel, "kind", "pc")
    assert listed(panel) == ["Nico", "Rocco"]
    narrow(panel, "words", "boatmen")
    assert listed(panel) == ["Rocco"]
    narrow(panel, "words", "eel")
    assert listed(panel) == ["Nico"]


def test_adding_a_name_again_does_not_reveal_a_secret_actor(camp, panel):
    panel.click("Add actor", name="il corvo")
    assert "already" in panel.text() and camp.actors().secret["Il Corvo"]
    panel.click("Add actor", name="Rialto", kind="place", about="A bridge")
    assert (camp.actor("Rialto").kind, camp.actor("Rialto").about) == ("place", "A bridge")


def test_several_change_in_one_step(camp, panel):
    for name in ("Anselmo", "Orsini", "Nico"):
        panel.set(f"Tick {name}", True)
    before = read(camp).world
    panel.click("Change them", home="Boatmen", standing=("wheel", "influence"), by="-2")
    assert camp["wheel"].table().influence.to_dict() == {"Orsini": 10, "Anselmo": 4}
    members = camp.links().query("target == 'Boatmen'").source
    assert sorted(members) == ["Anselmo", "Nico", "Orsini", "Rocco"]
    panel.click("Undo")
    assert read(camp).world == before


def test_a_refusal_for_one_changes_nobody(camp, panel):
    panel.set("Tick all", True)
    panel.click("Change them", secret=True)
    assert "Nobody was changed" in panel.text()
    assert camp.actors().secret.sum() == 1


@pytest.mark.slow
def test_removing_several_asks_spares_those_out_of_sight_and_is_one_step(camp, panel):
    panel.set("Tick all", True)
    narrow(panel, "kind", "pc")
    panel.click("Remove them")
    assert len(camp.actors()) == 7
    panel.set("Remove 2 actors")
    assert len(camp.actors()) == 5
    panel.click("Undo")
    assert len(camp.actors()) == 7


@pytest.mark.parametrize(
    ("typed", "name"),
    [("ors", "Orsini"), ("Orsinni", "Orsini"), ("eel", "Nico"), ("ANSÉLMO", "Anselmo")],
)
def test_the_search_finds_a_beginning_a_near_miss_and_an_alias(panel, typed, name):
    assert found(panel, typed)[0] == name


def test_words_of_the_journal_open_the_chronicle(panel):
    finder = next(panel.visible(Finder))
    assert found(panel, "xyzzy") == found(panel, " ") == []
    finder.choose(finder.find("forged seal")[0])
    assert "The seal is forged." in panel.text() and "joins the cast" not in panel.text()


def test_secrets_neither_find_nor_name_for_the_players(camp, panel):
    assert found(panel, "Judas")[0] == "Orsini"
    panel.click("Players' view")
    assert found(panel, "Judas") == found(panel, "Corvo") == found(panel, "forged") == []
    assert {"Judas", "Il Corvo"}.isdisjoint(next(panel.visible(Finder)).names)
    open_dossier(panel, "Judas")
    assert "pk-error" in panel.html() and "pk-big" not in panel.html()


def test_a_character_finds_what_they_were_told(camp):
    camp.reveal_alias("Orsini", "Judas", to="Rocco")
    rocco, nico = (Panel(camp.player_view(name), pk.dashboard) for name in ("Rocco", "Nico"))
    assert found(rocco, "Judas")[0] == "Orsini" and found(nico, "Judas") == []
    assert found(rocco, "forged") == ["The seal is forged."] and found(nico, "forged") == []

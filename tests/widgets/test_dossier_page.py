"""One actor's dossier, edited in place."""

import io

import pytest
from PIL import Image

import politik as pk
from politik.campaign.reading import read
from politik.widgets.dashboard.viewers import CharacterSwitch
from politik.widgets.importing.picker import Picker
from politik.widgets.kit import Board, Form
from tests.widgets.by_label import Panel
from tests.widgets.harbour import harbour, open_dossier
from tests.widgets.walking import board_keys


@pytest.fixture
def camp():
    return harbour()


@pytest.fixture
def panel(camp):
    return open_dossier(Panel(camp, pk.dashboard), "Orsini")


def shows(panel, name):
    return f'aria-label="Their name" value="{name}"' in panel.html()


def upload(panel, name, data):
    picker = next(panel.visible(Picker))
    picker.receive(None, {"at": 0}, [data])
    picker.receive(None, {"name": name, "sizes": [len(data)]}, [])


def test_who_they_are_is_edited_in_place_and_follows_a_rename(camp, panel):
    panel.set("Their name", "Borgia")
    panel.set("What anyone knows", "A pope")
    panel.set("Your notes", "Owes the Dyers")
    panel.set("A new alias", "His Holiness")
    panel.set("Remove the alias Judas")
    panel.click("+ A detail")
    panel.click("Add detail", label="Age", value="61")
    row = camp.actors().loc["Borgia"]
    assert list(row[["about", "notes", "aliases", "Age"]]) == [
        "A pope",
        "Owes the Dyers",
        "His Holiness",
        61,
    ]
    assert "Age" not in camp.player_view().actors()
    panel.set("Reveal the detail Age")
    assert camp.player_view().actors().Age["Borgia"] == 61


def test_a_portrait_is_taken_and_other_files_are_refused(camp, panel):
    upload(panel, "notes.png", b"words")
    assert "is no picture" in panel.text() and "<img" not in panel.html()
    picture = io.BytesIO()
    Image.new("RGB", (30, 40), "red").save(picture, "PNG")
    upload(panel, "red.png", picture.getvalue())
    assert '<img src="data:image/webp' in panel.html()
    panel.set("Remove the portrait")
    assert "<img" not in panel.html()


def test_links_are_made_either_way_round_revealed_and_ended(camp, panel):
    panel.click("+ A link")
    panel.click("Add link", words="serves", other="Anselmo", reverse=True)
    panel.set("Role in: Anselmo serves Orsini", "confessor")
    panel.set("Reveal Nico owes Orsini")
    panel.set("Remove Nico owes Orsini")
    links = camp.links().query("target == 'Orsini'")
    assert links.to_numpy().tolist() == [["Anselmo", "serves", "Orsini", "confessor", False]]


def test_feelings_are_set_both_ways(camp, panel):
    panel.click("+ A tie")
    panel.click("Add tie", other="Anselmo", way="in", sentiment=-50)
    panel.set("Orsini toward Anselmo", "25")
    felt = camp.ties().set_index("source").sentiment
    assert felt.to_dict() == {"Orsini": 25, "Anselmo": -50}


def test_a_standing_is_edited_and_a_bad_one_refused(camp, panel):
    panel.set("Influence", "9")
    panel.set("Influence", "many")
    assert camp["wheel"].table().influence["Orsini"] == 9
    assert "pk-error" in panel.html()


def test_a_secret_is_told_and_an_entry_written(camp, panel):
    panel.click("+ An entry")
    panel.click("Add entry", text="He sings")
    assert "He sings" in panel.text() and "The seal is forged." in panel.text()
    panel.set("Nico knows: The seal is forged.")
    assert "The seal is forged." in set(camp.player_view("Nico").journal().text)


def test_back_retraces_the_way_to_the_first_tab(camp):
    panel = Panel(camp, pk.dashboard)
    panel.click("Chronicle")
    open_dossier(open_dossier(panel, "Orsini"), "the Eel")
    assert shows(panel, "Nico")
    panel.click("← Back")
    assert shows(panel, "Orsini")
    panel.click("← Back")
    assert panel.screen.tabs.selected == "Chronicle"


def test_a_merge_asks_and_leads_to_the_one_who_remains(camp, panel):
    open_dossier(panel, "Boatmen").click("Merge or remove…")
    panel.click("Merge", into="Anselmo")
    assert "Boatmen" in camp.actors().index
    panel.set("Merge into Anselmo")
    assert shows(panel, "Anselmo") and camp.actor("Boatmen").name == "Anselmo"


def test_a_removal_asks_takes_one_and_is_undone(camp, panel):
    panel.click("Merge or remove…")
    panel.click("Remove from the campaign", reason="exiled")
    panel.set("Remove Orsini")
    assert "Remove from the campaign" not in panel.buttons() and len(camp.actors()) == 6
    assert "exiled" in " ".join(camp.journal().text)
    panel.click("Undo")
    assert shows(panel, "Orsini")


def test_a_late_edit_reaches_the_actor_that_it_was_typed_for(camp, panel):
    notes = next(it for it in panel.visible(Board) if "Your notes" in it.surface.value)
    open_dossier(panel, "Nico")
    notes.act("notes", "", "Late")
    assert list(camp.actors().notes[["Orsini", "Nico"]]) == ["Late", ""]


def test_the_players_read_what_they_know_and_edit_nothing(camp, panel):
    panel.click("Players' view")
    open_dossier(panel, "Orsini")
    sent = str([each.get_state() for each in panel.visible(object)])
    assert "A cardinal" in sent
    assert [it for it in ("Poisoned", "Judas", "ducats", "forged", "Corvo") if it in sent] == []
    assert "<input" not in panel.html() and "<select" not in panel.html()
    assert "ducats" in open_dossier(Panel(camp.player_view("Nico"), pk.dashboard), "Orsini").text()


def test_a_secret_actors_dossier_waits_out_the_players_view(panel):
    open_dossier(panel, "Il Corvo").click("Players' view")
    panel.click("Cast")
    assert "Corvo" not in panel.html()
    panel.click("Back to the GM's view")
    assert shows(panel, "Il Corvo")


def test_the_players_dossier_closes_when_its_actor_is_hidden(camp, panel):
    panel.click("Players' view")
    open_dossier(panel, "Boatmen")
    camp.reveal_actor("Boatmen", secret=True)
    assert "Boatmen" not in panel.html() and "Rocco" in panel.text()


def test_a_switch_of_character_changes_what_a_dossier_holds(panel):
    panel.click("Players' view")
    for name, knows_the_debt in [("Nico", True), ("Rocco", False)]:
        next(panel.visible(CharacterSwitch)).field.value = name
        assert ("90 ducats" in open_dossier(panel, "Orsini").text()) == knows_the_debt


def test_a_half_filled_form_waits_out_the_players_view(camp, panel):
    panel.click("+ A link")
    next(panel.visible(Form)).fields["words"].value = "fears"
    panel.click("Players' view")
    panel.click("Back to the GM's view")
    panel.click("Add link", other="Rocco")
    assert "Orsini fears Rocco" in camp.actor("Rocco").text


def test_a_gms_text_stays_text(camp, panel):
    mark = '"></textarea><img>'
    camp.add_actor(mark, notes=mark, about=mark, aliases=[mark + "2"], details={mark: mark})
    camp.link(mark, mark, "Orsini", role=mark)
    camp.relate(mark, "Orsini", 50, mark)
    for name in (mark, "Orsini"):
        assert "<img" not in open_dossier(panel, name).html()
    panel.click("Everyone")
    assert "&lt;img" in panel.html() and "<img" not in panel.html()


@pytest.mark.slow
@pytest.mark.parametrize("for_players", [False, True])
def test_every_dossier_of_every_system_opens(for_players):
    camp = pk.example("realm")
    camp.advance(weeks=1)
    camp = camp.player_view() if for_players else camp
    panel = Panel(camp, pk.dashboard)
    for name in read(camp).cast().values():
        assert "pk-big" in open_dossier(panel, name).html() and "pk-error" not in panel.html(), name
        assert [key for key in board_keys(panel.screen) if name in key] == []

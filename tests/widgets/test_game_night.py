"""The weekly loop on the Now page, used by its labels."""

import pytest

import politik as pk
from politik.campaign.reading import read
from politik.widgets.dashboard.launcher import Launcher
from politik.widgets.kit import Board
from politik.widgets.night import BriefView
from politik.widgets.night.jottings import new_names, notes_in
from politik.widgets.night.note_box import NoteBox
from politik.widgets.night.record import ClockBoard
from politik.widgets.night.tonight import Tonight
from tests.widgets.by_label import Panel


@pytest.fixture
def camp():
    camp = pk.Campaign("Canals", seed=1)
    camp.add_actor("Nico", kind="pc")
    camp.add_actor("Rocco", kind="pc")
    camp.add_actor("Cardinal Orsini")
    camp.add_alias("Cardinal Orsini", "Il Corvo", secret=True)
    return camp


def recording(camp, typed=""):
    panel = Panel(camp, pk.dashboard)
    panel.click("Record the night")
    box = next(panel.visible(NoteBox))
    box.text.value = typed
    return panel, box


def notes(camp, **about):
    return [text for text in camp.journal(**about)["text"] if text.endswith("!")]


def test_pasted_text_is_a_note_to_a_line():
    wrapped = "The party rowed out to the island after dark, where they\nfound the boat."
    assert notes_in(f"- One\n\n2. Two\n * \nthree\n{wrapped}") == [
        "One",
        "Two",
        "three",
        wrapped.replace("\n", " "),
    ]


def test_new_names_are_told_from_known_ones_and_from_the_start_of_a_sentence(camp):
    typed = ["Then Nico met Piero di Luca of the docks. Talked to Mother Ines. The Red Oars ran."]
    assert new_names(read(camp).world, typed) == ["Piero di Luca", "Mother Ines", "Red Oars"]


def test_ending_the_night_keeps_the_box_and_undoes_as_one_click(camp):
    panel, box = recording(camp, "Nico swam!\nRocco rowed!")
    panel.click("End the night")
    assert list(camp.journal()["text"][-3:]) == [
        "Nico swam!",
        "Rocco rowed!",
        "Game night: Night 1",
    ]
    assert box.text.value == "" and notes(camp.player_view()) == []
    assert "Last time." in panel.text() and "Nico swam!" in panel.text()
    panel.click("End the night")
    assert "That night has ended" in panel.text()
    panel.click("Undo")
    assert notes(camp) == [] and "Night 1" not in "".join(camp.journal()["text"])


def test_the_same_words_are_kept_on_another_night_with_no_rule_system(camp):
    panel, box = recording(camp)
    box.audience.value = "The whole party"
    for _ in range(2):
        box.text.value = "Nico lost at cards!"
        panel.click("End the night")
        panel.click("Next week")
    assert notes(camp.player_view(), actor="Nico") == ["Nico lost at cards!"] * 2
    assert camp.day == 14 and "Game night: Night 2" in set(camp.journal()["text"])


def test_a_refused_night_leaves_the_notes_in_the_box(camp):
    panel, box = recording(camp, "Nico swam!")
    box.title.value = "x" * 3000
    panel.click("End the night")
    assert "pk-error" in panel.html()
    assert box.text.value == "Nico swam!" and notes(camp) == []


def test_the_box_outlasts_the_players_view_and_is_not_shown_there(camp):
    panel, _ = recording(camp, "Rocco is the traitor!")
    panel.click("Players' view")
    assert "traitor" not in panel.html() and not list(panel.visible(NoteBox))
    panel.click("Back to the GM's view")
    panel.click("Next week")
    assert camp.journal(actor="Rocco").iloc[-1][["text", "day"]].tolist() == [
        "Rocco is the traitor!",
        0,
    ]


def test_a_new_name_becomes_an_actor_or_an_alias_in_the_notes_already_kept(camp):
    panel, _ = recording(camp, "Nico paid Piero!\nRocco fears Orsini!")
    panel.click("Keep notes")
    panel.set("Add Piero")
    panel.set("Orsini is Cardinal Orsini")
    assert notes(camp, actor="Piero") == ["Nico paid Piero!"]
    assert notes(camp, actor="Cardinal Orsini") == ["Rocco fears Orsini!"]
    assert "New here?" not in panel.text()


def test_a_new_actor_is_known_to_those_who_read_of_them(camp):
    camp.add_note("We met Piero!", secret=False)
    camp.add_note("Rocco met Ines!", known_to="Rocco")
    panel, _ = recording(camp, "Grimaldi is behind it all!")
    for name in ("Piero", "Ines", "Grimaldi"):
        panel.set(f"Add {name}")
    assert "Grimaldi is a secret" in panel.text()
    new = {"Piero", "Ines", "Grimaldi"}
    assert new & {*camp.player_view("Nico").actors().index} == {"Piero"}
    assert new & {*camp.player_view("Rocco").actors().index} == {"Piero", "Ines"}


def test_the_setting_up_is_no_part_of_the_first_night():
    camp = pk.example("realm")
    panel, _ = recording(camp)
    assert "Nothing is on record" in panel.text()
    camp.kill("Duke Orrin", by=pk.PARTY)
    assert "kills Duke Orrin" in next(panel.visible(Tonight)).surface.value


def test_a_note_is_put_right_in_place(camp):
    camp.advance(weeks=2)
    panel, _ = recording(camp, "Il Corvo sang!")
    panel.click("Keep notes")
    panel.set("Rocco reads: Il Corvo sang!")
    assert "secret alias" in panel.text()
    assert notes(camp.player_view("Rocco")) and not notes(camp.player_view("Nico"))
    panel.set("Correct: Il Corvo sang!")
    panel.set("The note", "Nico sang!")
    panel.choose("It happened on", "Day 7")
    panel.set("Done")
    panel.set("The party reads: Nico sang!")
    told = camp.player_view().journal(actor="Nico").iloc[-1]
    assert (told["text"], told["day"]) == ("Nico sang!", 7)
    panel.set("Remove: Nico sang!")
    assert notes(camp) == []


def test_an_earlier_nights_notes_can_be_reached(camp):
    camp.add_note("Long ago!")
    camp.mark_game_night("The masque")
    panel, _ = recording(camp)
    assert "Long ago!" not in next(panel.visible(Tonight)).surface.value
    panel.set("Show that night")
    panel.set("Remove: Long ago!")
    assert notes(camp) == []


def test_a_clock_is_ticked_beside_the_box_and_followed_through_a_rename(camp):
    city = camp.add(pk.Clocks)
    city.add_clock("The flood", 6)
    panel, _ = recording(camp)
    board = next(panel.visible(ClockBoard))
    [key] = board._clocks()
    city.rename_clock("The flood", "The deluge")
    filled = []
    for segment in (4, 4, 1):
        board.act("fill", f"{key}:{segment}")
        filled.append(city.clocks()["filled"]["The deluge"])
    panel.set("Tick The deluge")
    assert [*filled, city.clocks()["filled"]["The deluge"]] == [4, 3, 1, 2]


def test_only_the_players_recap_is_ever_copied_for_a_chat(camp):
    camp.add_note("Nico swam!", secret=False)
    camp.add_note("Rocco is the traitor!")
    camp.mark_game_night()
    panel, sent = Panel(camp, pk.dashboard), {}
    next(panel.visible(BriefView)).handover.send = sent.update
    panel.click("Copy the players' recap")
    panel.click("Print")
    assert "Nico swam" in sent["copy"] and "traitor" not in sent["copy"]
    assert "traitor" in sent["print"]
    panel.click("Players' view")
    assert "Nico swam!" in panel.text() and "traitor" not in panel.html()
    next(panel.visible(BriefView)).handover.send = sent.update
    panel.click("Print")
    assert "Nico swam" in sent["print"] and "traitor" not in sent["print"]


def test_a_hook_gives_way_at_a_click():
    camp = pk.example("realm")
    panel = Panel(camp, pk.dashboard)
    first = camp.hooks()["id"].iloc[0]
    assert f'data-key="{first}"' in panel.html()
    next(panel.visible(Board, next(panel.visible(BriefView)))).act("dismiss", first)
    assert first not in panel.html() and first not in set(camp.hooks()["id"])


def test_the_launcher_tells_campaigns_apart_and_touches_no_file(camp, tmp_path):
    camp.set_calendar({"Thaw": 30}, start=(1492, "Thaw", 3))
    camp.kill("Cardinal Orsini")
    camp.save(tmp_path / "one.politik")
    (tmp_path / "torn.politik").write_text("not a save")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    shown = Panel(tmp_path, Launcher).text()
    assert "Cardinal Orsini" in camp.brief().headline
    for words in ("Canals", "3 Thaw 1492", camp.brief().headline, "cannot be read", "Start here"):
        assert words in shown
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before

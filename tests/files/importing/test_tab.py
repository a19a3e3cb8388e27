import pytest

import politik as pk
from politik.core.viewers import PARTY_VIEW
from politik.widgets.importing import ImportTab
from politik.widgets.kit import ScreenContext
from politik.widgets.kit.screen import Screen
from politik.widgets.kit.views import Html
from tests.files.importing.support import SAMPLES, names, ties
from tests.files.round_trip.editing import sheets


@pytest.fixture
def tab(camp):
    context = ScreenContext(camp)
    made = ImportTab(context)
    screen = Screen(context, lambda: (Html(), made))
    yield made
    screen.close()


def choose(picker, name, *contents, paths=None):
    whole = b"".join(contents)
    for start in range(0, len(whole), 50):
        picker.receive(None, {"at": start}, [whole[start : start + 50]])
    picker.receive(None, {"name": name, "sizes": list(map(len, contents)), "paths": paths}, [])


def test_paste_map_preview_import(camp, tab):
    court = camp.add(pk.Wheel)
    tab.kind.value = ("import_roster", "wheel")
    assert tab.confirm.disabled
    tab.pasted.value = "Wer\tMacht\n<b>Vey\t9"
    assert "no column of names" in tab.message.value and tab.confirm.disabled
    tab.mapping.act("map", "Wer", "name")
    tab.mapping.act("map", "Macht", "influence")
    assert "1 actor (1 new)" in tab.result.value and court.table().empty
    assert "<b>" not in tab.result.value + tab.mapping.surface.value
    tab.confirm.click()
    assert court.table().influence.to_dict() == {"<b>Vey": 9}
    assert "Imported" in tab.result.value and tab.confirm.disabled and not tab.pasted.value
    camp.undo()
    assert "Imported" not in tab.result.value


def test_ties_with_a_second_file_and_options(camp, tab):
    tab.kind.value = ("import_ties", "")
    choose(tab.picker, "edges.csv", b"Source,Target,Value\n0,1,1\n0,2,sworn\n")
    choose(tab.names, "people.csv", (SAMPLES / "people.csv").read_bytes())
    assert "sworn" in tab.message.value
    tab.options["words"].value = 'words={"sworn": 90}'
    tab.options["scale"].value = "1-5"
    tab.confirm.click()
    assert ties(camp) == {("Ysolde", "Orrin"): -100, ("Ysolde", "Vey", "sworn"): 90}


def test_a_folder_of_notes(camp, tab):
    tab.kind.value = ("import_vault", "")
    choose(tab.picker, "Varn", b"---\nally: Tam\n---\n", b"", paths=["a/Vey.md", "Tam.md"])
    tab.confirm.click()
    assert ties(camp) == {("Vey", "Tam", "ally"): 100}


def test_the_preview_follows_the_campaign(camp, tab):
    tab.pasted.value = "Vey\nTam"
    camp.add_actor("Vey")
    assert "1 new, 1 unchanged" in tab.result.value
    camp.add_actor("Tam")
    assert tab.confirm.disabled


def test_a_large_file_is_refused_by_its_size_alone(camp, tab):
    tab.picker.receive(None, {"name": "big.csv", "sizes": [10**9]}, [])
    assert "big.csv is too large" in tab.message.value and names(camp) == []


def test_players_get_no_controls(camp):
    context = ScreenContext(camp)
    context.viewer = PARTY_VIEW
    tab = ImportTab(context)
    tab.refresh()
    assert [type(child) for child in tab.children] == [Html]


def test_a_whole_group_is_changed_in_one_click(camp, tab):
    tab.kind.value = ("import_ties", "")
    tab.pasted.value = "From,To,Attitude\nVey,Tam,<i>sworn\nTam,Vey,<i>sworn\n"
    assert tab.confirm.disabled and "&lt;i&gt;sworn" in tab.guesses.board.surface.value
    tab.guesses.board.act("choose", "word: <i>sworn", "-50")
    assert "Vey" in tab.web.chart.figure and names(camp) == []
    tab.confirm.click()
    assert ties(camp) == {("Vey", "Tam"): -50, ("Tam", "Vey"): -50}


def test_our_own_workbook_asks_before_it_overrules_or_removes(camp, tab, tmp_path):
    camp.add_actor("Hesk", notes="Limps.")
    camp.add_actor("Ovid")
    book = camp.export.excel(tmp_path / "book.xlsx").path
    with sheets(book) as it:
        it["Actors"].set("Hesk", notes="Runs.")
        it["Actors"].delete("Ovid")
    camp.edit_actor("Hesk", notes="Rides.")
    choose(tab.picker, "book.xlsx", book.read_bytes())
    asked = tab.guesses.board.surface.value
    assert "Campaign: Rides." in asked and "File: Runs." in asked and tab.confirm.disabled
    tab.guesses.board.act("choose", "conflict: Hesk, notes", "file")
    tab.guesses.board.act("choose", "deleted: Ovid", "remove")
    tab.confirm.click()
    assert camp.actors().notes.to_dict() == {"Hesk": "Runs."}


def test_mapped_columns_are_remembered_on_screen_and_in_cells(camp, tab, file):
    choose(tab.picker, "hof.csv", b"Wer,Was\nVey,A steward\n")
    tab.mapping.act("map", "Wer", "name")
    tab.confirm.click()
    choose(tab.picker, "hof.csv", b"Wer,Was\nVey,A steward\n")
    assert '<option value="name" selected>' in tab.mapping.surface.value and tab.confirm.disabled
    tab.mapping.act("map", "Was", "ignore")
    tab.confirm.click()
    camp.import_roster(file("hof.csv", "Wer,Was\nTam,A smith\n"))
    assert camp.actors()["Was"].dropna().to_dict().get("Tam", "") == "" and "Tam" in names(camp)

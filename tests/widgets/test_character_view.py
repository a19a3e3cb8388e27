"""The dashboard, the app's address and Export, through one character's eyes."""

import json

import pytest

import politik as pk
from politik.widgets.dashboard.app import AppPage
from politik.widgets.exporting import ExportTab
from politik.widgets.kit import Picker
from tests.core.cities import lagoon
from tests.widgets.by_label import Panel

NOTES = ("for Nico", "for Rocco", "for nobody")


@pytest.fixture
def camp():
    camp = lagoon()
    camp.add_actor("Zanni", kind="pc", secret=True)
    for who in ("Nico", "Rocco"):
        camp.add_note(f"A word for {who}.", known_to=who)
    camp.add_note("A word for nobody.")
    return camp


def listing(page, name):
    return next(it.field.widget for it in page.visible(Picker) if it.field.name == name)


def notes_in(text):
    return [it for it in NOTES if f"A word {it}" in text]


def chronicle(page):
    page.click("Chronicle")
    return notes_in(page.text())


def as_rocco(page):
    page.click("Players' view")
    listing(page, "viewer").label = "What Rocco knows"
    return page


def test_the_players_screen_offers_the_party_and_each_known_character(camp):
    page = Panel(camp, pk.dashboard)
    page.click("Players' view")
    offered = [words for words, _ in listing(page, "viewer").options]
    assert offered == ["What the party knows", "What Nico knows", "What Rocco knows"]
    assert "Secrets" not in page.buttons()
    page.click("Chronicle")
    for words, expected in zip(offered[::-1], [["for Rocco"], ["for Nico"], []], strict=True):
        listing(page, "viewer").label = words
        assert (notes_in(page.text()), listing(page, "viewer").label) == (expected, words)
    page.click("Back to the GM's view")
    assert chronicle(page) == list(NOTES)


def test_the_view_follows_a_rename_and_falls_back_to_the_partys(camp):
    page = as_rocco(Panel(camp, pk.dashboard))
    assert chronicle(page) == ["for Rocco"]
    camp.rename("Rocco", "Big Rocco")
    assert "Big Rocco's view" in page.text() and "A word for Big Rocco." in page.text()
    camp.remove_actor("Big Rocco")
    assert "the players' view" in page.text() and "A word for" not in page.text()


def test_the_address_brings_him_back_and_a_wrong_one_shows_no_secret(camp, tmp_path):
    def visit(query):
        return Panel(tmp_path, lambda folder: AppPage(folder, folder / "drafts", query))

    camp.save(tmp_path / "a.politik")
    address = as_rocco(visit("campaign=a.politik")).screen._address.query
    assert chronicle(visit(address)) == ["for Rocco"]
    assert chronicle(visit("campaign=a.politik&view=player")) == []


def download(page):
    page.click("Export")
    sent = {}
    next(page.visible(ExportTab)).downloads.offer = sent.__setitem__
    page.click("Markdown")
    [(name, content)] = sent.items()
    return name.rpartition("(")[2], notes_in(content.decode())


def test_export_is_for_the_gm_the_party_or_one_character(camp):
    page = Panel(camp, pk.dashboard)
    assert download(page) == ("GM).md", list(NOTES))
    listing(page, "audience").label = "Nico alone"
    assert download(page) == ("for Nico).md", ["for Nico"])
    camp.remove_actor("Nico")
    assert download(page) == ("players).md", [])
    assert download(as_rocco(page)) == ("for Rocco).md", ["for Rocco"])
    assert download(Panel(camp.player_view("Rocco"), pk.dashboard))[1] == ["for Rocco"]


def test_his_files_say_that_they_are_his_alone(camp, tmp_path):
    camp.rename("Rocco", "<b>Rocco")
    export = camp.player_view("<b>Rocco").export
    for write in (export.html, export.markdown):
        page = write(tmp_path / "page.txt").path.read_text()
        assert "Rocco alone" in page and "<b>Rocco" not in page
    for file in export.foundry(tmp_path / "foundry").files:
        assert json.loads(file.read_bytes())["ownership"] == {"default": 0}


@pytest.mark.parametrize("kind", ["vault", "foundry"])
def test_a_folder_that_passes_between_him_and_the_party_says_so(camp, kind, tmp_path):
    def written(who):
        warnings = getattr(camp.player_view(who).export, kind)(tmp_path).warnings
        return " ".join(warnings), notes_in("".join(it.read_text() for it in tmp_path.iterdir()))

    assert written(None) == ("", [])
    warning, notes = written("Rocco")
    assert "It now holds Rocco's secrets." in warning and notes == ["for Rocco"]
    assert written("Rocco")[0] == ""
    warning, notes = written(None)
    assert "held Rocco's export" in warning and notes == []

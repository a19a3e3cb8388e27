"""The Export tab in JupyterLab, and the packet as a browser shows and prints it."""

import zipfile

import openpyxl
import pytest

import politik as pk
from tests.files.exporting.campaigns import HOSTILE, hostile_campaign, played

CELL = """
import politik as pk
from politik.widgets.exporting import ExportTab
from politik.widgets.header import Header
from politik.widgets.kit import ScreenContext
from politik.widgets.kit.screen import Screen

camp = pk.example("city")
camp.add_actor("The Grey Heron", secret=True)
camp.advance(weeks=2)
camp.mark_game_night("The masque")
context = ScreenContext(camp)
Screen(context, lambda: (Header(context), ExportTab(context)))
"""


def download(lab, label, folder):
    with lab.page.expect_download() as started:
        lab.click(label)
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


def test_a_gm_downloads_for_both_sides_of_the_screen(lab, tmp_path):
    lab.open(CELL)
    packet = download(lab, "Web page", tmp_path)
    assert packet.name == "Saltmere prep, day 14 (GM).html"
    assert "The Grey Heron" in packet.read_text(encoding="utf-8")
    assert "Ties" in openpyxl.load_workbook(download(lab, "Excel workbook", tmp_path)).sheetnames
    assert download(lab, "PNG", tmp_path).read_bytes().startswith(b"\x89PNG")

    lab.fill("Export for", "The players, with no secrets")
    lab.wait_for("The handout:")
    handout = download(lab, "Web page", tmp_path).read_text(encoding="utf-8")
    assert "The masque" in handout
    assert "Heron" not in handout
    with zipfile.ZipFile(download(lab, "Obsidian vault", tmp_path)) as vault:
        notes = [name.partition("/")[2] for name in vault.namelist()]
    assert "Mudlarks.md" in notes
    assert "The Grey Heron.md" not in notes

    lab.click("Preview")
    preview = lab.page.frame_locator("iframe[title=Preview]")
    preview.get_by_text("Handout for the players").wait_for()

    lab.fill("Folder on this computer", "notes")
    lab.click("Write notes")
    lab.wait_for("files in")
    assert (lab.folder / "notes" / "Mudlarks.md").is_file()


@pytest.mark.parametrize("example", pk.examples())
def test_the_packet_fits_the_width_of_a_printed_page(page, tmp_path, example):
    page.goto(played(example).export.html(tmp_path / "prep.html").path.as_uri())
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 680, "height": 1000})  # A4, less the margins.
    assert page.evaluate("document.documentElement.scrollWidth") <= 680
    assert page.locator("figure > svg").bounding_box()["height"] > 300


def test_names_that_look_like_markup_are_shown_as_typed(page, tmp_path):
    page.goto(hostile_campaign().export.html(tmp_path / "prep.html").path.as_uri())
    shown = page.locator("body").inner_text()
    assert [name for name in HOSTILE if name not in shown] == []
    assert page.locator("script, img, u").count() == 0

"""The app's page, without a browser: what its address brings back, and what it follows."""

import shutil

import pytest

import politik as pk
from politik.storage import opening
from politik.widgets.dashboard.app import AppPage
from tests.fixtures.saves import HERE
from tests.widgets.by_label import Panel


@pytest.fixture
def visit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def visit(query="", file=""):
        # Each page has a kernel of its own, and so shares no store with another.
        opening._OPEN.clear()
        page = Panel(tmp_path, lambda folder: AppPage(folder, folder / "drafts", query, file))
        opening._OPEN.clear()
        return page

    return visit


@pytest.fixture
def camp(tmp_path):
    camp = pk.Campaign("Ember")
    camp.save(tmp_path / "ember.politik")
    return camp


def address(page):
    return page.screen._address.query


def followed(page):
    page.screen.follow()
    return page.text()


def test_the_address_brings_back_the_branch_the_view_and_the_tab(visit, camp):
    camp.fork("a fire")
    page = visit("campaign=ember.politik&branch=a+fire")
    page.click("Players' view")
    page.click("Chronicle")
    again = visit(address(page))
    assert address(again) == "campaign=ember.politik&branch=a+fire&view=players&tab=Chronicle"
    assert "Set up" not in again.buttons()


def test_a_closed_campaign_stays_closed(visit, camp):
    page = visit(file="ember.politik")
    page.click("Close")
    assert "Create" in visit(address(page), file="ember.politik").buttons()


def test_an_address_whose_file_has_gone_says_so_and_creates_nothing(visit, tmp_path):
    assert "Could not open" in visit("campaign=gone.politik&branch=none&tab=none").text()
    assert not list(tmp_path.glob("*.politik"))


def test_a_page_follows_play_and_never_writes(visit, camp):
    page = visit("campaign=ember.politik&view=players")
    camp.advance(days=3)
    saved = camp.path.read_bytes()
    assert "Day 3" in followed(page)
    assert camp.path.read_bytes() == saved
    page.click("Back to the GM's view")
    page.click("Undo")
    assert pk.load(camp.path).day == 0


def test_a_line_half_written_is_waited_for(visit, camp):
    page = visit("campaign=ember.politik")
    camp.advance(days=3)
    whole = camp.path.read_bytes()
    camp.path.write_bytes(whole[:-9])
    assert "Day 0" in followed(page)
    camp.path.write_bytes(whole)
    assert "Day 3" in followed(page)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "moved or deleted"),
        (lambda file: file.write_bytes(file.read_bytes().splitlines(True)[0]), "replaced"),
        (lambda file: file.write_bytes(file.read_bytes() + b"=======\n"), "damaged"),
    ],
)
def test_a_page_that_cannot_follow_says_so_until_it_can(visit, camp, spoil, cause):
    camp.advance(days=3)
    page, whole = visit("campaign=ember.politik&view=players"), camp.path.read_bytes()
    spoil(camp.path)
    assert cause in followed(page)
    assert "Day 3" in page.text()
    camp.path.write_bytes(whole)
    assert "no longer follows" not in followed(page)


@pytest.mark.parametrize("control", ["Try succession", "Open ember.politik"])
def test_the_players_follow_the_gm_to_a_file_of_another_name(visit, camp, control):
    gm = visit()
    gm.set(control)
    players = visit(address(gm).replace("view=gm", "view=players"))
    gm.click("Set up")
    gm.click("Save", file="copy")
    gm.click("Advance", days="2")
    assert "Day 2" in followed(players)
    assert address(players).startswith("campaign=copy.politik&branch=main&view=players")


def test_closing_a_played_example_asks_first(visit, tmp_path):
    page = visit()
    page.set("Try succession")
    page.click("Close")
    page.set("Try succession")
    page.click("Next week")
    page.click("Close")
    page.click("Keep playing")
    assert "Day 7" in page.text()
    assert "would be lost" not in page.text()
    played = address(page)
    page.click("Close")
    page.click("Close without saving")
    assert not list(tmp_path.rglob("*.politik*"))
    assert "closed without saving" in visit(played).text()


def test_saving_on_close_replaces_no_other_campaign(visit, camp):
    page = visit()
    page.set("Try succession")
    page.click("Next week")
    page.click("Close")
    page.click("Save and close", name="ember")
    assert "is here already" in page.text()
    page.click("Save and close", name="Ours")
    assert (pk.load("ember.politik").day, pk.load("Ours.politik").day) == (0, 7)


def test_a_page_follows_an_old_save_through_its_migration(visit, tmp_path):
    shutil.copyfile(HERE / "format-1" / "succession.politik", tmp_path / "old.politik")
    gm, other = visit("campaign=old.politik&tab=Set+up"), visit("campaign=old.politik")
    gm.click("Advance", days="2")
    assert "Day 23" in followed(other)
    other.click("Undo")
    assert "Day 21" in followed(gm)
    assert visit().text().count("An earlier copy") == 1

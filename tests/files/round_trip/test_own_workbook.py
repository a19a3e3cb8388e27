import shutil
import subprocess

import openpyxl
import pytest

import politik as pk
from politik.files.round_trip.baselines import Homecoming
from tests.files.importing.support import warned
from tests.files.round_trip.editing import actor, own_ties, reed_court, sheets


def aims(camp, name):
    world = camp._timeline.world
    return [it.text for it in world.systems["wheel"].state.figures[world.find(name)].aims]


@pytest.mark.parametrize("call", ["import_roster", "import_ties", "wheel"])
def test_any_import_reads_every_sheet(camp, book, call):
    with sheets(book) as it:
        it["Actors"].set("Molla", notes="Forges seals.")
        it["wheel"].set("Tibb", influence=3)
        it["Ties"].set("Molla", "Tibb", sentiment="enemy")
        it["Links"].set("Hesk", role="master")
    report = (camp["wheel"].import_roster if call == "wheel" else getattr(camp, call))(book)
    assert report.changes == [
        "Molla, notes: nothing → Forges seals.",
        "Tibb in wheel, influence: 7 → 3",
        "Molla toward Tibb, sentiment: 20 → -100",
        "Hesk member of Reed Guild, role: warden → master",
    ]
    assert camp["wheel"].table().influence["Tibb"] == 3
    assert ("Molla", "Tibb", -100, "", False) in own_ties(camp)
    camp.undo()
    assert camp._timeline.world == reed_court()._timeline.world


def test_an_edited_label_secrecy_or_end_edits_the_tie(camp, book):
    with sheets(book) as it:
        it["Ties"].set("Hesk", "Molla", label="lover", secret=True)
        it["Ties"].set("Hesk", "Tibb", label=None, secret="public")
        it["Ties"].set("Molla", "Tibb", target="Ovid")
    report = camp.import_ties(book)
    assert own_ties(camp) == {
        ("Hesk", "Molla", 60, "lover", True),
        ("Hesk", "Tibb", -80, "", False),
        ("Molla", "Ovid", 20, "", False),
    }
    assert warned(report, "row 3", "makes it public")


def test_an_emptied_cell_clears_but_reveals_nothing(camp, book):
    with sheets(book) as it:
        it["Actors"].set("Hesk", notes=None, seat=None, aliases=None)
        it["Actors"].set("Ovid", secret=None)
        it["Actors"].set("Tibb", secret="ask me")
        it["wheel"].set("Hesk", position=None, aims=None, influence=None, sphere=None)
    report = camp.import_roster(book)
    hesk = actor(camp, "Hesk")
    assert (hesk.notes, hesk.details, hesk.aliases) == ("", {"Age": 61}, ())
    assert aims(camp, "Hesk") == [] and "Hesk in wheel, position: Clerk → nothing" in report.changes
    assert warned(report, '"Influence" cannot be empty', "12")
    assert actor(camp, "Ovid").secret and actor(camp, "Tibb").secret
    assert warned(report, '"ask me"', "kept secret")


def test_an_old_workbook_rolls_nothing_back(camp, book):
    camp["wheel"].edit("Hesk", influence=2)
    camp["wheel"].remove_aim("Hesk", "Drown the heir")
    camp.rename("Molla", "Molla Reed")
    camp.reveal_tie("Hesk", "Tibb")
    camp.remove_actor("Ovid")
    report = camp.import_ties(book, again=True)
    assert (report.title, report.warnings) == ("Nothing changed", [])
    lines = "Buy the mills of Hesk (national)\nDrown the heir (national)\nMarry well"
    with sheets(book) as it:
        it["wheel"].set("Hesk", aims=lines)
        it["Ties"].set("Hesk", "Tibb", sentiment=-10)
        it["Ties"].add("Tibb", "Molla", 5)
    camp.import_ties(book)
    assert aims(camp, "Hesk") == ["Buy the mills of Hesk", "Marry well"]
    assert camp["wheel"].table().influence["Hesk"] == 2
    assert {
        ("Hesk", "Tibb", -10, "grudge", False),
        ("Tibb", "Molla Reed", 5, "", False),
    } < own_ties(camp)


def test_everything_is_taken_only_when_asked_for(camp, book):
    camp["wheel"].edit("Hesk", influence=2)
    report = camp["wheel"].import_roster(book, choices={"take": "everything"})
    assert camp["wheel"].table().influence["Hesk"] == 12
    assert warned(report, "edited or not")


def test_a_conflict_shows_both_and_waits(camp, book):
    camp["wheel"].edit("Hesk", influence=2)
    camp.unrelate("Molla", "Tibb")
    with sheets(book) as it:
        it["wheel"].set("Hesk", influence=15)
        it["Ties"].set("Molla", "Tibb", sentiment=90)
    report = camp.import_roster(book)
    assert warned(report, "Hesk in wheel, influence", "campaign says 2", "file says 15")
    assert warned(report, "Molla toward Tibb", "gone", "90")
    assert report.title == "Nothing changed"
    for _ in range(2):
        camp.import_roster(book, choices={"Hesk in wheel, influence": "file"})
    assert (camp["wheel"].table().influence["Hesk"], len(own_ties(camp))) == (15, 2)
    camp.import_roster(book, choices={"every conflict": "file"})
    assert ("Molla", "Tibb", 90, "", False) in own_ties(camp)


def test_deleted_rows_go_only_on_a_yes(camp, book):
    with sheets(book) as it:
        it["Actors"].delete("Ovid")
        it["wheel"].delete("Tibb")
        it["Ties"].delete("Hesk", "Molla")
        it["Ties"].add("Hesk", "Molla", 5, "debt")
        it["Links"].delete("Hesk")
    report = camp.import_roster(book)
    gone = "Ovid", "Tibb in wheel", "Hesk toward Molla (old friend)", "Hesk member of Reed Guild"
    assert all(warned(report, "Deleted", it) for it in gone)
    assert len(own_ties(camp)) == 4
    camp.import_roster(book, choices={"every deletion": "remove", "deleted: Ovid": "no"})
    assert sorted(camp["wheel"].table().index) == ["Hesk", "Molla"]
    assert len(own_ties(camp)) == 3 and len(camp._timeline.world.links) == 1
    assert actor(camp, "Ovid").secret and camp.import_roster(book).warnings == []


def test_an_edit_is_taken_once_also_after_a_save(camp, book, tmp_path):
    with sheets(book) as it:
        it["wheel"].set("Hesk", influence=15)
        it["wheel"].add("Wren", 4)
        it["Ties"].add("Wren", "Hesk", 30)
    camp.import_roster(book)
    camp["wheel"].edit("Hesk", influence=12)
    camp["wheel"].edit("Wren", influence=8)
    camp.unrelate("Wren", "Hesk")
    camp.save(tmp_path / "reeds.politik")
    camp = pk.load(tmp_path / "reeds.politik")
    report = camp.import_roster(book)
    assert (report.title, report.warnings) == ("Nothing changed", [])


def test_a_retyped_name_renames_and_a_copied_row_is_new(camp, book):
    with sheets(book) as it:
        actors = it["Actors"]
        actors.add("Hesk's twin", *(c.value for c in actors.sheet[actors.row("Molla")][1:]))
        actors.set("Molla", name="Molla Reed", rivals="Hesk")
        it["wheel"].set("Tibb", name="Old Tibb", mood="sour")
    camp.import_roster(book)
    assert sorted(camp["wheel"].table().index) == ["Hesk", "Molla Reed", "Old Tibb"]
    assert actor(camp, "Old Tibb").details == {"Mood": "sour"} and actor(camp, "Hesk's twin")
    assert ("Molla Reed", "Hesk", -50, "", False) in own_ties(camp) and len(own_ties(camp)) == 4


def test_a_deleted_sheet_or_column_changes_nothing(camp, book):
    content = openpyxl.load_workbook(book)
    del content["Ties"]
    content["Actors"].delete_cols(3, 20)
    content["Actors"].insert_rows(1)
    content["Actors"]["A1"] = "My cast"
    content.save(book)
    report = camp.import_roster(book, choices={"every deletion": "remove"})
    assert (report.title, report.warnings) == ("Nothing changed", [])


def test_a_notebook_run_from_the_top_knows_its_workbook(book):
    again = reed_court()
    again["wheel"].edit("Hesk", influence=2)
    assert again["wheel"].import_roster(book).title == "Nothing changed"


@pytest.mark.parametrize(
    ("sheet", "cell", "value", "message"),
    [
        ("Ties", "C2", "lots", 'sheet "Ties", row 2, column "Sentiment"'),
        ("wheel", "B2", "lots", 'sheet "wheel", row 2, column "Influence"'),
        ("Ties", "A1", "Who?", 'lost 1 heading: "Source"'),
        ("politik (do not edit)", "A2", "xABC", "Export again"),
    ],
)
def test_a_bad_cell_refuses_all(camp, book, sheet, cell, value, message):
    with sheets(book) as it:
        it["Actors"].set("Molla", notes="New")
        it[sheet].sheet[cell] = value
    with pytest.raises(pk.PolitikError, match=message):
        camp.import_roster(book)
    assert actor(camp, "Molla").notes == ""


def test_a_text_too_long_for_a_cell_is_not_taken_for_emptied(camp, tmp_path):
    camp.edit_actor("Hesk", notes="🐍" * 16_400)
    report = camp.export.excel(tmp_path / "long.xlsx")
    assert warned(report, "left empty")
    assert camp.import_roster(report.path).title == "Nothing changed"


def test_the_players_workbook_records_no_secret(camp, tmp_path):
    path = camp.player_view().export.excel(tmp_path / "theirs.xlsx").path
    packed = openpyxl.load_workbook(path)["politik (do not edit)"]["A2"].value[1:]
    recorded = repr(Homecoming(camp._timeline).unpack("", packed))
    assert "old friend" in recorded
    assert not any(it in recorded for it in ("Ovid", "grudge", "Limps", "Drown", "Varn"))


MACRO = """<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Module1"
script:language="StarBasic">Sub Edit(path)
  book = StarDesktop.loadComponentFromURL(ConvertToURL(path), "_blank", 0, Array())
  ties = book.Sheets.getByName("Ties")
  ties.getCellRangeByName("D2").String = "lover"
  ties.Rows.removeByIndex(3, 1)
  book.Sheets.getByName("wheel").getCellRangeByName("B4").Formula = "=1+2"
  book.Sheets.getByName("Actors").getCellRangeByName("C3").clearContents(23)
  book.store()
  Dim options(0) As New com.sun.star.beans.PropertyValue
  options(0).Name = "FilterName"
  options(0).Value = "calc8"
  book.storeToURL(ConvertToURL(path + ".ods"), options())
  book.close(True)
End Sub</script:module>"""


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_edited_and_saved_by_libreoffice(camp, tmp_path):
    camp.edit_actor(
        "Molla", notes="=1+1\n 0101", details={"Hex": "0101", "Share": 0.1, "Paid": True}
    )
    book = camp.export.excel(tmp_path / "reeds.xlsx").path
    office = ["soffice", "--headless", f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"]
    subprocess.run([*office, "--terminate_after_init"], check=True, timeout=120)
    (tmp_path / "profile/user/basic/Standard/Module1.xba").write_text(MACRO)
    subprocess.run([*office, f'macro:///Standard.Module1.Edit("{book}")'], check=True, timeout=120)
    for path in (book, f"{book}.ods"):
        report = camp.import_roster(path, preview=True, choices={"every deletion": "remove"})
        assert report.warnings == []
        assert report.changes == [
            "Hesk, notes: Limps. → nothing",
            "Tibb in wheel, influence: 7 → 3",
            "Molla toward Tibb: removed",
            "Hesk toward Molla (old friend), label: old friend → lover",
        ]

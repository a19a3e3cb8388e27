"""What people and spreadsheets do to a workbook of ours without meaning an edit."""

import pytest

from tests.files.importing.support import warned
from tests.files.round_trip.editing import actor, own_ties, sheets


@pytest.mark.parametrize(
    ("sheet", "row"),
    [("Actors", ["Total"]), ("wheel", ["Total:", 28]), ("Ties", ["Sum", None, -140])],
)
def test_a_row_of_totals_is_left_out(camp, book, sheet, row):
    with sheets(book) as it:
        it[sheet].add(*row)
    report = camp.import_roster(book)
    assert report.title == "Nothing changed" and warned(report, "row of totals")


def test_an_actor_called_sum_is_no_row_of_totals(camp, tmp_path):
    camp["wheel"].add_figure("Sum", influence=2, sphere="sway")
    book = camp.export.excel(tmp_path / "reeds.xlsx").path
    with sheets(book) as it:
        it["wheel"].set("Sum", influence=5)
    assert camp.import_roster(book).changes == ["Sum in wheel, influence: 2 → 5"]


@pytest.mark.parametrize("failure", ["#REF!", "=A1&B1"])
def test_a_failed_formula_clears_nothing(camp, book, failure):
    with sheets(book) as it:
        it["Actors"].set("Hesk", notes=failure, age=failure, aliases=failure, seat="Weir")
        it["wheel"].set("Hesk", aims=failure, position=failure)
        it["Ties"].set("Hesk", "Molla", label=failure)
    report = camp.import_roster(book)
    assert report.changes == ["Hesk, Seat: Varn → Weir"]
    assert warned(report, 'sheet "Ties"', "D2", "not read")


@pytest.mark.parametrize("sheet", ["Actors", "wheel"])
def test_an_emptied_name_stays(camp, book, sheet):
    with sheets(book) as it:
        it[sheet].set("Hesk", mount="Mule", name=None)
    assert warned(camp.import_roster(book), 'column "Name" cannot be empty, so it stays Hesk')
    assert actor(camp, "Hesk").details["Mount"] == "Mule"


@pytest.mark.parametrize("purse", ["1234,5", "1,234.5", "1.234,5", "1 234,5"])
def test_another_spelling_is_no_edit(camp, tmp_path, purse):
    camp.edit_actor("Hesk", details={"Purse": 1234.5})
    book = camp.export.excel(tmp_path / "reeds.xlsx").path
    camp.edit_actor("Hesk", details={"Purse": 7})
    with sheets(book) as it:
        it["Actors"].set("Hesk", purse=purse, kind="Person.")
        it["Ties"].set("Hesk", "Molla", label="old\u00a0friend")
    report = camp.import_roster(book)
    assert report.title == "Nothing changed" and list(report.guesses) == ["export: take"]
    assert ("Hesk", "Molla", 60, "old friend", False) in own_ties(camp)


def test_a_number_can_become_a_code(camp, book):
    with sheets(book) as it:
        it["Actors"].set("Hesk", age="061")
    camp.import_roster(book)
    assert actor(camp, "Hesk").details["Age"] == "061"

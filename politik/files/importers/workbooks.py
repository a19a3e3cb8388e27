"""Workbooks: xlsx, xls and ods."""

import io
import re
from collections.abc import Callable
from pathlib import PurePosixPath
from xml.etree import ElementTree
from zipfile import ZipFile

from openpyxl.utils import column_index_from_string, coordinate_to_tuple
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from politik.core.errors import PolitikError
from politik.files.importers.findings import Findings
from politik.files.importers.grids import Grid
from politik.files.importers.limits import Upload, check_shape, check_unpacked, open_zip, unpack
from politik.files.importers.own_words import BASELINE_SHEET

ZIP = b"PK\x03\x04"
OLD_EXCEL = b"\xd0\xcf\x11\xe0"

_FILLED = re.compile(rb'<(?:\w+:)?c\s[^<>]*?\br="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>')
_NO_VALUE = re.compile(
    rb'<c r="([A-Z]{1,3}\d{1,9})"(?:[^<>]* t="e"|'
    rb'(?![^<>]* t="str")[^<>]*><f[^<>]*>[^<]*</f>(?:<v ?/>|<v></v>|</c>))'
)
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def read_workbook(
    findings: Findings,
    file: Upload,
    wanted: Callable[[str], bool] = lambda title: title != BASELINE_SHEET,
) -> list[Grid]:
    try:
        failed = _inspect(file) if file.data.startswith(ZIP) else {}
        book = CalamineWorkbook.from_filelike(io.BytesIO(file.data))
        # A hidden sheet is read only if it is asked for, or if nothing else fits.
        sheets = sorted(book.sheets_metadata, key=lambda it: it.visible != SheetVisibleEnum.Visible)
        return [
            _grid(findings, file.name, book.get_sheet_by_name(sheet.name), failed)
            for sheet in sheets
            if wanted(sheet.name)
        ]
    except (CalamineError, ElementTree.ParseError, KeyError, ValueError) as error:
        raise PolitikError(f"{file.name} cannot be read as a workbook: {error}.") from None


def _grid(
    findings: Findings, file: str, sheet: CalamineSheet, failed: dict[str, list[str]]
) -> Grid:
    grid = Grid(f'{file}, sheet "{sheet.name}"', sheet.name, is_sheet=True)
    check_shape(grid.name, sheet.height - 1, sheet.width)
    if cells := failed.get(sheet.name):
        grid.failed = {(row, column - 1) for row, column in map(coordinate_to_tuple, cells)}
        findings.doubts.append(
            f"{grid.name}: the formulas in {', '.join(cells[:20])} have an error or no saved "
            "result, and were not read."
        )
    rows = sheet.to_python(skip_empty_area=False)
    # A cell merged down several rows holds for each of them.
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        for row in rows[top + 1 : bottom + 1] if left == right else ():
            row[left : left + 1] = rows[top][left : left + 1]
    return grid.fill(enumerate(rows, start=1))


def _inspect(file: Upload) -> dict[str, list[str]]:
    """Measure the sheets first: the reader sets memory aside for every cell up to the farthest.

    Returns each sheet's formulas that have no value, which the reader takes for empty cells.
    """
    failed: dict[str, list[str]] = {}
    with open_zip(file) as archive:
        check_unpacked(file.name, archive.infolist())
        for member in archive.infolist():
            if member.filename == "content.xml":
                _measure_ods(file.name, unpack(archive, member).data)
            elif re.fullmatch(r"xl/worksheets/[^/]+\.xml", member.filename):
                xml = unpack(archive, member).data
                _measure_xlsx(file.name, xml)
                if cells := [it.decode() for it in _NO_VALUE.findall(xml)]:
                    failed[PurePosixPath(member.filename).name] = cells
        titles = _sheet_titles(archive) if failed else {}
    return {titles[part]: cells for part, cells in failed.items() if part in titles}


def _sheet_titles(archive: ZipFile) -> dict[str, str]:
    """By the name of each sheet's file."""
    book, parts = (
        ElementTree.fromstring(unpack(archive, archive.getinfo(it)).data)
        for it in ("xl/workbook.xml", "xl/_rels/workbook.xml.rels")
    )
    files = {it.get("Id"): PurePosixPath(it.get("Target", "")).name for it in parts}
    return {
        files[value]: sheet.get("name", "")
        for sheet in book.iterfind("{*}sheets/{*}sheet")
        for key, value in sheet.items()
        if key.endswith("}id")
    }


def _measure_xlsx(name: str, xml: bytes) -> None:
    rows = columns = 0
    for cell in _FILLED.finditer(xml):
        row, column = int(cell[2]), column_index_from_string(cell[1].decode())
        if row > rows or column > columns:
            rows, columns = max(rows, row), max(columns, column)
            check_shape(name, rows - 1, columns)


def _measure_ods(name: str, xml: bytes) -> None:
    rows = column = widest = 0
    filled = False
    for _, element in ElementTree.iterparse(io.BytesIO(xml)):
        if element.tag in (f"{_ODS}table-cell", f"{_ODS}covered-table-cell"):
            column += int(element.get(f"{_ODS}number-columns-repeated", 1))
            if len(element) or any(key.endswith("value-type") for key in element.attrib):
                filled, widest = True, max(widest, column)
        elif element.tag == f"{_ODS}table-row":
            rows += int(element.get(f"{_ODS}number-rows-repeated", 1))
            if filled:
                check_shape(name, rows - 1, widest)
            column, filled = 0, False
            element.clear()
        elif element.tag == f"{_ODS}table":
            rows = widest = 0

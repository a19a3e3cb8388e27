"""An Excel workbook: sheets to edit and import back, then sheets to read."""

import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from openpyxl import Workbook
from openpyxl.cell import Cell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from politik.core.contract import system_of
from politik.core.declarations import Row
from politik.core.killings import killing_of
from politik.core.names import fold
from politik.core.people import fates_of
from politik.core.secrets import Veil
from politik.core.ties import BY_GM, Tie
from politik.core.voices import either
from politik.files.exporters.destinations import Place, Written, write_file
from politik.files.exporters.document import WHAT_IF_MARK, columns_of, heading, shown
from politik.files.exporters.people import named_links, people_of
from politik.files.importers.headings import (
    ACTORS_SHEET,
    TIES_SHEET,
    TO_READ,
    detail_heading,
    sheet_title,
)
from politik.files.importers.own_words import LINK_HEADINGS, LINKS_SHEET, OWN_FIELDS, own_heading
from politik.storage.reading import TimelineReader
from politik.web.web import web_of

LONGEST_CELL, LONGEST_TITLE = 32_767, 31
WIDEST_COLUMN = 70
TIE_HEADINGS = ("Source", "Target", "Sentiment", "Label", "Secret")

# The format writes a control character as _x0007_, so text that looks like that is escaped too.
_ESCAPED = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_WRAPPED = Alignment(vertical="top", wrap_text=True)


@dataclass(frozen=True, slots=True)
class _Table:
    title: str
    rows: list[Row]
    #: The headings that it has even with no rows, so that a GM can fill it in.
    headings: Sequence[str] = ()


def write_workbook(timeline: TimelineReader, place: Place) -> Written:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "politik"
    warnings: list[str] = []
    for table in [*_to_edit(timeline), *(each for each in _to_read(timeline) if each.rows)]:
        title = _free_title(book, table.title)
        if title != table.title and table.headings != LINK_HEADINGS:
            how = either(f'with sheet="{title}"', f'by choosing "{title}" under “Sheet”')
            warnings.append(f"One sheet had to be named otherwise. Import it {how}.")
        _fill(book.create_sheet(title), table, warnings)
    content = io.BytesIO()
    book.save(content)
    return write_file(place, content.getvalue(), warnings)


def _to_edit(timeline: TimelineReader) -> Iterator[_Table]:
    world = timeline.world
    yield _actors(timeline)
    for name, instance in world.systems.items():
        system = system_of(instance)
        members = [
            {"Name": world.name_of(actor)} | {heading(column): it for column, it in row.items()}
            for actor, row in system.roster_rows(instance.state, world).items()
        ]
        columns = system.roster_of(instance.state).columns
        yield _Table(sheet_title(name), members, ["Name", *map(heading, columns)])
    ties = [_tie_row(tie) for tie in web_of(world).every_tie() if tie.origin == BY_GM]
    yield _Table(TIES_SHEET, ties, TIE_HEADINGS)
    links = [(it.source, it.words, it.target, it.role, it.secret) for it in named_links(world)]
    rows: list[Row] = [dict(zip(LINK_HEADINGS, link, strict=True)) for link in links]
    yield _Table(LINKS_SHEET, rows, LINK_HEADINGS)


def _actors(timeline: TimelineReader) -> _Table:
    people = people_of(timeline).values()
    rows: list[Row] = [
        {"Name": it.name, "Secret": it.secret, "Notes": it.notes, "Notes secret": it.notes_secret}
        | {detail_heading(label): value for label, value in it.details.items()}
        for it in (person.actor for person in people)
    ]
    first = ["Name", "Secret", "Notes", "Notes secret", *columns_of(rows)]
    last = {field: own_heading(heading(field), first) for field in OWN_FIELDS}
    for row, person in zip(rows, people, strict=True):
        row |= {last[field]: cell for field, cell in person.cells.items()}
    return _Table(ACTORS_SHEET, rows, [*first, *last.values()])


def _tie_row(tie: Tie) -> Row:
    cells = (tie.source, tie.target, tie.sentiment, tie.label, tie.secret)
    return dict(zip(TIE_HEADINGS, cells, strict=True))


def _to_read(timeline: TimelineReader) -> Iterator[_Table]:
    world = timeline.world
    if timeline.is_what_if:
        yield _Table(f"What if{TO_READ}", [{"Note": WHAT_IF_MARK.capitalize()}])
    derived = [
        _tie_row(tie) | {"System": tie.origin, "Derived": True}
        for tie in web_of(world).every_tie()
        if tie.origin != BY_GM
    ]
    yield _Table(f"Ties from play{TO_READ}", derived)
    consequences: list[Row] = [
        {"Number": it.number, "When": it.cause_text(world.name_of)}
        | {"Then": it.effects_text(world.name_of), "Status": it.state_text(world.date)}
        for it in world.consequences.values()
    ]
    yield _Table(f"Consequences{TO_READ}", consequences)
    cast = world.cast()
    fates: list[Row] = [
        {"Name": world.name_of(key), "Fate": fate}
        | {"Killer": world.name_of(it.killer) if (it := killing_of(world, key)) else ""}
        for key, fate in fates_of(world).items()
        if key in cast
    ]
    yield _Table(f"Out of play{TO_READ}", fates)
    history = [
        {"System": name, "Turn": reading.turn, "Member": world.name_of(actor)}
        | {"Metric": metric, "Value": value}
        for name in world.systems
        for reading in timeline.readings(name)
        for metric, values in reading.values.items()
        for actor, value in values.items()
    ]
    yield _Table(f"History{TO_READ}", history)
    veil = Veil(world)
    journal = [
        {"Day": entry.day, "System": entry.system, "Turn": entry.turn if entry.system else None}
        | {"Text": entry.text(world.name_of), "Note": mark.note if mark else ""}
        | {"Known to the players": veil.wording(key, entry) is not None}
        | {"Date": world.date(entry.day)}
        for key, entry in timeline.entries()
        for mark in [world.marks.get(key)]
    ]
    yield _Table(f"Journal{TO_READ}", journal)


def _free_title(book: Workbook, wanted: str) -> str:
    """Two systems' long names may be the same once cut to Excel's length."""
    title, taken = _ESCAPED.sub("_", wanted), {fold(each) for each in book.sheetnames}
    return f"{title[: LONGEST_TITLE - 4]} {len(taken)}" if fold(title) in taken else title


def _fill(sheet: Worksheet, table: _Table, warnings: list[str]) -> None:
    headings = list(dict.fromkeys([*table.headings, *columns_of(table.rows)]))
    for column, title in enumerate(headings, start=1):
        values = [_plain(row.get(title)) for row in table.rows]
        longest = max((len(str(value or "")) for value in values), default=0)
        width = min(max(longest + 2, len(title) + 5), WIDEST_COLUMN)
        sheet.column_dimensions[get_column_letter(column)].width = width
        for number, value in enumerate([title, *values], start=1):
            cell = sheet.cell(number, column)
            assert isinstance(cell, Cell)
            if not _put(cell, value):
                warnings.append(
                    f'Sheet "{sheet.title}", cell {cell.coordinate} is left empty: its text is '
                    f"longer than the {LONGEST_CELL:,} letters that a cell can hold."
                )
            if longest > WIDEST_COLUMN:
                cell.alignment = _WRAPPED
        top = sheet.cell(1, column)
        top.font = Font(bold=True, color="FFFFFF")
        top.fill = PatternFill("solid", fgColor="6B7280" if TO_READ in sheet.title else "2A6FBA")
    sheet.freeze_panes = "B2"
    sheet.auto_filter.ref = sheet.dimensions


def _plain(value: object) -> str | float | bool | None:
    if isinstance(value, Fraction):
        return float(value)
    return value if isinstance(value, int | float) else shown(value) or None


def _put(cell: Cell, value: str | float | bool | None) -> bool:
    """False if it does not fit. Cutting it short would lose the rest at the next import."""
    if not isinstance(value, str):
        cell.value = value
        return True
    text = _ESCAPED.sub(lambda letter: f"_x{ord(letter[0]):04X}_", value)
    if len(text) > LONGEST_CELL:
        return False
    cell.value = text
    cell.data_type = "s"
    if text[0] in "=+-@#'" or text[0].isdigit():
        # Without this mark, Excel makes a formula or a date of it as soon as the cell is edited.
        cell.quotePrefix = True
    return True

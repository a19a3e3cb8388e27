"""An Excel workbook: sheets to edit and import back, then sheets to read."""

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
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
from politik.files.importers.own_words import (
    BASELINE_SHEET,
    LINK_HEADINGS,
    LINKS_SHEET,
    OWN_FIELDS,
    TOKEN_HEADING,
    own_heading,
)
from politik.files.round_trip.baselines import Baseline
from politik.files.round_trip.records import DETAIL, Record, records_of, ties_in_order
from politik.storage.reading import TimelineReader
from politik.story.agreement import Agreement
from politik.web.web import web_of

LONGEST_CELL, LONGEST_TITLE = 32_767, 31
WIDEST_COLUMN = 70
PIECE = 8_000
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
    #: Of a sheet to edit: its sort of record, its system, and the cell that each heading holds.
    part: str = ""
    system: str = ""
    cells: Mapping[str, str] = field(default_factory=dict)


def write_workbook(timeline: TimelineReader, place: Place) -> Written:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "politik"
    warnings: list[str] = []
    world = timeline.world
    baseline = Baseline.of(timeline).holding(list(map(_as_it_fits, records_of(world))), world)
    for table in [*_to_edit(timeline), *(each for each in _to_read(timeline) if each.rows)]:
        title = _free_title(book, table.title)
        if table.part:
            baseline.sheets[title] = (
                table.part,
                table.system,
                {**table.cells, TOKEN_HEADING: TOKEN_HEADING},
            )
            table = _with_tokens(table, baseline)
        if title != table.title and table.part != "link":
            how = either(f'with sheet="{title}"', f'by choosing "{title}" under “Sheet”')
            warnings.append(f"One sheet had to be named otherwise. Import it {how}.")
        _fill(book.create_sheet(title), table, warnings)
    _hide(book.create_sheet(BASELINE_SHEET), baseline.packed())
    content = io.BytesIO()
    book.save(content)
    return write_file(place, content.getvalue(), warnings)


def _as_it_fits(record: Record) -> Record:
    """A cell that is left empty for its length has not been emptied by the GM."""
    return replace(record, cells={name: it for name, it in record.cells.items() if _fits(str(it))})


def _with_tokens(table: _Table, baseline: Baseline) -> _Table:
    own = [it for it in baseline.records if (it.part, it.system) == (table.part, table.system)]
    rows = [row | {TOKEN_HEADING: int(it.token)} for row, it in zip(table.rows, own, strict=True)]
    return replace(
        table, rows=rows, headings=[*table.headings, *columns_of(table.rows), TOKEN_HEADING]
    )


def _hide(sheet: Worksheet, packed: str) -> None:
    sheet.append(["What was exported, so that an import can tell your edits from play."])
    for start in range(0, len(packed), PIECE):
        # With a letter in front, no spreadsheet takes a piece for a number.
        sheet.append(["x" + packed[start : start + PIECE]])
    sheet.sheet_state = "hidden"


def _to_edit(timeline: TimelineReader) -> Iterator[_Table]:
    world = timeline.world
    yield _actors(timeline)
    for name, instance in world.systems.items():
        system = system_of(instance)
        roster = system.roster_rows(instance.state, world)
        members = [
            {"Name": world.name_of(actor)} | {heading(column): it for column, it in row.items()}
            for actor, row in roster.items()
        ]
        columns = [
            "name",
            *system.roster_of(instance.state).columns,
            *columns_of(list(roster.values())),
        ]
        cells = {heading(column): column for column in columns}
        yield _Table(sheet_title(name), members, list(cells), "member", name, cells)
    named = (
        replace(it, source=world.name_of(it.source), target=world.name_of(it.target))
        for it in ties_in_order(world)
    )
    cells = {it: it.lower() for it in TIE_HEADINGS}
    yield _Table(TIES_SHEET, list(map(_tie_row, named)), TIE_HEADINGS, "tie", "", cells)
    links = [(it.source, it.words, it.target, it.role, it.secret) for it in named_links(world)]
    rows: list[Row] = [dict(zip(LINK_HEADINGS, link, strict=True)) for link in links]
    yield _Table(
        LINKS_SHEET, rows, LINK_HEADINGS, "link", "", {it: it.lower() for it in LINK_HEADINGS}
    )


def _actors(timeline: TimelineReader) -> _Table:
    people = people_of(timeline).values()
    rows: list[Row] = [
        {"Name": it.name, "Secret": it.secret, "Notes": it.notes, "Notes secret": it.notes_secret}
        | {detail_heading(label): value for label, value in it.details.items()}
        for it in (person.actor for person in people)
    ]
    first = ["Name", "Secret", "Notes", "Notes secret", *columns_of(rows)]
    last = {name: own_heading(heading(name), first) for name in OWN_FIELDS}
    for row, person in zip(rows, people, strict=True):
        row |= {last[name]: cell for name, cell in person.cells.items()}
    cells = {it: it.lower().replace(" ", "_") for it in first[:4]}
    cells |= {detail_heading(it): DETAIL + it for person in people for it in person.actor.details}
    cells |= {title: name for name, title in last.items()}
    return _Table(ACTORS_SHEET, rows, [*first, *last.values()], "actor", "", cells)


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
    veil, agreement = Veil(world), Agreement(world)
    journal = [
        {"Day": entry.day, "System": entry.system, "Turn": entry.turn if entry.system else None}
        | {"Text": agreement.text(entry), "Note": mark.note if mark else ""}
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
        sheet.column_dimensions[get_column_letter(column)].hidden = title == TOKEN_HEADING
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


def _escaped(text: str) -> str:
    return _ESCAPED.sub(lambda letter: f"_x{ord(letter[0]):04X}_", text)


def _fits(text: str) -> bool:
    """Excel counts in UTF-16, where an emoji is two."""
    return len(_escaped(text).encode("utf-16-le", "replace")) <= 2 * LONGEST_CELL


def _put(cell: Cell, value: str | float | bool | None) -> bool:
    """False if it does not fit. Cutting it short would lose the rest at the next import."""
    if not isinstance(value, str):
        cell.value = value
        return True
    if not _fits(value):
        return False
    cell.value = text = _escaped(value)
    cell.data_type = "s"
    if text[0] in "=+-@#'" or text[0].isdigit():
        # Without this mark, Excel makes a formula or a date of it as soon as the cell is edited.
        cell.quotePrefix = True
    return True

"""A workbook of ours, read sheet by sheet against what it held when it was exported."""

from collections.abc import Iterator, Mapping

from politik.core.contract import system_of
from politik.core.errors import PolitikError
from politik.core.names import counted, fold
from politik.core.voices import either
from politik.files.importers.cells import NOBODY, is_total, line_of
from politik.files.importers.columns import MOST_TITLE_ROWS
from politik.files.importers.findings import Findings, quoted
from politik.files.importers.grids import Grid, Row
from politik.files.importers.headings import (
    ACTOR_SPELLINGS,
    TIE_COLUMNS,
    TO_READ,
    detail_label,
    heading_key,
    spellings,
)
from politik.files.importers.name_lists import names_in
from politik.files.importers.own_words import BASELINE_SHEET, TOKEN_HEADING, from_list_cell
from politik.files.importers.sentiments import Words, vocabulary
from politik.files.importers.sources import is_file, opened
from politik.files.importers.workbooks import OLD_EXCEL, ZIP, read_workbook
from politik.files.round_trip.asking import takes_only_edits
from politik.files.round_trip.baselines import Homecoming, digest
from politik.files.round_trip.marks import tidy
from politik.files.round_trip.records import (
    ALIAS,
    DETAIL,
    SHOWN,
    FileRecord,
    Part,
    Value,
    filled,
    listed_cells,
)

#: The two columns, of what is known and of what is secret, that give one sort of cell.
_LISTS = {ALIAS: ("aliases", "secret_aliases"), SHOWN: ("known_details", "secret_details")}
_PARTS: Mapping[str, Part] = {"actor": "actor", "member": "member", "tie": "tie", "link": "link"}


def read_own_workbook(
    findings: Findings,
    source: object,
    system: str = "",
    sheet: str | None = None,
    words: Words | None = None,
) -> bool:
    """False if it is no workbook of this campaign's, or what is asked for was not exported."""
    if (home := findings.home) is None:
        return False
    if not is_file(source) or not (file := opened(source)).data.startswith((ZIP, OLD_EXCEL)):
        return False
    aside = Findings(findings.names)
    if not (own := read_workbook(aside, file, lambda title: title == BASELINE_SHEET)):
        return False
    packed = "".join(line_of(row[0]).removeprefix("x") for row in own[0].rows[1:])
    baseline = home.unpack(file.name, packed)
    titles = {fold(title): title for title in baseline.sheets}
    systems = {it[1] for it in baseline.sheets.values()}
    asked_for = system in systems and (sheet is None or fold(str(sheet)) in titles)
    findings.source, stamp = file.name, digest(packed)
    from_here = asked_for and home.is_from(baseline.campaign, baseline.names, file.name)
    if not (from_here and takes_only_edits(findings)):
        return False
    home.baselines[stamp] = baseline
    grids = read_workbook(
        findings, file, lambda it: it != BASELINE_SHEET and not it.endswith(TO_READ)
    )
    findings.sheets = [grid.title for grid in grids]
    reader = _SheetReader(findings, home, stamp, vocabulary(words))
    for grid in (it for it in grids if it.rows and fold(str(sheet or it.title)) == fold(it.title)):
        if fold(grid.title) in titles:
            reader.read(grid, *baseline.sheets[titles[fold(grid.title)]])
        else:
            how = either(f'give sheet="{grid.title}"', "choose it under “Sheet”")
            findings.left_out.append(f"{grid.name} was not exported. To read it, {how}.")
    return True


class _SheetReader:
    def __init__(
        self, findings: Findings, home: Homecoming, stamp: str, words: Mapping[str, int]
    ) -> None:
        self.findings, self.home, self.stamp, self.words = findings, home, stamp, words
        self.world = home.timeline.world

    def read(self, grid: Grid, word: str, system: str, exported: dict[str, str]) -> None:
        if system and system not in self.world.systems:
            self.findings.left_out.append(f"{grid.name}: the campaign no longer has that system.")
            return
        part = _PARTS[word]
        top = _top(grid, exported)
        columns = self._columns(grid, grid.rows[top], part, system, exported)
        headings = {name: line_of(grid.rows[top][at]) for name, at in columns.items()}
        absent = {name for name in exported.values() if name not in columns} | {"portrait"}
        for heading, name in exported.items():
            if name not in columns and heading != TOKEN_HEADING:
                self.findings.assumed.append(f'{grid.name}: "{heading}" is gone, and so unchanged.')
        count = 0
        for row in self._body(grid, top):
            cells = {name: row[at] for name, at in columns.items()}
            token = line_of(cells.pop(TOKEN_HEADING, ""))
            lists: dict[str, Value] = {}
            for sort, pair in _LISTS.items() if part == "actor" else ():
                known, secret = (from_list_cell(cells.pop(it, "")) for it in pair)
                lists |= listed_cells(sort, known, secret)
            ties = {it: cells.pop(f"{it}:") for it in TIE_COLUMNS if f"{it}:" in cells}
            if not (values := filled(cells) | lists) or row.filled() == grid.rows[top].filled():
                continue
            record = FileRecord(
                part, values, "", system, token, grid.where(row), self.stamp, headings
            )
            failed = {name for name, at in columns.items() if (row.number, at) in grid.failed}
            record.silent = _silence(absent | failed)
            record.may_be_any = TOKEN_HEADING in absent | failed
            self.home.records += [
                tidy(self.findings, record, self.words),
                *self._ties(record, ties),
            ]
            count += 1
        self.home.tables.add((self.stamp, part, system))
        self.findings.read.append(f"{grid.name}: {counted(count, 'row')}.")

    def _body(self, grid: Grid, top: int) -> list[Row]:
        rows = grid.rows[top + 1 :]
        first = next(iter(rows[-1].filled().values())) if rows else ""
        exported = map(fold, self.home.baselines[self.stamp].names.values())
        if is_total(first) and not self.findings.names.find(first) and fold(first) not in exported:
            where = grid.where(rows.pop())
            self.findings.left_out.append(f'{where}: "{first}" is taken for a row of totals.')
        return rows

    def _columns(
        self, grid: Grid, header: Row, part: str, system: str, exported: dict[str, str]
    ) -> dict[str, int]:
        """Where each cell is. A column that the GM has added is a detail, or a list of allies."""
        usual = {fold(heading): name for heading, name in exported.items()}
        own: dict[str, tuple[str, int]] = {}
        if system:
            roster = system_of(it := self.world.systems[system]).roster_of(it.state)
            own = spellings({**roster.columns, **roster.extras})
        exact = {" ".join(heading.split()): name for heading, name in exported.items()}
        columns: dict[str, int] = {}
        for at, heading in header.filled().items():
            key = heading_key(heading)
            name = exact.get(heading) or usual.get(fold(heading)) or own.get(key, ("",))[0]
            if not name and part in ("actor", "member"):
                word = ACTOR_SPELLINGS.get(key, ("",))[0]
                name = f"{word}:" if word in TIE_COLUMNS else DETAIL + detail_label(heading)
            if not name or columns.setdefault(name, at) != at:
                self.findings.left_out.append(f'{grid.name}: the column "{heading}" was not read.')
        return columns

    def _ties(self, actor: FileRecord, lists: Mapping[str, object]) -> Iterator[FileRecord]:
        for column, cell in filled(lists).items():
            for name in names_in(self.findings.names, cell):
                if fold(name) not in NOBODY:
                    ends = {"source": actor["name"], "target": name}
                    cells = ends | {"sentiment": self.words[TIE_COLUMNS[column]], "secret": False}
                    yield FileRecord("tie", cells, where=actor.where, stamp=self.stamp)


def _silence(unread: set[str]) -> frozenset[str]:
    """The cells, and sorts of cell, that stay as they are when these columns are not read."""
    silent = unread | {sort for sort, pair in _LISTS.items() if unread.intersection(pair)}
    return frozenset(silent | {f"{name}:" for name in silent})


def _top(grid: Grid, exported: Mapping[str, str]) -> int:
    """The position of the headings, above which the GM may have put a title."""
    needed = [
        it
        for it, name in exported.items()
        if name in ("name", "source", "target", "link", "sentiment")
    ]
    needed = needed[:1] if "name" in exported.values() else needed
    rows = (set(map(fold, row.filled().values())) for row in grid.rows[:MOST_TITLE_ROWS])
    lacking = [[it for it in needed if fold(it) not in row] for row in rows]
    if lost := min(lacking, key=len):
        raise PolitikError(
            f"{grid.name} has lost {counted(len(lost), 'heading')}: {quoted(lost)}. "
            f"Put {'it' if len(lost) == 1 else 'them'} back."
        )
    return lacking.index([])

"""Rosters: a row an actor, for the campaign's cast or for one system."""

import re
from typing import Any

from politik.core.errors import PolitikError
from politik.core.names import counted, fold
from politik.core.voices import either
from politik.files.importers.advice import map_columns
from politik.files.importers.azgaar import describe_state
from politik.files.importers.cells import (
    NOTHING,
    Cell,
    detail_in,
    is_total,
    line_of,
    number_in,
    text_of,
)
from politik.files.importers.column_memory import map_as_before
from politik.files.importers.columns import ColumnMap, Layout, Matcher
from politik.files.importers.findings import ActorRow, Findings, Given, at, quoted
from politik.files.importers.grids import Grid, Row
from politik.files.importers.headings import (
    ACTOR_HEADINGS,
    ACTORS_SHEET,
    KEEP,
    TIES_SHEET,
    Headings,
    detail_label,
    heading_key,
    sheet_title,
)
from politik.files.importers.limits import MOST_ACTORS, within
from politik.files.importers.link_tables import read_links
from politik.files.importers.obsidian.marks import marks_title
from politik.files.importers.people_columns import PEOPLE_HEADINGS, PeopleColumns
from politik.files.importers.roster_doubts import doubt_headings, doubt_rows, likeliest_names
from politik.files.importers.secrecy import RowMarks, holds_marks, secret_mark
from politik.files.importers.sources import PASTED
from politik.files.importers.tie_columns import read_tie_columns, tie_columns_of
from politik.storage.reading import SystemReader

FIRST_NAMES = {"firstname", "givenname"}
SURNAMES = {"lastname", "surname", "familyname"}


class RosterReader:
    def __init__(
        self,
        findings: Findings,
        system: SystemReader[Any] | None = None,
        columns: ColumnMap | None = None,
    ) -> None:
        self.findings = findings
        self.system = system.name if system else ""
        roster = system.system.roster_of(system.state) if system else None
        self.own: Headings = {**roster.columns, **roster.extras} if roster else {}
        # The system's own words come first: its "title" or "rivals" is not the general one.
        names = (system.system.member_word,) if system else ()
        self.fields: Headings = {**self.own, **ACTOR_HEADINGS, **self.own}
        self.fields = {**self.fields, "name": (*names, *ACTOR_HEADINGS["name"])}
        beside = [field for field in PEOPLE_HEADINGS if field not in self.own]
        self.matcher = Matcher(self.fields, ("name",), columns, beside)
        #: Every row that became an actor, with the table that it is in.
        self.taken: list[tuple[Layout, Row, ActorRow]] = []
        self._seen: dict[str, ActorRow] = {}

    def read(self, grids: list[Grid]) -> list[Grid]:
        """Read the tables that are rosters, and return them. Prepare the matcher first."""
        layouts = self._choose(grids)
        people = {id(it): PeopleColumns.of(self.findings, it, self.matcher) for it in layouts}
        tie_columns = {id(it): tie_columns_of(it, self.own) for it in layouts}
        for layout in layouts:
            self._read_table(people[id(layout)], layout.grid.title if len(layouts) > 1 else "")
        for layout, row, actor in self.taken:
            people[id(layout)].link(row, actor)
        for layout, row, actor in self.taken:
            read_tie_columns(self.findings, layout, row, actor, tie_columns[id(layout)])
        return [layout.grid for layout in layouts]

    def _choose(self, grids: list[Grid]) -> list[Layout]:
        title = sheet_title(self.system) if self.system else ACTORS_SHEET
        grids = [it for it in grids if it.is_sheet and fold(it.title) == fold(title)] or grids
        layouts = [self._layout(grid) for grid in grids]
        fitting = [layout for layout in layouts if self.matcher.fits(layout)]
        if not fitting:
            layout = max(layouts, key=lambda each: len(each.grid.rows))
            self._offer(layout)
            example = likeliest_names(layout)
            raise PolitikError(
                f"{layout.grid.name} has no column of names. Its headings are "
                f"{quoted(layout.headings.values(), 12)}. Head one Name, or "
                f"{map_columns({example: 'name'})}."
            )
        if not grids[0].is_sheet:
            return fitting
        return [max(fitting, key=lambda it: (len(it.mapped), len(it.fields.keys() & self.own)))]

    def _layout(self, grid: Grid) -> Layout:
        layout = self.matcher.layout(grid)
        if not self.matcher.fits(layout):
            if grid.name == PASTED and all(len(row.cells) == 1 for row in grid.rows):
                self.findings.assumed.append("There are no headings, so every line is a name.")
                grid.rows.insert(0, Row(0, ["Name"]))
                return self.matcher.layout(grid)
            first = layout.filled(0)
            unheaded = grid.rows[layout.top][0] == "" and 0 not in layout.mapped
            if unheaded and first and all(isinstance(detail_in(it), str) for it in first):
                self.findings.assumed.append(
                    "The first column has no heading, and holds the names."
                )
                layout.fields["name"] = 0
        self._join_numbered(layout)
        self._join_surname(layout)
        secret = layout.fields.get("secret")
        # Many a sheet has a column Secret that says what the secret is.
        if secret is not None and secret not in layout.mapped:
            cells = [it for it in layout.filled(secret) if text_of(it) not in NOTHING]
            if cells and not holds_marks(layout.headings[secret], cells):
                del layout.fields["secret"]
                self.findings.doubts.append(
                    f'"{layout.headings[secret]}" does not say secret or public. It is kept with '
                    "each actor for the GM's eyes, and hides nobody."
                )
        return layout

    def _join_numbered(self, layout: Layout) -> None:
        """Aim 1, Aim 2 and Aim 3 are one list."""
        for column, heading in layout.headings.items():
            numbered = re.fullmatch(r"(\D+)\d", heading_key(heading))
            if numbered and column not in {*layout.mapped, *layout.fields.values()}:
                usual = self.matcher.usual
                field, _ = usual.get(f"{numbered[1]}s") or usual.get(numbered[1], ("", 0))
                plural = field.endswith("s") and field != "notes"
                if plural and layout.fields.setdefault(field, column) != column:
                    layout.more[column] = field

    @staticmethod
    def _join_surname(layout: Layout) -> None:
        if heading_key(layout.headings.get(layout.fields.get("name", -1), "")) in FIRST_NAMES:
            for column, heading in layout.others().items():
                if heading_key(heading) in SURNAMES and column not in layout.mapped:
                    layout.more[column] = "name"

    def _offer(self, layout: Layout) -> None:
        layout.offer(
            self.findings,
            {"name": (), **self.fields, **dict.fromkeys(self.matcher.beside, ())},
            KEEP,
        )

    def _read_table(self, people: PeopleColumns, group: str) -> None:
        findings, layout, grid = self.findings, people.layout, people.layout.grid
        layout.ignored |= people.own
        self._offer(layout)
        people.report()
        within(
            findings.source,
            len(self.taken) + len(grid.rows) - layout.top - 1,
            MOST_ACTORS,
            "actors",
        )
        others = {at: it for at, it in layout.others().items() if it not in grid.unkept}
        is_ours = bool(people.own) or "notes_secret" in layout.fields
        marks = RowMarks.of(findings, layout, is_ours or grid.title == sheet_title(self.system))
        doubt_headings(findings, layout, self.matcher.usual, self.own)
        before = len(self.taken)
        for row in layout.body(findings):
            if actor := self._read_row(layout, row, others):
                actor.secret = marks.secret(row)
                if actor.notes_secret is False and not people.own:
                    actor.person.details_shown = dict.fromkeys(
                        filter(marks_title, actor.details), False
                    )
                people.describe(row, actor)
                describe_state(layout, row, actor)
                if group and "group" not in map(fold, actor.details):
                    actor.details["Group"] = group
                self._take(layout, row, actor)
        doubt_rows(findings, layout, [row for _, row, _ in self.taken[before:]], self.own)
        findings.read.append(f"{grid.name}: {counted(len(self.taken) - before, 'actor')}.")
        for column, field in ({n: it for it, n in layout.fields.items()} | layout.more).items():
            if heading_key(layout.headings[column]) != heading_key(field):
                findings.assumed.append(f'"{layout.headings[column]}" is read as {field}.')
        if others:
            findings.read.append(f"Kept with each actor: {quoted(others.values())}.")

    def _read_row(self, layout: Layout, row: Row, others: dict[int, str]) -> ActorRow | None:
        grid = layout.grid
        name, where = line_of(layout.cell(row, "name")), grid.where(row)
        if not name:
            self.findings.left_out.append(
                f"{where} has no name: {quoted(row.filled().values(), 3)}."
            )
            return None
        if is_total(name) and row is grid.rows[-1] and self.taken:
            self.findings.left_out.append(f'{where}: "{name}" is taken for a row of totals.')
            return None
        first = text_of(row[layout.fields["name"]])
        if grid.separator and grid.separator in first and "\n" in first:
            raise PolitikError(f"{layout.where(row, 'name')}: a quotation mark is left open.")
        actor = ActorRow(where, name, system=self.system)
        for field, column in layout.fields.items():
            if (cell := layout.cell(row, field)) == "":
                continue
            with at(layout.where(row, field)):
                if field in self.own or field == "name":
                    actor.cells[field] = Given(cell, layout.headings[column], grid.decimal_comma)
                elif field == "notes":
                    actor.notes = text_of(cell)
                elif field == "notes_secret":
                    actor.notes_secret = secret_mark(self.findings, layout.where(row, field), cell)
        for column, heading in others.items():
            if (cell := row[column]) != "":
                typed = not grid.separator and isinstance(cell, str)
                actor.details[detail_label(heading)] = text_of(cell) if typed else detail_in(cell)
        return actor

    def _take(self, layout: Layout, row: Row, actor: ActorRow) -> None:
        first = self._seen.setdefault(fold(actor.name), actor)
        if first is actor:
            self.findings.add(actor)
            self.taken.append((layout, row, actor))
        else:
            self.findings.left_out.append(
                f'{actor.where}: "{actor.name}" is there twice. The first counts ({first.where}).'
            )


def read_roster(
    findings: Findings,
    grids: list[Grid],
    system: SystemReader[Any] | None = None,
    columns: ColumnMap | None = None,
) -> None:
    reader = RosterReader(findings, system, columns)
    map_as_before(findings, reader.matcher, grids, f"roster {reader.system}".strip())
    used = reader.read(grids)
    if not findings.actors:
        raise PolitikError(f"{used[0].name} has headings, but no names under them.")
    cast = [it for it in grids if it.is_sheet and it.title == ACTORS_SHEET and it is not used[0]]
    if system and (cast := cast or findings.cast):
        # In a workbook of ours, that sheet is where a member is marked secret.
        findings.ours = True
        members = {fold(actor.name) for actor in findings.actors}
        aside = Findings(findings.names)
        used += RosterReader(aside).read(cast)
        findings.actors += [actor for actor in aside.actors if fold(actor.name) in members]
        findings.read.append(f"{cast[0].name}: the notes and secrets of those actors.")
    if not system:
        read_links(findings)
    report_unread(findings, grids, used)


def report_unread(findings: Findings, grids: list[Grid], used: list[Grid]) -> None:
    ours = {ACTORS_SHEET, TIES_SHEET} <= {grid.title for grid in grids if grid.is_sheet}
    for grid in grids:
        if not any(grid is each for each in used):
            start = grid.name if grid.is_sheet or grid.headed else grid.where(grid.rows[0])
            choose = either(f'give sheet="{grid.title}"', "choose it under “Sheet”")
            how = f" To read it, {choose}." if grid.is_sheet else ""
            # A workbook of ours is meant to be read a sheet at a time.
            (findings.assumed if ours else findings.left_out).append(
                f"{start}: this table was not read.{'' if ours else how}"
            )


def id_key(cell: Cell) -> str:
    """An id as it is compared: 1, "1" and "1.0" agree."""
    whole = isinstance(cell, str) and re.fullmatch(r"\d+[.,]0{1,2}", cell)
    return fold(text_of(number_in(cell) or 0) if whole else text_of(cell))

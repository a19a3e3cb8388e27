"""Finding a grid's headings, and what each column is."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from dataclasses import field as with_default

from openpyxl.utils import get_column_letter

from politik.core.errors import PolitikError
from politik.core.names import counted, fold, unknown
from politik.core.voices import either
from politik.files.importers.cells import Cell, text_of
from politik.files.importers.findings import Findings, quoted
from politik.files.importers.grids import Grid, Row
from politik.files.importers.headings import (
    IGNORE,
    KEEP,
    Headings,
    heading_key,
    heading_keys,
    spellings,
)

ColumnMap = Mapping[str, str | None]

SEPARATORS = {",": "a comma", ";": "a semicolon", "\t": "a tab", "|": "a bar"}

#: How far down a file its headings may be.
MOST_TITLE_ROWS = 50
SAMPLE_ROWS = 5
_NAME_OF = re.compile(r"names? of (?!.*\b(player|father|mother|spouse|leader|ruler)\b)")


@dataclass(slots=True)
class Layout:
    grid: Grid
    #: The position of the headings among the grid's rows.
    top: int
    headings: dict[int, str]
    #: The column of each field that the grid has.
    fields: dict[str, int]
    ignored: set[int]
    #: The columns that the GM mapped.
    mapped: set[int]
    #: Further columns of a field that is a list, such as "Aim 2", and that field.
    more: dict[int, str] = with_default(default_factory=dict)

    def cell(self, row: Row, field: str) -> Cell:
        first = row[self.fields.get(field, -1)]
        rest = [row[at] for at, it in self.more.items() if it == field and row[at] != ""]
        return "\n".join(map(text_of, [first, *rest])).strip() if rest else first

    def where(self, row: Row, field: str) -> str:
        return self.grid.where(row, self.headings[self.fields[field]])

    def filled(self, column: int) -> list[Cell]:
        return [row[column] for row in self.grid.rows[self.top + 1 :] if row[column] != ""]

    def others(self) -> dict[int, str]:
        """The columns that are no field, and hold something."""
        taken = {*self.fields.values(), *self.ignored, *self.more}
        return {at: it for at, it in self.headings.items() if at not in taken and self.filled(at)}

    def offer(self, findings: Findings, fields: Headings, otherwise: str) -> None:
        """Note what a GM needs in order to map the columns."""
        taken = {column: field for field, column in self.fields.items()}
        taken |= self.more | dict.fromkeys(self.ignored, IGNORE)
        findings.fields = list(dict.fromkeys([*fields, otherwise, IGNORE]))
        findings.columns |= {it: taken.get(at, otherwise) for at, it in self.headings.items()}
        findings.sample += [
            {heading: text_of(row[at]) for at, heading in self.headings.items()}
            for row in self.grid.rows[self.top + 1 :][:SAMPLE_ROWS]
        ]

    def body(self, findings: Findings) -> Iterator[Row]:
        """The rows of data. What is not data is reported."""
        grid, header = self.grid, self.grid.rows[self.top]
        if self.top:
            titles = quoted(" ".join(row.filled().values())[:60] for row in grid.rows[: self.top])
            findings.assumed.append(f"{grid.where(header)} holds the headings. Not read: {titles}.")
        headings = [fold(text) for text in header.filled().values()]
        for row in grid.rows[self.top + 1 :]:
            filled = row.filled()
            texts = list(filled.values())
            if [fold(text) for text in texts] == headings:
                findings.assumed.append(f"{grid.where(row)} repeats the headings.")
            elif grid.separator and texts[0].startswith("# ") and len(texts) == 1:
                findings.left_out.append(f'{grid.where(row)}: "{texts[0]}" is a comment.')
            elif grid.separator and max(filled) >= len(header.cells):
                raise PolitikError(
                    f"{grid.where(row)} has {counted(max(filled) + 1, 'cell')}, but there are "
                    f"headings for {len(header.cells)}. Put quotation marks around a cell that "
                    f"has {SEPARATORS.get(grid.separator, grid.separator)} in it, or add a heading."
                )
            else:
                yield row


class Matcher:
    """Matches headings to fields: the GM's own mapping first, then the usual names."""

    def __init__(
        self,
        fields: Headings,
        required: tuple[str, ...],
        columns: ColumnMap | None,
        beside: Collection[str] = (),
    ) -> None:
        """A column may be mapped to a field `beside` the others, and is then kept as well."""
        self.beside = beside
        self.required = required
        self.usual = spellings(fields)
        self.chosen: dict[str, tuple[str, str]] = {}
        if not isinstance(columns, Mapping | None):
            raise PolitikError(
                either(
                    'columns= maps headings to fields, such as {"Who": "name"}.',
                    "Choose how each is read under “Columns”.",
                )
            )
        self._columns = {str(key): str(to or IGNORE) for key, to in (columns or {}).items()}
        self._choices = {heading_key(each): each for each in [*fields, *beside, KEEP, IGNORE]}

    def prepare(self, grids: list[Grid]) -> None:
        """Check the GM's mapping against the file. It may be written either way round."""
        present = {key: text for grid in grids for key, text in _possible_headings(grid).items()}
        for heading, field in self._columns.items():
            forward = fold(heading) in present and heading_key(field) in self._choices
            # {"name": "Group"} says where the names are, even beside a column Name.
            required = heading_key(heading) in self.required and heading_key(field) in self.beside
            if (
                (required or not forward)
                and fold(field) in present
                and heading_key(heading) in self._choices
            ):
                heading, field = field, heading
            if fold(heading) not in present:
                raise unknown("column", heading, present.values())
            if heading_key(field) not in self._choices:
                raise unknown("field", field, self._choices.values())
            self.chosen[fold(heading)] = heading, self._choices[heading_key(field)]

    def recall(
        self, grids: list[Grid], earlier: Mapping[str, str]
    ) -> tuple[dict[str, str], set[str]]:
        """Add what still fits of an earlier mapping, whose headings are folded.

        Returns what was added, and the headings whose field the GM has now given to another.
        """
        given, shared = dict(self.chosen), (KEEP, IGNORE, *self.beside)
        taken: dict[str, str] = {}
        displaced: set[str] = set()
        for present in map(_possible_headings, grids):
            filled = {to for key, (_, to) in given.items() if key in present and to not in shared}
            for key, field in earlier.items():
                if key in present and key not in given and heading_key(field) in self._choices:
                    if field in filled:
                        displaced.add(key)
                    else:
                        taken[present[key]] = field
        taken = {it: field for it, field in taken.items() if fold(it) not in displaced}
        self.chosen |= {fold(it): (it, field) for it, field in taken.items()}
        return taken, displaced

    def fits(self, layout: Layout) -> bool:
        return all(field in layout.fields for field in self.required)

    def layout(self, grid: Grid) -> Layout:
        """The likeliest reading of a grid, which may lack a required field."""
        rows = grid.rows[: 1 if grid.headed else MOST_TITLE_ROWS]
        widths = [len(row.filled()) for row in rows]
        best, best_score = None, (0, False, 0)
        for top, row in enumerate(rows):
            fields, ranks = self._fields(row.filled())
            if not all(field in fields for field in self.required):
                continue
            # Below a full row, "Faction" is a value in a column of types, and no heading.
            certain = all(ranks[field] <= 1 for field in self.required)
            if not certain and max(widths[:top], default=0) >= max(widths[top], 2):
                continue
            score = (1, widths[top] > 1, len(fields))
            if score > best_score:
                best, best_score = top, score
        # A lone "Factions" above a wider table is its title.
        if best is not None and widths[best] == 1 and min(widths[best + 1 :], default=0) > 1:
            best = None if len(rows[best].cells) == 1 or not grid.separator else best
        if best is None:
            best = next(top for top, width in enumerate(widths) if width >= 0.6 * max(widths))
        headings = _headings(grid, best)
        mapped = {
            at: self.chosen[fold(it)][1] for at, it in headings.items() if fold(it) in self.chosen
        }
        ignored = {at for at, field in mapped.items() if field == IGNORE}
        return Layout(grid, best, headings, self._fields(headings)[0], ignored, set(mapped))

    def _fields(self, headings: Mapping[int, str]) -> tuple[dict[str, int], dict[str, int]]:
        fields: dict[str, int] = {}
        ranks: dict[str, int] = {}
        for column, heading in headings.items():
            whole, first = heading_keys(heading)
            field, rank = self.usual.get(whole, (KEEP, 0))
            # Not for ties, where "From / To" is the corner of a matrix.
            if field == KEEP and first in self.usual and self.required == ("name",):
                field, rank = self.usual[first][0], self.usual[first][1] + 1
            if field == KEEP and self.required == ("name",) and _NAME_OF.match(fold(heading)):
                field, rank = "name", 1
            if fold(heading) in self.chosen:
                field, rank = self.chosen[fold(heading)][1], -1
            if field in (KEEP, IGNORE, *self.beside):
                continue
            if rank == ranks.get(field) == -1 and fold(headings[fields[field]]) != fold(heading):
                both = quoted([headings[fields[field]], heading])
                raise PolitikError(f"Two columns are mapped to {field}: {both}. Choose one.")
            if field not in fields or rank < ranks[field]:
                fields[field], ranks[field] = column, rank
        return fields, ranks


def _possible_headings(grid: Grid) -> dict[str, str]:
    return {
        fold(text): text
        for top, row in enumerate(grid.rows[:MOST_TITLE_ROWS])
        for text in ((_headings(grid, top) if top < 5 else {}) | row.filled()).values()
    }


def _headings(grid: Grid, top: int) -> dict[int, str]:
    """A distinct heading for every column that has one, or has something in it."""
    written = grid.rows[top].filled()
    below = grid.rows[top + 1 :]
    headings: dict[int, str] = {}
    seen: set[str] = set()
    for column in range(max(len(row.cells) for row in grid.rows[top:])):
        if column in written or any(row[column] != "" for row in below):
            letter = get_column_letter(column + 1)
            heading = written.get(column, f"Column {letter}")
            headings[column] = f"{heading} (column {letter})" if fold(heading) in seen else heading
            seen.add(fold(heading))
    return headings

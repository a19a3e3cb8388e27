"""Marks of secrecy in a table. One that cannot be understood keeps the secret."""

import re
from dataclasses import dataclass

from politik.core.names import fold
from politik.files.importers.cells import NOTHING, Cell, detail_in, line_of
from politik.files.importers.columns import Layout
from politik.files.importers.findings import Findings
from politik.files.importers.grids import Grid, Row
from politik.files.importers.guesses import KNOWN, SECRECY, SECRET
from politik.files.importers.obsidian.marks import Mark, is_mark_key, mark_in, marks_title
from politik.files.importers.obsidian.wikilinks import words_of

_UNSURE = re.compile(
    r"(\?+|maybe|perhaps|partly|partial\w*|mostly|tbd|(yes|no|until|not|for now)\b.*)"
)


def _key(heading: str) -> str:
    """Of "Hidden? (y/n)", and of a nested "flags.hidden"."""
    return re.sub(r"\([^()]*\)", "", heading).rstrip(". ").rpartition(".")[2]


def _mark(heading: str, cell: Cell) -> Mark | None:
    text = line_of(detail_in(cell))
    mark = mark_in(_key(heading), text) if text else None
    return None if mark and not mark.understood and fold(text) in NOTHING else mark


def secret_mark(findings: Findings, where: str, cell: Cell, heading: str = "secret") -> bool | None:
    """Whether a mark says secret. None if it says nothing."""
    if (mark := _mark(heading if is_mark_key(_key(heading)) else "secret", cell)) is None:
        return None
    if not mark.understood:
        findings.doubts.append(
            f'{where}: "{line_of(cell):.60}" says neither secret nor public, so it is kept secret.'
        )
    return mark.secret if mark.understood else True


def holds_marks(heading: str, cells: list[Cell]) -> bool:
    """Many a column Secret says what the secret is, and many a column Known what is known."""
    marks = [mark for cell in cells if (mark := _mark(heading, cell))]
    if any(mark.understood for mark in marks):
        return True
    if words_of(heading) in ("secret", "known", "public", "gm secret", "dm secret"):
        return any(_UNSURE.fullmatch(fold(line_of(cell))) for cell in cells)
    return bool(marks) and any(len(line_of(cell).split()) < 4 for cell in cells)


def under_secret_title(findings: Findings, grid: Grid) -> bool:
    """Whether a whole table is secret, as under a heading "GM only"."""
    if not marks_title(grid.title):
        return False
    return findings.guess(SECRECY, f"table {grid.title}", SECRET, "All that is in it") != KNOWN


@dataclass(slots=True)
class RowMarks:
    """All that says of a table's rows whether they are secret. One mark of secrecy is enough."""

    findings: Findings
    layout: Layout
    #: Besides the field "secret".
    columns: list[int]
    all_secret: bool

    @classmethod
    def of(cls, findings: Findings, layout: Layout, own: bool = False) -> "RowMarks":
        """In a table of our `own`, any other column is a detail."""
        columns = [
            column
            for column, heading in layout.others().items()
            if not own and column not in layout.mapped
            if holds_marks(heading, layout.filled(column))
        ]
        for column in columns:
            findings.assumed.append(f'"{layout.headings[column]}" says what is secret.')
        return cls(findings, layout, columns, not own and under_secret_title(findings, layout.grid))

    def secret(self, row: Row) -> bool | None:
        first = [self.layout.fields["secret"]] if "secret" in self.layout.fields else []
        said = [self._in(row, column) for column in (*first, *self.columns)]
        return True if self.all_secret or any(said) else False if False in said else None

    def _in(self, row: Row, column: int) -> bool | None:
        heading = self.layout.headings[column]
        if column in self.columns and not is_mark_key(_key(heading)):
            # Such as Status, which is about something else unless it says "hidden".
            return True if _mark(heading, row[column]) == Mark(True) else None
        if row[column] == "" and _mark(heading, "no") == Mark(True):
            self.findings.assumed.append(f'A blank under "{heading}" is secret.')
            return True
        return secret_mark(
            self.findings, self.layout.grid.where(row, heading), row[column], heading
        )


def without_marks(heading: str) -> str:
    """The "Allies" of "Secret allies", and of "gm_only.allies"."""
    marks = r"\b(secret|hidden|private|unrevealed|gm|dm|only|true|real|public|known)\b"
    return re.sub(marks, "", words_of(heading.rstrip(". ").rpartition(".")[2]))

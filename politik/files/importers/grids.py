"""A table as it stands in a file, before anything is known about its headings."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from politik.files.importers.cells import Cell, as_cell, line_of
from politik.files.importers.limits import MOST_COLUMNS, check_shape


@dataclass(frozen=True, slots=True)
class Row:
    #: As the GM's editor or spreadsheet counts it.
    number: int
    cells: list[Cell]

    def __getitem__(self, column: int) -> Cell:
        return self.cells[column] if 0 <= column < len(self.cells) else ""

    def filled(self) -> dict[int, str]:
        return {column: line_of(cell) for column, cell in enumerate(self.cells) if cell != ""}


@dataclass(slots=True)
class Grid:
    #: The file, and the sheet if it has sheets.
    name: str
    #: The name of the sheet, or the heading above the table.
    title: str = ""
    #: No blank ones.
    rows: list[Row] = field(default_factory=list)
    row_word: str = "row"
    #: What keeps the cells apart, in a text file.
    separator: str = ""
    #: True for a workbook's sheet, which stands alone. Other tables in one file belong together.
    is_sheet: bool = False
    #: True if the first row is certain to hold the headings.
    headed: bool = False
    #: Headings that a reader made up, whose columns are not kept with the actor.
    unkept: set[str] = field(default_factory=set)
    #: By row number and column, the cells that are empty only because their formulas failed.
    failed: set[tuple[int, int]] = field(default_factory=set)

    @property
    def decimal_comma(self) -> bool:
        return self.separator == ";"

    def fill(self, rows: Iterable[tuple[int, Sequence[object]]]) -> "Grid":
        width = 0
        for number, values in rows:
            if len(values) > MOST_COLUMNS and any(isinstance(it, str) and it for it in values):
                check_shape(self.name, 0, len(values))
            cells = [as_cell(value) if value != "" else "" for value in values]
            if any(cell != "" for cell in cells):
                self.rows.append(Row(number, cells))
                width = max(width, len(cells))
                check_shape(self.name, len(self.rows) - 1, width)
        return self

    def where(self, row: Row, column: str = "") -> str:
        place = f"{self.name}, {self.row_word} {row.number}"
        return in_column(place, column) if column else place


def in_column(where: str, column: str) -> str:
    return f'{where}, column "{column}"'

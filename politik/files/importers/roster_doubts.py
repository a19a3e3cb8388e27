"""What in a roster can be read, but probably not as the GM meant it."""

import re
from collections.abc import Mapping

from rapidfuzz import fuzz

from politik.core.names import fold
from politik.files.importers.advice import map_columns
from politik.files.importers.cells import line_of
from politik.files.importers.columns import Layout
from politik.files.importers.findings import Findings, quoted
from politik.files.importers.grids import Row
from politik.files.importers.headings import KEEP, TIE_COLUMNS, Headings, heading_key

#: How alike a heading and a field must be, out of 100, for one to be a slip for the other.
ALIKE = 80


def doubt_headings(
    findings: Findings, layout: Layout, usual: Mapping[str, tuple[str, int]], own: Headings
) -> None:
    """Columns that are only kept, though they seem meant for a field."""
    absent = [field for field in (*own, *TIE_COLUMNS) if field not in layout.fields]
    for column, heading in layout.others().items():
        if column in layout.mapped or findings.columns.get(heading) != KEEP:
            continue
        field, _ = usual.get(heading_key(heading), ("", 0))
        if field != "name" and field in layout.fields:
            findings.doubts.append(
                f'"{layout.headings[layout.fields[field]]}" was read as {field}, '
                f'so "{heading}" is only kept with each actor.'
            )
        elif not field and (near := _nearest(heading, absent)):
            findings.doubts.append(
                f'"{heading}" is only kept with each actor. Did you mean {near}? '
                f"Then {map_columns({heading: near})}."
            )


def _nearest(heading: str, fields: list[str]) -> str | None:
    slips = [it for it in fields if fuzz.ratio(heading_key(heading), heading_key(it)) >= ALIKE]
    words = [word for word in re.findall(r"\w+", fold(heading)) if word in fields]
    return next(iter(slips + words), None)


def doubt_rows(findings: Findings, layout: Layout, rows: list[Row], own: Headings) -> None:
    """Rows that became actors, though they look like captions, footnotes or fields."""
    grid = layout.grid
    names = {row.number: line_of(layout.cell(row, "name")) for row in rows}
    fields = [it for it in names.values() if heading_key(it) in (*own, *TIE_COLUMNS)]
    if 2 * len(fields) > len(rows) and len(layout.fields) == 1 and layout.others():
        findings.doubts.append(
            f"{grid.name}: {quoted(fields, 3)} became actors. If the table has a column for each "
            "actor, undo, and turn it so that it has a row for each."
        )
    full = [row.number for row in rows if len(row.filled()) > 1]
    if not full:
        return
    capitals = any(names[number].isupper() for number in full)
    # Blank rows are not among a grid's rows, so they show as a leap in the numbers.
    gap = next((at for at in range(full[-1], rows[-1].number + 1) if at not in names), None)
    for row in rows:
        name = names[row.number]
        caption = name.endswith(":") or (name.isupper() and len(name) > 4 and not capitals)
        footnote = gap is not None and row.number > gap
        if len(row.filled()) == 1 and (caption or footnote):
            findings.doubts.append(
                f'{grid.where(row)}: "{name}" became an actor, but may be a '
                f"{'footnote' if footnote else 'caption'}. If so, undo, and delete that row."
            )


def likeliest_names(layout: Layout) -> str:
    """The heading of the column that looks most like names, and least like codes."""

    def likeness(column: int) -> tuple[bool, int]:
        texts = {line_of(cell) for cell in layout.filled(column)}
        names = sum(it[0].isupper() and not it.isupper() and len(it.split()) < 6 for it in texts)
        return "name" in fold(layout.headings[column]), names

    return layout.headings[max(others, key=likeness)] if (others := layout.others()) else "Who"

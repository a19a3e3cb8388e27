"""Matrices: how each row's actor stands toward each column's."""

import re
from collections import Counter
from dataclasses import dataclass

from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.files.importers.advice import BOTH_WAYS
from politik.files.importers.cells import NOTHING, Cell, is_total, line_of, text_of
from politik.files.importers.columns import MOST_TITLE_ROWS
from politik.files.importers.findings import Directory, Findings, TieRow, loose, quoted
from politik.files.importers.grids import Grid, Row
from politik.files.importers.headings import ACTOR_SPELLINGS, heading_key
from politik.files.importers.labels import link_kin
from politik.files.importers.limits import MOST_TIES, within
from politik.files.importers.name_resolver import NameResolver
from politik.files.importers.secrecy import under_secret_title
from politik.files.importers.sentiments import (
    NO_TIE,
    STANCES,
    Gauge,
    Value,
    is_number_or_sign,
    word_key,
)

#: How many rows and columns are looked at to tell whether a table is a matrix.
SAMPLE = 30


@dataclass(slots=True)
class Matrix:
    grid: Grid
    top: int
    #: The column that holds the rows' labels.
    side: int
    labels: dict[int, str]
    #: The share of the columns' labels that are rows' labels too.
    agreement: float

    @property
    def rows(self) -> list[Row]:
        return self.grid.rows[self.top + 1 :]


def find_matrix(grid: Grid, words: dict[str, int]) -> Matrix | None:
    """The reading of a grid as a matrix, if it has one."""
    found = []
    for top, header in enumerate(grid.rows[: 1 if grid.headed else MOST_TITLE_ROWS]):
        rows = grid.rows[top + 1 :]
        if not rows:
            break
        side = min(min(row.filled()) for row in rows[:SAMPLE])
        # R, and a selection copied without its corner, leave the headings one cell short.
        short = len(header.cells) + 1 == len(rows[0].cells) and header[side] != ""
        shift = short and loose(line_of(header[side])) == loose(line_of(rows[0][side]))
        labels = {at + shift: it for at, it in header.filled().items() if at + shift > side}
        if len(labels) < 2:
            continue
        names = Directory(line_of(row[side]) for row in rows)
        agreement = sum(bool(names.find(label)) for label in labels.values()) / len(labels)
        cells = [row[at] for row in rows[:SAMPLE] for at in list(labels)[:SAMPLE] if row[at] != ""]
        values = sum(_is_value(cell, words) for cell in cells)
        cornered = header[side] == "" or len(labels) == len(rows)
        distinct = len(set(map(fold, labels.values()))) > 1
        named = not any(names.find(text_of(cell)) for cell in cells if not is_number_or_sign(cell))
        if distinct and ((agreement > 0.5 and named) or (cornered and values > 0.7 * len(cells))):
            found.append(Matrix(grid, top, side, labels, agreement))
            if agreement > 0.5 or header[side] == "":
                break
    return max(found, key=lambda matrix: matrix.agreement, default=None)


def _is_value(cell: Cell, words: dict[str, int]) -> bool:
    return is_number_or_sign(cell) or word_key(text_of(cell)) in words or _is_gap(text_of(cell))


def _is_gap(text: str) -> bool:
    return not text or word_key(text) in NO_TIE or text in NOTHING


def read_matrix(matrix: Matrix, resolver: NameResolver, gauge: Gauge, mutual: bool) -> None:
    findings, grid = resolver.findings, matrix.grid
    if matrix.top:
        titles = quoted(" ".join(row.filled().values())[:60] for row in grid.rows[: matrix.top])
        findings.assumed.append(
            f"{grid.where(grid.rows[matrix.top])} holds the headings. Not read: {titles}."
        )
    written = Counter(cell for row in matrix.rows for cell in row.cells[matrix.side + 1 :])
    filled = sum(
        n for cell, n in written.items() if text_of(cell) != "0" and not _is_gap(text_of(cell))
    )
    within(findings.source, filled - len(matrix.rows), MOST_TIES, "ties")
    rows = _labelled_rows(matrix, findings)
    values = all(word_key(label) in gauge.words or _is_gap(label) for label in rows)
    if rows and values and not matrix.agreement:
        raise PolitikError(
            f"{grid.name} has no names for its rows: they start with {quoted(rows, 3)}. "
            "Put each row's actor in the first column."
        )
    columns = _column_names(matrix, rows, findings, gauge.words)
    sources = {label: _actor(resolver, grid.where(row), label) for label, row in rows.items()}
    header = grid.rows[matrix.top]
    targets = {
        at: sources.get(label) or _actor(resolver, grid.where(header, label), label)
        for at, label in columns.items()
    }
    cells: list[tuple[str, str, Value]] = []
    for label, row in rows.items():
        if beyond := [
            it for at, it in row.filled().items() if at not in (matrix.side, *matrix.labels)
        ]:
            raise PolitikError(f"{grid.where(row)} has {quoted(beyond, 3)} under no heading.")
        for at, target in targets.items():
            if not (source := sources[label]) or not target or row[at] == "":
                continue
            if source != target:
                cells.append((source, target, Value(grid.where(row, matrix.labels[at]), row[at])))
            elif not _is_gap(text_of(row[at])):
                findings.assumed.append("The diagonal is not read: nobody has a tie to themselves.")
    findings.read.append(
        f"{grid.name}: a matrix of {len(rows)} by {len(columns)}, row toward column."
    )
    gauge.fillers = True
    sentiments = gauge.read([value for _, _, value in cells])
    given, before = set(), len(findings.ties)
    secret = under_secret_title(findings, grid) or None
    for (source, target, value), sentiment in zip(cells, sentiments, strict=True):
        if sentiment is not None:
            word = word_key(text_of(value.cell))
            label = word if word in gauge.words and word not in STANCES else ""
            tie = TieRow(value.where, source, target, sentiment, label, secret)
            findings.ties += [tie, tie.mirror()] if mutual else [tie]
            given.add((source, target))
    link_kin(findings, findings.ties[before:])
    if not mutual and len(given) > 1 and not any(pair[::-1] in given for pair in given):
        findings.doubts.append(f"Only one direction of each pair is filled in. {BOTH_WAYS}")


def _actor(resolver: NameResolver, where: str, label: str) -> str | None:
    return resolver.name(where, label) if resolver.ids else resolver.add(where, label)


def _labelled_rows(matrix: Matrix, findings: Findings) -> dict[str, Row]:
    grid, columns = matrix.grid, Directory(matrix.labels.values())
    header = grid.rows[matrix.top].filled()
    rows: dict[str, Row] = {}
    seen = Directory()
    for row in matrix.rows:
        label, filled = line_of(row[matrix.side]), row.filled()
        remark = len(filled) == 1 and not any(
            _stands_for(column, [label]) or column == str(len(rows) + 1)
            for column in matrix.labels.values()
        )
        if filled == header:
            findings.assumed.append(f"{grid.where(row)} repeats the headings.")
        elif not label or (not columns.find(label) and (remark or is_total(label))):
            findings.left_out.append(
                f"{grid.where(row)} is no actor's: {quoted(filled.values(), 3)}."
            )
        elif first := seen.exactly(label):
            findings.left_out.append(
                f'{grid.where(row)}: "{label}" is there twice. '
                f"The first counts ({grid.where(rows[first])})."
            )
        else:
            rows[label] = row
            seen.add(label)
    return rows


def _column_names(
    matrix: Matrix, rows: dict[str, Row], findings: Findings, words: dict[str, int]
) -> dict[int, str]:
    """For each column, the label of the row that is the same actor's, or else its own."""
    known, labels = Directory(rows), dict(matrix.labels)
    for at, label in matrix.labels.items():
        notes = ACTOR_SPELLINGS.get(heading_key(label), ("",))[0] == "notes"
        cells = [row[at] for row in rows.values() if row[at] != ""]
        prose = len(labels) > len(rows) and cells and not any(_is_value(it, words) for it in cells)
        if not known.find(label) and (notes or prose or is_total(label)):
            findings.left_out.append(
                f'{matrix.grid.name}: the column "{labels.pop(at)}" is no actor\'s.'
            )
    names = {at: known.find(label) for at, label in labels.items()}
    free = [label for label in rows if label not in names.values()]
    in_order = dict(zip(labels, rows, strict=True)) if len(labels) == len(rows) else {}
    # An empty diagonal shows that rows and columns are the same actors.
    hollow = all(
        rows[it][at] in (0, "0") or _is_gap(text_of(rows[it][at])) for at, it in in_order.items()
    )
    for at, label in labels.items():
        if names[at]:
            continue
        longer = _stands_for(label, free)
        beside = in_order.get(at)
        if beside in longer or len(longer) == 1:
            names[at] = beside if beside in longer else longer[0]
            findings.assumed.append(f'The column "{label}" is {names[at]}.')
        elif beside in free and hollow:
            names[at] = beside
            findings.doubts.append(f'The column "{label}" is taken for {beside}, by its position.')
    columns = {at: names[at] or label for at, label in labels.items()}
    for name, count in Counter(map(fold, columns.values())).items():
        if count > 1:
            both = [labels[at] for at in columns if fold(columns[at]) == name]
            raise PolitikError(
                f"{matrix.grid.name}: the columns {quoted(both)} stand for one actor. "
                "Head each column as its row is."
            )
    return columns


def _stands_for(short: str, names: list[str]) -> list[str]:
    """The names of which this could be a shortening: by their words, or else their initials."""
    parts = re.findall(r"\w+", loose(short))
    words = {name: re.findall(r"\w+", fold(name)) for name in names}
    by_words = [
        name
        for name in names
        if parts and all(any(word.startswith(part) for word in words[name]) for part in parts)
    ]
    letters = "".join(parts)
    return by_words or [
        name for name in names if letters and letters in "".join(word[0] for word in words[name])
    ]

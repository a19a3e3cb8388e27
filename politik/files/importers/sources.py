"""From whatever the GM hands over, to grids. The content tells the format, not the extension."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from politik.core.errors import PolitikError
from politik.core.names import fold, match
from politik.core.voices import either
from politik.files.importers.findings import Findings
from politik.files.importers.foundry import documents_in, foundry_table
from politik.files.importers.grids import Grid
from politik.files.importers.headings import ACTORS_SHEET, TO_READ
from politik.files.importers.json_tables import json_tables
from politik.files.importers.limits import Upload, check_shape, check_size, decode, load, parse_json
from politik.files.importers.link_tables import set_links_aside
from politik.files.importers.own_words import TOKEN_HEADING
from politik.files.importers.text_tables import read_text
from politik.files.importers.workbooks import OLD_EXCEL, ZIP, read_workbook

File = str | os.PathLike[str] | Upload
Source = File | pd.DataFrame | Sequence[Mapping[str, Any]]

PASTED = "The pasted text"
FRAME = "The DataFrame"
LIST = "The list"
GRAPH = "The graph"
NAMELESS = (PASTED, FRAME, LIST, GRAPH)

_FENCE = re.compile(r"^```\w*[ \t]*(?=\r?$)", re.MULTILINE)


def is_file(source: object) -> bool:
    return isinstance(source, str | os.PathLike | Upload)


def located(source: object) -> Path | Upload:
    if isinstance(source, Upload):
        return source
    if not isinstance(source, str | os.PathLike) or "\0" in str(source) or source == "":
        raise PolitikError(
            either(
                f"{source!r:.60} cannot be imported. Give the path of a file.",
                "That cannot be imported. Choose a file.",
            )
        )
    if str(source).startswith(("http://", "https://")):
        raise PolitikError(
            "politik fetches nothing from the web. Download the file, and give that."
        )
    return Path(source).expanduser()


def opened(source: object) -> Upload:
    """A file's bytes. Text of several lines, or JSON, is taken to be pasted."""
    if isinstance(source, str) and ("\n" in source or source.startswith(("[{", '["', '{"'))):
        source = Upload(PASTED, source.encode(errors="replace"))
    file = located(source)
    file = load(file) if isinstance(file, Path) else file
    check_size(file.name, len(file.data))
    return file


def read_grids(findings: Findings, source: Source, sheet: str | None = None) -> list[Grid]:
    grids = [grid for grid in _every_grid(findings, source) if grid.rows]
    grids = set_links_aside(findings, [it for it in grids if not it.title.endswith(TO_READ)])
    if not grids:
        raise PolitikError(f"{findings.source} is empty: it has no table to import.")
    titles = list(dict.fromkeys(grid.title for grid in grids if grid.title))
    findings.sheets = titles if len(titles) > 1 else []
    # Links are read together with the actors whom they join.
    if sheet is None or fold(str(sheet)) in (fold(it.title) for it in findings.link_tables):
        return grids
    title = match("sheet", sheet, titles)
    findings.cast = [it for it in grids if it.is_sheet and title != it.title == ACTORS_SHEET]
    return [grid for grid in grids if grid.title == title]


def _every_grid(findings: Findings, source: Source) -> list[Grid]:
    if isinstance(source, pd.DataFrame):
        findings.source = FRAME
        return [_of_frame(source)]
    if isinstance(source, list | tuple):
        findings.source = LIST
        return list(
            json_tables(findings, [list(it) if isinstance(it, tuple) else it for it in source])
        )
    file = opened(source)
    findings.source = file.name
    if file.data.startswith((ZIP, OLD_EXCEL)):
        return [_without_tokens(grid) for grid in read_workbook(findings, file)]
    # Text copied from a chat or a wiki comes in a code fence. Its lines keep their numbers.
    text = _FENCE.sub("", decode(file))
    if _is_json(file.name, text.lstrip()):
        data = _json_or_lines(file.name, text)
        if documents := documents_in(data):
            return [foundry_table(findings, documents)]
        return list(json_tables(findings, data))
    return read_text(file.name, text)


def _without_tokens(grid: Grid) -> Grid:
    """They mean something only to the campaign that exported the workbook."""
    columns = [it.cells.index(TOKEN_HEADING) for it in grid.rows[:5] if TOKEN_HEADING in it.cells]
    for row in grid.rows if columns else ():
        row.cells[columns[0] : columns[0] + 1] = [""]
    grid.rows = [row for row in grid.rows if not columns or row.filled()]
    return grid


def _json_or_lines(name: str, text: str) -> Any:
    """A pack of Foundry's has a document on each line."""
    lines = [line.strip() for line in re.split(r"\r\n?|\n", text)]
    if sum(map(bool, lines)) < 2 or not all(it[:1] + it[-1:] in ("{}", "") for it in lines):
        return parse_json(name, text)
    check_shape(name, len(lines) - 1, 0)
    return [parse_json(f"{name}, line {n}", it) for n, it in enumerate(lines, start=1) if it]


def _is_json(name: str, text: str) -> bool:
    opens = text[:1] in ("[", "{") and text[1:200].lstrip()[:1] in ('"', "{", "[", "]", "}")
    return opens or (name.lower().endswith(".json") and text[:1] in ("[", "{", "/"))


def _of_frame(frame: pd.DataFrame) -> Grid:
    check_shape(FRAME, *frame.shape)
    headings: list[object] = list(frame.columns)
    rows = frame.to_numpy(dtype=object).tolist()
    if frame.index.name is not None or not pd.api.types.is_integer_dtype(frame.index):
        headings = [frame.index.name, *headings]
        rows = [[label, *row] for label, row in zip(frame.index, rows, strict=True)]
    numbered = isinstance(frame.columns, pd.RangeIndex)
    return Grid(FRAME, headed=not numbered).fill(
        enumerate(rows, start=1) if numbered else enumerate([headings, *rows])
    )

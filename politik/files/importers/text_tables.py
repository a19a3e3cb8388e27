"""Tables in text: CSV and its kin, and Markdown."""

import csv
import html
import io
import re
from collections import Counter
from collections.abc import Iterator

from politik.core.errors import PolitikError
from politik.files.importers.grids import Grid
from politik.files.importers.headings import KNOWN_HEADINGS, heading_key
from politik.files.importers.limits import MOST_COLUMNS, MOST_ROWS, within
from politik.files.importers.obsidian.marks import marks_title

SEPARATORS = "\t;,|"
_END = "\0"
_RULE_CELL = re.compile(r"\s*:?-+:?\s*")
_PIPE = re.compile(r"(?<!\\)\|")
_WIKILINK = re.compile(r"(?<!\\)\[\[([^\[\]|]+?)(?:\\?\|([^\[\]]*))?\]\]")
_LINK = re.compile(r"(?<!\\)\[([^\[\]]+)\]\([^()]*\)")
_EMPHASIS = re.compile(r"(?<![\\\w])(\*{1,3}|_{1,3}|`)(?=\S)([^*_`]+)(?<![\s\\])\1(?!\w)")


def read_text(name: str, text: str) -> list[Grid]:
    if _END in text:
        raise PolitikError(
            f"{name} is no table: it has NUL characters. Save it as CSV in UTF-8, or as xlsx."
        )
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # Excel can leave a million empty rows below the data.
    text = text[: len(text.rstrip("\n\t ,;")) + MOST_COLUMNS]
    within(name, text.count("\n"), 2 * MOST_ROWS + MOST_COLUMNS, "lines")
    return _markdown_tables(name, text) or [_delimited(name, text)]


def _delimited(name: str, text: str) -> Grid:
    if hint := re.match(r'"?sep=(.)"?[\t;,]*(?=\n)', text, re.IGNORECASE):
        separator, text = hint[1], text[hint.end() :]
    else:
        separator = max(SEPARATORS, key=lambda each: _fit(text[:20_000], each))
    return Grid(name, separator=separator).fill(_records(name, text, separator))


def _fit(start: str, separator: str) -> tuple[int, int, int]:
    """How well a separator explains a file. csv.Sniffer is misled by titles and decimal commas."""
    rows = [row for row in csv.reader(io.StringIO(start), delimiter=separator) if len(row) > 1]
    headings = (sum(heading_key(cell) in KNOWN_HEADINGS for cell in row) for row in rows[:30])
    widths = Counter(map(len, rows))
    return min(max(headings, default=0), 2) // 2, len(rows), max(widths.values(), default=0)


def _records(name: str, text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    if separator == "\t":
        # A spreadsheet copies a cell such as "Big" Tom just as it is.
        text = re.sub(r'(?<![^\t\n])"([^"\t\n]+)"( *[^"\s][^"\t\n]*)', r'"""\1""\2"', text)
    lines = io.StringIO(f"{text}\n{_END}")
    number = 0
    try:
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            number += 1
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                raise PolitikError(f"{name}, row {number}: a quotation mark is never closed.")
            yield number, cells
    except csv.Error as error:
        raise PolitikError(
            f"{name}, row {number + 1}: {error}. Is a quotation mark left open?"
        ) from None


def _markdown_tables(name: str, text: str) -> list[Grid]:
    lines = [line.lstrip("> \t") for line in text.split("\n")]
    tables: list[tuple[str, list[tuple[int, list[str]]]]] = []
    title, inside = "", False
    secret: tuple[int, str] | None = None
    for number, line in enumerate(lines, start=1):
        if _is_rule(line) and number > 1 and "|" in lines[number - 2] and not inside:
            tables.append((title, [(number - 1, _cells(lines[number - 2]))]))
            inside = True
        elif inside and "|" in line:
            tables[-1][1].append((number, _cells(line)))
        elif line.strip():
            inside = False
            if line.startswith("#"):
                level, title = len(line) - len(line.lstrip("#")), plain(line.strip("# "))
                # All that is nested under a secret heading is secret.
                if secret and level > secret[0]:
                    title = f"{secret[1]}: {title}"
                else:
                    secret = (level, title) if marks_title(title) else None
        # A blank line ends a table only if another starts below it.
        if inside and number < len(lines) - 1 and not line.strip() and _is_rule(lines[number + 1]):
            inside = False
    return [Grid(name, title, row_word="line", separator="|").fill(rows) for title, rows in tables]


def _is_rule(line: str) -> bool:
    return "|" in line and all(map(_RULE_CELL.fullmatch, line.strip().strip("|").split("|")))


def _cells(line: str) -> list[str]:
    line = _WIKILINK.sub(lambda link: link[1].rsplit("/")[-1], line.strip())
    cells = _PIPE.split(line.removeprefix("|"))
    return [plain(cell) for cell in (cells[:-1] if cells[-1] == "" else cells)]


def plain(markdown: str) -> str:
    """A line of Markdown as it reads."""
    text = _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", markdown.strip()))
    text = re.sub(r"(?<!\\)<br ?/?>", "\n", text)
    return re.sub(r"\\([^\w\s]|_)|&#?\w+;", lambda found: found[1] or html.unescape(found[0]), text)

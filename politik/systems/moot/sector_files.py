"""Traveller sector files: T5 tab delimited, T5 column delimited, and the legacy layouts."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TypeAlias

import pandas as pd

from politik.core.errors import PolitikError, warn
from politik.core.guards import guarded
from politik.core.names import fold, listed
from politik.files.importers.cells import line_of
from politik.files.importers.findings import quoted
from politik.files.importers.limits import MOST_ROWS, decode, within
from politik.files.importers.sources import File, opened
from politik.files.importers.text_tables import read_text

EHEX = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ"
SUBSECTORS = "ABCDEFGHIJKLMNOP"
#: Every hex of a sector.
MOST_WORLDS = 32 * 40
COLUMNS = ["name", "hex", "uwp", "subsector", "population"]

_UWP = r"[A-Z?][0-9A-Z?]{6}-[0-9A-Z?]"
_LEGACY = re.compile(rf"(\d{{4}})\s*({_UWP})(?!\S)", re.IGNORECASE)
#: A hex before a mistyped UWP, one whose dash is lost, or a UWP without a hex.
_NEARLY = re.compile(
    r"\d{4}\s+[A-Z?]\S{3,8}-\S"
    r"|\d{4}\s*(?i:[A-HXY?](?=(?:[A-Z]*[\d?]){3})[0-9A-Z?]{5})"
    r"|\b[A-HXY][0-9A-F?]{6}-[0-9A-Z?]\b"
)
_TYPOGRAPHIC_DASH = re.compile(r"(?<=[A-Z?][0-9A-Z?]{6})[−–—‒‐‑](?=[0-9A-Z?](?!\w))")
_DASHES = re.compile(r"\s*-+(\s+-+)+\s*")
_BARE = re.compile(rf"(?<![^\s,;:|]){_UWP}(?![^\s,;|])", re.IGNORECASE)
_BARE_OR_MISTYPED = re.compile(
    rf"{_BARE.pattern}|\b[A-HXY](?=(?:[A-Z?]*\d){{3}})[0-9A-Z?]{{4,8}}(?:-\w*)?", re.IGNORECASE
)
#: What tells a sector file from bare UWPs: a hex before a UWP, or a heading.
_SECTOR = re.compile(rf"(?<!\d)\d{{4}}[\s,;][^\n]{{0,60}}?{_UWP}|\bhex\b", re.IGNORECASE)
_SUBSECTOR_NAME = re.compile(r"^#\s*Subsector ([A-P]):(.+)$", re.MULTILINE)

Worlds: TypeAlias = "File | pd.DataFrame | pd.Series[str] | Sequence[str]"
#: A world's name and population digit.
Home = dict[str, object]
#: Its line in the file, and its name, hex and UWP.
Found = tuple[int, str, str, str]


@guarded
def read_worlds(path: File, subsector: str | None = None) -> pd.DataFrame:
    """Read a Traveller sector file: a row a world, with name, hex, uwp, subsector and population.

    `subsector` keeps only its worlds: a letter from A to P, or a name that the file's comments
    give. `population` is the UWP's digit, and is missing where the file has "?". Those worlds are
    named in a warning.
    """
    file = opened(path)
    frame, doubts = _sector(file.name, decode(file), subsector)
    if unknown := list(frame["name"][frame["population"].isna()]):
        warn(f"{file.name}: the population of {quoted(unknown)} is unknown.")
    for doubt in doubts + _doubled(frame):
        warn(f"{file.name}: {doubt}")
    return frame


def _doubled(frame: pd.DataFrame) -> list[str]:
    shared = sorted(set(frame["hex"][frame["hex"].duplicated()]))
    return [f"More than one world is in hex {quoted(shared)}. All are kept."] if shared else []


def _sector(file: str, text: str, subsector: str | None) -> tuple[pd.DataFrame, list[str]]:
    within(file, text.count("\n"), MOST_ROWS, "lines")
    letter = None if subsector is None else _letter(text, subsector)
    text = _TYPOGRAPHIC_DASH.sub("-", text)
    lines = ["" if _is_comment(line) else line for line in text.splitlines()]
    rows = list(_find(file, lines))
    found = [row for row in rows if row[2] or row[3]]
    skipped = [str(row[0]) for row in rows if not (row[2] or row[3])]
    doubts = [f"Left out, for want of a hex and a UWP: line {listed(skipped[:12])}."] * bool(
        skipped
    )
    if not found:
        raise PolitikError(
            f"{file} has no worlds. Each needs a hex and a UWP, such as 0101 A788899-C."
        )
    # A fault in another subsector is no reason to refuse this one.
    wanted = [row for row in found if letter is None or _subsector_of(row[2]) in (letter, None)]
    if not wanted:
        present = ", ".join(sorted({str(_subsector_of(row[2])) for row in found}))
        raise PolitikError(f"{file} has no worlds in subsector {letter}, only in {present}.")
    worlds = [_world(file, *row) for row in wanted]
    return pd.DataFrame(worlds, columns=COLUMNS).astype({"population": "Int64"}), doubts


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith(("#", "$", "@"))


def _letter(text: str, subsector: str) -> str:
    letters: dict[str, str] = {fold(name): letter for letter, name in _SUBSECTOR_NAME.findall(text)}
    letters |= {fold(letter): letter for letter in SUBSECTORS}
    if fold(str(subsector)) not in letters:
        raise PolitikError(
            f"A subsector is a letter from A to P, or a name in the file, not “{subsector}”."
        )
    return letters[fold(str(subsector))]


def _subsector_of(hex_: str) -> str | None:
    across, down = divmod(int(hex_), 100) if re.fullmatch(r"\d{4}", hex_) else (0, 0)
    if not (1 <= across <= 32 and 1 <= down <= 40):
        return None
    return SUBSECTORS[(down - 1) // 10 * 4 + (across - 1) // 8]


def _find(file: str, lines: list[str]) -> Iterator[Found]:
    for top, line in enumerate(lines):
        if {"hex", "uwp"} <= set(re.findall(r"\w+", fold(line))):
            below = next((at for at in range(top + 1, len(lines)) if lines[at].strip()), top)
            if _DASHES.fullmatch(lines[below]):
                return _in_columns(lines, line, below)
            if {"hex", "uwp"} <= {fold(it).strip('"') for it in re.split(r"[\t,;|]", line)}:
                return _delimited(file, [""] * top + lines[top:])
    return _legacy(file, lines)


def _delimited(file: str, lines: list[str]) -> Iterator[Found]:
    header, *rows = read_text(file, "\n".join(lines))[0].rows
    places = {fold(heading): column for column, heading in header.filled().items()}
    for row in rows:
        name, hex_, uwp = (line_of(row[places.get(key, -1)]) for key in COLUMNS[:3])
        if fold(uwp) != "uwp":
            # A spreadsheet drops the zero from 0101.
            yield row.number, name, hex_.zfill(4) if len(hex_) == 3 else hex_, uwp


def _in_columns(lines: list[str], header: str, dashes: int) -> Iterator[Found]:
    starts = [run.start() for run in re.finditer("-+", lines[dashes])]
    spans = [slice(*ends) for ends in zip(starts, [*starts[1:], None], strict=True)]
    places = {fold(header[span]): span for span in spans}
    name_at, hex_at, uwp_at = (places.get(key, slice(0)) for key in COLUMNS[:3])
    for number, line in enumerate(lines[dashes + 1 :], start=dashes + 2):
        if not line.strip():
            continue
        name, hex_, uwp = line[name_at], line[hex_at].strip(), line[uwp_at].strip()
        # A long name pushes the rest of its row to the right.
        pushed = re.search(rf"(?:(\d{{4}})\s+)?({_UWP})(?!\S)", line)
        if pushed and not re.fullmatch(_UWP, uwp.upper()):
            hex_first = hex_at.start < (name_at.start or 0)
            name = line[name_at.start : pushed.start(2) if hex_first else pushed.start()]
            hex_, uwp = hex_ if hex_first else pushed[1] or "", pushed[2]
        yield number, line_of(name), hex_, uwp


def _legacy(file: str, lines: list[str]) -> Iterator[Found]:
    for number, line in enumerate(lines, start=1):
        if found := _LEGACY.search(line):
            yield number, line_of(line[: found.start()]).rstrip("+"), found[1], found[2]
        elif found := re.match(rf"\s*(\d{{4}})\s+(\S.{{0,60}}?)\s+({_UWP})(?!\S)", line):
            yield number, line_of(found[2]), found[1], found[3]
        elif _NEARLY.search(line):
            raise PolitikError(
                f'{file}, line {number}: "{line_of(line)[:50]}" looks like a world, but has no hex '
                "and UWP such as 0101 A788899-C. Correct it, or start the line with #."
            )


def _world(file: str, line: int, name: str, hex_: str, uwp: str) -> list[object]:
    if (subsector := _subsector_of(hex_)) is None:
        raise PolitikError(f'{file}, line {line}, Hex: "{hex_}" is not a hex from 0101 to 3240.')
    return [name or hex_, hex_, uwp.upper(), subsector, _population(f"{file}, line {line}", uwp)]


def _population(where: str, uwp: str) -> int | None:
    digit = uwp.upper()[4:5]
    if not re.fullmatch(_UWP, uwp.upper()) or digit not in f"{EHEX}?":
        raise PolitikError(f'{where}, UWP: "{uwp}" is not a UWP such as A788899-C.')
    return None if digit == "?" else EHEX.index(digit)


def home_worlds(source: Worlds, subsector: str | None = None) -> tuple[list[Home], list[str]]:
    """The worlds of a Moot from a table, a sector file or bare UWPs, and any doubts about them."""
    if isinstance(source, pd.DataFrame):
        return _of_frame(source, subsector)
    if isinstance(source, pd.Series | list | tuple):
        source = "".join(f"{each}\n" for each in source) or "\n"
    elif isinstance(source, str) and _BARE.search(source):
        source += "\n"
    file = opened(source)
    text = _TYPOGRAPHIC_DASH.sub("-", decode(file))
    if _SECTOR.search(text) or not _BARE.search(text) or subsector is not None:
        frame, doubts = _sector(file.name, text, subsector)
        homes, more = _of_frame(frame, None)
        return homes, doubts + more
    homes = list(islice(_bare(file.name, text), MOST_WORLDS + 1))
    within(file.name, len(homes), MOST_WORLDS, "worlds")
    return homes, []


def _bare(file: str, text: str) -> Iterator[Home]:
    """UWPs without hexes: one to a line, with or without a name, or many in a row."""
    for number, line in enumerate(text.splitlines(), start=1):
        if not line.strip() or _is_comment(line):
            continue
        where, start = f"{file}, line {number}", 0
        if not _BARE_OR_MISTYPED.search(line):
            raise PolitikError(f'{where}: "{line_of(line)[:50]}" has no UWP such as A788899-C.')
        for uwp in _BARE_OR_MISTYPED.finditer(line):
            name = line_of(line[start : uwp.start()].strip(" \t,;:|"))
            yield {"name": name, "population": _population(where, uwp[0])}
            start = uwp.end()


def _of_frame(frame: pd.DataFrame, subsector: str | None) -> tuple[list[Home], list[str]]:
    frame = frame.reset_index(drop=frame.index.name in (None, *frame.columns))
    frame = frame.rename(columns=lambda heading: fold(str(heading)))
    if not {"uwp", "population"} & set(frame.columns):
        raise PolitikError("The table of worlds needs a column uwp or population.")
    if subsector is not None:
        if "subsector" not in frame.columns:
            raise PolitikError("The table of worlds has no column subsector to choose by.")
        frame = frame[frame["subsector"] == _letter("", subsector)]
        if frame.empty:
            raise PolitikError(f"The table has no worlds in subsector {subsector}.")
    within("The table", len(frame), MOST_WORLDS, "worlds")
    homes: list[Home] = []
    for number, row in enumerate(frame.to_dict("records"), start=1):
        digit = row.get("population")
        if "population" not in row:
            digit = _population(f"Row {number}", str(row["uwp"]).strip())
        name = "" if pd.isna(row.get("name")) else line_of(str(row["name"]))
        homes.append({"name": name, "population": None if pd.isna(digit) else digit})
    doubts = _doubled(frame) if "hex" in frame.columns else []
    if len(letters := set(frame.get("subsector", ()))) > 1:
        doubts.append(
            f"These worlds lie in {len(letters)} subsectors, and all were counted. "
            "Name a subsector to keep to one."
        )
    return homes, doubts

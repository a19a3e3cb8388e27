"""Traveller sector files: T5 tab delimited, T5 column delimited, and the legacy layouts."""

import re
import warnings
from collections.abc import Iterator

import pandas as pd

from politik.core.errors import PolitikError, PolitikWarning
from politik.core.names import fold
from politik.files.importers.cells import line_of
from politik.files.importers.haul import quoted
from politik.files.importers.limits import MOST_ROWS, decode, within
from politik.files.importers.sources import File, opened
from politik.files.importers.text_tables import read_text

EHEX = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ"
SUBSECTORS = "ABCDEFGHIJKLMNOP"
COLUMNS = ["name", "hex", "uwp", "subsector", "population"]

_UWP = r"[A-Z?][0-9A-Z?]{6}-[0-9A-Z?]"
_LEGACY = re.compile(rf"(\d{{4}})\s+({_UWP})(?!\S)", re.IGNORECASE)
_NEARLY = re.compile(r"\d{4}\s+[A-Z?]\S{3,8}-\S|\b[A-HXY][0-9A-F?]{6}-[0-9A-Z?]\b")
_DASHES = re.compile(r"\s*-+(\s+-+)+\s*")

#: Its line in the file, and its name, hex and UWP.
Found = tuple[int, str, str, str]


def read_worlds(path: File, subsector: str | None = None) -> pd.DataFrame:
    """Read a Traveller sector file: a row a world, with name, hex, uwp, subsector and population.

    `subsector` is a letter from A to P, and keeps only its worlds. `population` is the UWP's
    digit, and is missing where the file has "?". Those worlds are named in a warning.
    """
    letter = None if subsector is None else str(subsector).strip().upper()
    if letter not in (None, *SUBSECTORS):
        raise PolitikError(f"A subsector is a letter from A to P, not {subsector!r}.")
    file = opened(path)
    text = decode(file)
    within(file.name, text.count("\n"), MOST_ROWS, "lines")
    lines = [
        "" if line.lstrip().startswith(("#", "$", "@")) else line for line in text.splitlines()
    ]
    worlds = [_world(file.name, *found) for found in _find(file.name, lines)]
    if not worlds:
        raise PolitikError(
            f"{file.name} has no worlds. Each needs a hex and a UWP, such as 0101 A788899-C."
        )
    frame = pd.DataFrame(worlds, columns=COLUMNS).astype({"population": "Int64"})
    if letter:
        present = ", ".join(sorted(set(frame["subsector"])))
        frame = frame[frame["subsector"] == letter].reset_index(drop=True)
        if frame.empty:
            raise PolitikError(
                f"{file.name} has no worlds in subsector {letter}, only in {present}."
            )
    if unknown := list(frame["name"][frame["population"].isna()]):
        _warn(f"{file.name}: the population of {quoted(unknown)} is unknown.")
    if shared := sorted(set(frame["hex"][frame["hex"].duplicated()])):
        _warn(f"{file.name} has more than one world in hex {', '.join(shared)}. All are kept.")
    return frame


def _warn(message: str) -> None:
    warnings.warn(message, PolitikWarning, stacklevel=3)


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
    uwp = uwp.upper()
    across, down = divmod(int(hex_), 100) if re.fullmatch(r"\d{4}", hex_) else (0, 0)
    if not (1 <= across <= 32 and 1 <= down <= 40):
        raise PolitikError(f'{file}, line {line}, Hex: "{hex_}" is not a hex from 0101 to 3240.')
    if not re.fullmatch(_UWP, uwp) or uwp[4] not in f"{EHEX}?":
        raise PolitikError(f'{file}, line {line}, UWP: "{uwp}" is not a UWP such as A788899-C.')
    subsector = SUBSECTORS[(down - 1) // 10 * 4 + (across - 1) // 8]
    return [name or hex_, hex_, uwp, subsector, None if uwp[4] == "?" else EHEX.index(uwp[4])]

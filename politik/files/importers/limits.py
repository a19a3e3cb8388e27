"""The most that an import takes, and the checks that refuse more before it costs anything."""

import io
import json
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from politik.core.errors import PolitikError
from politik.core.names import near_match
from politik.core.voices import either

MEGABYTE = 1_000_000
MOST_BYTES = 20 * MEGABYTE
MOST_UNPACKED = 100 * MEGABYTE
MOST_PICTURED = 1000 * MEGABYTE
MOST_FILES = 50_000
MOST_ROWS = 100_000
MOST_COLUMNS = 2_000
MOST_CELLS = 2_000_000
MOST_NESTING = 32
MOST_ACTORS = 5_000
MOST_TIES = 100_000

Endings = str | tuple[str, ...]

_JSON_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_UTF8_FLAG = 0x800
_BRACKET = re.compile(r"[\[\]{}]")


@dataclass(frozen=True, slots=True)
class Upload:
    """A file that is in memory, not on disk."""

    name: str
    data: bytes


def within(name: str, amount: int, most: int, what: str) -> None:
    if amount > most:
        raise PolitikError(
            f"{name} has too many {what}: the limit is {most:,}. Import a smaller part of it."
        )


def check_size(name: str, size: int, most: int = MOST_BYTES, state: str = "") -> None:
    if size > most:
        raise PolitikError(
            f"{name} is too large{state}: {size / MEGABYTE:,.1f} MB, "
            f"and the limit is {most // MEGABYTE} MB."
        )


def check_shape(name: str, rows: int, columns: int) -> None:
    within(name, rows, MOST_ROWS, "rows")
    within(name, columns, MOST_COLUMNS, "columns")
    within(name, rows * columns, MOST_CELLS, "cells")


def check_nesting(name: str, depth: int) -> None:
    if depth > MOST_NESTING:
        raise PolitikError(f"{name} is nested too deeply: the limit is {MOST_NESTING} levels.")


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turn what the file system refuses into a refusal of ours."""
    try:
        yield
    except FileNotFoundError:
        beside = [each.name for each in path.parent.glob("*")]
        near = near_match(path.name, beside)
        hint = f'Did you mean "{near}"?' if near else f"Looked in {path.parent.resolve()}."
        raise PolitikError(f'There is no file or folder "{path}". {hint}') from None
    except OSError as error:
        raise PolitikError(f'"{path!s:.300}" cannot be read: {error.strerror}.') from None


def load(path: Path) -> Upload:
    with reading(path):
        check_size(path.name, path.stat().st_size)
        if not path.is_file():
            how = either("use import_vault", "choose “An Obsidian vault” under “What to import”")
            raise PolitikError(f'"{path}" is not a file. For a folder of notes, {how}.')
        return Upload(path.name, path.read_bytes())


def decode(file: Upload) -> str:
    # With these settings the first encoding that fits wins. By default the library judges how much
    # like prose a text looks, and takes many a UTF-8 table with minus signs for cp1252.
    best = from_bytes(
        file.data,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        steps=1,
        chunk_size=1,
        threshold=100,
        preemptive_behaviour=False,
    ).best()
    if best is None:
        raise PolitikError(f"{file.name} cannot be read as text. Save it again in UTF-8.")
    return str(best)


def parse_json(name: str, text: str) -> Any:
    depth = 0
    for bracket in _BRACKET.finditer(_JSON_STRING.sub("", text)):
        depth += 1 if bracket[0] in "[{" else -1
        check_nesting(name, depth)

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if found.setdefault(key, value) is not value and found[key] != value:
                raise PolitikError(f'{name} gives "{key}" twice, with different values. Keep one.')
        return found

    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except ValueError as error:
        raise PolitikError(f"{name} is not valid JSON: {error}.") from None


@contextmanager
def open_zip(source: Path | Upload) -> Iterator[zipfile.ZipFile]:
    """Members are only ever read into memory, so their paths can lead nowhere."""
    file = source if isinstance(source, Path) else io.BytesIO(source.data)
    with reading(source if isinstance(source, Path) else Path(source.name)):
        try:
            with zipfile.ZipFile(file) as archive:
                within(source.name, len(archive.infolist()), MOST_FILES, "files")
                yield archive
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise PolitikError(f"{source.name} cannot be unpacked: {error}.") from None


def check_unpacked(name: str, members: Sequence[zipfile.ZipInfo]) -> None:
    check_size(name, sum(each.file_size for each in members), MOST_UNPACKED, " when unpacked")


def unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Upload:
    with archive.open(member) as file:
        # With a length, no more is inflated than the archive owns up to.
        return Upload(_name_of(member), file.read(member.file_size))


def _name_of(member: zipfile.ZipInfo) -> str:
    """macOS writes names in decomposed UTF-8, and does not say so."""
    name = member.filename
    if not member.flag_bits & _UTF8_FLAG:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name)


def unpack_each(source: Path | Upload, wanted: Callable[[str], bool]) -> Iterator[Upload]:
    """These files, one at a time. One that is past the limit for a file is passed over."""
    if isinstance(source, Path) and source.is_dir():
        for name, path in _walk(source):
            if wanted(name) and _wanted(name, "") and path.is_file():
                with suppress(PolitikError):
                    yield Upload(name, load(path).data)
        return
    with open_zip(source) as archive:
        room = MOST_PICTURED
        for member in archive.infolist():
            name, fits = _name_of(member), member.file_size <= min(MOST_BYTES, room)
            if fits and wanted(name) and _wanted(name, ""):
                room -= member.file_size
                yield unpack(archive, member)


def unpack_all(source: Path | Upload, suffix: Endings) -> list[Upload]:
    """The files of one kind in a zip, or in the folder that it was unpacked to, by path."""
    if isinstance(source, Path):
        with reading(source):
            if source.is_dir():
                return _in_folder(source, suffix)
    with open_zip(source) as archive:
        members = [each for each in archive.infolist() if _wanted(each.filename, suffix)]
        check_unpacked(source.name, members)
        for member in members:
            check_size(member.filename, member.file_size)
        return sorted((unpack(archive, each) for each in members), key=lambda file: file.name)


def _in_folder(folder: Path, suffix: Endings) -> list[Upload]:
    paths: dict[str, Path] = {}
    size = 0
    with reading(folder):
        for name, path in _walk(folder):
            if _wanted(name, suffix) and path.is_file():
                check_size(folder.name, size := size + path.stat().st_size, MOST_UNPACKED)
                paths[name] = path
    return [Upload(name, load(paths[name]).data) for name in sorted(paths)]


def _walk(folder: Path) -> Iterator[tuple[str, Path]]:
    """All that is no folder, by its path from this one."""
    waiting, seen = [("", folder)], 0
    with reading(folder):
        while waiting:
            above, inside = waiting.pop()
            for path in sorted(inside.iterdir(), key=str):
                within(folder.name, seen := seen + 1, MOST_FILES, "files")
                if path.is_dir() and not path.is_symlink() and not path.name.startswith("."):
                    check_nesting(folder.name, above.count("/") + 1)
                    waiting.append((f"{above}{path.name}/", path))
                else:
                    yield above + path.name, path


def _wanted(path: str, suffix: Endings) -> bool:
    hidden = any(part.startswith((".", "__MACOSX")) for part in path.split("/"))
    return path.lower().endswith(suffix) and not hidden

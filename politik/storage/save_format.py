"""Reading and writing the lines of a `.politik` file.

A line is one JSON object. The bulky parts of a step come last, each after a tab. JSON has no raw
tab inside a string, so they can be found, and put aside for later, without being parsed.
"""

import json
import zlib
from codecs import BOM_UTF8
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, NamedTuple, cast

from pydantic import ValidationError

from politik.core.arguments import adapter
from politik.core.errors import PolitikError
from politik.core.journal import Entry, Reading
from politik.storage.lazy_list import LazyList
from politik.storage.migrations import FORMAT
from politik.storage.packing import packed_turn, unpacked, unpacked_line, unpacked_size
from politik.storage.patches import Document, Edit
from politik.storage.records import Header, Record, Step

_PARTS: dict[str, Any] = {
    "patch": tuple[Edit, ...],
    "entries": tuple[Entry, ...],
    "readings": tuple[Reading, ...],
}
_CHECK = b'{"check":"%08x",'
_CHECK_LENGTH = len(_CHECK % 0)

#: Lines of a file, each with its number there.
Lines = list[tuple[int, bytes]]


def header_line(header: Header) -> bytes:
    fields = {"app": "politik", "format": FORMAT, **asdict(header)}
    return json.dumps(fields, ensure_ascii=False).encode()


class Line(NamedTuple):
    """A record as it stands in the file, less the line's end."""

    text: bytes
    record: Record
    patch_size: int = 0
    #: The whole world after a step, if the line holds it.
    snapshot: memoryview | None = None


def line_for(record: Record, snapshot: Document | None = None) -> Line:
    parts = {}
    if isinstance(record, Step):
        for name, shape in _PARTS.items():
            if items := getattr(record, name):
                parts[name] = adapter(shape).dump_json(tuple(items), exclude_defaults=True)
        if snapshot:
            parts["world"] = adapter(Document).dump_json(snapshot)
        if record.readings:
            # Only turns are packed, so what the GM wrote stays readable in its own step.
            parts = packed_turn(parts)
        record = replace(record, patch=(), entries=(), readings=())
    head = adapter(Record).dump_json(record, exclude_defaults=True)[1:-1]
    rest = (b'"%b":%b' % (name.encode(), part) for name, part in parts.items())
    body = b",\t".join([head, *rest]) + b"}"
    return skim(_CHECK % zlib.crc32(body) + body)


def skim(text: bytes) -> Line:
    """Read the head of a line that is as it was saved. Raises ValueError if it is no record."""
    parts, end = {}, len(text)
    while (tab := text.rfind(b"\t", 0, end)) > 0:
        colon = text.index(b":", tab)
        parts[text[tab + 2 : colon - 1].decode()] = memoryview(text)[colon + 1 : end - 1]
        end = tab
    record = adapter(Record).validate_json(text[: end - 1] + b"}")
    if isinstance(record, Step):
        unparsed: dict[str, Any] = {
            name: LazyList(parts[name], adapter(shape))
            for name, shape in _PARTS.items()
            if name in parts
        }
        record = replace(record, **unparsed)
    return Line(text, record, unpacked_size(parts.get("patch", b"")), parts.get("world"))


def read_snapshot(snapshot: memoryview) -> Document:
    world: Document = adapter(Document).validate_json(unpacked(snapshot))
    return world


def read_header(path: Path, line: bytes) -> Header | None:
    """None if the line is no header. A newer format is refused."""
    try:
        fields = json.loads(line)
        if fields["app"] != "politik" or fields["format"] < 1:
            return None
        if fields["format"] > FORMAT:
            raise PolitikError(
                f"{path.name} was saved by a newer politik (format {fields['format']}; this one "
                f"reads up to {FORMAT}). Upgrade politik to open it. The file is untouched."
            )
        return cast(Header, adapter(Header).validate_python(fields))
    except (ValueError, KeyError, TypeError, RecursionError):
        return None


def with_present_header(content: bytes) -> bytes | None:
    """A save of an older format, with a header that says the present one. None for any other.

    Its other lines stay as they are, since each moment is migrated as it is read.
    """
    first, _, rest = content.removeprefix(BOM_UTF8).lstrip().partition(b"\n")
    try:
        fields = json.loads(first)
        older = fields["format"] < FORMAT
    except (ValueError, KeyError, TypeError):
        return None
    header = json.dumps({**fields, "format": FORMAT}, ensure_ascii=False).encode()
    return header + b"\n" + rest if older else None


def numbered_lines(content: bytes) -> Lines:
    """The lines that are not blank, less what an editor may have put around them."""
    lines = (raw.strip().removeprefix(BOM_UTF8).lstrip() for raw in content.split(b"\n"))
    return [(number, line) for number, line in enumerate(lines, start=1) if line]


def lines_of_play(content: bytes) -> list[bytes]:
    """The intact lines that tell what was played: all but the header and the settings."""
    lines = (line for _, line in numbered_lines(content))
    return [line for line in lines if is_as_saved(line) and not is_record(line, "setting")]


def is_record(line: bytes, kind: str) -> bool:
    """Whether a saved line begins as a record of this kind does."""
    return line.startswith(b'"record":"%b"' % kind.encode(), _CHECK_LENGTH)


def is_as_saved(line: bytes) -> bool:
    return line[:_CHECK_LENGTH] == _CHECK % zlib.crc32(memoryview(line)[_CHECK_LENGTH:])


def read_record(line: bytes) -> Record | None:
    """Read all of a line, however it is laid out. None if it is no record."""
    try:
        return cast(Record, adapter(Record).validate_json(unpacked_line(line)))
    except ValidationError:
        return None

"""Reading and writing the lines of a `.politik` file."""

import json
import zlib
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from politik.core.errors import PolitikError
from politik.storage.records import Header, Record

FORMAT = 1

_HEADER = TypeAdapter(Header)
_RECORD: TypeAdapter[Record] = TypeAdapter(Record)
_CHECK = b'{"check":"%08x",'
_CHECK_LENGTH = len(_CHECK % 0)


def header_line(header: Header) -> bytes:
    fields = {"app": "politik", "format": FORMAT, **asdict(header)}
    return json.dumps(fields, ensure_ascii=False).encode() + b"\n"


def record_line(record: Record) -> bytes:
    body = _RECORD.dump_json(record, exclude_defaults=True)[1:]
    return _CHECK % zlib.crc32(body) + body + b"\n"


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
        return _HEADER.validate_python(fields)
    except (ValueError, KeyError, TypeError, RecursionError):
        return None


def record_lines(lines: list[bytes]) -> Iterator[tuple[int, bytes]]:
    """Each line after the header that is not blank, with its number."""
    for number, raw in enumerate(lines[1:], start=2):
        if line := raw.strip():
            yield number, line


def is_as_saved(line: bytes) -> bool:
    return line[:_CHECK_LENGTH] == _CHECK % zlib.crc32(line[_CHECK_LENGTH:])


def read_record(line: bytes) -> Record | None:
    """None if the line is no record."""
    try:
        return _RECORD.validate_json(line)
    except ValidationError:
        return None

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

_RECORD: TypeAdapter[Record] = TypeAdapter(Record)
_CHECK = b'{"check":"%08x",'
_CHECK_LENGTH = len(_CHECK % 0)


class DamagedLine(Exception):
    def __init__(self, number: int, cause: str) -> None:
        self.number, self.cause = number, cause


def header_line(header: Header) -> bytes:
    fields = {"app": "politik", "format": FORMAT, **asdict(header)}
    return json.dumps(fields, ensure_ascii=False).encode() + b"\n"


def record_line(record: Record) -> bytes:
    body = _RECORD.dump_json(record, exclude_defaults=True)[1:]
    return _CHECK % zlib.crc32(body) + body + b"\n"


def read_header(path: Path, line: bytes) -> Header:
    try:
        fields = json.loads(line)
        number = fields["format"] if fields["app"] == "politik" else None
        if number > FORMAT:
            raise PolitikError(
                f"{path.name} was saved by a newer politik (format {number}; this one reads up "
                f"to {FORMAT}). Upgrade politik to open it. The file is untouched."
            )
        return TypeAdapter(Header).validate_python(fields)
    except (ValueError, KeyError, TypeError, RecursionError):
        raise PolitikError(
            f"{path.name} is not a politik campaign, or its first line is damaged or cut off. "
            "The file is untouched. If it is a campaign, restore the first line from a copy."
        ) from None


def read_records(lines: list[bytes]) -> Iterator[tuple[int, Record]]:
    """Each record after the header, with its line number."""
    for number, raw in enumerate(lines[1:], start=2):
        if not (line := raw.strip()):
            continue
        if line[:_CHECK_LENGTH] != _CHECK % zlib.crc32(line[_CHECK_LENGTH:]):
            raise DamagedLine(number, "it was edited or damaged after it was saved")
        try:
            yield number, _RECORD.validate_json(line)
        except ValidationError:
            raise DamagedLine(number, "it is no record that politik knows") from None

"""Tables in JSON: lists of records, alone or in named groups, and records by name."""

import json
from collections.abc import Iterator
from typing import Any

from politik.files.importers.findings import Findings
from politik.files.importers.grids import Grid
from politik.files.importers.headings import ACTOR_SPELLINGS, TIE_COLUMNS, heading_key
from politik.files.importers.limits import check_shape
from politik.files.importers.obsidian.marks import mark_in, marks_title
from politik.files.importers.people_columns import may_be_shown


def json_tables(findings: Findings, data: Any, title: str = "") -> Iterator[Grid]:
    name = f'{findings.source}, "{title}"' if title else findings.source
    grid = Grid(name, title, row_word="entry", headed=True)
    if isinstance(data, list) and data and all(isinstance(each, list) for each in data):
        yield Grid(name, title, row_word="entry").fill(enumerate(data, start=1))
    elif isinstance(data, list) and any(map(_is_group, data)):
        for number, each in enumerate(data, start=1):
            yield from json_tables(findings, each, f"{title} {number}".strip())
    elif isinstance(data, list):
        yield of_records(
            grid, [each if isinstance(each, dict) else {"name": each} for each in data]
        )
    elif not isinstance(data, dict):
        findings.left_out.append(f"{name} is not a list of records, and was not read.")
    elif columns := _as_columns(data):
        yield grid.fill(enumerate([list(data), *zip(*columns, strict=True)]))
    elif _is_group(data):
        for key, value in data.items():
            if isinstance(value, dict) or _holds_records(value):
                yield from json_tables(findings, value, _within(title, key))
            elif value != []:
                findings.assumed.append(f'"{key}" is not a list of records, and was not read.')
    elif data and all(isinstance(each, dict) for each in data.values()):
        named = all(_has_name(each) for each in data.values())
        records = [{"key" if named else "name": key} | each for key, each in data.items()]
        yield of_records(grid, records)
    elif _has_name(data) and not all(isinstance(each, list) for each in data.values()):
        yield of_records(grid, [data])
    else:
        for key, value in data.items():
            yield from json_tables(findings, value, _within(title, key))


def _within(title: str, key: str) -> str:
    return f"{title} {key}" if marks_title(title) else key


def _field(key: str) -> str:
    return ACTOR_SPELLINGS.get(heading_key(key), ("", 0))[0]


def _has_name(record: dict[str, Any]) -> bool:
    return any(heading_key(key) == "name" for key in record)


def _holds_records(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(each, dict) for each in value)


def _is_group(value: Any, top: bool = True) -> bool:
    """Whether it holds lists of actors, and is no actor itself."""
    if not isinstance(value, dict):
        return False
    for key, inner in value.items():
        if _holds_records(inner) and _field(key) not in TIE_COLUMNS:
            records = [each for each in inner if isinstance(each, dict)]
            if not _has_name(value) or (top and _field(key) == "name" and _has_name(records[0])):
                return True
        elif isinstance(inner, dict) and not _has_name(value):
            by_name = inner and all(isinstance(each, dict) for each in inner.values())
            if by_name or _is_group(inner, top=False):
                return True
    return False


def _as_columns(data: dict[str, Any]) -> list[list[Any]]:
    """The columns of a table that was saved a column at a time, as pandas does."""
    columns = [list(each.values()) if isinstance(each, dict) else each for each in data.values()]
    square = all(isinstance(each, list) and len(each) == len(columns[0]) for each in columns)
    named = any(heading_key(key) in ("name", "source") for key in data)
    return columns if square and named and not any(map(_holds_records, columns)) else []


def of_records(grid: Grid, records: list[dict[str, Any]]) -> Grid:
    check_shape(grid.name, len(records), 0)
    flat = [_flattened(record) for record in records]
    # Records typed by hand say "Name" in one place and "name" in the next.
    headings: dict[str, str] = {}
    for record in flat:
        for key in record:
            headings.setdefault(key.strip().casefold(), key)
    check_shape(grid.name, len(records), len(headings))
    folded = ({key.strip().casefold(): value for key, value in each.items()} for each in flat)
    rows = ([record.get(key) for key in headings] for record in folded)
    return grid.fill(enumerate([list(headings.values()), *rows]))


def _flattened(record: dict[str, Any]) -> dict[str, Any]:
    flat = {str(key): _value(each) for key, each in record.items() if not isinstance(each, dict)}
    for key, inner in record.items():
        for part, value in (_flattened(inner) if isinstance(inner, dict) else {}).items():
            # What is nested under "gm_only" keeps that mark, if it would reach the players.
            guarded = marks_title(key) and (_field(part) in TIE_COLUMNS or may_be_shown(part))
            taken = part in flat or _field(part) in ("name", "notes", "secret") or guarded
            flat[f"{key}.{part}" if taken else part] = value
    return flat


def _value(value: Any) -> Any:
    if not isinstance(value, list):
        return value
    return [_item(each) if isinstance(each, dict) else each for each in value]


def is_marked(record: dict[str, Any]) -> bool:
    marks = (mark_in(str(key), str(it)) for key, it in record.items() if it is not None)
    return any(mark and mark.secret is not False for mark in marks)


def _item(record: dict[str, Any]) -> Any:
    names = [value for key, value in record.items() if heading_key(key) in ("name", "text")]
    if names and is_marked(record):
        return f"{names[0]} (secret)"
    return names[0] if names else json.dumps(record, ensure_ascii=False, default=str)

"""A faction's clocks in one cell of a roster: "Seize the docks (3/8, fortune); Buy a judge (4)"."""

import re
from collections.abc import Mapping
from typing import Any

from politik.core.arguments import Name, checked, parameters
from politik.core.declarations import Listing, Row
from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.core.table import Table
from politik.core.world import World
from .clocks import add_clock, edit_clock, remove_clock, rename_clock
from .spelling import pace_text
from .state import City, Clock

EXTRAS = {"clocks": ("clock", "projects", "project", "faction clocks")}

_SIZE = r"(?P<filled>\d{1,9})\s*(?:/|of)\s*"
_SPELLINGS = [
    re.compile(
        rf"(?P<title>.+?)\s*[(\[](?:{_SIZE})?(?P<segments>\d{{1,9}})(?:,(?P<pace>[^()]+))?[)\]]"
    ),
    re.compile(rf"(?P<title>.+?)[\s,:]+{_SIZE}(?P<segments>\d{{1,9}})"),
]


def roster_rows(city: City, world: World) -> dict[str, Row]:
    return {
        actor: {**faction.tracks, "clocks": _cell(city, actor)}
        for actor, faction in city.factions.items()
    }


def _cell(city: City, actor: str) -> str:
    return "\n".join(_line(title, it) for title, it in city.clocks.items() if it.owner == actor)


def _line(title: str, clock: Clock) -> str:
    pace = f", {pace_text(clock.pace)}" if clock.pace else ""
    return f"{title} ({clock.filled}/{clock.segments}{pace})"


def take_extras(city: City, table: Table, actor: str, cells: Mapping[str, str]) -> None:
    listed = cells.get("clocks", "")
    if listed == _cell(city, actor):
        return
    for line in _lines(listed):
        _take_line(city, table, actor, line)


def _lines(cell: str) -> list[str]:
    return list(filter(None, map(str.strip, cell.split("\n" if "\n" in cell else ";"))))


def _take_line(city: City, table: Table, actor: str, line: str) -> None:
    given = _read(line.rstrip("; ")) | {"owner": table.name_of(actor)}
    rule: Any = add_clock
    if fold(given["title"]) in map(fold, city.clocks):
        rule, (title, clock) = edit_clock, city.find(given["title"])
        if clock.owner not in (None, actor):
            raise PolitikError(
                f"Among the clocks, “{title}” is already that of {table.name_of(clock.owner)}. "
                "Give each clock a title of its own."
            )
    rule(city, table, **parameters(rule).check(given))


def _read(line: str) -> dict[str, str]:
    for spelling in _SPELLINGS:
        if found := spelling.fullmatch(line):
            return {name: text for name, text in found.groupdict().items() if text}
    return {"title": line}


LISTING = Listing(
    _lines,
    lambda line: _read(line.rstrip("; "))["title"],
    _take_line,
    drop=lambda city, table, _, title: remove_clock(city, table, title),
    release=lambda city, table, _, title: edit_clock(city, table, title, owner=""),
    rename=lambda city, table, _, old, new: rename_clock(
        city, table, old, checked("title", Name, new)
    ),
)

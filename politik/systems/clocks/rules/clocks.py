"""Adding, changing, revealing and removing clocks."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from pydantic import Field

from politik.core.announcing import announce
from politik.core.arguments import Name, Text, none_means
from politik.core.commands import command
from politik.core.declarations import Secret, Switch, Topic
from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.core.table import Table
from politik.core.voices import either
from politik.core.world import World
from .spelling import Pace, Portents, pace_text, portents_text, segments_text
from .state import FORTUNE, City, Clock, Filled, Portent, Segments
from .ticking import fill, move, tell

CLOCKS = Topic("Clocks")
_STANDS = "“{title}” stands at {filled} of {segments}."


@command(setup=True)
def add_clock(
    city: City,
    table: Table,
    title: Name,
    segments: Segments = 6,
    owner: Name | None = None,
    pace: Pace = 0,
    portents: Portents | None = None,
    filled: Filled = 0,
    notes: Text = "",
    secret: bool = True,
) -> None:
    """Start a clock: `add_clock("Civil war", 6, portents={2: "Bread riots"})`.

    `owner` is any actor. `pace` is 0 (by hand), so many segments a turn, or "fortune", which
    rolls the first track of a faction that owns it. Its notes are always yours alone.
    """
    _refuse_taken(city, title)
    whose = table.world.find_or_party(owner) if owner else None
    clock = Clock(segments, filled, whose, pace, _in_order(portents or {}), notes, secret)
    _refuse_unsound(city, table, title, clock, filled)
    city.clocks[title] = clock
    tell(table, title, clock, "“{title}” begins, at {filled} of {segments}.", kind="setup")


@command(edits=True)
def edit_clock(
    city: City,
    table: Table,
    title: Name,
    reason: Text = "",
    *,
    segments: Segments | None = None,
    filled: Filled | None = None,
    owner: Annotated[Text | None, none_means("")] = None,
    pace: Pace | None = None,
    portents: Portents | None = None,
    notes: Annotated[Text | None, Field(title="Your notes")] = None,
) -> None:
    """Change a clock: `edit_clock("Civil war", pace=1)`.

    `owner=None` makes it nobody's. `portents` take the place of all that it has.
    """
    title, clock = city.find(title)
    before, was_full = _described(table, clock), clock.full
    if owner is not None:
        clock.owner = table.world.find_or_party(owner) if owner else None
    if portents is not None:
        clock.portents = _in_order(portents)
    clock.segments = segments or clock.segments
    clock.pace = clock.pace if pace is None else pace
    clock.notes = clock.notes if notes is None else notes
    _refuse_unsound(city, table, title, clock, filled or 0)
    # A clock that shrinks to its filled segments is full, unless it is also wound back.
    clock.filled = min(clock.filled, clock.segments)
    moved = 0 if filled is None else filled - clock.filled
    after = _described(table, clock)
    if after != before:
        for what, value in after.items():
            table.changed(None, what, before[what], value)
        actors = filter(None, [clock.owner])
        table.log("“{title}” is edited.", *actors, kind="edit", reason=reason, title=title)
    if moved:
        move(table, title, clock, moved, reason)
    elif clock.full and not was_full:
        fill(table, title, clock)


def _described(table: Table, clock: Clock) -> dict[str, str | int]:
    return {
        "segments": clock.segments,
        "owner": table.name_of(clock.owner) if clock.owner else "",
        "pace": pace_text(clock.pace),
        "portents": portents_text(clock.portents, ", "),
        "notes": clock.notes,
    }


@command()
def rename_clock(city: City, table: Table, title: Name, new_title: Name, reason: Text = "") -> None:
    """Give a clock another title. Consequences that name it follow."""
    old, clock = city.find(title)
    if old == new_title:
        return
    if fold(old) != fold(new_title):
        _refuse_taken(city, new_title)
    city.clocks = {new_title if key == old else key: it for key, it in city.clocks.items()}
    table.note_rename("clock", old, new_title)
    tell(table, new_title, clock, "“{old}” is now called “{title}”.", reason, "edit", old=old)


@command()
def reveal_clock(
    city: City, table: Table, title: Name, secret: bool = False, reason: Text = ""
) -> None:
    """Show the players a clock, its owner and the portents reached. `secret=True` hides it.

    Its pace, your notes and the portents to come stay secret.
    """
    title, clock = city.find(title)
    if clock.secret != secret:
        clock.secret = secret
        tells, filled, segments = table.identity("clock", title), clock.filled, clock.segments
        announce(
            table, secret, tells, _STANDS, reason, title=title, filled=filled, segments=segments
        )


@command()
def remove_clock(city: City, table: Table, title: Name, reason: Text = "") -> None:
    """Take a clock away. What it has done stays in the journal."""
    title, clock = city.find(title)
    tell(table, title, clock, "“{title}” is put away.", reason, "edit")
    del city.clocks[title]


def secrets(city: City, world: World, system: str) -> Iterator[Secret]:
    for title, clock in city.clocks.items():
        whose = f" of {world.name_of(clock.owner)}" if clock.owner else ""
        yield Secret(
            world.identity(f"{system}/clock", title),
            f"The clock “{title}”{whose} stands at {clock.filled} of {clock.segments}.",
            (clock.owner,) if clock.owner else (),
            not clock.secret,
            Switch(reveal_clock, {"title": title}),
            topic=CLOCKS,
        )


def _in_order(portents: Mapping[int, str]) -> tuple[Portent, ...]:
    return tuple(Portent(at, text) for at, text in sorted(portents.items()))


def _refuse_taken(city: City, title: str) -> None:
    if fold(title) in map(fold, city.clocks):
        raise PolitikError(
            f"There is already a clock called “{title}”. Choose another title, or change that one "
            + either("with edit_clock().", "on the “Clocks” page.")
        )


def _refuse_unsound(city: City, table: Table, title: str, clock: Clock, filled: int) -> None:
    size = f"“{title}” has {segments_text(clock.segments)}"
    if filled > clock.segments:
        raise PolitikError(f"{size}, so {filled} cannot be filled.")
    if clock.portents and (last := clock.portents[-1]).at > clock.segments:
        raise PolitikError(f"{size}, so it would never reach the portent at {last.at}.")
    if clock.pace == FORTUNE and clock.owner not in city.factions:
        track = city.first_track.words
        lack = (
            f"{table.name_of(clock.owner)} is no faction here, and has no {track}. Add them as one"
            if clock.owner
            else f"“{title}” has no owner. Give it to a faction"
        )
        raise PolitikError(
            f"A fortune roll goes by the owner's {track}. {lack}, or choose another pace."
        )

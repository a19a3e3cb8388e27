"""Moving clocks: by hand, and turn by turn."""

from typing import Any

from politik.core.arguments import Name, Text
from politik.core.commands import command
from politik.core.effects import Steps
from politik.core.happenings import FILLS
from politik.core.names import counted
from politik.core.table import Table
from . import fortune
from .state import City, Clock

#: The subject is a clock's title, `other` its owner, and `text` the portent.
REACHES_A_PORTENT = "reaches a portent"


@command()
def tick(city: City, table: Table, title: Name, segments: Steps = 1, reason: Text = "") -> None:
    """Fill so many segments of a clock, or with a negative number wind it back.

    It stays within empty and full.
    """
    title, clock = city.find(title)
    if not (clock.left if segments > 0 else clock.filled):
        wording = "“{title}” is already " + ("full." if segments > 0 else "empty.")
        table.log(wording, kind="clock", reason=reason, title=title)
    else:
        move(table, title, clock, segments, reason)


@command(rolls=True)
def play_turn(city: City, table: Table) -> None:
    """Move every clock by its pace.

    `rolls` are your own fortune dice, by owner: `{"Lamplighters": [6, 6, 1]}`. An owner of several
    clocks rolls for them in the order of `clocks()`.
    """
    table.next_turn()
    running = [(title, clock) for title, clock in city.clocks.items() if clock.runs(table.world)]
    for title, clock in running:
        pace = clock.pace
        gain = pace if isinstance(pace, int) else fortune.roll(city, table, title, clock)
        move(table, title, clock, gain)
    if not running:
        table.log("No clock moves by itself.", kind="clock")


def move(table: Table, title: str, clock: Clock, segments: int, reason: str = "") -> None:
    """Move a clock as far as it will go, and tell of each portent on the way and of its filling."""
    before = clock.filled
    clock.filled = max(0, min(clock.segments, before + segments))
    if table.recording:
        moved = clock.filled - before
        told = "gains {amount}, to" if moved > 0 else "loses {amount}, to" if moved else "stays at"
        wording = "“{title}” " + told + " {filled} of {segments}."
        tell(table, title, clock, wording, reason, amount=counted(abs(moved), "segment"))
    for portent in clock.portents:
        if before < portent.at <= clock.filled:
            table.happen(REACHES_A_PORTENT, title, clock.owner or "", portent.text)
            wording = "A portent of “{title}”: {text}"
            tell(table, title, clock, wording, kind="event", text=portent.text)
    if before < clock.segments <= clock.filled:
        fill(table, title, clock)


def fill(table: Table, title: str, clock: Clock) -> None:
    clock.times_filled += 1
    table.happen(FILLS, title, clock.owner or "")
    tell(table, title, clock, "“{title}” is full.", kind="event")


def tell(
    table: Table,
    title: str,
    clock: Clock,
    wording: str,
    reason: str = "",
    kind: str = "clock",
    **facts: Any,
) -> None:
    """The entry is about the owner too, but never names them, since they may be secret."""
    if table.recording:
        table.log(
            wording,
            *filter(None, [clock.owner]),
            public=not clock.secret,
            kind=kind,
            reason=reason,
            tells=table.identity("clock", title),
            title=title,
            filled=clock.filled,
            segments=clock.segments,
            **facts,
        )

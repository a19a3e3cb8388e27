"""Clocks in words and in rows, for tables, notices, dossiers and the packet."""

from collections.abc import Iterator
from math import ceil

from politik.core.chances import percent
from politik.core.declarations import Notice, Plan, RollResult, RollTable, Row, Sheet
from politik.core.world import World
from . import fortune
from .odds import when_full
from .spelling import pace_text, segments_text
from .state import FORTUNE, City, Clock

CLOCK_COLUMNS = ["title", "owner", "filled", "segments", "full", "secret"]
PORTENT_COLUMNS = ["clock", "segment", "portent", "reached"]


def owner_name(world: World, clock: Clock) -> str:
    return world.name_of(clock.owner) if clock.owner else ""


def clocks(city: City, world: World) -> list[Row]:
    return [
        {
            "title": title,
            "owner": owner_name(world, clock),
            "filled": clock.filled,
            "segments": clock.segments,
            "full": clock.full,
            "secret": clock.secret,
        }
        for title, clock in city.clocks.items()
    ]


def portents(city: City) -> list[Row]:
    return [
        {"clock": title, "segment": it.at, "portent": it.text, "reached": it.at <= clock.filled}
        for title, clock in city.clocks.items()
        for it in clock.portents
    ]


def pace_words(city: City, clock: Clock) -> str:
    if clock.pace != FORTUNE:
        return pace_text(clock.pace)
    dice = fortune.pool(city, clock)
    return f"fortune, {dice}d6" if dice else "fortune, the lower of 2d6"


def outlook(city: City, clock: Clock) -> str:
    """When a running clock will fill, or "" if that is far off."""
    if not (due := when_full(city, clock)):
        return ""
    turns, chance = due
    if chance == 1:
        return "fills this turn" if turns == 1 else f"fills in {turns} turns"
    return f"{percent(chance)} to fill " + ("this turn" if turns == 1 else f"within {turns} turns")


def _standing(city: City, world: World, clock: Clock) -> str:
    ahead = outlook(city, clock) if clock.runs(world) else ""
    return f"{clock.filled} of {clock.segments}" + (f": {ahead}" if ahead else "")


def notices(city: City, world: World, turn: int) -> Iterator[Notice]:
    for title, clock in city.clocks.items():
        if not (clock.full or clock.stopped(world)):
            whose = f" ({owner_name(world, clock)})" if clock.owner else ""
            face = clock.filled, clock.segments
            # A steady clock's turns are told beside its text, in the campaign's own time.
            if isinstance(clock.pace, int) and clock.pace:
                text = f"{title}{whose}, {clock.filled} of {clock.segments}."
                yield Notice("clock", text, ceil(clock.left / clock.pace), face)
            else:
                yield Notice(
                    "clock", f"{title}{whose}, {_standing(city, world, clock)}.", None, face
                )


def plans(city: City, world: World, name: str, actor: str) -> Iterator[Plan]:
    for title, clock in city.clocks.items():
        if clock.owner == actor:
            text = f"{title}, {_standing(city, world, clock)}"
            yield Plan(world.identity(f"{name}/clock", title), "Clock", text)


def sheets(city: City, world: World, turn: int) -> Iterator[Sheet]:
    rows: list[Row] = [
        {
            "clock": title + " (secret)" * clock.secret,
            "owner": owner_name(world, clock),
            "stands_at": "full" if clock.full else f"{clock.filled} of {clock.segments}",
            "pace": "stopped"
            if clock.stopped(world)
            else pace_words(city, clock) * bool(clock.pace),
            "notes": clock.notes,
        }
        for title, clock in city.clocks.items()
    ]
    if rows:
        yield Sheet("Every clock", rows)
    if rows := portents(city):
        yield Sheet("Portents", rows)


def roll_tables(city: City, world: World) -> Iterator[RollTable]:
    if any(clock.pace == FORTUNE for clock in city.clocks.values()):
        rules = city.rules
        critical = f"With two or more sixes, {segments_text(rules.critical_roll)}."
        yield RollTable(
            "Fortune",
            "1d6",
            f"a d6 for each point of the owner's {city.first_track.words}, and take the highest. "
            "With none, roll two and take the lower",
            [
                RollResult("1-3", 1, 3, segments_text(rules.poor_roll)),
                RollResult("4-5", 4, 5, segments_text(rules.fair_roll)),
                RollResult("6", 6, 6, segments_text(rules.good_roll), critical),
            ],
        )

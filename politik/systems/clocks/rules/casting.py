"""Invented factions, each with a clock, for a GM who wants somewhere to start."""

from itertools import count as numbers
from typing import Annotated

from pydantic import Field

from politik.core.commands import command
from politik.core.inventing import invent_name
from politik.core.names import fold
from politik.core.table import Table
from .clocks import add_clock
from .factions import add_faction
from .state import STATUS, City, Track

EMBLEMS = ["Brass", "Cinder", "Ferry", "Grey", "Heron", "Ivy", "Lantern", "Mill", "Salt", "Thorn"]
BODIES = ["Brethren", "Circle", "Company", "Court", "Guild", "Hands", "League", "Watch"]
#: A clock's title, an early portent and a late one.
PLOTS = [
    ("Buy the magistrate", "An old case is dropped", "A witness leaves town"),
    ("Take the night market", "Stalls pay a new toll", "A stall burns"),
    ("Arm the tenements", "The smiths work late", "Drilling is heard at night"),
    ("Marry into the palace", "Costly gifts are sent", "A rival suitor falls ill"),
    ("Corner the grain", "Bread gets smaller", "The bakers close at noon"),
    ("Unmask the informer", "Passwords change", "The wrong man is beaten"),
    ("Dig under the mint", "Cellars are rented", "A street subsides"),
    ("Win over the garrison", "Someone buys every round", "An order goes unheeded"),
    ("Call in the debts", "Notes change hands", "A great house sells its plate"),
    ("Raise a prophet", "A beggar is cured", "Crowds block the bridge"),
    ("Close the river", "Pilots are bribed", "A barge sinks in the channel"),
    ("Forge the old charter", "An archivist goes missing", "Lawyers are sent for"),
]
#: Nobody starts so strong that their clock is sure to race.
MOST_ROLLED = 4


@command(setup=True)
def roll_cast(city: City, table: Table, count: Annotated[int, Field(ge=1, le=200)] = 4) -> None:
    """Add factions with invented names and numbers, each with a secret fortune clock."""
    for _ in range(count):
        name = invent_name(table, EMBLEMS, BODIES)
        scores = {it.name: table.draw(it.name, _usual(city, it)) for it in city.rules.tracks}
        add_faction(city, table, name, **scores)
        taken = set(map(fold, city.clocks))
        fresh = [plot for plot in PLOTS if fold(plot[0]) not in taken]
        plot, early, late = table.draw("plot", fresh or PLOTS)
        titles = (f"{plot} {number}" if number > 1 else plot for number in numbers(1))
        title = next(each for each in titles if fold(each) not in taken)
        segments = table.draw("segments", (6, 8, 12))
        portents = {segments // 3: early, 2 * segments // 3: late}
        add_clock(city, table, title, segments, name, "fortune", portents)


def _usual(city: City, track: Track) -> range:
    if track == city.first_track:
        return range(track.nearest(1), track.nearest(MOST_ROLLED) + 1)
    # Nobody starts as the party's sworn friend or foe.
    margin = (track.high - track.low) // 4 if track.name == STATUS else 0
    return range(track.low + margin, track.high - margin + 1)

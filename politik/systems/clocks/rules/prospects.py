"""How clocks are told in a brief: what may soon happen, and what has."""

from collections.abc import Iterator
from dataclasses import replace

from politik.core.declarations import Prospect
from politik.core.tellings import told
from politik.core.world import World
from .odds import when_full
from .state import City
from .ticking import REACHES_A_PORTENT

#: How much it matters that a clock fills.
WEIGHT = 0.85

TELLINGS = {
    REACHES_A_PORTENT: told("omen", 0.55, "“{title}” drew nearer: {text}", headline="{text}")
}


def prospects(city: City, world: World, turn: int) -> Iterator[Prospect]:
    for title, clock in city.clocks.items():
        if clock.full or clock.stopped(world):
            continue
        about, share = f"{title}, {clock.filled} of {clock.segments}", clock.filled / clock.segments
        plain = Prospect(about, weight=WEIGHT, sort="clock", actor=clock.owner or "", title=title)
        if due := clock.pace and when_full(city, clock):
            turns, chance = due
            if chance == 1:
                yield replace(plain, event="it fills", turns=turns)
            else:
                yield replace(plain, event="to fill", chance=chance, turns=turns)
        elif clock.filled:
            # With no date to go by, it presses as much as it is full.
            yield replace(plain, weight=WEIGHT * share**2)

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
#: One that has stopped is worth a word only while its owner is in the news.
STOPPED_WEIGHT = 0.1
#: A hook says that a clock is almost full only within so many turns of it, or at such a share.
NEAR_TURNS, NEAR_SHARE = 2, 0.65

TELLINGS = {
    REACHES_A_PORTENT: told("omen", 0.55, "“{title}” drew nearer: {text}", headline="{text}")
}


def prospects(city: City, world: World, turn: int) -> Iterator[Prospect]:
    for title, clock in city.clocks.items():
        if clock.full:
            continue
        face, share = f"{clock.filled} of {clock.segments}", clock.filled / clock.segments
        plain = Prospect(
            f"“{title}” stands at {face}", weight=WEIGHT, actor=clock.owner or "", title=title
        )
        if clock.stopped(world):
            stopped = f"“{title}” has stopped at {face}, without {world.name_of(plain.actor)}"
            yield replace(plain, about=stopped, weight=STOPPED_WEIGHT * bool(clock.filled))
        elif due := clock.pace and when_full(city, clock):
            turns, chance = due
            event = "to fill" if turns == 1 else "to be full"
            dated = replace(
                plain, about=f"{title}, {face}", event=event, chance=chance, turns=turns
            )
            yield replace(dated, sort="clock" if turns <= NEAR_TURNS else "")
        elif clock.filled:
            # With no date to go by, it presses as much as it is full.
            yield replace(plain, weight=WEIGHT * share, sort="clock" if share >= NEAR_SHARE else "")

"""Exact chances that clocks fill, if owners keep their numbers and nothing else moves them."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from math import ceil

from politik.core.declarations import Row
from politik.core.world import World
from . import fortune
from .spelling import pace_text
from .state import City, Clock

#: The turns ahead that the odds look, and the most that a notice does.
AHEAD, FARTHEST = (2, 4, 8), 12
WORTH_TELLING, LIKELY = Fraction(1, 10), Fraction(1, 2)
Gains = tuple[tuple[int, Fraction], ...]


def gains_of(city: City, clock: Clock) -> Gains:
    """Each number of segments that a turn may bring, with its chance."""
    if isinstance(clock.pace, int):
        return ((clock.pace, Fraction(1)),)
    return tuple(fortune.gain_chances(city.rules, fortune.pool(city, clock)).items())


@lru_cache(maxsize=1024)
def by_turn(gains: Gains, needed: int, turns: int) -> tuple[Fraction, ...]:
    """The chance of having gained `needed` segments after one turn, two turns, and so on."""
    short, chances = {0: Fraction(1)}, []
    for _ in range(turns):
        after: dict[int, Fraction] = defaultdict(Fraction)
        for so_far, chance in short.items():
            for gain, its_chance in gains:
                if so_far + gain < needed:
                    after[so_far + gain] += chance * its_chance
        short = after
        chances.append(1 - sum(short.values(), Fraction(0)))
    return tuple(chances)


def fill_chances(city: City, clock: Clock, turns: int) -> tuple[Fraction, ...]:
    return by_turn(gains_of(city, clock), clock.left, turns)


def when_full(city: City, clock: Clock) -> tuple[int, Fraction] | None:
    """The turns that are worth telling of a running clock, and its chance to fill within them.

    That is the coming turn if it may well fill then, or else the first by which it likely has.
    """
    if isinstance(clock.pace, int):
        return ceil(clock.left / clock.pace), Fraction(1)
    for turns, chance in enumerate(fill_chances(city, clock, FARTHEST), start=1):
        if chance >= (WORTH_TELLING if turns == 1 else LIKELY):
            return turns, chance
    return None


def clock_odds(city: City, world: World) -> list[Row]:
    rows: list[Row] = []
    for title, clock in city.clocks.items():
        if clock.runs(world):
            chances, portent = fill_chances(city, clock, FARTHEST), clock.next_portent()
            to_portent = portent and by_turn(gains_of(city, clock), portent.at - clock.filled, 1)
            rows.append(
                {
                    "clock": title,
                    "pace": pace_text(clock.pace),
                    "to_go": clock.left,
                    "portent_this_turn": to_portent[0] if to_portent else Fraction(0),
                    "fills_this_turn": chances[0],
                    **{f"within_{turns}_turns": chances[turns - 1] for turns in AHEAD},
                }
            )
    return rows


def fortune_odds(city: City) -> list[Row]:
    """A row for each pool that the first track allows."""
    track, rows = city.first_track, list[Row]()
    fewest, most = (max(0, min(fortune.MOST_DICE, end)) for end in (track.low, track.high))
    for dice in range(fewest, most + 1):
        chances = sorted(fortune.gain_chances(city.rules, dice).items())
        mean = round(float(sum(gain * chance for gain, chance in chances)), 2)
        rows.append({"dice": dice, **{f"gains_{n}": it for n, it in chances}, "average": mean})
    return rows

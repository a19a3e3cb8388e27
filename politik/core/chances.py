"""Exact chances of plain dice."""

from collections import Counter
from fractions import Fraction
from functools import cache


@cache
def totals(count: int, sides: int) -> dict[int, Fraction]:
    """The chance of each total of `count` dice. The dict is shared: do not change it."""
    ways = Counter({0: 1})
    for _ in range(count):
        rolled: Counter[int] = Counter()
        for total, number in ways.items():
            for face in range(1, sides + 1):
                rolled[total + face] += number
        ways = rolled
    return {total: Fraction(number, sides**count) for total, number in sorted(ways.items())}


@cache
def at_least(target: int, count: int, sides: int) -> Fraction:
    return sum((p for total, p in totals(count, sides).items() if total >= target), Fraction(0))


@cache
def beats(sides: int, other_sides: int, lead: int = 0) -> Fraction:
    """The chance that one die plus `lead` shows more than another die."""
    ways = sum(max(0, min(other_sides, face + lead - 1)) for face in range(1, sides + 1))
    return Fraction(ways, sides * other_sides)


def percent(chance: float | Fraction) -> str:
    """A chance in whole percent, which rounding never turns into a certainty."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{float(chance):.0%}"

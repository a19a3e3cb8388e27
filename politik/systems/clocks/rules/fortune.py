"""The fortune roll: a d6 for each point of the owner's first track, of which the highest counts.

The roll is from the Blades in the Dark SRD (John Harper, One Seven Design, CC BY 3.0).
"""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from politik.core.table import Table
from .state import City, Clock, ClockRules

#: As many as a table throws at once. With so many, 97 rolls in 100 have two sixes.
MOST_DICE = 30


def pool(city: City, clock: Clock) -> int:
    assert clock.owner
    return max(0, min(MOST_DICE, city.factions[clock.owner].tracks[city.first_track.name]))


def roll(city: City, table: Table, title: str, clock: Clock) -> int:
    """The segments that a fortune clock gains."""
    assert clock.owner
    dice = pool(city, clock)
    faces = table.faces(clock.owner, f"fortune for {title}", dice or 2, 6)
    return _segments(city.rules, faces if dice else [min(faces)])


def _segments(rules: ClockRules, faces: Sequence[int]) -> int:
    best = max(faces)
    if best == 6:
        return rules.critical_roll if faces.count(6) > 1 else rules.good_roll
    return rules.fair_roll if best > 3 else rules.poor_roll


def result_chances(dice: int) -> tuple[Fraction, Fraction, Fraction, Fraction]:
    """Of 1-3, 4-5, one six, and two or more."""
    if not dice:
        poor, good = 1 - Fraction(3, 6) ** 2, Fraction(1, 6) ** 2
        return poor, 1 - poor - good, good, Fraction(0)
    poor, no_six = Fraction(3, 6) ** dice, Fraction(5, 6) ** dice
    one_six = dice * Fraction(1, 6) * Fraction(5, 6) ** (dice - 1)
    return poor, no_six - poor, one_six, 1 - no_six - one_six


def gain_chances(rules: ClockRules, dice: int) -> dict[int, Fraction]:
    """The chance of each number of segments."""
    gains = rules.poor_roll, rules.fair_roll, rules.good_roll, rules.critical_roll
    chances: dict[int, Fraction] = defaultdict(Fraction)
    for gain, chance in zip(gains, result_chances(dice), strict=True):
        chances[gain] += chance
    return dict(chances)

"""Exact chances: the coming week's activities and interactions, and the season's reckoning."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from math import lcm, prod

from politik.core.chances import at_least, beats
from politik.core.declarations import Row
from politik.core.limits import refuse_to_weigh
from politik.core.world import World
from .state import City
from .tables import ACTIVITIES, CONFLICT, DISCRETION, TRACKS, Track
from .targets import Targets

#: The chance of each activity.
Roll = dict[int, Fraction]
Spread = tuple[tuple[int, Fraction], ...]


def free_roll(city: City, actor: str, targets: Targets | None = None) -> Roll:
    """The chance of each activity once those with no legal target have been rolled again."""
    targets = targets or Targets(city)
    legal = [
        number
        for number in range(1, city.organizations[actor].die + 1)
        if not (toward := ACTIVITIES[number].toward) or targets.exist(actor, toward)
    ]
    return dict.fromkeys(legal, Fraction(1, len(legal)))


def _matchable_rolls(city: City) -> dict[str, Roll]:
    targets = Targets(city)
    return {
        actor: {} if organization.forced_discretion else free_roll(city, actor, targets)
        for actor, organization in city.active().items()
    }


def _ways_of_rolling(rolls: Iterable[Roll]) -> dict[tuple[int, ...], Roll]:
    """However many organizations there are, they roll in only a few ways."""
    return {tuple(roll): roll for roll in rolls}


def match_chances(city: City) -> list[list[Fraction]]:
    """The chance that each pair rolls the same number, in roster order."""
    refuse_to_weigh(len(city.active()))
    rolls = list(_matchable_rolls(city).values())
    ways = _ways_of_rolling(rolls)
    matching = {
        (one, other): sum((p * theirs.get(n, 0) for n, p in own.items()), Fraction(0))
        for one, own in ways.items()
        for other, theirs in ways.items()
    }
    keys = [tuple(roll) for roll in rolls]
    rows = [[matching[own, theirs] for theirs in keys] for own in keys]
    for place, row in enumerate(rows):
        row[place] = Fraction(0)
    return rows


def success_chance(city: City) -> Fraction:
    return at_least(city.rules.success_target, 1, city.rules.success_die)


def conflict_chance(city: City, attacker: str, defender: str) -> Fraction:
    dice = city.organizations[attacker].die, city.organizations[defender].die
    return beats(*dice, lead=0 if city.rules.defender_wins_ties else 1)


def conflict_odds(city: City, world: World) -> list[Row]:
    refuse_to_weigh(len(city.active()))
    return [
        {
            "attacker": world.name_of(actor),
            "defender": world.name_of(peer),
            "attacker_wins": conflict_chance(city, actor, peer),
        }
        for actor, roll in _matchable_rolls(city).items()
        if CONFLICT in roll
        for peer in city.legal_targets(actor, "peer")
    ]


def week_odds(city: City, world: World) -> list[Row]:
    rolls = _matchable_rolls(city)
    # The chance that nobody at all rolls each number.
    unrolled = {n: prod(1 - roll.get(n, 0) for roll in rolls.values()) for n in ACTIVITIES}
    interacts = {
        way: sum((p * (1 - unrolled[n] / (1 - p)) for n, p in own.items()), Fraction(0))
        for way, own in _ways_of_rolling(rolls.values()).items()
    }
    rows = []
    for actor, own in rolls.items():
        chances = own or {DISCRETION: Fraction(1)}
        rows.append(
            {
                "organization": world.name_of(actor),
                "die": city.organizations[actor].die,
                "interacts": interacts[tuple(own)],
                "success_roll": success_chance(city),
                **{each.name: chances.get(n, Fraction(0)) for n, each in ACTIVITIES.items()},
            }
        )
    return rows


def season_odds(city: City, world: World) -> list[Row]:
    """The chance that each track ends the season past a threshold, if nobody new is oppressed."""
    rows, targets = [], Targets(city)
    for actor in city.active():
        roll = free_roll(city, actor, targets)
        row: Row = {"organization": world.name_of(actor)}
        for track in TRACKS:
            row[f"{track}_up"], row[f"{track}_down"] = reckoning(city, actor, roll, track)
        rows.append(row)
    return rows


def reckoning(city: City, actor: str, roll: Roll, track: Track) -> tuple[Fraction, Fraction]:
    organization, success = city.organizations[actor], success_chance(city)
    week = _one_week(roll, track, success)
    points: int = getattr(organization, f"{track}_points")
    weeks, threshold = city.weeks_left, city.rules.threshold

    # Each way to start: its chance, its points, and the weeks that it leaves to roll freely.
    starts = [(Fraction(1), points, weeks)]
    if organization.forced_discretion:
        point = ACTIVITIES[DISCRETION].points if track == "influence" else 0
        starts = [
            ((1 - success) ** failed * success, points + point * (1 - failed), weeks - failed - 1)
            for failed in range(weeks)
        ]
        starts.append(((1 - success) ** weeks, points - point * weeks, 0))

    up = down = Fraction(0)
    for chance, start, free_weeks in starts:
        ways = _ways(week, free_weeks)
        each = chance / ways.total()
        up += each * sum(n for total, n in ways.items() if start + total >= threshold)
        down += each * sum(n for total, n in ways.items() if start + total <= -threshold)
    return up, down


def _one_week(roll: Roll, track: Track, success: Fraction) -> Spread:
    spread: dict[int, Fraction] = {}
    for number, chance in roll.items():
        points = ACTIVITIES[number].points if ACTIVITIES[number].track == track else 0
        for change, p in ((points, success), (-points, 1 - success)):
            spread[change] = spread.get(change, Fraction(0)) + chance * p
    return tuple(sorted(spread.items()))


@lru_cache(maxsize=1024)
def _ways(week: Spread, weeks: int) -> Counter[int]:
    """How many ways lead to each total. Whole numbers are far quicker to add than Fractions."""
    if not weeks:
        return Counter({0: 1})
    denominator = lcm(*(chance.denominator for _, chance in week))
    weights = [(change, int(chance * denominator)) for change, chance in week]
    ways: Counter[int] = Counter()
    for total, number in _ways(week, weeks - 1).items():
        for change, weight in weights:
            ways[total + change] += number * weight
    return ways

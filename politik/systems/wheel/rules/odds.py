"""Exact chances: of the coming turn's Aims and events, and of a request."""

from collections import defaultdict
from fractions import Fraction

from politik.core.actors import PARTY_ID
from politik.core.chances import at_least
from politik.core.declarations import Row
from politik.core.errors import PolitikError
from politik.core.world import World
from .attempts import helpers_bonus, sphere_bonus
from .house_rules import CONFLICT_PENALTY, MOST_BONUS, TWICE, modifier
from .long_aims import team_clock
from .players import LEVERAGE, leverage_over
from .state import Court

#: The most combinations of standing Aims that one knot of conflicts may have.
MOST_CASES = 20_000
ZERO = Fraction(0)


def turn_odds(court: Court, world: World) -> list[Row]:
    """In the order of play. `success` is the roll; `achieved` allows for stalemates too.

    With long Aims, `achieved` needs the last success, and `headway` is any that stands.
    """
    teams = {court.figures[team[0]].aims[0].key or team[0]: team for team in court.teams()}
    bonus = {
        key: min(sphere_bonus(court.figures[team[0]]) + helpers_bonus(court, team), MOST_BONUS)
        for key, team in teams.items()
    }
    chances: dict[str, tuple[Fraction, Fraction]] = {}
    for key in teams:
        if key not in chances:
            knot = _knot(court, key, set(teams))
            chances |= _knot_odds(court, {each: bonus[each] for each in teams if each in knot})
    rows = []
    for key, team in teams.items():
        success, stands = chances[key]
        progress, successes = team_clock(court, team)
        achieved = stands if progress + 1 == successes else ZERO
        clock = {"headway": stands, "successes_left": successes - progress}
        for actor in team:
            figure = court.figures[actor]
            loses = 1 - success if actor == team[0] else ZERO
            rows.append(
                {
                    "figure": world.name_of(actor),
                    "aim": figure.aims[0].text,
                    "roller": world.name_of(team[0]),
                    "bonus": bonus[key],
                    "success": success,
                    "achieved": achieved,
                    "loses": loses,
                    "falls": loses if figure.base <= court.rules.stakes else ZERO,
                    **(clock if court.rules.long_aims else {}),
                }
            )
    idle = {"aim": "", "roller": "", "bonus": 0}
    idle |= dict.fromkeys(("success", "achieved", "loses", "falls"), ZERO)
    if court.rules.long_aims:
        idle |= {"headway": ZERO, "successes_left": 0}
    aimless = (actor for actor in court.active() if not court.figures[actor].aims)
    return rows + [{"figure": world.name_of(actor), **idle} for actor in aimless]


def _knot(court: Court, key: str, in_play: set[str]) -> set[str]:
    """The Aims joined to this one by a chain of conflicts."""
    knot, fresh = {key}, [key]
    while fresh:
        for rival in in_play.intersection(court.conflicts.get(fresh.pop(), ())) - knot:
            knot.add(rival)
            fresh.append(rival)
    return knot


def _knot_odds(court: Court, bonus: dict[str, int]) -> dict[str, tuple[Fraction, Fraction]]:
    """Follow every set of standing Aims through the rolls, in order."""
    cases: dict[frozenset[str], Fraction] = {frozenset(): Fraction(1)}
    success = dict.fromkeys(bonus, ZERO)
    for key in bonus:
        after: dict[frozenset[str], Fraction] = defaultdict(Fraction)
        for standing, chance in cases.items():
            blocked = standing.intersection(court.conflicts.get(key, ()))
            needed = court.rules.target - bonus[key] - (CONFLICT_PENALTY if blocked else 0)
            won = chance * at_least(needed, 2, 6)
            success[key] += won
            after[standing - blocked if blocked else standing | {key}] += won
            after[standing] += chance - won
        cases = after
        if len(cases) > MOST_CASES:
            raise PolitikError("Too many top Aims conflict for exact odds. Use a forecast.")
    return {
        key: (success[key], sum((p for standing, p in cases.items() if key in standing), ZERO))
        for key in bonus
    }


def request_odds(
    court: Court, world: World, actor: str, sphere: str | None, leverage: int = 0
) -> Row:
    """`easy` is the effort roll alone; `at_once` is a request both granted and easy."""
    figure, rules = court.figures[actor], court.rules
    gap, bonus = figure.influence - court.party_influence, modifier(figure.sentiment) + leverage
    granted = Fraction(sum(rules.is_over(face + bonus, gap) for face in range(1, 21)), 20)
    easy = Fraction(sum(rules.is_under(face, figure.influence) for face in range(1, 21)), 20)
    if sphere and sphere == figure.sphere:
        easy = 1 - (1 - easy) ** 2
    return {
        "figure": world.name_of(actor),
        "granted": granted,
        "easy": easy,
        "at_once": granted * easy,
    }


def leverage_odds(court: Court, world: World, actor: str, asker: str = PARTY_ID) -> Row:
    """What the asker could call in, and the chance that a request is then granted."""
    if not court.rules.leverage:
        return {}
    offered = leverage_over(world, actor, asker)
    granted = request_odds(court, world, actor, None, LEVERAGE * bool(offered))["granted"]
    return {"leverage": "; ".join(offered), "with_leverage": granted}


def event_odds(court: Court) -> list[Row]:
    """`chance` is that of one d100; `per_turn` is the mean count, with every second roll."""
    table = court.rules.event_table
    rolls_a_turn = 1 / (1 - Fraction(2 * table.get(TWICE, 0), 100)) if court.rules.events else ZERO
    return [
        {
            "event": event,
            "chance": Fraction(faces, 100),
            "per_turn": Fraction(faces, 100) * rolls_a_turn,
        }
        for event, faces in table.items()
    ]

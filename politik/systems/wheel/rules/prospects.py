"""What may soon happen at court."""

from collections.abc import Iterator
from fractions import Fraction

from politik.core.chances import at_least
from politik.core.declarations import Prospect
from politik.core.world import World
from .attempts import helpers_bonus, sphere_bonus
from .events.foreign import CHANCE
from .house_rules import MOST_BONUS
from .state import Court
from .succession import heir


def prospects(court: Court, world: World, turn: int) -> Iterator[Prospect]:
    name_of = world.name_of
    for matter in court.matters.values():
        if matter.kind == "foreign plot" and matter.due is not None:
            chance, left = Fraction(CHANCE[matter.helped], 100), matter.due - turn
            title = "the foreign plot"
            yield Prospect(
                "The foreign plot", "to take the realm", chance, left, 0.9, "clock", "", title
            )
        elif matter.kind == "trial" and matter.actors:
            accused = matter.actors[0]
            yield Prospect(f"{name_of(accused)} awaits a verdict", weight=0.4, actor=accused)
    if court.ruler and (successor := heir(court)):
        _, higher, subjects = court.pecking_order()
        if higher and 2 * (higher + 1) > subjects:
            about = f"{name_of(court.ruler)} is losing the throne to {name_of(successor)}"
            yield Prospect(about, weight=0.7, sort="peril", actor=court.ruler)
    for team in court.teams():
        figure, name = court.figures[team[0]], name_of(team[0])
        bonus = min(sphere_bonus(figure) + helpers_bonus(court, team), MOST_BONUS)
        # Before any conflict with another's Aim, which the odds allow for.
        success, aim = at_least(court.rules.target - bonus, 2, 6), figure.aims[0].text
        if figure.base <= court.rules.stakes:
            yield Prospect(name, "to lose all Influence", 1 - success, 1, 0.75, "peril", team[0])
        else:
            about = f"{name}, for “{aim}”"
            yield Prospect(about, "to succeed", success, 1, 0.3, "plan", team[0], aim)

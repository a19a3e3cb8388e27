"""What forecasts and levers ask of a rebellion."""

from collections.abc import Callable, Iterator

from politik.core.declarations import Assumption, Move, Outcome
from politik.core.happenings import IS_DESTROYED
from politik.core.world import World
from .happenings import GROWS, SHRINKS, WINS
from .state import Affiliation, War

#: What an adventure by the players is taken to be worth.
PLAYERS_CAPITAL = 3

ASSUMPTIONS = {
    "orders": Assumption(
        "Affiliations with no order (who never restructure)",
        {
            "usual": "follow the policy in the house rules",
            "balanced": "weigh harm to a rival and their own gain alike",
            "warlike": "favor attacks",
            "peaceful": "never attack",
            "rest": "rest",
        },
    )
}


def _contenders(start: War) -> list[str]:
    return list(start.active())


def _outcome(name: str, test: Callable[[Affiliation, Affiliation], bool], ever: bool) -> Outcome:
    def holds(start: War, war: War) -> list[str]:
        now = war.affiliations
        return [key for key, was in start.affiliations.items() if was.scale and test(was, now[key])]

    return Outcome(name, holds, _contenders, ever, moment=True)


def _victors(start: War, war: War) -> list[str]:
    return [actor for actor in war.victors if start.affiliations[actor].active]


def _strongest_side(start: War, war: War) -> list[str]:
    """Everyone on the one side with the most scale."""
    held = [
        (sum([war.affiliations[actor].scale for actor in side]), side)
        for side in war.sides().values()
    ]
    most = max((scale for scale, _ in held), default=0)
    ahead = [side for scale, side in held if scale == most]
    if len(ahead) != 1 or not most:
        return []
    return [actor for actor in ahead[0] if start.affiliations[actor].active]


OUTCOMES = (
    Outcome(WINS, _victors, _contenders, ever=True, moment=True),
    Outcome("is on the strongest side", _strongest_side, _contenders),
    _outcome(GROWS, lambda was, now: now.scale > was.scale, ever=False),
    _outcome(SHRINKS, lambda was, now: now.scale < was.scale and not now.retired, ever=False),
    _outcome(IS_DESTROYED, lambda was, now: not (now.scale or now.retired), ever=True),
)


def moves(war: War, world: World) -> Iterator[Move]:
    for actor, affiliation in war.active().items():
        name = world.name_of(actor)
        for verb, capital in (("Back", PLAYERS_CAPITAL), ("Undermine", -PLAYERS_CAPITAL)):
            adjust = {"name": name, "capital": affiliation.adjustment + capital}
            yield Move(
                f"{verb} {name} ({capital:+d} capital)",
                (("adjust", adjust),),
                actor,
                "back" if capital > 0 else "undermine",
            )


def drift(start: War, end: War) -> str | None:
    before, after = start.active(), end.active()
    if before and not after:
        return "Every affiliation is defeated, and nobody is left to win."
    if len(after) > 1 and all(each.scale == end.rules.max_scale for each in after.values()):
        return "Every affiliation reaches the highest scale, and the war stalls."
    return None

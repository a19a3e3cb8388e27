"""What forecasts and levers ask of influence dice."""

from collections.abc import Callable, Iterator

from politik.core.declarations import Assumption, Move, Outcome, Way
from politik.core.happenings import IS_DESTROYED
from politik.core.world import World
from .happenings import DIE_MOVES, IS_OPPRESSED
from .state import City, Organization

#: What a good deed by the players is taken to be worth: as much as a Mediation.
PLAYERS_POINTS = 3
_WAYS: dict[Way, tuple[str, int]] = {
    "back": ("influence", PLAYERS_POINTS),
    "undermine": ("influence", -PLAYERS_POINTS),
    "fund": ("wealth", PLAYERS_POINTS),
    "rob": ("wealth", -PLAYERS_POINTS),
}

ASSUMPTIONS = {
    "activities": Assumption(
        "Activities (everyone acts each week, and targets are random)",
        {"rolled": "succeed as the dice say", "succeed": "all succeed", "fail": "all fail"},
    )
}


def _outcome(name: str, test: Callable[[Organization, Organization], bool]) -> Outcome:
    def holds(start: City, city: City) -> list[str]:
        now = city.organizations
        return [
            key for key, was in start.organizations.items() if was.active and test(was, now[key])
        ]

    return Outcome(name, holds, lambda start: list(start.active()), ever=True, moment=True)


OUTCOMES = (
    _outcome(DIE_MOVES["influence", True], lambda was, now: now.influence > was.influence),
    _outcome(DIE_MOVES["influence", False], lambda was, now: now.influence < was.influence),
    _outcome(DIE_MOVES["wealth", True], lambda was, now: now.wealth > was.wealth),
    _outcome(DIE_MOVES["wealth", False], lambda was, now: now.wealth < was.wealth),
    _outcome(IS_OPPRESSED, lambda was, now: now.oppressed),
    _outcome(IS_DESTROYED, lambda was, now: not (now.active or now.retired)),
)


def moves(city: City, world: World) -> Iterator[Move]:
    for actor, organization in city.active().items():
        name = world.name_of(actor)
        for way, (track, points) in _WAYS.items():
            field = f"{track}_points"
            edit = {"name": name, field: getattr(organization, field) + points}
            label = f"{way.title()} {name} ({points:+d} {track.title()} points)"
            yield Move(label, (("edit", edit),), actor, way)


def drift(start: City, end: City) -> str | None:
    before, after = start.active(), end.active()
    if 2 * len(after) < len(before):
        return "Most of the organizations dissolve."
    if end.season == start.season:
        return "The season has not ended by then, so no die can move. Forecast further ahead."
    if before and all(end.organizations[k].influence == was.influence for k, was in before.items()):
        return "No influence die moves: at even odds, points seldom reach the threshold."
    return None

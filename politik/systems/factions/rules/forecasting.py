"""What forecasts ask of the Faction Game: outcomes, the players' moves, and drift."""

from collections.abc import Iterator

from politik.core.actors import PARTY
from politik.core.declarations import Move, Outcome
from politik.core.happenings import FADES, IS_ACHIEVED, IS_DESTROYED
from politik.core.world import World
from .happenings import ACHIEVES, IS_DOOMED, REACHES_FULL_POWER
from .state import Game

#: The points that a lever has the players give, turn after turn.
LEVER_POINTS = 3


def _living(game: Game) -> list[str]:
    return [key for key, faction in game.factions.items() if faction.power]


def _gods(game: Game) -> list[str]:
    return [key for key, faction in game.factions.items() if faction.power and faction.divine]


def _strongest(start: Game, game: Game) -> list[str]:
    best, leaders = 1, []
    for key, faction in game.factions.items():
        if faction.power > best:
            best, leaders = faction.power, [key]
        elif faction.power == best:
            leaders.append(key)
    return leaders if len(leaders) == 1 else []


def _at_full_power(start: Game, game: Game) -> list[str]:
    most = game.rules.max_power
    return [key for key, faction in game.factions.items() if faction.power == most]


def _achieved(start: Game, game: Game) -> list[str]:
    return [
        key
        for key, faction in start.factions.items()
        if faction.agenda and game.factions[key].last_achieved == faction.agenda.number
    ]


def _destroyed(start: Game, game: Game) -> list[str]:
    return [key for key, each in game.factions.items() if each.status in ("destroyed", "split")]


def _faded(start: Game, game: Game) -> list[str]:
    return [key for key, each in game.factions.items() if each.status == "faded"]


OUTCOMES = (
    Outcome(
        ACHIEVES,
        _achieved,
        lambda start: [key for key, faction in start.factions.items() if faction.agenda],
        ever=True,
        moment=True,
    ),
    Outcome("is the strongest", _strongest, _living),
    Outcome(REACHES_FULL_POWER, _at_full_power, _living, ever=True, moment=True),
    Outcome(IS_DESTROYED, _destroyed, Game.mortals, ever=True, moment=True),
    Outcome(FADES, _faded, _gods, ever=True, moment=True),
    Outcome(
        IS_DOOMED,
        lambda start, game: [each.title for each in game.timelines if each.status == "doomed"],
        lambda start: [each.title for each in start.timelines if each.status == "running"],
        moment=True,
        of="timeline",
    ),
    Outcome(
        IS_ACHIEVED,
        None,
        lambda start: [each.agenda.objective for each in start.factions.values() if each.agenda],
        moment=True,
        of="aim",
    ),
)


def moves(game: Game, world: World) -> Iterator[Move]:
    for key in _living(game):
        name, faction = world.name_of(key), game.factions[key]
        if not faction.divine:
            for verb, way in (("Back", "help"), ("Hinder", "hinder")):
                points = {"faction": PARTY, way: {name: LEVER_POINTS}, "keep": True}
                label = f"{verb} {name} with {LEVER_POINTS} points each turn"
                yield Move(label, (("allocate", points),))
        weakened = {"name": name, "power": faction.power - 1}
        yield Move(f"Undermine {name} by 1 Power", (("edit", weakened),), key, "undermine")
    for timeline in game.timelines:
        if timeline.status == "running":
            yield Move(
                f"Stop {timeline.title}",
                (("stop_timeline", {"title": timeline.title}),),
                drastic=True,
            )


def drift(start: Game, end: Game) -> str | None:
    powers = [end.factions[key].power for key in end.mortals()]
    if len(powers) < min(2, len(start.mortals())):
        return "The game collapses: at most one mortal Faction is left."
    if 2 * powers.count(end.rules.max_power) > len(powers):
        return (
            "Power saturates: most Factions are at the maximum, since only abandoning costs any. "
            "The house rules “Abandon after this many failures” and “At most 1 Power a turn from "
            "helping” slow this."
        )
    return None

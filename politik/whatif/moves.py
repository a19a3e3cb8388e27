"""What the players could do: a system's own moves, and deeds anywhere that could bear on it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from politik.core.actors import PARTY, PARTY_ID
from politik.core.consequence_commands import triggers
from politik.core.consequences import ACTOR
from politik.core.contract import system_of
from politik.core.declarations import Move
from politik.core.deeds import clocks_of, shiftable
from politik.core.errors import PolitikError
from politik.core.links import IS, LEADS
from politik.core.names import fold
from politik.core.people import systems_of
from politik.core.world import World
from politik.story.cast import Cast
from politik.whatif.outside import lands_in
from politik.whatif.scenario import Scenario

#: What a job done by the party is taken to be worth.
STEPS, SEGMENTS = 3, 2

#: A move, and the system whose commands it has. A deed is in none.
Lever = tuple[str, Move]


def system_moves(scenario: Scenario, name: str) -> list[Lever]:
    state = scenario.world.systems[name].state
    moves = scenario.system(name).moves(state, scenario.world)
    return _allowed(scenario, [(name, move) for move in moves])


def campaign_moves(scenario: Scenario, target: str | None) -> list[Lever]:
    """Without a `target` system, anything may matter."""
    world = scenario.world
    systems, actors = _bearing_on(world, [target] if target else [*world.systems])
    levers: list[Lever] = [("", move) for move in _deeds(Cast(world), systems, actors)]
    for name in systems:
        system, state = scenario.system(name), world.systems[name].state
        # Deeds stand in for its own ways to back, undermine and tick.
        own = () if system.clocks(state) else system.moves(state, world)
        levers += [(name, move) for move in own if move.way not in ("back", "undermine")]
    return _allowed(scenario, list({move.label: (name, move) for name, move in levers}.values()))


def _bearing_on(world: World, systems: list[str]) -> tuple[list[str], set[str]]:
    """The systems, and the actors, from which a chain of consequences could reach these systems."""
    every, found, size = triggers(world), dict.fromkeys(systems), -1
    actors: set[str] = set()
    while size != len(found) + len(actors):
        size = len(found) + len(actors)
        for instance in map(world.systems.__getitem__, found):
            system = system_of(instance)
            actors |= system.members(instance.state).keys() - {*system.background(instance.state)}
        causes = {
            it.source
            for it in world.links.values()
            if it.words in (LEADS, IS) and it.target in actors
        }
        causes |= {
            it.target for it in world.links.values() if it.words == IS and it.source in actors
        }
        for each in (it for it in world.consequences.values() if it.status == "waiting"):
            if any(
                actors & {*it._named()} or found.keys() & lands_in(world, it) for it in each.effects
            ):
                causes |= {each.subject} if each.of == ACTOR else set()
                cause = each.outcome, fold(each.subject)
                found |= {
                    it.system: None
                    for it in every
                    if it.system and (it.outcome, fold(it.subject)) == cause
                }
        found |= {
            name: None for actor in sorted(causes - actors) for name in systems_of(world, actor)
        }
        actors |= causes
    return list(found), actors


def _deeds(cast: Cast, systems: list[str], actors: set[str]) -> Iterator[Move]:
    world = cast.world
    for actor in cast.patrons(node.id for node in cast.web.actors.values() if node.id in actors):
        name = world.name_of(actor)
        deed = {"name": name, "by": PARTY}
        if set(shiftable(world, actor)) & set(systems):
            yield Move(
                f"Back {name} (+{STEPS})", (("shift", deed | {"steps": STEPS}),), actor, "back"
            )
            blow = deed | {"steps": -STEPS}
            yield Move(f"Undermine {name} (-{STEPS})", (("shift", blow),), actor, "undermine")
        if cast.kinds[actor] == "person":
            yield Move(f"Kill {name}", (("kill", deed),), actor, "kill", drastic=True)
        yield from _turning(cast, actor, systems)
    for title, system in clocks_of(world).items():
        for verb, segments in (("Hasten", SEGMENTS), ("Set back", -SEGMENTS)) * (system in systems):
            ticking = {"clock": title, "segments": segments}
            yield Move(f"{verb} “{title}” by {SEGMENTS} segments", (("tick", ticking),))


def _turning(cast: Cast, actor: str, systems: list[str]) -> Iterator[Move]:
    """An actor's best friend, in a system that goes by ties, becomes their enemy."""
    world = cast.world
    minding = [
        it
        for it in systems_of(world, actor)
        if it in systems and system_of(world.systems[it]).reads_ties
    ]
    for friend in cast.friends_of(actor):
        if friend != PARTY_ID and set(systems_of(world, friend)) & set(minding):
            source, target = world.name_of(friend), world.name_of(actor)
            feeling = {"source": source, "target": target, "sentiment": "enemy"}
            yield Move(
                f"Turn {source} against {target}",
                (("set_feeling", feeling),),
                friend,
                "turn",
                actor,
            )
            return


def _allowed(scenario: Scenario, levers: list[Lever]) -> list[Lever]:
    """Less any that the rules refuse as things stand."""
    allowed = []
    for lever in levers:
        with suppress(PolitikError):
            moved = replace(scenario, move=lever)
            moved.begin(moved.table_for(0))
            allowed.append(lever)
    return allowed

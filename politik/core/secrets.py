"""Removing secrets: the one place where the players' knowledge is worked out."""

from collections.abc import Collection, Iterable

from politik.core.contract import State, System, system_of
from politik.core.copying import copied
from politik.core.journal import Entry, Mark, Reading, actors_named, fill
from politik.core.names import fold
from politik.core.visibility import visible_part
from politik.core.world import World


def hidden_actors(world: World) -> set[str]:
    return {key for key, actor in world.actors.items() if actor.secret}


def public_world(world: World) -> World:
    """The world as the players know it. Order is by name, since the order of entry is no fact."""
    hidden = hidden_actors(world)
    known = visible_part(world, hidden)
    known.actors = dict(sorted(known.actors.items(), key=lambda pair: fold(pair[1].name)))
    name_of = world.name_of
    ties = sorted(
        known.ties.values(), key=lambda t: (name_of(t.source), name_of(t.target), t.label)
    )
    known.ties = {tie.key: tie for tie in ties}
    for name, instance in world.systems.items():
        known.systems[name].state = public_state(system_of(instance), instance.state, hidden)
    return known


def public_state(system: System[State], state: State, hidden: Collection[str]) -> State:
    """The marks come last, so that no system's own code can let an unmarked field through."""
    disguised = copied(state)
    system.conceal(disguised, hidden)
    return visible_part(disguised, hidden)


def public_wording(entry: Entry, mark: Mark | None, hidden: set[str]) -> str | None:
    """What the players know of an entry, if anything."""
    ruling = mark.secret if mark else None
    wording = entry.public if ruling is None else None if ruling else entry.wording
    if wording is None or hidden.intersection(actors_named(wording, entry.actors)):
        return None
    return wording


def public_entries(world: World, entries: Iterable[tuple[str, Entry]]) -> list[Entry]:
    """Entries cut down to the sentence that the players know: no dice, changes or reasons."""
    hidden = hidden_actors(world)
    known = []
    for key, entry in entries:
        if (wording := public_wording(entry, world.marks.get(key), hidden)) is not None:
            known.append(
                Entry(
                    "{text}",
                    day=entry.day,
                    system=entry.system,
                    turn=entry.turn,
                    actors=tuple(actors_named(wording, entry.actors)),
                    facts={"text": fill(wording, entry.actors, entry.facts, world.name_of)},
                    public="{text}",
                )
            )
    return known


def public_readings(world: World, readings: Iterable[Reading]) -> list[Reading]:
    hidden = hidden_actors(world)
    return [
        Reading(
            reading.system,
            reading.turn,
            {
                metric: {actor: value for actor, value in values.items() if actor not in hidden}
                for metric, values in (reading.values | reading.shown).items()
            },
        )
        for reading in readings
    ]

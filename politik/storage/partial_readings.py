"""Readings that leave out the fallen, who would otherwise be written again on every turn."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from weakref import WeakKeyDictionary

from politik.core.contract import system_of
from politik.core.journal import Reading
from politik.core.world import World
from politik.storage.store import Store

#: With fewer fallen, leaving them out saves too little.
FEWEST_LEFT_OUT = 10
#: Now and then a reading is whole, so that a damaged line cannot spoil all that follow.
WHOLE_EVERY = 100

Values = dict[str, int | float]

#: For each system, the step whose last reading was last worked out, and that reading.
_WORKED_OUT: WeakKeyDictionary[Store, dict[str, tuple[int, Reading]]] = WeakKeyDictionary()


def completed(readings: Iterable[Reading]) -> Iterator[Reading]:
    """One system's readings, oldest first, with everyone in each."""
    before = Reading("", 0, {})
    for reading in readings:
        if reading.partial:
            values, seen = before.values, before.values | before.shown
            reading = replace(
                reading,
                values={name: values.get(name, {}) | own for name, own in reading.values.items()},
                shown={name: seen.get(name, {}) | own for name, own in reading.shown.items()},
                partial=False,
            )
        yield (before := reading)


def shortened(
    readings: Iterable[Reading], world: World, store: Store, parent: int
) -> Iterator[Reading]:
    """The readings of a step that follows `parent` and ends in `world`, as they are saved."""
    latest: dict[str, Reading] = {}
    for reading in readings:
        name, fallen, before = reading.system, _fallen(world, reading.system), None
        if len(fallen) >= FEWEST_LEFT_OUT and reading.turn % WHOLE_EVERY:
            before = latest.get(name) or _last_reading(store, parent, name)
        latest[name] = reading
        yield _without(fallen, reading, before) if before else reading


def _fallen(world: World, system: str) -> set[str]:
    instance = world.systems.get(system)
    members = system_of(instance).members(instance.state) if instance else {}
    return {key for key, member in members.items() if not member.active}


def _without(fallen: Collection[str], reading: Reading, before: Reading) -> Reading:
    """The reading stays whole if someone was taken out, or the order changed."""
    shorter: list[dict[str, Values]] = []
    seen = before.values | before.shown
    for metrics, earlier in ((reading.values, before.values), (reading.shown, seen)):
        shorter.append({})
        for name, values in metrics.items():
            old = earlier.get(name, {})
            if list(old) != list(values)[: len(old)]:
                return reading
            shorter[-1][name] = {
                key: value
                for key, value in values.items()
                if key not in fallen or old.get(key) != value
            }
    return replace(reading, values=shorter[0], shown=shorter[1], partial=True)


def _last_reading(store: Store, head: int, system: str) -> Reading | None:
    worked_out = _WORKED_OUT.setdefault(store, {})
    known, newest = worked_out.get(system), 0
    chain: list[Reading] = []
    for step in store.story(head):
        own = [reading for reading in step.readings if reading.system == system]
        if known and known[0] == step.id:
            own = [known[1]]
        chain += reversed(own)
        newest = newest or (step.id if own else 0)
        if not all(reading.partial for reading in own):
            break
    for reading in completed(reversed(chain)):
        worked_out[system] = newest, reading
    return worked_out[system][1] if chain else None

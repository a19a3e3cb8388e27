"""Reading one branch of a store, or one system on it, with no means of changing either."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Generic

from politik.core.contract import State, System, system_of
from politik.core.corrections import as_corrected
from politik.core.declarations import Row
from politik.core.errors import PolitikError
from politik.core.game_nights import part_of
from politik.core.journal import Entry, Reading
from politik.core.names import fold
from politik.core.viewers import GM_VIEW, Viewer
from politik.core.world import SystemInstance, World
from politik.storage.partial_readings import completed
from politik.storage.records import MAIN, Branch, Step
from politik.storage.store import Store

#: The setting that marks the players' view of a branch, whose name they may not read.
WHAT_IF = "what_if"
#: Before a picture's id, the key of the setting that holds it.
PORTRAIT = "portrait:"


class TimelineReader:
    def __init__(self, store: Store, name: str = MAIN, viewer: Viewer = GM_VIEW) -> None:
        self.store = store
        self.name = name
        self.viewer = viewer

    @property
    def branch(self) -> Branch:
        if self.name not in self.store.branches:
            raise PolitikError(f'The branch "{self.name}" has been discarded.')
        return self.store.branches[self.name]

    @property
    def world(self) -> World:
        """The present. It is a copy, so nothing done to it reaches the campaign."""
        return self.store.copy_of(self.branch.head)

    @property
    def is_what_if(self) -> bool:
        """True on a branch, and in the players' view of one."""
        return self.name != MAIN or WHAT_IF in self.store.settings

    @property
    def last_step(self) -> Step | None:
        return self.store.steps.get(self.branch.head)

    def cast(self) -> dict[str, str]:
        """Every actor's name by id, in the order of the alphabet."""
        names = {key: actor.name for key, actor in self.world.cast().items()}
        return dict(sorted(names.items(), key=lambda pair: fold(pair[1])))

    def steps(self) -> list[Step]:
        """The steps of the story so far, oldest first."""
        return list(self.store.story(self.branch.head))[::-1]

    def entries(self) -> Iterator[tuple[str, Entry]]:
        """The journal, oldest first, each entry with its id."""
        return reversed(list(self.latest_entries()))

    def latest_entries(self) -> Iterator[tuple[str, Entry]]:
        """Read back from the present, so that a long past costs nothing until it is reached."""
        return as_corrected(self.store.moment(self.branch.head)[0].marks, self.as_written())

    def as_written(self) -> Iterator[tuple[str, Entry]]:
        """Latest first, and without the GM's corrections."""
        for step in self.store.story(self.branch.head):
            for position in range(len(step.entries), 0, -1):
                yield f"{step.id}.{position}", step.entries[position - 1]

    def part_of(self, key: str, entry: Entry) -> str:
        """The part that an entry has in the story; see `core.game_nights`."""
        if self.viewer.is_player:
            return entry.part
        return part_of(self.store.steps[int(key.partition(".")[0])].command, entry)

    def readings(self, system: str) -> list[Reading]:
        """The standings after each turn. Those of the latest turn are the present ones."""
        instance = self.world.systems[system]
        saved = (it for step in self.steps() for it in step.readings if it.system == system)
        by_turn = {it.turn: it for it in completed(saved) if it.turn < instance.turn}
        merged = {key: it.merged_into for key, it in self.world.actors.items() if it.merged_into}
        present = Reading(system, instance.turn, system_of(instance).readings(instance.state))
        return [*(_by_present_ids(by_turn[turn], merged) for turn in sorted(by_turn)), present]

    @property
    def character(self) -> str:
        """The name of the one character whose view this is, or ""."""
        return self.world.name_of(self.viewer.actor) if self.viewer.is_character else ""

    def portrait(self, actor: str) -> str:
        """An actor's picture as a data address, or "" if they have none."""
        return str(self.store.settings.get(PORTRAIT + self.world.actors[actor].portrait, ""))


@dataclass(frozen=True)
class SystemReader(Generic[State]):
    """It follows play, so a view may keep one."""

    timeline: TimelineReader
    name: str
    system: System[State]

    @property
    def world(self) -> World:
        return self.timeline.world

    @property
    def instance(self) -> SystemInstance:
        instance = self.world.systems.get(self.name)
        if instance is None or instance.kind != self.system.kind:
            raise PolitikError(
                f'"{self.name}" is no longer in the campaign: it was undone or removed.'
            )
        return instance

    @property
    def state(self) -> State:
        state: State = self.instance.state
        return state

    def names(self, fallen: bool = False) -> list[str]:
        """The members' names, in roster order."""
        return list(self.members(fallen).values())

    def members(self, fallen: bool = False) -> dict[str, str]:
        """The members' names by id, in roster order."""
        members, name_of = self.system.members(self.state), self.world.name_of
        return {key: name_of(key) for key, member in members.items() if fallen or member.active}

    def things(self, kind: str, titles: Iterable[str]) -> dict[str, str]:
        """Titles by their lasting ids. `kind` is the word that the rules give `note_rename`."""
        return {self.world.identity(f"{self.name}/{kind}", title): title for title in titles}

    def standings(self, background: bool = True) -> list[Row]:
        world, state = self.world, self.state
        minor = () if background else set(self.system.background(state))
        return [
            {"name": world.name_of(actor), **row}
            for actor, row in self.system.rows(state, world).items()
            if actor not in minor
        ]


def _by_present_ids(reading: Reading, merged: dict[str, str]) -> Reading:
    if not merged:
        return reading
    values, shown = (
        {name: {merged.get(key, key): it for key, it in of.items()} for name, of in part.items()}
        for part in (reading.values, reading.shown)
    )
    return replace(reading, values=values, shown=shown)

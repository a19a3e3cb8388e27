"""The whole state of a campaign at one moment."""

from dataclasses import dataclass, field, replace
from typing import Any

from politik.core.actors import GM, GM_ID, PARTY, PARTY_ID, Actor, id_for
from politik.core.decisions import Question
from politik.core.errors import PolitikError
from politik.core.journal import Mark
from politik.core.names import fold, unknown
from politik.core.ties import Tie


@dataclass(slots=True)
class SystemInstance:
    """One system in play: its own state, and its place on the calendar."""

    kind: str
    state: Any
    turn_days: int
    due: int
    #: How many systems the campaign had ever had when this one was added.
    serial: int = 0
    turn: int = 0
    #: How often each roller has rolled for each purpose this turn; part of a die's key.
    rolled: dict[str, int] = field(default_factory=dict)


@dataclass(slots=True)
class World:
    day: int = 0
    actors: dict[str, Actor] = field(default_factory=dict)
    ties: dict[str, Tie] = field(default_factory=dict)
    systems: dict[str, SystemInstance] = field(default_factory=dict)
    questions: dict[str, Question] = field(default_factory=dict)
    questions_asked: int = 0
    marks: dict[str, Mark] = field(default_factory=dict)
    systems_added: int = 0

    def draft(self) -> "World":
        """A copy to change. Records are frozen, and a table copies a system before playing it."""
        return World(
            self.day,
            self.actors.copy(),
            self.ties.copy(),
            self.systems.copy(),
            self.questions.copy(),
            self.questions_asked,
            self.marks.copy(),
            self.systems_added,
        )

    def cast(self) -> dict[str, Actor]:
        """The actors who have not been removed."""
        return {key: actor for key, actor in self.actors.items() if not actor.removed}

    def name_of(self, actor: str) -> str:
        return GM if actor == GM_ID else self.actors[actor].name

    def lookup(self, name: str) -> str | None:
        """The id of the actor with this name. PARTY finds the players under any name."""
        wanted = fold(name)
        likely = id_for(name)
        if (actor := self.actors.get(likely)) and not actor.removed:  # noqa: SIM102
            if likely == PARTY_ID or fold(actor.name) == wanted:
                return likely
        for key, actor in self.actors.items():
            if fold(actor.name) == wanted and not actor.removed:
                return key
        return None

    def find(self, name: str) -> str:
        if found := self.lookup(name):
            return found
        raise unknown("actor", name, (actor.name for actor in self.cast().values()))

    def enrol(self, name: str) -> str:
        """The id of the actor with this name, who is created if there is none."""
        if found := self.lookup(name):
            return found
        refuse_reserved(name)
        key = id_for(name)
        while key in self.actors and key != PARTY_ID:
            key = id_for(key)
        self.actors[key] = Actor(PARTY if key == PARTY_ID else name)
        return key

    def update_actor(self, key: str, **changes: Any) -> None:
        self.actors[key] = replace(self.actors[key], **changes)


def refuse_reserved(name: str) -> None:
    if fold(name) == fold(GM):
        raise PolitikError(f'"{GM}" stands for the game master\'s own dice. Choose another name.')

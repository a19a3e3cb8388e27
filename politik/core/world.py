"""The whole state of a campaign at one moment."""

from dataclasses import dataclass, field, fields, replace
from operator import attrgetter
from typing import Any

from politik.core.actors import GM, GM_ID, PARTY, PARTY_ID, Actor, Killing, id_for
from politik.core.blanks import Suggested
from politik.core.calendar import Calendar, date_text
from politik.core.consequences import Consequence, retitled
from politik.core.copying import copied
from politik.core.decisions import Question
from politik.core.errors import PolitikError
from politik.core.hook_uses import HookUse
from politik.core.identities import Renamed, identity, note_rename
from politik.core.journal import Mark, Withheld
from politik.core.links import Link
from politik.core.names import fold, unknown
from politik.core.ties import Tie
from politik.core.visibility import ActorId, Public


@dataclass(slots=True)
class SystemInstance:
    """One system in play: its own state, and its place on the calendar."""

    kind: Public[str]
    #: Of the system's own type, whose marks `core.secrets` follows.
    state: Any
    turn_days: Public[int]
    due: Public[int]
    #: How many systems the campaign had ever had when this one was added.
    serial: Public[int] = 0
    turn: Public[int] = 0
    #: How often each roller has rolled for each purpose this turn; part of a die's key.
    rolled: dict[str, int] = field(default_factory=dict)

    def copy(self) -> "SystemInstance":
        instance = copied(self)
        instance.state = copied(self.state)
        return instance


@dataclass(slots=True)
class World:
    day: Public[int] = 0
    actors: Public[dict[str, Actor]] = field(default_factory=dict)
    ties: Public[dict[str, Tie]] = field(default_factory=dict)
    systems: Public[dict[str, SystemInstance]] = field(default_factory=dict)
    questions: dict[str, Question] = field(default_factory=dict)
    questions_asked: int = 0
    marks: dict[str, Mark] = field(default_factory=dict)
    systems_added: int = 0
    renamed: dict[str, Renamed] = field(default_factory=dict)
    #: By the secret's id; see `core.withholding`. None in a save from before it was kept.
    withheld: dict[str, Withheld] | None = None
    links: Public[dict[str, Link]] = field(default_factory=dict)
    #: By a secret's id: the characters who were told it, and the day since which it has stood so.
    known_to: dict[str, tuple[str, ...]] = field(default_factory=dict)
    secret_since: dict[str, int] = field(default_factory=dict)
    calendar: Public[Calendar | None] = None
    #: By victim. A system may keep the killings of its own events; see `System.killing_of`.
    killings: Public[dict[ActorId, Killing]] = field(default_factory=dict)
    #: By number.
    consequences: dict[str, Consequence] = field(default_factory=dict)
    consequences_made: int = 0
    #: Game nights marked, since format 2.
    nights: int = 0
    #: By the hook's id.
    hook_uses: dict[str, HookUse] = field(default_factory=dict)
    #: By number.
    suggested: dict[str, Suggested] = field(default_factory=dict)
    #: By name, the lines of each table of suggestions that the GM has edited.
    suggestion_tables: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def draft(self) -> "World":
        """A copy to change. Records are frozen, and a table copies a system before playing it."""
        parts: list[Any] = [it.copy() if it.__class__ is dict else it for it in _world_fields(self)]
        return World(*parts)

    def copy(self) -> "World":
        return replace(self.draft(), systems={key: it.copy() for key, it in self.systems.items()})

    def cast(self) -> dict[str, Actor]:
        """The actors who have not been removed."""
        return {key: actor for key, actor in self.actors.items() if not actor.removed}

    def name_of(self, actor: str) -> str:
        return GM if actor == GM_ID else self.actors[self.present_self(actor)].name

    def present_self(self, actor: str) -> str:
        """An actor's own id, or that of the one into whom they were merged."""
        return self.actors[actor].merged_into or actor

    def selves(self, actor: str) -> set[str]:
        """The ids by which the journal knows an actor."""
        return {actor, *(key for key, it in self.actors.items() if it.merged_into == actor)}

    def date(self, day: int | None = None, brief: bool = False) -> str:
        """A day, by default today, as a GM says it. `brief` leaves out the week."""
        return date_text(self.day if day is None else day, self.calendar, brief)

    def lookup(self, name: str) -> str | None:
        """The id of the actor with this name or alias. PARTY finds the players under any name."""
        wanted = fold(name)
        likely = id_for(name)
        if (actor := self.actors.get(likely)) and not actor.removed:  # noqa: SIM102
            if likely == PARTY_ID or fold(actor.name) == wanted:
                return likely
        for key, actor in self.actors.items():
            if fold(actor.name) == wanted and not actor.removed:
                return key
        for key, actor in self.actors.items():
            if (
                actor.aliases
                and not actor.removed
                and wanted in (fold(it.text) for it in actor.aliases)
            ):
                return key
        return None

    def find(self, name: str) -> str:
        if found := self.lookup(name):
            return found
        cast = self.cast().values()
        aliases = (alias.text for actor in cast for alias in actor.aliases)
        raise unknown("actor", name, [*(actor.name for actor in cast), *aliases])

    def find_or_party(self, name: str) -> str:
        """The players' actor joins the cast when it is first named."""
        return self.enrol(name) if fold(name) == fold(PARTY) else self.find(name)

    def enrol(self, name: str) -> str:
        """The id of the actor with this name, who is created if there is none."""
        return self.lookup(name) or self.admit(name, self.was_secret(name))

    def admit(self, name: str, secret: bool) -> str:
        """Create an actor whose name is known to be free."""
        refuse_reserved(name)
        key = id_for(name)
        while key in self.actors and key != PARTY_ID:
            key = id_for(key)
        self.actors[key] = Actor(PARTY if key == PARTY_ID else name, secret)
        return key

    def was_secret(self, name: str) -> bool:
        """True if the last actor of this name was removed while secret. The next starts secret."""
        removed = (actor for actor in reversed(self.actors.values()) if actor.removed)
        return next((actor.secret for actor in removed if fold(actor.name) == fold(name)), False)

    def identity(self, scope: str, title: str) -> str:
        """The lasting id of a thing that is no actor. See `core.identities`."""
        return identity(self.renamed, scope, title)

    def note_rename(self, scope: str, old: str, new: str, others_keep_it: bool = False) -> None:
        """Consequences follow the new title, unless the old one is still somebody's."""
        note_rename(self.renamed, scope, old, new)
        if others_keep_it:
            return
        for key, each in self.consequences.items():
            self.consequences[key] = retitled(each, scope.split("/")[1:], old, new)

    def update_actor(self, key: str, **changes: Any) -> None:
        self.actors[key] = replace(self.actors[key], **changes)


_world_fields = attrgetter(*(each.name for each in fields(World)))


def refuse_reserved(name: str) -> None:
    if fold(name) == fold(GM):
        raise PolitikError(f'"{GM}" stands for the game master\'s own dice. Choose another name.')

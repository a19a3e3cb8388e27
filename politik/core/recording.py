"""The table of real play: it keeps a journal and takes the GM's own dice."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from politik.core.contract import system_of
from politik.core.happenings import Happening
from politik.core.journal import Change, Entry, Fact, Reading, Roll
from politik.core.secrets import hidden_actors, public_state
from politik.core.suggestion_lines import refilled
from politik.core.table import Table
from politik.core.typed_dice import TypedDice
from politik.core.withholding import note_secrecy, present_id
from politik.core.world import World


class RecordingTable(Table):
    recording = True

    def __init__(
        self,
        world: World,
        seed: int | str,
        rerolls: int = 0,
        policies: Mapping[str, Mapping[str, str]] | None = None,
        dice: TypedDice | None = None,
    ) -> None:
        """`world` is left as it is: the table plays on a draft of it."""
        super().__init__(world.draft(), seed, rerolls, policies)
        self.dice = dice or TypedDice()
        self.entries: list[Entry] = []
        self.readings: list[Reading] = []
        self.warnings: list[str] = []
        self._before = world
        self._rolls: list[Roll] = []
        self._changes: list[Change] = []
        self._happenings: list[Happening] = []

    def open(self, system: str) -> Any:
        self._flush()
        if self.world.systems[system] is self._before.systems.get(system):
            self.world.systems[system] = self.world.systems[system].copy()
        return super().open(system)

    reach = open

    def leave(self) -> None:
        self._flush()
        super().leave()

    def take_reading(self) -> None:
        system, state = system_of(self.instance), self.instance.state
        values, public = system.readings(state), system.public_readings(state)
        shared = [metric.name for metric in system.metrics_of(state) if metric.of_party]
        if shared and (hidden := hidden_actors(self.world) & system.members(state).keys()):
            # A total would give away the secret members who count toward it.
            known = public_state(system, state, hidden)
            public = public | {name: system.public_readings(known)[name] for name in shared}
        shown = {metric: seen for metric, seen in public.items() if seen != values[metric]}
        self.readings.append(Reading(self.system, self.turn, values, shown))

    def faces(self, roller: str, purpose: str, count: int, sides: int) -> list[int]:
        faces = super().faces(roller, purpose, count, sides)
        typed = []
        for position in range(count):
            if (face := self.dice.take(self.world, roller, purpose, sides)) is not None:
                faces[position] = face
                typed.append(position)
        if count:
            self._rolls.append(Roll(roller, purpose, sides, tuple(faces), tuple(typed)))
        return faces

    def roll(self, roller: str, purpose: str, count: int, sides: int) -> int:
        return sum(self.faces(roller, purpose, count, sides))

    def typed_ahead(self, roller: str) -> int:
        return self.dice.ahead(self.world, roller)

    def put_by(self, roller: str, purpose: str, count: int, sides: int) -> list[int]:
        taken = [self.dice.take(self.world, roller, purpose, sides) for _ in range(count)]
        if faces := [face for face in taken if face]:
            self._rolls.append(Roll(roller, purpose, sides, (*faces,), (*range(len(faces)),)))
        return faces

    def take_up(self, roller: str, purpose: str, faces: Sequence[int]) -> None:
        self.dice.put_by[roller, purpose] = list(faces)

    def log(
        self,
        wording: str,
        *actors: str,
        public: bool | str = False,
        kind: str = "",
        modifiers: Mapping[str, int] | None = None,
        target: int | None = None,
        outcome: str = "",
        reason: str = "",
        tells: str = "",
        known_to: tuple[str, ...] = (),
        **facts: Fact,
    ) -> None:
        self.entries.append(
            Entry(
                wording,
                day=self.world.day,
                system=self.system,
                turn=self.turn if self.system else 0,
                kind=kind,
                actors=actors,
                facts=self._with_mentions(facts) if self.system else facts,
                public=wording if public is True else public or None,
                rolls=tuple(self._rolls),
                modifiers={label: value for label, value in (modifiers or {}).items() if value},
                target=target,
                outcome=outcome,
                changes=tuple(self._changes),
                reason=reason,
                tells=present_id(self._before, tells)
                if public and tells
                else tells * bool(known_to),
                known_to=known_to,
                happenings=tuple(self._happenings),
                because=self.cause,
            )
        )
        self._start_anew()

    def _with_mentions(self, facts: dict[str, Fact]) -> dict[str, Fact]:
        """So that a rename reaches the names in a suggested text."""

        def mention(name: str) -> str:
            actor = self.world.lookup(name)
            return self.mention(actor) if actor and self.name_of(actor) == name else name

        tables = system_of(self.instance).suggestion_tables
        return {
            name: refilled(self.world, fact, mention, tables) if isinstance(fact, str) else fact
            for name, fact in facts.items()
        }

    def _start_anew(self) -> None:
        self.pending += [(each, len(self.entries)) for each in self._happenings]
        self._rolls, self._changes, self._happenings = [], [], []

    def happen(self, what: str, subject: str, other: str = "", text: str = "") -> None:
        self._happenings.append(Happening(what, subject, other, text))

    def take_back(self, what: str, subject: str) -> None:
        for happening, place in self.pending:
            if (happening.what, happening.subject) == (what, subject):
                entry = self.entries[place - 1]
                rest = tuple(each for each in entry.happenings if each != happening)
                self.entries[place - 1] = replace(entry, happenings=rest)
        super().take_back(what, subject)

    def follow_up(self) -> None:
        self.cause = len(self.entries)

    def changed(self, actor: str | None, what: str, before: Fact, after: Fact) -> None:
        if before != after:
            self._changes.append(Change(actor, what, before, after))

    def warn(self, message: str) -> None:
        if message not in self.warnings:
            self.warnings.append(message)

    def finish(self) -> None:
        """End the step: every die is in an entry, and every typed face was used."""
        self._flush()
        if self.entries:
            note_secrecy(self._before, self)
        self.warnings += self.dice.finish(self.world)

    def _flush(self) -> None:
        """What no entry followed belongs to the entry before it."""
        if not (self._rolls or self._changes or self._happenings):
            return
        if not self.entries or self.entries[-1].system != self.system:
            self.log("The dice are rolled." if self._rolls else "The standings change.")
            return
        last = self.entries[-1]
        self.entries[-1] = replace(
            last,
            rolls=(*last.rolls, *self._rolls),
            changes=(*last.changes, *self._changes),
            happenings=(*last.happenings, *self._happenings),
        )
        self._start_anew()

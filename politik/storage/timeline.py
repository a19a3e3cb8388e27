"""One branch of a store: the steps that move it."""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from hashlib import blake2b
from typing import Any

from politik.core.arguments import Name, parameters
from politik.core.campaign_commands import CAMPAIGN_COMMANDS
from politik.core.commands import Command
from politik.core.contract import system_of
from politik.core.errors import PolitikError
from politik.core.limits import refuse_growth
from politik.core.names import fold
from politik.core.recording import RecordingTable
from politik.core.repeats import since_overruled
from politik.core.settling import settle
from politik.core.table import system_named
from politik.core.typed_dice import Rolls, TypedDice
from politik.core.upkeep import bury_the_dead, end_step
from politik.core.voices import either
from politik.core.world import World
from politik.storage.documents import to_document
from politik.storage.late_calls import late_calls, subject
from politik.storage.partial_readings import shortened
from politik.storage.patches import difference
from politik.storage.reading import TimelineReader
from politik.storage.records import MAIN, Step, before_click


class Timeline(TimelineReader):
    @property
    def world(self) -> World:
        """The present. It is shared: read it, and change it only through a step."""
        return self.store.moment(self.branch.head)[0]

    @cached_property
    def reader(self) -> TimelineReader:
        return TimelineReader(self.store, self.name, self.viewer)

    def run(
        self,
        command: str,
        system: str = "",
        arguments: Mapping[str, object] | None = None,
        rolls: Rolls = None,
        again: bool = False,
    ) -> tuple[Step | None, bool]:
        """Play a command as one step. Also says whether it was a set-up call done before."""
        self.require_writable()
        head = self.branch.head
        declared = self._declared(self.world, command, system)
        takes = parameters(declared.run)
        checked = takes.check(arguments or {})
        plain = takes.plain(checked)
        fingerprint = ""
        if declared.setup:
            names = {key: fold(plain[key]) for key in plain if takes.annotation(key) == Name}
            keyed = {key: it for key, it in plain.items() if key not in declared.unkeyed}
            fingerprint = self._fingerprint(command, system, keyed | names)
            if not again and (earlier := self.store.earlier_call(head, fingerprint)):
                before, after = (self.store.moment(it)[0] for it in (earlier.parent, earlier.id))
                warnings = since_overruled(before, after, self.world, f"{earlier.id}.1")
                return replace(earlier, warnings=warnings), True
        step = Step("step", 0, head, self.name, command, system, plain, fingerprint=fingerprint)
        return self._play(step, checked, TypedDice(rolls)), False

    def _fingerprint(self, command: str, system: str, arguments: Mapping[str, Any]) -> str:
        # A system added anew under an old name has none of the old one's set-up.
        born = self.world.systems[system].serial if system else 0
        call = json.dumps([command, system, born, arguments], sort_keys=True)
        return blake2b(call.encode(), digest_size=10).hexdigest()

    def replay_last(self, rolls: Rolls, changes: Mapping[str, Any], reroll: bool) -> Step | None:
        """Play the last step again in its place, with changed arguments or with fresh dice."""
        self.require_writable()
        last = self.last_step
        if last is None or last.id == self.branch.base:
            raise PolitikError("There is no step to play again yet.")
        declared = self._declared(self.store.moment(last.parent)[0], last.command, last.system)
        if last.command == "advance" and (rolls is not None or changes.keys() - {"days"}):
            raise PolitikError(
                either(
                    "advance takes no dice or outcomes. Undo it, and give them to a system's "
                    "play_turn.",
                    "Several turns were played at once. Undo that, and play one alone.",
                )
            )
        arguments = dict(last.arguments)
        for name, value in changes.items():
            earlier = arguments.get(name)
            if isinstance(earlier, dict) and isinstance(value, Mapping):
                renewed = {fold(str(key)) for key in value}
                value = {k: v for k, v in earlier.items() if fold(k) not in renewed} | dict(value)
            arguments[name] = value
        takes = parameters(declared.run)
        step = replace(last, rerolls=last.rerolls + reroll)
        earlier = () if reroll else [roll for entry in last.entries for roll in entry.rolls]
        lapsed = []
        if late := list(late_calls(self.store.steps, last, declared, changes)):
            trial = self._table(step, TypedDice(rolls, earlier))
            # A call may be refused for the very reason that it is about to lapse.
            with suppress(PolitikError):
                self._apply(trial, step, takes.check(arguments))
            for argument, name in late:
                actor, fact = trial.world.lookup(name), declared.calls[argument]
                if (was := subject(last.entries, actor, fact)) != subject(
                    trial.entries, actor, fact
                ):
                    arguments[argument] = {**arguments[argument], name: None}
                    lapsed.append(f"What you ruled for {name} was about {was}, so it is dropped.")
        checked = takes.check(arguments)
        step = replace(step, arguments=takes.plain(checked))
        return self._play(step, checked, TypedDice(rolls, earlier), dict.fromkeys(lapsed))

    def _declared(self, world: World, command: str, system: str) -> Command:
        commands: Mapping[str, Command] = CAMPAIGN_COMMANDS
        if system:
            commands = system_of(world.systems[system_named(world, system)]).commands
        if command not in commands:
            raise PolitikError(f"{command} cannot be played again. Undo it, and do it anew.")
        return commands[command]

    def _play(
        self,
        step: Step,
        arguments: Mapping[str, Any],
        dice: TypedDice,
        warnings: Iterable[str] = (),
    ) -> Step | None:
        table = self._table(step, dice)
        for warning in warnings:
            table.warn(warning)
        self._apply(table, step, arguments)
        return self.commit(table, step)

    def _table(self, step: Step, dice: TypedDice) -> RecordingTable:
        world = self.store.moment(step.parent)[0]
        return RecordingTable(world, self.store.header.seed, step.rerolls, dice=dice)

    def _apply(self, table: RecordingTable, step: Step, arguments: Mapping[str, Any]) -> None:
        rule = self._declared(table.world, step.command, step.system).run
        if step.command in ("play_turn", "advance"):
            bury_the_dead(table)
        if step.system:
            state = table.open(step.system)
            rule(state, table, **arguments)
            settle(system_of(table.instance), state, table)
        else:
            rule(table.world, table, **arguments)

    def transact(
        self, command: str, work: Callable[[RecordingTable], object], system: str = ""
    ) -> Step | None:
        """Do any amount of work at one table as one step, such as an import."""
        table = RecordingTable(self.world, self.store.header.seed)
        work(table)
        return self.commit(table, Step("step", 0, self.branch.head, self.name, command, system))

    def commit(self, table: RecordingTable, step: Step) -> Step | None:
        """Keep what was played at a table. Work that changed nothing is no step."""
        self.require_writable()
        end_step(table)
        table.finish()
        before, before_document = self.store.moment(step.parent)
        refuse_growth(before, table.world)
        document = to_document(table.world, before, before_document)
        patch = difference(before_document, document)
        replaces = step.parent != self.branch.head
        # An old save lacks what was added since, and filling that in is no change.
        changed = patch and table.world != before
        if not (changed or table.entries or replaces or step.fingerprint or step.follows):
            return None
        step = replace(
            step,
            id=self.store.next_id,
            branch=self.name,
            back=self._before_the_click(step),
            typed=table.dice.typed(),
            patch=patch,
            entries=tuple(table.entries),
            readings=tuple(shortened(table.readings, table.world, self.store, step.parent)),
            warnings=tuple(table.warnings),
        )
        self.store.write(step, moment=(table.world, document))
        return step

    def _before_the_click(self, step: Step) -> int | None:
        branch, click = self.branch, self.store.opened_at
        back = branch.head
        if click and back >= click.next_id and back != branch.base:
            back = before_click(self.store.steps[back])
        return None if back == step.parent else back

    def undo(self) -> Step:
        self.require_writable()
        branch = self.branch
        if branch.head == branch.base:
            where = "" if self.name == MAIN else " on this branch"
            raise PolitikError(f"There is nothing to undo{where}.")
        step = self.store.steps[branch.head]
        self.move_to(step.parent)
        return step

    def redo(self) -> Step:
        self.require_writable()
        step = self.store.step_to_redo(self.branch)
        if step is None:
            raise PolitikError("There is nothing to redo.")
        self.move_to(step.id)
        return step

    def move_to(self, step: int) -> None:
        self.require_writable()
        self.store.write(replace(self.branch, head=step))

    def require_writable(self) -> None:
        if self.viewer.is_player:
            raise PolitikError("The players' view is read-only. Do that on the campaign itself.")

"""Playing one future of a forecast again, this time with a journal, as a branch."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import blake2b
from typing import Any

from politik.core.declarations import Move
from politik.core.errors import PolitikError
from politik.core.recording import RecordingTable
from politik.core.system_commands import set_rules
from politik.core.upkeep import bury_the_dead
from politik.core.world import World
from politik.storage.records import Step
from politik.storage.store import Store
from politik.storage.timeline import Timeline
from politik.whatif.branches import existing, growing, unused_name
from politik.whatif.scenario import Scenario, play_command, play_unattended

REPLAY = "replay"


@dataclass(frozen=True, slots=True)
class Origin:
    """Where a forecast started. The campaign may play on; this does not."""

    store: Store
    branch: str
    step: int
    #: House rules tried in the forecast alone, by system.
    rules: Mapping[str, dict[str, Any]] = field(default_factory=dict)

    def table(self) -> RecordingTable:
        table = RecordingTable(self.store.moment(self.step)[0], self.store.header.seed)
        bury_the_dead(table)
        for system, changes in self.rules.items():
            set_rules(table.world, table, system, changes, reason="tried in a forecast")
        return table

    def world(self) -> World:
        return self.table().world


def replay(origin: Origin, scenario: Scenario, run: int, name: str, insist: bool) -> Timeline:
    """A future as a branch, or the branch that it already is.

    A name that is taken gets a number, unless the GM chose it and so insists on it.
    """
    fingerprint = _fingerprint(origin, scenario, run)
    play = partial(_play, origin=origin, scenario=scenario, run=run, fingerprint=fingerprint)
    return _grown(origin.store, origin.step, fingerprint, name, insist, play)


def _grown(
    store: Store,
    base: int,
    fingerprint: str,
    name: str,
    insist: bool,
    play: Callable[[Timeline], None],
) -> Timeline:
    taken = existing(store, name)
    for branch in store.branches.values():
        earlier = store.earlier_call(branch.head, fingerprint)
        if earlier and earlier.branch == branch.name and (branch.name == taken or not insist):
            return Timeline(store, branch.name)
    if taken and insist:
        raise PolitikError(f'There is a branch "{taken}" already. Choose another name.')
    with growing(store, unused_name(store, name), base) as grown:
        play(grown)
    return grown


def _fingerprint(origin: Origin, scenario: Scenario, run: int) -> str:
    call = origin.step, origin.rules, run, replace(scenario, world=World())
    return blake2b(repr(call).encode(), digest_size=10).hexdigest()


def _play(branch: Timeline, origin: Origin, scenario: Scenario, run: int, fingerprint: str) -> None:
    """Each turn is a step of its own, so the branch can be undone or forked at any of them."""

    def fresh_table() -> RecordingTable:
        return RecordingTable(branch.world, scenario.seed_of(run), policies=scenario.policies)

    def keep(table: RecordingTable, system: str = "", mark: str = "") -> None:
        # Warnings tell a GM what to do next, and here the policy does it.
        table.warnings.clear()
        step = Step("step", 0, branch.branch.head, branch.name, REPLAY, system, fingerprint=mark)
        branch.commit(table, step)

    keep(origin.table())
    table = fresh_table()
    scenario.begin(table)
    keep(table)
    for number, system in enumerate(scenario.schedule, start=1):
        table, last = fresh_table(), number == len(scenario.schedule)
        play_unattended(table, system, scenario.system(system))
        if last and scenario.until is not None:
            table.world.day = max(table.world.day, scenario.until)
        keep(table, system, fingerprint if last else "")


def after_move(origin: Origin, system: str, move: Move, name: str, insist: bool) -> Timeline:
    """A branch in which the players have made a move, or the branch that it already is."""
    store = origin.store
    call = origin.step, origin.rules, system, move
    fingerprint = blake2b(repr(call).encode(), digest_size=10).hexdigest()

    def play(branch: Timeline) -> None:
        table = origin.table()
        for command, arguments in move.commands:
            play_command(table, system, command, arguments)
        branch.commit(
            table, Step("step", 0, origin.step, branch.name, "lever", fingerprint=fingerprint)
        )

    return _grown(store, origin.step, fingerprint, name, insist, play)

"""What a forecast plays: a starting point, the turns to come, and what is assumed on the way."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from politik.core.arguments import parameters
from politik.core.campaign_commands import CAMPAIGN_COMMANDS
from politik.core.contract import System, system_of
from politik.core.declarations import Move
from politik.core.errors import PolitikError
from politik.core.happenings import Happening
from politik.core.names import match
from politik.core.play import MOST_TURNS_AT_ONCE, next_due, perform
from politik.core.policy import answer_decisions, assumptions_of, follow_through, full_policy
from politik.core.reacting import react
from politik.core.settling import settle
from politik.core.table import Table
from politik.core.voices import either
from politik.core.world import SystemInstance, World


@dataclass(frozen=True, slots=True)
class Scenario:
    world: World
    #: Never the campaign's own, so that no future gives away the real one.
    seed: str
    #: The systems whose turns are played, in order.
    schedule: tuple[str, ...]
    #: What is assumed for each system that plays.
    policies: Mapping[str, Mapping[str, str]]
    #: The day on which a stretch of the calendar ends. None if turns are counted instead.
    until: int | None = None
    #: What the players do first, and in which system. A deed is in none.
    move: tuple[str, Move] | None = None

    def system(self, name: str) -> System[Any]:
        return system_of(self.world.systems[name])

    def seed_of(self, run: int) -> str:
        return f"{self.seed}/{run}"

    def table_for(self, run: int) -> Table:
        """A silent table, laid with a copy of all that one future may change."""
        world = self.world.draft()
        for name in self.policies:
            world.systems[name] = world.systems[name].copy()
        return Table(world, self.seed_of(run), policies=self.policies)

    def begin(self, table: Table) -> list[Happening]:
        """Make the players' move, and answer the decisions that are open today."""
        if self.move:
            name, move = self.move
            for command, arguments in move.commands:
                play_command(table, name, command, arguments)
        heard = react(table)
        if table.world.questions:
            for name in self.policies:
                answer_decisions(table, name)
            heard += follow_through(table)
        return heard

    def ending(self, run: int) -> World:
        """The world at the end of one future."""
        table = self.table_for(run)
        self.begin(table)
        for name in self.schedule:
            play_unattended(table, name, self.system(name))
        return table.world

    def without_marks(self) -> "Scenario":
        """Notes on the journal are the one part of a world that grows with its past."""
        return replace(self, world=replace(self.world, marks={}))


def play_command(table: Table, system: str, command: str, arguments: Mapping[str, Any]) -> None:
    if system:
        perform(table, system, command, arguments)
    else:
        rule = CAMPAIGN_COMMANDS[command].run
        rule(table.world, table, **parameters(rule).check(arguments))


def play_unattended(table: Table, name: str, system: System[Any]) -> Sequence[Happening]:
    """Play one turn with the policy in the GM's place, and return what was heard to happen."""
    state = table.open(name)
    if system.finished(state):
        return ()
    system.prepare(state, table)
    system.commands["play_turn"].run(state, table)
    settle(system, state, table)
    heard = react(table) if table.pending or table.recording else []
    if table.world.questions:
        answer_decisions(table, name)
        heard += follow_through(table)
    return heard


def over_turns(
    world: World, seed: str, name: str, turns: int | None, policy: Mapping[str, str]
) -> Scenario:
    """One system's coming turns."""
    instance = world.systems[name]
    system = system_of(instance)
    if system.finished(instance.state):
        raise PolitikError(f'"{name}" has no {system.turn_word} left to play or to forecast.')
    turns = turns or max(1, system.horizon(instance.state, instance.turn))
    _refuse_too_many(turns)
    return Scenario(world, seed, (name,) * turns, {name: full_policy(system, policy)})


def over_days(world: World, seed: str, days: int | None, policy: Mapping[str, Any]) -> Scenario:
    """Every turn that falls due in so many days, as `advance` would play them."""
    if not world.systems:
        raise PolitikError(
            "There is nothing to forecast yet. Add a system "
            + either("with camp.add(...).", "on the “Set up” tab.")
        )
    instances = {
        name: instance
        for name, instance in world.systems.items()
        if system_of(instance).on_calendar
    }
    if not instances:
        name, instance = next(iter(world.systems.items()))
        turns = days and max(1, days // instance.turn_days)
        return over_turns(world, seed, name, turns, _policies(world, [name], policy)[name])
    until = world.day + days if days else min(map(_last_day, instances.values()))
    _refuse_too_many(sum(max(0, (until - s.due) // s.turn_days + 1) for s in instances.values()))
    schedule = tuple(_turns_due(world, until))
    if not schedule:
        wait = min(instance.due for instance in instances.values()) - world.day
        raise PolitikError(f"No turn falls due that soon. Look at least {wait} days ahead.")
    playing = [name for name in instances if name in schedule]
    return Scenario(world, seed, schedule, _policies(world, playing, policy), until)


def _last_day(instance: SystemInstance) -> int:
    turns = max(1, system_of(instance).horizon(instance.state, instance.turn))
    return instance.due + (turns - 1) * instance.turn_days


def _turns_due(world: World, until: int) -> Iterator[str]:
    calendar = World(systems={name: replace(instance) for name, instance in world.systems.items()})
    while (name := next_due(calendar, until)) is not None:
        calendar.systems[name].due += calendar.systems[name].turn_days
        yield name


def _policies(
    world: World, names: list[str], policy: Mapping[str, Any]
) -> dict[str, dict[str, str]]:
    """A choice is for every system that makes that assumption, or is listed under one's name."""
    systems = {name: system_of(world.systems[name]) for name in names}
    known = {name: assumptions_of(system) for name, system in systems.items()}
    changes: dict[str, dict[str, str]] = {name: {} for name in names}
    for key, choice in policy.items():
        if isinstance(choice, Mapping):
            changes[match("system in this forecast", key, names)] |= choice
            continue
        assumption = match("assumption", key, [each for name in names for each in known[name]])
        for name in names:
            if assumption in known[name]:
                changes[name].setdefault(assumption, choice)
    return {name: full_policy(systems[name], changes[name]) for name in names}


def _refuse_too_many(turns: int) -> None:
    if turns > MOST_TURNS_AT_ONCE:
        raise PolitikError(
            f"That is {turns:,} turns. A forecast looks at most {MOST_TURNS_AT_ONCE:,} ahead."
        )

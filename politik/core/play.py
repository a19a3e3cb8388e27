"""Playing commands, turns and decisions at a table, whatever the system."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from politik.core.arguments import Line, Name, OneOrMany, Text, checked, parameters
from politik.core.commands import command
from politik.core.contract import system_of
from politik.core.decisions import Question
from politik.core.declarations import DecisionKind
from politik.core.errors import PolitikError
from politik.core.expectations import shown
from politik.core.names import fold, listed
from politik.core.reacting import DECISIONS, react
from politik.core.settling import candidates, lapse, settle
from politik.core.table import Table, find_among
from politik.core.voices import either
from politik.core.world import World

MOST_TURNS_AT_ONCE = 2000


def perform(table: Table, system: str, command: str, arguments: Mapping[str, object]) -> None:
    """Check the arguments of a system's command, and play it."""
    state = table.open(system)
    rules = system_of(table.instance)
    rule = rules.commands[command].run
    rule(state, table, **parameters(rule).check(arguments))
    settle(rules, state, table)


def play_turn(table: Table, system: str) -> None:
    state = table.open(system)
    rules = system_of(table.instance)
    rules.commands["play_turn"].run(state, table)
    settle(rules, state, table)
    react(table)


def next_due(world: World, until: int) -> str | None:
    """The system whose turn comes next on the calendar, up to a day; on a tie, the first added."""
    due = [
        name
        for name, instance in world.systems.items()
        if instance.due <= until and system_of(instance).on_calendar
    ]
    return min(due, key=lambda name: world.systems[name].due, default=None)


@command()
def advance(world: World, table: Table, days: Annotated[int, Field(ge=0, le=36_500)]) -> None:
    until = world.day + days
    turns = sum(
        (until - instance.due) // instance.turn_days + 1
        for instance in world.systems.values()
        if instance.due <= until and system_of(instance).on_calendar
    )
    if turns > MOST_TURNS_AT_ONCE:
        raise PolitikError(f"That is {turns:,} turns. Play at most {MOST_TURNS_AT_ONCE:,} at once.")
    while (system := next_due(world, until)) is not None:
        play_turn(table, system)
    world.day = until


def open_question(world: World, decision: int) -> Question:
    if str(decision) not in world.questions:
        still = f"Open now: {', '.join(world.questions)}." if world.questions else "None is open."
        raise PolitikError(f"Decision {decision} is not open. {still}")
    return world.questions[str(decision)]


@command()
def decide(world: World, table: Table, decision: int, answer: Any) -> None:
    question = open_question(world, decision)
    resolve(table, question, _understood(world, question, answer))


@command()
def dismiss(world: World, table: Table, decision: int, reason: Text = "") -> None:
    question = open_question(world, decision)
    state = table.open(question.system) if question.system else None
    lapse(table, question, "A decision is set aside", reason)
    if question.system:
        settle(system_of(table.instance), state, table)


def decision_kind(world: World, question: Question) -> DecisionKind:
    """A decision of no system is the campaign's own."""
    kinds = system_of(world.systems[question.system]).decisions if question.system else DECISIONS
    return kinds[question.kind]


def resolve(table: Table, question: Question, answer: Any) -> None:
    """Close a decision with an answer that is known to be one of its own."""
    table.withdraw(question)
    if not question.system:
        table.leave()
        DECISIONS[question.kind].resolve(table.world, table, question, answer)
        return
    state = table.open(question.system)
    rules = system_of(table.instance)
    rules.decisions[question.kind].resolve(state, table, question, answer)
    settle(rules, state, table)


def _understood(world: World, question: Question, answer: object) -> Any:
    if question.form == "text":
        return checked("The answer", Line, answer)
    if question.form == "word":
        for option in question.options:
            if fold(option) == fold(str(answer)):
                return option
        choices = listed((f'"{option}"' for option in question.options), "or")
        raise PolitikError(
            f"{either(shown(answer), 'That')} does not answer this decision. Choose {choices}."
        )
    among = dict.fromkeys(candidates(world, question))
    names = checked("The answer", Annotated[list[Name], OneOrMany], answer)
    chosen = list(dict.fromkeys(find_among(world, "choice", name, among) for name in names))
    if question.form == "actors":
        return chosen
    if len(chosen) != 1:
        raise PolitikError(f"Choose one of {listed(map(world.name_of, among), 'or')}.")
    return chosen[0]

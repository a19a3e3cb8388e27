"""Playing commands, turns and decisions at a table, whatever the system."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from politik.core.arguments import Line, Name, OneOrMany, Text, checked, parameters
from politik.core.commands import command
from politik.core.contract import System, system_of
from politik.core.decisions import Question
from politik.core.errors import PolitikError
from politik.core.expectations import shown
from politik.core.names import fold, listed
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


def settle(rules: System[Any], state: Any, table: Table) -> None:
    """Let decisions lapse whose subject or moment is gone, and let the system tidy up."""
    rules.tidy(state, table)
    if not table.world.questions:
        return
    lapsed = False
    for question in table.questions():
        stands = rules.decisions[question.kind].stands
        if stands and not stands(state, table, question):
            lapse(table, question, "A decision lapses")
            lapsed = True
    if lapsed:
        rules.tidy(state, table)


def lapse(table: Table, question: Question, how: str, reason: str = "") -> None:
    table.withdraw(question)
    if table.recording:
        facts: dict[str, Any] = question.facts
        wording = f"{how}: {question.wording}"
        table.log(wording, *question.actors, **{**facts, "kind": "lapse", "reason": reason})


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
    state = table.open(question.system)
    lapse(table, question, "A decision is set aside", reason)
    settle(system_of(table.instance), state, table)


def resolve(table: Table, question: Question, answer: Any) -> None:
    """Close a decision with an answer that is known to be one of its own."""
    state = table.open(question.system)
    rules = system_of(table.instance)
    table.withdraw(question)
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


def candidates(world: World, question: Question) -> list[str]:
    """The actors that a decision offers, less those who have left play since it was asked."""
    instance = world.systems[question.system]
    members = system_of(instance).members(instance.state)
    return [
        actor
        for actor in question.candidates
        if not world.actors[actor].removed and (actor not in members or members[actor].active)
    ]

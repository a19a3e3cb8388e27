"""What a GM ruled after seeing the dice, which lapses if the dice then bring something else."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from politik.core.commands import Command
from politik.core.journal import Entry, Fact
from politik.core.names import fold
from politik.storage.records import Step


def late_calls(
    steps: Mapping[int, Step], last: Step, command: Command, changes: Mapping[str, Any]
) -> Iterator[tuple[str, str]]:
    """Each argument and name for which an amendment made a call, unless `changes` renews it.

    A call that came with the step was made blind, and holds for whatever the dice bring.
    """
    first = last
    while (earlier := steps.get(first.back or 0)) and _is_version_of(earlier, last):
        first = earlier
    for argument in command.calls:
        blind = {fold(name): it for name, it in (first.arguments.get(argument) or {}).items()}
        given = changes.get(argument, {})
        if isinstance(given, Mapping):
            renewed = {fold(str(name)) for name in given}
            for name, call in (last.arguments.get(argument) or {}).items():
                if call not in (None, blind.get(fold(name))) and fold(name) not in renewed:
                    yield argument, name


def _is_version_of(step: Step, other: Step) -> bool:
    return (step.parent, step.command, step.system) == (other.parent, other.command, other.system)


def subject(entries: Iterable[Entry], actor: str | None, fact: str) -> Fact:
    """What an actor did in a step, such as its activity."""
    own = (entry for entry in entries if entry.actors[:1] == (actor,) and fact in entry.facts)
    return next((entry.facts[fact] for entry in own), None)

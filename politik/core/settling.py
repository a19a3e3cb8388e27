"""Keeping open decisions true to the state, after anything that changes it."""

from typing import Any

from politik.core.contract import System, system_of
from politik.core.decisions import Question
from politik.core.people import is_about
from politik.core.table import Table
from politik.core.world import World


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


def candidates(world: World, question: Question) -> list[str]:
    """The actors that a decision offers, less those who have left play since it was asked."""
    if not question.system:
        return [actor for actor in question.candidates if is_about(world, actor)]
    instance = world.systems[question.system]
    members = system_of(instance).members(instance.state)
    return [
        actor
        for actor in question.candidates
        if not world.actors[actor].removed and (actor not in members or members[actor].active)
    ]

"""Letting what has happened spread, after each turn and each command."""

from politik.core import aftermath, firing
from politik.core.happenings import Happening
from politik.core.settling import lapse
from politik.core.table import Table

#: The kinds of decision that are the campaign's own. Their rules are given the world as a state.
DECISIONS = {**aftermath.DECISIONS, firing.ASKED: firing.DECISION}


def react(table: Table) -> list[Happening]:
    """Play all that follows from the happenings told so far, and return every one that was heard.

    Each chain is played to its end before the next. No consequence fires twice, so a circle ends.
    """
    table.leave()
    world = table.world
    heard: list[Happening] = []
    spent: set[str] = set()
    waiting, table.pending = table.pending[::-1], []
    while waiting:
        happening, cause = waiting.pop()
        heard.append(happening)
        if world.consequences or happening.what in aftermath.REACTIONS:
            table.cause = cause
            _follow(table, happening, spent)
            if table.pending:
                waiting += reversed(table.pending)
                table.pending.clear()
    table.cause = 0
    if heard and world.questions:
        let_decisions_lapse(table)
    return heard


def _follow(table: Table, happening: Happening, spent: set[str]) -> None:
    what = happening.what
    for reaction in aftermath.REACTIONS.get(what, ()):
        reaction(table, happening)
    for key, consequence in table.world.consequences.items():
        ready = consequence.outcome == what and consequence.status == "waiting" and key not in spent
        if ready and consequence.is_set_off_by(happening):
            spent.add(key)
            firing.set_off(table, consequence)
    table.leave()


def let_decisions_lapse(table: Table) -> None:
    for question in table.questions():
        stands = DECISIONS[question.kind].stands
        if stands and not stands(table.world, table, question):
            lapse(table, question, "A decision lapses")

"""A political turn: Aims, an event, what lasts, the throne, and the leader's loss."""

from typing import Annotated

from pydantic import Field

from politik.core.arguments import Name
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.journal import blanks
from politik.core.table import Table
from politik.core.voices import either
from .aim_lines import ask_for_aims
from .attempts import attempt_aims
from .events.foreign import clock_runs_out
from .events.rolling import trigger
from .events.upheavals import wear_down
from .house_rules import EventName
from .scores import shift
from .state import Court
from .succession import overthrow, remove_fallen


@command(rolls=True, before="event")
def play_turn(
    court: Court,
    table: Table,
    event: EventName | None = None,
    subject: Annotated[Name | None, Field(title="To whom")] = None,
    other: Annotated[Name | None, Field(title="Other party")] = None,
) -> None:
    """Play a turn. A Figure's `rolls` are their 2d6; `pk.GM`'s are the d100 and its event's.

    `event`, `subject` and `other` choose the event, and whom it befalls, in place of chance.
    """
    table.next_turn()
    attempt_aims(court, table)
    if event or (court.rules.events and court.figures):
        trigger(court, table, event, subject, other)
    elif subject or other:
        raise PolitikError(
            "Events are off, so "
            + either("name the event too: event=...", "choose an “Event” too.")
        )
    if court.matters:
        _run_clocks(court, table)
    leaders, higher, subjects = court.pecking_order()
    if court.ruler and 2 * higher > subjects:
        overthrow(court, table, higher, subjects)
    _leaders_lose(court, table, leaders)
    if table.policy is None:
        ask_for_aims(court, table)


def _run_clocks(court: Court, table: Table) -> None:
    for key, matter in list(court.matters.items()):
        if matter.kind == "unrest" and key in court.matters:
            wear_down(court, table, matter)
        elif matter.due is not None and matter.due <= table.turn:
            clock_runs_out(court, table, matter)


def _leaders_lose(court: Court, table: Table, leaders: list[str]) -> None:
    if not leaders:
        table.log("The court is empty.")
        return
    most = court.figures[leaders[0]].influence
    for actor in leaders:
        shift(court, table, actor, -1)
    if table.recording:
        table.log(f"The wheel turns against {blanks(len(leaders))}, at the top.", *leaders)
    if most == 1:
        remove_fallen(court, table, *leaders)

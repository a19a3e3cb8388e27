"""Rolling on the event table, or calling an event by name."""

from typing import Annotated

from pydantic import Field

from politik.core.actors import GM_ID
from politik.core.arguments import Name
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.table import Table
from politik.core.voices import either
from ..house_rules import TWICE, EventName
from ..state import Court
from . import approaches, deaths, foreign, hostilities, occasions, upheavals
from .casting import Event
from .parts import named, objection

_GROUPS = (occasions, approaches, upheavals, hostilities, foreign)
EVENTS = {
    play.__name__.replace("_", " "): play for group in (*_GROUPS, deaths) for play in group.EVENTS
}
DECISIONS = {name: kind for group in _GROUPS for name, kind in group.DECISIONS.items()}

#: Only an edited table, heavy with "roll twice", comes near this.
MOST_ROLLS = 100


@command(rolls=True)
def trigger(
    court: Court,
    table: Table,
    event: EventName | None = None,
    subject: Annotated[Name | None, Field(title="To whom")] = None,
    other: Annotated[Name | None, Field(title="Other party")] = None,
) -> None:
    """Play one event now, between turns; with no name, roll for it.

    `other` is a Trial's accuser, a killer, or the second Figure of a Schism, Wedding or
    Spectacle. In most events, either may be `pk.PARTY` or a player character.
    """
    # Those named are cast in the first played.
    cast = [named(court, table, subject), named(court, table, other)] if subject or other else []
    if cast and cast[0] == cast[1]:
        raise PolitikError(
            either("The subject and the other", "“To whom” and “Other party”")
            + " must be two different actors."
        )
    owed = 1
    for _ in range(MOST_ROLLS):
        name = event or court.rules.event_at(table.roll(GM_ID, "event", 1, 100))
        chosen, event = event, None
        if name == TWICE:
            table.log("Two things happen at once.")
            owed += 1
            continue
        if name:
            if cast and (why := objection(court, table, name, cast)):
                if chosen == name:
                    raise PolitikError(why)
                # Nobody could know what the dice would bring, so it is played without them.
                table.warn(why)
                cast = [actor if actor in court.figures else None for actor in cast]
            EVENTS[name](Event(name, court, table, *cast))
            cast = []
        else:
            table.log("Nothing of note happens.")
        if not (owed := owed - 1):
            return

"""Whom the GM may name for an event: any Figure, and where it makes sense, the players.

The players have one Influence between them, so a character's gain or loss is the party's.
"""

from politik.core.actors import PARTY_ID
from politik.core.errors import PolitikError
from politik.core.people import is_place
from politik.core.table import Table
from politik.core.voices import either
from ..aims import in_play
from ..players import is_player
from ..state import Court

#: Why the players are not an event's subject.
_NOT_SUBJECT = {
    "rumor": "Rumors are about Figures. For talk about the players, play Lies or a Revelation.",
    "gathering": "Its guests are the players already. Name the Figure whom they hear about.",
    "betrayal": "It befalls the whole party already. Name the Figure who betrays them.",
    "schism": "The players choose a side in it. Name the two Figures who quarrel.",
}
#: Why they are not its other.
_NOT_OTHER = _NOT_SUBJECT | {
    "tournament": "It has only a host, who is named first. A decision asks how the players fare.",
    "dismissal": "Only the one who is dismissed has a part in it.",
    "lies": "Lies are told about the players. For a story that they spread, play a Revelation.",
}
#: The events that need no Figure on either side.
_AMONG_PLAYERS = ("death", "spectacle", "wedding")


def named(court: Court, table: Table, name: str | None) -> str | None:
    """The id of a Figure in play, or of anyone else who is alive."""
    if not name:
        return None
    actor = table.world.lookup(name)
    if actor is None or actor in court.figures or is_place(table.world, actor):
        return in_play(court, table, name)
    if fate := table.world.actors[actor].fate:
        raise PolitikError(f"{table.name_of(actor)} is out of play ({fate}). Restore them first.")
    return actor


def objection(court: Court, table: Table, event: str, cast: list[str | None]) -> str:
    """Why the event cannot be played with this subject and other. Empty if it can."""
    subject, other = (actor if actor not in court.figures else None for actor in cast)
    for actor, reasons in ((subject, _NOT_SUBJECT), (other, _NOT_OTHER)):
        if actor is None or (event == "death" and actor == other):
            continue
        if not is_player(table.world, actor):
            return (
                f"{table.name_of(actor)} is neither a Figure nor one of the players, "
                "and can only be the killer in a Death."
            )
        if event in reasons:
            return f"{table.name_of(actor)} cannot take that part in the {event}. {reasons[event]}"
    if event == "death" and subject == PARTY_ID:
        return "The party as a whole stays in play. Name one of its characters."
    if subject and other and event not in _AMONG_PLAYERS:
        both = either("the subject or the other", "“To whom” or “Other party”")
        return f"The {event} needs a Figure. Name one as {both}, or leave one of them to chance."
    return ""

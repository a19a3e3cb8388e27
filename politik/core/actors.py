"""Actors: the people and groups of a campaign, shared by all its systems."""

from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Annotated

from politik.core.names import fold
from politik.core.visibility import HidesRecord, Public, Seen

#: The name of the players' actor.
PARTY = "The Party"
#: The roller of events, and of any die that no actor rolls.
GM = "GM"

PARTY_ID = "party"
GM_ID = "gm"

Detail = str | int | float | bool


@dataclass(frozen=True, slots=True)
class Actor:
    name: Public[str]
    secret: HidesRecord = False
    notes: Annotated[str, Seen(unless="notes_secret")] = ""
    notes_secret: Public[bool] = True
    #: Whatever else the GM keeps on the actor. As secret as the notes.
    details: Annotated[dict[str, Detail], Seen(unless="notes_secret")] = field(default_factory=dict)
    #: A removed actor stays, unlisted, so that the journal can still name them.
    removed: Public[bool] = False


def id_for(name: str) -> str:
    """An id that depends on the first name alone, so dice do not depend on who else was added."""
    if fold(name) == fold(PARTY):
        return PARTY_ID
    return blake2b(fold(name).encode(), digest_size=4).hexdigest()

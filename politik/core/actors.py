"""Actors: the people, groups and places of a campaign, shared by all its systems."""

from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Annotated, Literal

from politik.core.names import fold
from politik.core.visibility import ActorId, Disguised, HidesRecord, Public, Seen

#: The name of the players' actor.
PARTY = "The Party"
#: The roller of events, and of any die that no actor rolls.
GM = "GM"

PARTY_ID = "party"
GM_ID = "gm"

DEAD = "dead"

Detail = str | int | float | bool

Kind = Literal["person", "pc", "group", "place"]


@dataclass(frozen=True, slots=True)
class Alias:
    text: Public[str]
    secret: HidesRecord = False


@dataclass(frozen=True, slots=True)
class Actor:
    name: Public[str]
    secret: HidesRecord = False
    notes: Annotated[str, Seen(unless="notes_secret")] = ""
    notes_secret: Public[bool] = True
    #: Whatever else the GM keeps on the actor. See `shows`.
    details: Disguised[dict[str, Detail]] = field(default_factory=dict)
    #: A removed actor stays, unlisted, so that the journal can still name them.
    removed: Public[bool] = False
    #: None follows their system; see `core.people`.
    kind: Public[Kind | None] = None
    #: What anyone could know.
    about: Public[str] = ""
    aliases: Public[tuple[Alias, ...]] = ()
    #: The id of a picture among the save's settings.
    portrait: Public[str] = ""
    #: The details that are more or less secret than the notes.
    details_shown: Disguised[dict[str, bool]] = field(default_factory=dict)
    #: True once the GM has made or ended their link to the party, which a pc otherwise has.
    party_link_by_hand: Public[bool] = False
    #: Whom the journal now means by this removed actor.
    merged_into: Public[ActorId] = ""
    #: "dead", or the word with which they retired. A fall is their system's own affair.
    fate: Public[str] = ""
    #: Their standing in each system that the fate took them out of, for a return.
    stood_at: dict[str, int] = field(default_factory=dict)
    #: True if the GM wants to be asked about them, so that `decide_all` leaves them alone.
    starred: bool = False

    def shows(self, detail: str) -> bool:
        """Whether the players know one of the details."""
        return self.details_shown.get(detail, not self.notes_secret)


@dataclass(frozen=True, slots=True)
class Killing:
    killer: Public[ActorId]
    #: True if the world knows. The players may know without it, having done the deed.
    known: Public[bool] = False
    secret: HidesRecord = True


def id_for(name: str) -> str:
    """An id that depends on the first name alone, so dice do not depend on who else was added."""
    if fold(name) == fold(PARTY):
        return PARTY_ID
    return blake2b(fold(name).encode(), digest_size=4).hexdigest()

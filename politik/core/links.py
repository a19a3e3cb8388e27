"""Links: facts between actors, such as who leads what. Unlike a tie, a link has no score."""

from dataclasses import dataclass

from politik.core.names import fold
from politik.core.visibility import ActorId, HidesRecord, Public

MEMBER_OF, LEADS, SERVES, KIN_OF = "member of", "leads", "serves", "kin of"
OWES, HAS_A_HOLD_ON, HOLDS, IS_IN, IS = "owes", "has a hold on", "holds", "is in", "is"

#: The words that politik understands. Any others are kept as a plain fact.
LINK_WORDS = (MEMBER_OF, LEADS, SERVES, KIN_OF, OWES, HAS_A_HOLD_ON, HOLDS, IS_IN, IS)
TO_A_GROUP = (MEMBER_OF, LEADS)
TO_A_PLACE = (HOLDS, IS_IN)

_VERBS = {MEMBER_OF: "is a member of", KIN_OF: "is kin of"}


@dataclass(frozen=True, slots=True)
class Link:
    source: Public[ActorId]
    words: Public[str]
    target: Public[ActorId]
    role: Public[str] = ""
    secret: HidesRecord = False
    #: True while a leader is out of play, once their group has paid for the loss.
    mourned: bool = False

    @property
    def key(self) -> str:
        """Also its lasting id, after "link/". A fact is there once, whoever knows it."""
        return f"{self.source}>{self.target}:{fold(self.words)}"

    @property
    def verb(self) -> str:
        """Its words as they go between two names in a sentence."""
        return _VERBS.get(self.words, self.words)

    def sentence(self, source: str, target: str) -> str:
        return f"{source} {self.verb} {target}" + (f" ({self.role})." if self.role else ".")

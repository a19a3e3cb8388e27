"""Whose eyes a campaign is seen through."""

from dataclasses import dataclass

from politik.core.actors import GM_ID, PARTY_ID


@dataclass(frozen=True, slots=True)
class Viewer:
    #: The GM's id, or that of the actor whose knowledge is shown.
    actor: str

    @property
    def is_player(self) -> bool:
        """True if secrets are kept from them."""
        return self.actor != GM_ID

    @property
    def is_character(self) -> bool:
        return self.actor not in (GM_ID, PARTY_ID)


GM_VIEW = Viewer(GM_ID)
PARTY_VIEW = Viewer(PARTY_ID)

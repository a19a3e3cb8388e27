"""Whose eyes a campaign is seen through."""

from collections.abc import Callable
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

    def whose(self, name_of: Callable[[str], str]) -> str:
        """For a title: "the players'", or "Rocco's"."""
        if self.is_character:
            return f"{name_of(self.actor)}'s"
        return "the players'" if self.is_player else "the GM's"


GM_VIEW = Viewer(GM_ID)
PARTY_VIEW = Viewer(PARTY_ID)

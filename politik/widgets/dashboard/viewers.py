"""Choosing whose eyes the dashboard is seen through."""

from collections.abc import Callable

from politik.campaign.reading import read
from politik.core.actors import PARTY_ID
from politik.core.people import character_names
from politik.core.viewers import GM_VIEW, PARTY_VIEW, Viewer
from politik.widgets.kit import Picker, ScreenContext, fields, show

_WORDS = {GM_VIEW: "gm", PARTY_VIEW: "players"}


def word_for(viewer: Viewer) -> str:
    """A viewer as an address holds it."""
    return _WORDS.get(viewer, viewer.actor)


def viewer_called(word: str, context: ScreenContext) -> Viewer:
    """A word that means nobody gives the party's view, since the table may be looking."""
    if word in ("", word_for(GM_VIEW)):
        return context.viewer
    return Viewer(word) if word in character_names(read(context.campaign).world) else PARTY_VIEW


class CharacterSwitch(Picker):
    """On the players' screen: the party, or one character. Hidden until there is one."""

    def __init__(self, context: ScreenContext, on_pick: Callable[[Viewer], None]) -> None:
        self.context = context
        super().__init__(
            context,
            fields.thing("viewer", "", self._characters, "What the party knows", words=self._words),
            lambda: on_pick(Viewer(self.field.chosen_id() or PARTY_ID)),
            lambda: self._characters().get(context.viewer.actor),
        )
        self.field.widget.tooltip = "Whose knowledge is shown"

    def _characters(self) -> dict[str, str]:
        return character_names(read(self.context.camp).world)

    def _words(self, key: str) -> str:
        return f"What {self._characters()[key]} knows"

    def refresh(self) -> None:
        super().refresh()
        show(self, bool(self._characters()))

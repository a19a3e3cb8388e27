"""The wall of clocks, which tick on a click."""

from collections.abc import Callable
from functools import partial

from politik.campaign.reading import read
from politik.widgets.kit import Board, ScreenContext, present
from ..cards import cards_html
from ..handle import Clocks


def titles(city: Clocks) -> dict[str, str]:
    """The clocks' titles by their lasting ids."""
    return read(city).things("clock", read(city).state.clocks)


class Wall(Board):
    def __init__(self, context: ScreenContext, city: Clocks, edit: Callable[[str], object]) -> None:
        self._city = city
        actions = {
            "segment": self._set,
            "tick": lambda key, _: city.tick(self._title(key), 1),
            "back": lambda key, _: city.tick(self._title(key), -1),
            "reveal": lambda key, seen: city.reveal_clock(self._title(key), secret=not seen),
            "edit": lambda key, _: edit(self._title(key)),
        }
        super().__init__(context, partial(cards_html, read(city), controls=True), actions)

    def _title(self, key: str) -> str:
        return present(titles(self._city), key)

    def _set(self, key: str, _: None) -> object:
        """A click fills up to its segment. On the last filled one, it empties that."""
        key, _colon, segment = key.rpartition(":")
        title = self._title(key)
        filled = read(self._city).state.clocks[title].filled
        return self._city.tick(title, int(segment) - filled or -1)

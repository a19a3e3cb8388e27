"""The part of a screen that builds the likely next pages while the GM reads. It shows nothing."""

from collections.abc import Iterator
from pathlib import Path

import ipywidgets as widgets

from politik.widgets.kit import lazy
from politik.widgets.kit.tabs import Tabs
from politik.widgets.kit.views import show


class Lookahead(lazy.AnyWidget):
    """The browser asks, since only it knows that somebody is looking and not pressing."""

    _esm = Path(__file__).with_name("lookahead.js").read_text(encoding="utf-8")

    def __init__(self, screen: widgets.Widget) -> None:
        super().__init__()
        show(self, False)
        self._screen = screen
        self.on_msg(lambda *_: self.send({"more": self.prepare_one()}))

    def prepare_one(self) -> bool:
        """One page at a time, so that a click never waits for more. False if none was left."""
        return any(tabs.prepare_one() for tabs in _tabs_in_view(self._screen))


def _tabs_in_view(widget: widgets.Widget) -> Iterator[Tabs]:
    """The innermost first."""
    if widget.layout.display != "none":
        for child in getattr(widget, "children", ()):
            yield from _tabs_in_view(child)
        if isinstance(widget, Tabs):
            yield widget

"""The part of a screen that builds the likely next pages while the GM reads. It shows nothing."""

from collections.abc import Iterator
from pathlib import Path

import ipywidgets as widgets

from politik.widgets.kit import lazy
from politik.widgets.kit.views import View, show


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
        return any(view.prepare_one() for view in _in_sight(self._screen))


def _in_sight(widget: widgets.Widget) -> Iterator[View]:
    """The innermost first."""
    if widget.layout.display != "none":
        for child in getattr(widget, "children", ()):
            yield from _in_sight(child)
        if isinstance(widget, View):
            yield widget

"""A part that is seldom needed, which waits behind a button."""

from collections.abc import Callable

import ipywidgets as widgets

from politik.widgets.kit.context import ScreenContext
from politik.widgets.kit.views import View, When, button, row, show


class OnRequest(View):
    """It is not built until the button is pressed, and then stays open."""

    def __init__(
        self, context: ScreenContext, label: str, build: Callable[[], widgets.Widget]
    ) -> None:
        self._keeping, self._place = context.keeping, context.keeping.place
        self._open: bool = context.keeping.keep(self, label, lambda: self._open) or False
        opener = button(label, lambda: context.attempt(self._unfold)).add_class("pk-opener")
        self._opener = row(opener)
        super().__init__(self._opener, When(lambda: self._open, build))

    def _unfold(self) -> None:
        self._open = True
        self.refresh()

    def refresh(self) -> None:
        with self._keeping.at(self._place):
            super().refresh()
        show(self._opener, not self._open)

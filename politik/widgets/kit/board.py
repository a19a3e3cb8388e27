"""A board: HTML of our own whose buttons and inputs call back, for grids and lists."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import traitlets
from markupsafe import Markup

from politik.display.html import framed
from politik.widgets.kit import lazy
from politik.widgets.kit.context import Message, ScreenContext
from politik.widgets.kit.views import View

Handler = Callable[[str, Any], object]


class _Surface(lazy.AnyWidget):
    _esm = Path(__file__).with_name("board.js").read_text(encoding="utf-8")
    value = traitlets.Unicode().tag(sync=True)


class Board(View):
    """An element with data-action="x" and data-key="k" calls `actions["x"](k, value)`.

    A button does so when clicked, with None. An input or a select does so when changed, with its
    text, or True or False for a checkbox. A form does so when sent, with a list of its values.
    However many rows it has, a board is one widget.
    """

    def __init__(
        self,
        context: ScreenContext,
        content: Callable[[], Markup],
        actions: Mapping[str, Handler],
        echo: bool = False,
    ) -> None:
        self.context = context
        self.message = Message()
        self.surface = _Surface()
        self._content, self._actions, self._echo = content, actions, echo
        self.surface.on_msg(self._received)
        super().__init__(self.message, self.surface)

    def refresh(self) -> None:
        self.message.refresh()
        self.surface.value = str(framed(self._content()))

    def act(self, action: str, key: str = "", value: Any = None) -> None:
        if not self.context.attempt(
            lambda: self._actions[action](key, value), self.message, self._echo
        ):
            self.surface.send("reset")

    def _received(self, _: object, content: Mapping[str, Any], __: object) -> None:
        self.act(content["action"], content["key"], content["value"])

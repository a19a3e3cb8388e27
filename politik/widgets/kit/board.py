"""A board: HTML of our own whose buttons and inputs call back, for grids and lists."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import traitlets
from markupsafe import Markup

from politik.display.html import framed
from politik.display.reports import Report
from politik.widgets.kit import lazy
from politik.widgets.kit.context import Message, ScreenContext, present
from politik.widgets.kit.views import View

Handler = Callable[[str, Any], object]


class _Surface(lazy.AnyWidget):
    _esm = "".join(
        Path(__file__).with_name(name).read_text(encoding="utf-8")
        for name in ("patching.js", "board.js")
    )
    value = traitlets.Unicode().tag(sync=True)


class Board(View):
    """An element with data-action="x" and data-key="k" calls `actions["x"](k, value)`.

    A button does so when clicked, with None. An input or a select does so when changed, with its
    text, or True or False for a checkbox. A form does so when sent, with a list of its values.
    However many rows it has, a board is one widget.

    A key is a lasting id, never a name or a place in a list. With `things`, which gives names by
    id, an action gets the present name for its key, and is refused if that thing has gone. An
    action's report is shown with `echo`, and its warnings always.
    """

    def __init__(
        self,
        context: ScreenContext,
        content: Callable[[], Markup],
        actions: Mapping[str, Handler],
        echo: bool = False,
        things: Callable[[], Mapping[str, str]] | None = None,
    ) -> None:
        self.context = context
        self.message = Message()
        self.surface = _Surface()
        self._content, self._actions, self._echo = content, actions, echo
        self._things = things
        self.surface.on_msg(self._received)
        super().__init__(self.message, self.surface)

    def refresh(self) -> None:
        self.message.refresh()
        self.redraw()

    def redraw(self) -> None:
        """As `refresh`, but what was last said stays."""
        self.surface.value = str(framed(self._content()))

    def act(self, action: str, key: str = "", value: Any = None) -> None:
        results: list[object] = []

        def act() -> object:
            named = present(self._things(), key) if self._things else key
            results.append(self._actions[action](named, value))
            return results[0]

        kept = self.context.attempt(act, self.message, self._echo)
        if kept and not self._echo and isinstance(report := results[0], Report) and report.warnings:
            (self.context.message if self.closed else self.message).echo(report)
        if not self.closed:
            self.surface.send({"action": action, "key": key, "kept": kept})

    def _received(self, _: object, content: Mapping[str, Any], __: object) -> None:
        self.act(content["action"], content["key"], content["value"])

"""The part of a screen that watches over its clicks and keys. It shows nothing."""

from pathlib import Path

from politik.widgets.kit import lazy
from politik.widgets.kit.views import show


class PressGuard(lazy.AnyWidget):
    _esm = Path(__file__).with_name("press_guard.js").read_text(encoding="utf-8")

    def __init__(self) -> None:
        super().__init__(classes="pk-press-guard")
        show(self, False)
        self.on_msg(lambda _, echo, __: self.send(echo))

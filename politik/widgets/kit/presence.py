"""The warning that a screen has lost its kernel. The browser gives it, since Python cannot."""

from pathlib import Path

from politik.widgets.kit import lazy


class Presence(lazy.AnyWidget):
    _esm = Path(__file__).with_name("presence.js").read_text(encoding="utf-8")

    def __init__(self) -> None:
        super().__init__(classes="pk-presence")

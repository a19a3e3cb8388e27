"""The usual widgets, in a fraction of the messages.

A click takes as long as its messages are many. ipywidgets sends the browser a widget as soon as it
is made, then each change to it, and a Layout and a Style as widgets of their own. Ours are sent
when they are first put on a page, as they are by then. They are styled by classes, so they have
no Style, and their Layout is sent only once something is set on it. Hiding one is a class too.
"""

import asyncio
from typing import Any

import anywidget
import ipywidgets as widgets
import traitlets

#: In seconds.
CLOSING_DELAY = 1.0


class _Late(widgets.Widget):
    closed = False

    def open(self) -> None:
        """Not yet: see `model_id`."""

    def send_now(self) -> None:
        if not self.closed:
            super().open()

    @property
    def model_id(self) -> str | None:
        """A box reads this when it is sent, to name its children."""
        self.send_now()
        return str(self.comm.comm_id) if self.comm else None

    def send_state(self, key: Any = None) -> None:
        if self.comm and not self.closed:
            super().send_state(key)

    def close(self) -> None:
        """The browser is told a moment later, once it has drawn whatever takes this one's place."""
        was_open, self.closed = self.comm and not self.closed, True
        if not was_open:
            return
        try:
            asyncio.get_running_loop().call_later(CLOSING_DELAY, super().close)
        except RuntimeError:
            super().close()  # Outside a kernel there is no browser.


class _SentLayout(_Late, widgets.Layout):
    pass


class _Layout(_Late, widgets.Layout):
    used = False

    def __init__(self, owner: widgets.Widget) -> None:
        self._owner = owner
        super().__init__()

    def notify_change(self, change: Any) -> None:
        super().notify_change(change)
        if change["name"] == "display" and {change["old"], change["new"]} == {None, "none"}:
            self._owner.send_state("_dom_classes")
        elif not self.used and change["name"] in self.keys:
            self.used = True
            self._owner.send_state("layout")


def _reference(layout: widgets.Layout, _: object) -> str | None:
    return f"IPY_MODEL_{layout.model_id}" if getattr(layout, "used", True) else None


def _classes(own: tuple[str, ...], widget: widgets.DOMWidget) -> list[str]:
    hidden = isinstance(widget.layout, _Layout) and widget.layout.display == "none"
    return [*own, "pk-unshown"] if hidden else [*own]


class LazyWidget(_Late, widgets.DOMWidget):
    _dom_classes = traitlets.Tuple().tag(sync=True, to_json=_classes)
    layout = traitlets.Instance(widgets.Layout).tag(sync=True, to_json=_reference)
    style = traitlets.Any(None).tag(sync=True)

    def __init__(self, *values: Any, classes: str = "", **options: Any) -> None:
        super().__init__(*values, layout=self._layout(), _dom_classes=classes.split(), **options)

    def _layout(self) -> widgets.Layout:
        return _Layout(self)


class AnyWidget(LazyWidget, anywidget.AnyWidget):
    def _layout(self) -> widgets.Layout:
        """Once drawn, an anywidget hears of no new class or Layout, so it starts with one."""
        return _SentLayout()


class IntSlider(LazyWidget, widgets.IntSlider):
    pass


class FloatProgress(LazyWidget, widgets.FloatProgress):
    pass


class VBox(LazyWidget, widgets.VBox):
    pass


class HBox(LazyWidget, widgets.HBox):
    pass


class HTML(LazyWidget, widgets.HTML):
    pass


class Button(LazyWidget, widgets.Button):
    pass


class Text(LazyWidget, widgets.Text):
    pass


class Combobox(LazyWidget, widgets.Combobox):
    pass


class Textarea(LazyWidget, widgets.Textarea):
    pass


class Checkbox(LazyWidget, widgets.Checkbox):
    pass


class Dropdown(LazyWidget, widgets.Dropdown):
    _between_options = False

    def choose_among(self, options: list[tuple[str, Any]], index: int | None) -> None:
        """Change the options. ipywidgets selects the first on the way, which no observer hears."""
        before = self.value
        with self.hold_sync():
            self._between_options = True
            try:
                self.options = options
                self.index = index
            finally:
                self._between_options = False
            self.send_state("index")
        if self.value != before:
            self.notify_change(
                {"name": "value", "old": before, "new": self.value, "type": "change"}
            )

    def notify_change(self, change: Any) -> None:
        if not (self._between_options and change["name"] == "value"):
            super().notify_change(change)


class SelectMultiple(LazyWidget, widgets.SelectMultiple):
    pass

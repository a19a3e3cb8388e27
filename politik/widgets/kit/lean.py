"""The usual widgets, at a third of the cost.

ipywidgets sends the browser a Layout and a Style with each widget, as widgets of their own, and a
click takes as long as its messages are many. Ours are styled by classes. So they have no Style,
and their Layout is sent only once something is set on it.
"""

from typing import Any

import ipywidgets as widgets
import traitlets


class _Layout(widgets.Layout):
    def __init__(self, owner: widgets.Widget) -> None:
        self._owner = owner
        super().__init__()

    def open(self) -> None:
        """Not yet: see `notify_change`."""

    @property
    def model_id(self) -> str | None:
        return str(self.comm.comm_id) if self.comm else None

    def notify_change(self, change: Any) -> None:
        if not self.model_id and change["name"] in self.keys and self._owner.comm:
            super().open()
            self._owner.send_state("layout")
        else:
            super().notify_change(change)


def _reference(layout: widgets.Layout, _: object) -> str | None:
    return f"IPY_MODEL_{layout.model_id}" if layout.comm else None


class _Lean(widgets.DOMWidget):
    layout = traitlets.Instance(widgets.Layout).tag(sync=True, to_json=_reference)
    style = traitlets.Any(None).tag(sync=True)

    def __init__(self, *values: Any, classes: str = "", **options: Any) -> None:
        super().__init__(*values, layout=_Layout(self), _dom_classes=classes.split(), **options)


class VBox(_Lean, widgets.VBox):
    pass


class HBox(_Lean, widgets.HBox):
    pass


class HTML(_Lean, widgets.HTML):
    pass


class Button(_Lean, widgets.Button):
    pass


class Text(_Lean, widgets.Text):
    pass


class Textarea(_Lean, widgets.Textarea):
    pass


class Checkbox(_Lean, widgets.Checkbox):
    pass


class Dropdown(_Lean, widgets.Dropdown):
    pass


class SelectMultiple(_Lean, widgets.SelectMultiple):
    pass

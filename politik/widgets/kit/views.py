"""Views, and the boxes that lay them out."""

from collections.abc import Callable

import ipywidgets as widgets
from markupsafe import Markup, escape

from politik.display.html import framed
from politik.widgets.kit import lazy


class View(lazy.VBox):
    """A box that redraws when the campaign changes. By default it passes that on to its parts."""

    children: tuple[widgets.Widget, ...]

    def __init__(self, *children: widgets.Widget) -> None:
        super().__init__(children, classes="pk-column")

    def refresh(self) -> None:
        for child in self.children:
            refresh(child)

    def prepare_one(self) -> bool:
        """While the GM reads, make one thing that they may ask for next. False if none is left."""
        return False

    def replace(self, *children: widgets.Widget) -> None:
        """Show these parts, and close those that are no longer among them."""
        dropped = [child for child in self.children if child not in children]
        self.children = children
        for child in dropped:
            dispose(child)


class When(View):
    """A part that is shown only while it is needed, and not built until then."""

    def __init__(self, needed: Callable[[], bool], build: Callable[[], widgets.Widget]) -> None:
        super().__init__()
        self._needed, self._build = needed, build

    def refresh(self) -> None:
        if needed := self._needed():
            part = self.children[0] if self.children else self._build()
            refresh(part)
            self.replace(part)
        show(self, needed)


def refresh(widget: widgets.Widget) -> None:
    if hasattr(widget, "refresh"):
        widget.refresh()
    else:
        for child in getattr(widget, "children", ()):
            refresh(child)


def dispose(widget: widgets.Widget) -> None:
    """Close a widget and all inside it. ipywidgets keeps every one alive until then."""
    for child in getattr(widget, "children", ()):
        dispose(child)
    for part in ("layout", "style"):
        if isinstance(owned := getattr(widget, part, None), widgets.Widget):
            owned.close()
    widget.close()


class Html(lazy.HTML):
    """HTML that follows the campaign. A plain `str` is shown as text."""

    def __init__(self, content: Callable[[], Markup | str] | Markup | str = "") -> None:
        super().__init__("" if callable(content) else _markup(content), classes="pk-html")
        self._content = content if callable(content) else None

    def put(self, content: Markup | str) -> None:
        self.value = _markup(content)

    def refresh(self) -> None:
        if self._content:
            self.put(self._content())


def _markup(content: Markup | str) -> str:
    return str(framed(escape(content))) if content else ""


def show(widget: widgets.Widget, visible: bool) -> None:
    widget.layout.display = None if visible else "none"


def button(
    label: str,
    on_click: Callable[[], object],
    primary: bool = False,
    tooltip: str = "",
    repeats: bool = False,
) -> widgets.Button:
    """A double click counts once, unless the button only leafs through something and `repeats`."""
    made = lazy.Button(
        description=label,
        tooltip=tooltip or label,
        button_style="primary" if primary else "",
        classes="pk-repeats" * repeats,
    )
    made.on_click(lambda _: on_click())
    return made


def column(*children: widgets.Widget) -> View:
    return View(*children)


def row(*children: widgets.Widget) -> widgets.HBox:
    """Controls side by side, wrapping when they run out of room."""
    return lazy.HBox(children, classes="pk-row")


def columns(*children: widgets.Widget) -> widgets.HBox:
    """Parts of equal width, which stack on a narrow page."""
    return lazy.HBox(children, classes="pk-columns")


def section(title: str, *children: widgets.Widget, about: str = "") -> View:
    return View(heading(title, about), *children).add_class("pk-section")  # type: ignore[no-any-return]


def heading(title: str, about: str = "") -> Html:
    template = Markup('<div class="pk-heading">{}</div><div class="pk-soft">{}</div>')
    return Html(template.format(title, about))

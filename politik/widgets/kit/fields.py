"""The fields of a form. Each reads as the value that a command takes; a blank one as None."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import ipywidgets as widgets

from politik.core.errors import PolitikError
from politik.widgets.kit import lazy

#: Values, or labels with their values; or a function that gives either at each refresh.
Choices = Iterable[Any] | Mapping[str, Any]
Options = Choices | Callable[[], Choices]


def _same(value: Any) -> Any:
    return value


@dataclass
class Field:
    name: str
    widget: widgets.ValueWidget
    parse: Callable[[Any], Any] = _same
    format: Callable[[Any], Any] = _same
    #: Brings its options up to date.
    refresh: Callable[[], None] = lambda: None
    #: What it returns to once its form has been sent; None to keep what it has.
    blank: Any = None

    @property
    def value(self) -> Any:
        return self.parse(self.widget.value)

    @value.setter
    def value(self, value: Any) -> None:
        self.widget.value = self.format(value)


def _sized(size: str) -> str:
    return f"pk-field pk-{size}"


def _as_text(value: object) -> str:
    return "" if value is None else str(value)


def text(
    name: str, label: str, placeholder: str = "", value: str = "", wide: bool = False
) -> Field:
    """One line of text. A blank one reads as ""."""
    size = _sized("wide" if wide else "medium")
    box = lazy.Text(value, description=label, placeholder=placeholder, classes=size)
    return Field(name, box, str.strip, _as_text, blank=value)


def paragraph(name: str, label: str, placeholder: str = "", rows: int = 3) -> Field:
    box = lazy.Textarea(
        description=label, placeholder=placeholder, rows=rows, classes=_sized("full")
    )
    return Field(name, box, str.strip, _as_text, blank="")


def number(name: str, label: str, placeholder: str = "", value: float | None = None) -> Field:
    def parse(typed: str) -> int | float | None:
        digits = typed.strip().replace("−", "-")
        if re.fullmatch(r"[+-]?\d{1,30}", digits):
            return int(digits)
        if re.fullmatch(r"[+-]?\d*\.\d+", digits):
            return float(digits)
        if digits:
            raise PolitikError(f'{label} should be a number, not "{typed}".')
        return None

    box = lazy.Text(
        _as_text(value), description=label, placeholder=placeholder, classes=_sized("small")
    )
    return Field(name, box, parse, _as_text, blank=_as_text(value))


def flag(name: str, label: str, value: bool = False) -> Field:
    box = lazy.Checkbox(value, description=label, indent=False, classes="pk-flag")
    return Field(name, box, format=bool)


def _pairs(options: Options) -> list[tuple[str, Any]]:
    given = options() if callable(options) else options
    if isinstance(given, Mapping):
        return list(given.items())
    return [(str(value), value) for value in given]


def choice(
    name: str, label: str, options: Options, blank: str | None = None, wide: bool = False
) -> Field:
    """One of some options. `blank` labels a first option that reads as None."""
    box = lazy.Dropdown(description=label, classes=_sized("wide" if wide else "medium"))

    def put(value: Any) -> Any:
        values = [each for _, each in box.options]
        return value if value in values else next(iter(values), None)

    def refresh() -> None:
        # The blank option holds "", because ipywidgets takes None for no selection.
        pairs = tuple(([(blank, "")] if blank else []) + _pairs(options))
        if pairs != tuple(box.options):
            chosen = box.value
            box.options = pairs
            box.value = put(chosen)

    if not callable(options):
        refresh()
    return Field(name, box, lambda value: None if value == "" else value, put, refresh)


def several(name: str, label: str, options: Options, rows: int = 5) -> Field:
    """Any number of some options, as a list."""
    box = lazy.SelectMultiple(
        classes=_sized("wide"),
        description=label,
        rows=rows,
        tooltip="Hold Ctrl or ⌘ to choose several, or none.",
    )

    def put(values: Iterable[Any] | None) -> tuple[Any, ...]:
        chosen = list(values or ())
        return tuple(each for _, each in box.options if each in chosen)

    def refresh() -> None:
        if (pairs := tuple(_pairs(options))) != tuple(box.options):
            chosen = box.value
            box.options = pairs
            box.value = put(chosen)

    if not callable(options):
        refresh()
    return Field(name, box, list, put, refresh, blank=())


def dice(name: str = "rolls", label: str = "Your own dice", placeholder: str = "optional") -> Field:
    """Faces with anything between them, such as "3 5". A "?" leaves that die to the seed."""

    def parse(typed: str) -> list[int | None] | None:
        faces = re.findall(r"[^\s,;+]+", typed)
        if not all(re.fullmatch(r"\d{1,4}|\?", face) for face in faces):
            raise PolitikError(f'Type each die\'s face, such as "3 5", not "{typed}".')
        return [None if face == "?" else int(face) for face in faces] or None

    box = lazy.Text(description=label, placeholder=placeholder, classes=_sized("small"))
    return Field(name, box, parse, _as_text, blank="")


def reason() -> Field:
    return text("reason", "Reason", "for the journal", wide=True)

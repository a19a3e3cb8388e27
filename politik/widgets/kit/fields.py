"""The fields of a form. Each reads as the value that a command takes; a blank one as None."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import ipywidgets as widgets

from politik.core.errors import PolitikError
from politik.widgets.kit import lazy

#: Values, or labels with their values; or a function that gives either at each refresh.
Choices = Iterable[Any] | Mapping[str, Any]
Options = Choices | Callable[[], Choices]
#: An option's lasting id, its words and its value.
_Row = tuple[Any, str, Any]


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
    #: The lasting id of what is chosen, for a list of things that may be renamed.
    chosen_id: Callable[[], Any] = lambda: None
    #: While it is false, a form hides the field and does not read it.
    needed: Callable[[], bool] = lambda: True
    starts_line: bool = False

    @property
    def value(self) -> Any:
        return self.parse(self.widget.value)

    @value.setter
    def value(self, value: Any) -> None:
        self.refresh()
        self.widget.value = self.format(value)


def only_if(needed: Callable[[], bool], field: Field) -> Field:
    """`needed` may look at the fields that come before this one."""
    return replace(field, needed=needed)


def on_new_line(field: Field) -> Field:
    return replace(field, starts_line=True)


def emptied(field: Field) -> Field:
    """A list that goes back to its blank option once its form has been sent."""
    return replace(field, blank="")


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


def suggested(name: str, label: str, usual: Iterable[str], placeholder: str = "") -> Field:
    """One line of text, which offers the `usual` answers."""
    box = lazy.Combobox(
        description=label, options=tuple(usual), placeholder=placeholder, classes=_sized("medium")
    )
    return Field(name, box, str.strip, _as_text, blank="")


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
    field = _list(
        name, label, lambda: [(it, words, it) for words, it in _pairs(options)], blank, wide
    )
    if not callable(options):
        field.refresh()
    return field


def thing(
    name: str,
    label: str,
    things: Callable[[], Mapping[str, str]],
    blank: str | None = None,
    wide: bool = False,
    words: Callable[[str], str] | None = None,
) -> Field:
    """One of some actors, or of other things whose names `things` gives by id. It reads as a name.

    It keeps its choice through a rename. `words` says, by id, how to list one, if not by name.
    """

    def rows() -> list[_Row]:
        return [(key, words(key) if words else it, it) for key, it in things().items()]

    return _list(name, label, rows, blank, wide)


def _list(
    name: str, label: str, rows: Callable[[], list[_Row]], blank: str | None, wide: bool
) -> Field:
    """When its choice is gone it goes blank, so that nothing is done to the next in line."""
    box = lazy.Dropdown(description=label, classes=_sized("wide" if wide else "medium"))
    listed: list[_Row] = []
    wanted = None

    def put(value: Any) -> Any:
        return value if value in [each for _, _, each in listed] else "" if blank else None

    def chosen_id() -> Any:
        return None if box.index is None else listed[box.index][0]

    def refresh() -> None:
        nonlocal listed, wanted
        # The blank option holds "", because ipywidgets takes None for no selection.
        now = ([("", blank, "")] if blank else []) + rows()
        if now == listed:
            return
        wanted = wanted if box.index is None else chosen_id()
        ids = [key for key, _, _ in now]
        afresh = not any(key in ids for key, _, _ in listed)
        index = ids.index(wanted) if wanted in ids else 0 if now and (blank or afresh) else None
        listed = now
        box.choose_among([(words, value) for _, words, value in now], index)

    return Field(name, box, lambda it: None if it == "" else it, put, refresh, chosen_id=chosen_id)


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


def faces_in(typed: str) -> list[int | None] | None:
    """Faces with anything between them, such as "3 5". A "?" leaves that die to the seed."""
    faces = re.findall(r"[^\s,;+]+", typed)
    if not all(re.fullmatch(r"\d{1,4}|\?", face) for face in faces):
        raise PolitikError(f'Type each die\'s face, such as "3 5", not "{typed}".')
    return [None if face == "?" else int(face) for face in faces] or None


def dice(name: str = "rolls", label: str = "Your own dice", placeholder: str = "optional") -> Field:
    box = lazy.Text(description=label, placeholder=placeholder, classes=_sized("small"))
    return Field(name, box, faces_in, _as_text, blank="")


def reason() -> Field:
    return text("reason", "Reason", "for the journal", wide=True)

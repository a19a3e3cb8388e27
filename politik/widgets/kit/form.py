"""A form: some fields, and buttons that hand their values to a command."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any

import ipywidgets as widgets
from markupsafe import Markup

from politik.core.errors import PolitikError
from politik.widgets.kit.context import Message, ScreenContext
from politik.widgets.kit.fields import Field
from politik.widgets.kit.keeping import enter_again, entries_in
from politik.widgets.kit.views import Html, View, button, heading, row, show

Action = Callable[..., object]
Hint = Callable[..., Markup | str]


class Form(View):
    """Each action is called with the fields as keywords. Enter in a text box takes the first.

    With `load`, the form edits something. Its first `keys` fields choose what, `load(*keys)` gives
    the present values, and an action gets only the keys, the fields that differ from those
    values, and the fields that `load` does not fill. `hint(**values)` is shown live: odds, say.
    Buttons `beside` its own do not send it.
    """

    def __init__(
        self,
        context: ScreenContext,
        title: str,
        fields: Sequence[Field],
        actions: Mapping[str, Action],
        about: str = "",
        load: Callable[..., Mapping[str, Any]] | None = None,
        keys: int = 1,
        hint: Hint | None = None,
        echo: bool = True,
        clear: bool = True,
        beside: Sequence[widgets.Button] = (),
    ) -> None:
        self.context = context
        self.fields = {field.name: field for field in fields}
        self.message = Message()
        self._keys = list(fields[:keys]) if load else []
        self._load, self._hint, self._echo, self._clear = load, hint, echo, clear
        self._loaded: tuple[list[Any], Mapping[str, Any]] = [], {}
        self._hint_line = Html()
        self._settling = False
        self._sending = False
        self._hidden: set[str] = set()
        self._left = context.keeping.keep(self, (title, *self.fields, *actions), self._unsent)
        self.buttons = [
            button(label, partial(self.submit, action), primary=position == 0)
            for position, (label, action) in enumerate(actions.items())
        ]
        # Several buttons wrap as one.
        every = [*self.buttons, *beside]
        buttons = [row(*every)] if len(every) > 1 else every
        lines: list[list[widgets.Widget]] = [[]]
        for field in fields:
            lines += [[]] * field.starts_line
            lines[-1].append(field.widget)
        lines[-1] += buttons
        self._lines = [row(*line) for line in lines]
        top = [heading(title, about)] if title else []
        super().__init__(*top, *self._lines, *([self._hint_line] if hint else []), self.message)
        self.add_class("pk-form").add_class("pk-section" if title else "pk-bare")
        for field in fields:
            field.widget.observe(self._field_changed, "value")
            if isinstance(field.widget, widgets.Text):
                field.widget.on_msg(self._entered)

    def values(self) -> dict[str, Any]:
        untouched = self._loaded[1].keys() - self._edited()
        return {it.name: it.value for it in self._needed() if it.name not in untouched}

    def _needed(self) -> list[Field]:
        return [field for field in self.fields.values() if field.needed()]

    def _edited(self) -> set[str]:
        """The fields that no longer hold what was loaded into them."""
        return {
            name
            for name, value in self._loaded[1].items()
            if self.fields[name].widget.value != self.fields[name].format(value)
        }

    def _unsent(self) -> dict[str, Any]:
        """Nothing, if it is this form's own button that switches the screen."""
        untouched = self._loaded[1].keys() - self._edited()
        held = [field for name, field in self.fields.items() if name not in untouched]
        return {} if self._sending else entries_in(held)

    def submit(self, action: Action) -> None:
        def act() -> object:
            self._require_choices()
            self._sending = True
            try:
                return action(**self.values())
            finally:
                self._sending = False

        labels = {name: getattr(it.widget, "description", "") for name, it in self.fields.items()}
        if self.context.attempt(act, self.message, self._echo, labels) and not self.closed:
            # Emptying the fields is not typing, which would wipe the report just shown.
            self._settling = True
            for field in self._needed():
                if self._clear and field.blank is not None and field.name not in self._loaded[1]:
                    field.widget.value = field.blank
            self.context.attempt(partial(self._settle, sent=True))

    def _require_choices(self) -> None:
        for field in self._needed():
            if isinstance(box := field.widget, widgets.Dropdown) and box.index is None:
                empty = f"There is nothing to choose for “{box.description}” yet."
                raise PolitikError(
                    f"Choose from “{box.description}” first." if box.options else empty
                )

    def refresh(self) -> None:
        self.message.refresh()
        self._settle()
        left, self._left = self._left, None
        enter_again(self.fields.values(), left)

    def _field_changed(self, _: object) -> None:
        if not self._settling:
            self.context.attempt(self._settle, self.message)

    def _entered(self, _: object, content: Mapping[str, Any], __: object) -> None:
        if content.get("event") == "submit" and self.buttons:
            self.buttons[0].click()

    def _settle(self, sent: bool = False) -> None:
        """Bring options, loaded values and the hint up to date, without undoing any typing."""
        self._settling = True
        try:
            edited = () if sent else self._edited()
            self._show_needed()
            if self._load:
                self._fill_in(self._load, edited)
            if self._hint:
                self._hint_line.put(self._hint_text(self._hint))
        finally:
            self._settling = False

    def _show_needed(self) -> None:
        for field in self.fields.values():
            if needed := field.needed():
                field.refresh()
            # Some pages hide a field themselves.
            if needed == (field.name in self._hidden):
                show(field.widget, needed)
                self._hidden ^= {field.name}
        for line in self._lines:
            show(line, any(each.layout.display != "none" for each in line.children))

    def _fill_in(self, load: Callable[..., Mapping[str, Any]], edited: Collection[str]) -> None:
        keys, ids = (
            [it.value for it in self._keys],
            [it.chosen_id() or it.value for it in self._keys],
        )
        loaded = {} if None in keys else dict(load(*keys))
        before = self._loaded[1]
        typed = () if ids != self._loaded[0] else edited
        for name in before.keys() - loaded.keys():
            self.fields[name].value = None
        for name, value in loaded.items():
            if name not in typed:
                self.fields[name].value = value
        self._loaded = ids, loaded

    def _hint_text(self, hint: Hint) -> Markup | str:
        try:
            self._require_choices()
            return hint(**{field.name: field.value for field in self._needed()})
        except PolitikError:
            return ""  # Half-typed input has no odds; sending it says what is wrong.

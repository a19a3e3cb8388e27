"""A list that chooses what a page shows."""

from collections.abc import Callable
from typing import Any

from politik.widgets.kit import fields
from politik.widgets.kit.context import ScreenContext
from politik.widgets.kit.keeping import enter_again, entries_in
from politik.widgets.kit.views import View, row


class Picker(View):
    """`on_pick` follows the GM's choice, and not a change of options. `current` sets the choice."""

    def __init__(
        self,
        context: ScreenContext,
        field: fields.Field,
        on_pick: Callable[[], object],
        current: Callable[[], Any] | None = None,
    ) -> None:
        self.field = field
        self._current = current
        self._following = False
        name = "picker", field.name, field.widget.description
        self._left = context.keeping.keep(self, name, lambda: entries_in([field]))
        super().__init__(row(self.field.widget))
        self.field.widget.observe(lambda _: self._following or context.attempt(on_pick), "value")

    @property
    def value(self) -> Any:
        return self.field.value

    def refresh(self) -> None:
        self._following = True
        try:
            self.field.refresh()
            left, self._left = self._left, None
            enter_again([self.field], left)
            if self._current:
                self.field.value = self._current()
        finally:
            self._following = False

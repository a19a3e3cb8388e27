"""The form that makes a consequence, filled in with one that waits, to take its place."""

from collections.abc import Callable
from dataclasses import replace

from politik.campaign.reading import read
from politik.core.consequences import Consequence
from politik.core.effects import Effect
from politik.core.errors import PolitikError
from politik.widgets.deeds.when_form import MOST_LINES, WhenForm
from politik.widgets.kit import ScreenContext, button


class ChangeForm(WhenForm):
    TITLE, SEND = "Change a consequence", "Save changes"

    def __init__(self, context: ScreenContext, old: Consequence, done: Callable[[], None]) -> None:
        self.old, self._done = old, done
        super().__init__(context, [button("Cancel", done)])
        self.fill_in(old)

    def _named(self) -> list[Effect]:
        name_of = read(self.context.camp).world.name_of
        return [effect._with_actors(name_of) for effect in self.old.effects]

    def _then(self) -> list[Effect]:
        """A cell can give more effects than the form has lines. Those stay as they are."""
        return super()._then() + self._named()[MOST_LINES:]

    def _send(self, subject: str, ask: bool, repeat: bool, outcome: str = "", **_: object) -> None:
        campaign, old = self.context.campaign, self.old
        now = read(campaign).world.consequences.get(str(old.number))
        # After an undo, or on another branch, its number may be another's.
        same = now and replace(now, times=old.times, day=old.day) == old
        if not same or old.status != "waiting":
            raise PolitikError("That consequence no longer waits as it was, so nothing was done.")
        before = self._name(old), old.outcome, self._named(), old.ask, old.repeat
        if (subject, outcome, self._then(), ask, repeat) != before:
            # The new one comes first, since Undo is named after a step's first entry.
            super()._send(subject, ask, repeat, outcome)
            campaign.remove_consequence(old.number, reason="it was changed")
        self._done()

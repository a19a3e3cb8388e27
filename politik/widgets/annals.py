"""Part of the journal, latest first, with the GM's controls to annotate, reveal and hide."""

from collections.abc import Callable, Iterator
from itertools import groupby, islice

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.journal import Entry
from politik.display.html import render
from politik.display.lines import lines_of
from politik.storage.reading import TimelineReader
from politik.widgets.kit import Board, ScreenContext


class Annals(Board):
    """`entries` picks from a timeline, latest first. `filtered` says why there may be none."""

    def __init__(
        self,
        context: ScreenContext,
        entries: Callable[[TimelineReader], Iterator[tuple[str, Entry]]],
        page: int,
        filtered: Callable[[], bool] = bool,
    ) -> None:
        self._entries, self._page, self._filtered = entries, page, filtered
        self._skipped = 0
        self._annotating = ""
        actions = {
            "page": lambda step, _: self.turn_to(self._skipped + int(step) * page),
            "annotate": lambda entry, _: self._annotate(entry),
            "note": self._keep_note,
            "hide": lambda entry, _: context.campaign.edit_entry(entry, secret=True),
            "reveal": lambda entry, _: context.campaign.edit_entry(
                entry, secret=False, in_full=False
            ),
        }
        super().__init__(context, self._html, actions)

    def turn_to(self, skipped: int) -> None:
        self._skipped = max(0, skipped)
        self.refresh()

    def _annotate(self, entry: str) -> None:
        self._annotating = entry
        self.refresh()

    def _keep_note(self, entry: str, note: str) -> None:
        self.context.campaign.edit_entry(entry, note=note)
        self._annotate("")

    def _html(self) -> Markup:
        matches = self._entries(read(self.context.chronicled))
        found = list(islice(matches, self._skipped, self._skipped + self._page + 1))
        for_gm = not self.context.for_players
        # The latest turn comes first, but each turn reads from its start.
        turns = groupby(
            found[: self._page], lambda pair: (pair[1].day, pair[1].system, pair[1].turn)
        )
        entries = [pair for _, turn in turns for pair in reversed(list(turn))]
        return render(
            "chronicle.html",
            lines=lines_of(read(self.context.camp).world, entries, flag=for_gm),
            for_gm=for_gm,
            annotating=self._annotating,
            newer=bool(self._skipped),
            older=len(found) > self._page,
            filtered=self._filtered(),
        )

"""Part of the journal, latest first, with the GM's controls to annotate, reveal and hide."""

from collections.abc import Callable, Iterator
from itertools import islice

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.journal import Entry
from politik.display.html import render
from politik.display.lines import Line, in_chains, lines_of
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
        entries = found[: self._page][::-1]
        lines = lines_of(read(self.context.camp).world, entries, flag=for_gm)
        return render(
            "chronicle.html",
            lines=_latest_turn_first(in_chains(lines, entries)),
            for_gm=for_gm,
            annotating=self._annotating,
            newer=bool(self._skipped),
            older=len(found) > self._page,
            filtered=self._filtered(),
        )


def _latest_turn_first(lines: list[Line]) -> list[Line]:
    """Each turn reads from its start, and a chain stays with its cause, whatever it reaches."""
    turns: list[list[Line]] = []
    current = None
    for line in lines:
        if not line.depth and (turn := (line.day, line.system, line.turn)) != current:
            current = turn
            turns.append([])
        turns[-1].append(line)
    return [line for each in reversed(turns) for line in each]

"""Two branches, side by side."""

import pandas as pd
from markupsafe import Markup

from politik.core.guards import Guarded
from politik.display.frames import ProseFrame
from politik.display.html import cell_text, in_cell, render
from politik.display.lines import lines_of
from politik.plots.branches import overlaid_figure, two_webs_figure
from politik.plots.theme import Figure
from politik.storage.reading import TimelineReader
from politik.storage.records import MAIN
from politik.whatif.differences import Difference, differences, parting

LONGEST_SHOWN = 120


class SideBySide(Guarded):
    """This campaign and another branch, as both stand whenever you look."""

    def __init__(self, this: TimelineReader, other: TimelineReader) -> None:
        self._sides = this, other
        self._names = [branch_title(side.name) for side in self._sides]

    def _differences(self) -> list[Difference]:
        return differences(*(side.world for side in self._sides))

    def table(self) -> pd.DataFrame:
        """What differs: system, actor, what, this, other. Empty if nothing does."""
        return ProseFrame(self._differences(), columns=list(Difference._fields), dtype=object)

    def parting(self) -> pd.DataFrame:
        """The first journal entry that differs, in each: branch, day, system, turn, text, date."""
        rows = [
            (
                side.name,
                entry.day,
                entry.system,
                entry.turn,
                entry.text(side.world.name_of),
                side.world.date(entry.day),
            )
            for side, entry in zip(self._sides, parting(*self._sides) or (), strict=False)
            if entry
        ]
        return ProseFrame(rows, columns=["branch", "day", "system", "turn", "text", "date"])

    def plot(self, metric: str | None = None, system: str | None = None) -> Figure:
        """Each actor's standing turn by turn, in one branch over the other."""
        return overlaid_figure(self._sides, self._names, metric, system)

    def webs(self, system: str | None = None) -> Figure:
        """The two webs of sentiment, everyone in the same place. The second marks what differs."""
        return two_webs_figure(self._sides, self._names, system)

    def __repr__(self) -> str:
        table = self.table()
        body = "Nothing differs." if table.empty else table.to_string(index=False)
        return f"{self._names[0]} (this) against {self._names[1]} (other)\n{body}"

    def _html(self) -> Markup:
        first = [
            (name, lines_of(side.world, [("", entry)] if entry else []))
            for name, side, entry in zip(
                self._names, self._sides, parting(*self._sides) or (), strict=False
            )
        ]
        return render(
            "side_by_side.html",
            names=self._names,
            parting=first,
            differences=_in_brief(self._differences()),
            shown=_shown,
        )

    def _repr_html_(self) -> str:
        return in_cell(self._html())


def branch_title(name: str) -> str:
    return "real campaign" if name == MAIN else name


def _in_brief(found: list[Difference]) -> list[Difference]:
    """An actor who is in only one of the two gets one line, not a line for every column."""
    if any((each.actor, each.what) == ("", "date") for each in found):
        found = [each for each in found if each[:3] != ("", "", "day")]
    absent = {
        (each.system, each.actor)
        for each in found
        if each.what in ("active", "name") and None in (each.this, each.other)
    }
    return [
        each._replace(what="takes part", this=each.this is not None, other=each.other is not None)
        if (each.system, each.actor) in absent
        else each
        for each in found
        if (each.system, each.actor) not in absent or each.what in ("active", "name")
    ]


def _shown(value: object) -> str:
    text = cell_text(value) or "—"
    return text if len(text) <= LONGEST_SHOWN else f"{text[:LONGEST_SHOWN]}…"

"""Why an outcome comes about, as a table, as sentences and as a chart."""

from typing import ClassVar

import pandas as pd
from markupsafe import Markup

from politik.core.errors import PolitikError
from politik.core.guards import Guarded
from politik.core.voices import either
from politik.display.frames import ProseFrame
from politik.display.future import Question, answers
from politik.display.html import in_cell, percent, render
from politik.plots.theme import Figure
from politik.plots.why import why_figure
from politik.whatif.causes import Key, Trace, causes
from politik.whatif.results import ForecastResults

MOST_TOLD = 8
CAUTION = "This shows what goes together. To see what causes it, try the levers."
NOTHING = "Nothing that happens earlier sets those futures apart by more than luck could explain."


class Why(ProseFrame, Guarded):
    """A table of happening, share_with and share_without, the widest gaps first."""

    _metadata: ClassVar[list[str]] = ["_question"]
    _question: str

    @property
    def text(self) -> str:
        """The same as sentences."""
        return "\n".join([*(self._sentences() or [NOTHING]), CAUTION])

    def _sentences(self) -> list[str]:
        return [
            f"In {percent(inside)} of the futures where {self._question}, {happening} first; "
            f"in the others, {percent(outside)}."
            for happening, inside, outside in self.to_numpy()[:MOST_TOLD]
        ]

    def plot(self) -> Figure:  # type: ignore[override]
        """Each happening's share of the futures with the outcome, and of those without."""
        return why_figure(self._question, self.to_numpy()[:MOST_TOLD].tolist())

    def _html(self) -> Markup:
        rows = zip(self._sentences(), self.to_numpy(), strict=False)
        return render(
            "why.html", question=self._question, rows=rows, nothing=NOTHING, caution=CAUTION
        )

    def _repr_html_(self) -> str:
        return in_cell(self._html())


def why(futures: ForecastResults, traces: list[Trace], outcome: Question, actor: str | None) -> Why:
    words, happened = answers(futures, outcome, actor)
    happened = happened[: len(traces)]
    if happened.all() or not happened.any():
        raise PolitikError(
            f"“{words}” is true in {'all' if happened.any() else 'none'} of these futures, "
            "so there is nothing to set apart. "
            f"Try more {either('runs', 'futures')}, or another span of time."
        )
    case = None if callable(outcome) else futures.case(str(outcome), actor)
    rows = [
        (_clause(futures, each.key, each.owner), each.share_with, each.share_without)
        for each in causes(futures, traces, happened, case)
    ]
    table = Why(pd.DataFrame(rows, columns=["happening", "share_with", "share_without"]))
    table._question = (
        _clause(futures, (case.outcome, case.subject)) if case else f"“{words}” is true"
    )
    return table


def _clause(futures: ForecastResults, key: Key, owner: str = "") -> str:
    what, subject = key
    name = futures.name_of(subject) if subject in futures.scenario.world.actors else f"“{subject}”"
    if owner in futures.scenario.world.actors:
        return f"{futures.name_of(owner)} achieves {name}"
    return f"{name} {what}"

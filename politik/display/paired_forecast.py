"""Two forecasts on the same dice, and what differs between them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from markupsafe import Markup

from politik.core.errors import PolitikError
from politik.core.guards import Guarded
from politik.core.voices import Voice, either, for_cell, for_screen
from politik.display.forecast_text import assumptions, frame, horizon, paired_names, warnings
from politik.display.future import Question, answers, points
from politik.display.html import in_cell, percent, render
from politik.plots.forecast import fan_figure
from politik.plots.theme import Figure
from politik.whatif import intervals
from politik.whatif.intervals import Flags
from politik.whatif.results import ForecastResults, Series

#: So many of the chances that moved most are shown, even if luck could explain them.
FEWEST_SHOWN = 5
COLUMNS = "this other difference low high verdict"


@dataclass(frozen=True, slots=True)
class ChanceChange:
    """A chance in this forecast and in the other, with the 95% interval of their difference."""

    question: str
    this: float
    other: float
    difference: float
    low: float
    high: float
    #: "higher" or "lower" in the other, or "unclear" if the interval takes in zero.
    verdict: str

    def __repr__(self) -> str:
        return (
            f"{self.question}: {percent(self.this)} → {percent(self.other)}, {self.verdict} "
            f"({points(self.low)} to {points(self.high)} points)"
        )


class PairedForecast(Guarded):
    """Two forecasts compared run by run, so that shared luck cancels out.

    A difference is the other's value less this one's. In each table the 95% intervals hold for
    all the rows together, so a "higher" or "lower" among many rows is no accident.
    """

    def __init__(self, this: ForecastResults, other: ForecastResults) -> None:
        if this.scenario.seed != other.scenario.seed:
            raise PolitikError(
                "These forecasts do not share their dice. Forecast branches of one campaign"
                + either(", with the same seed=.", ".")
            )
        lengths = {watched.name: watched.turns for watched in this.watches}
        shared = [watched for watched in other.watches if watched.name in lengths]
        if not shared or any(watched.turns != lengths[watched.name] for watched in shared):
            raise PolitikError(
                f"One forecast plays {horizon(this)} and the other {horizon(other)}. "
                "Give both the same systems and the same turns."
            )
        self._this, self._other = this, other
        self._names = paired_names(this, other)
        #: How many pairs of futures are compared.
        self.runs = min(this.runs, other.runs)

    def chances(self) -> pd.DataFrame:
        """Each outcome in both: outcome, actor, this, other, difference, low, high, verdict."""
        theirs = {case.key: case for case in self._other.main_cases}
        pairs = [(case, theirs[case.key]) for case in self._this.main_cases if case.key in theirs]
        rows = [
            (
                ours.outcome,
                ours.name,
                *self._change(ours.happened, twin.happened, len(pairs)),
                ours.watched.name,
            )
            for ours, twin in pairs
        ]
        return frame(rows, f"outcome actor {COLUMNS}", self._this.mixed)

    def chance(self, outcome: Question, actor: str | None = None) -> ChanceChange:
        """One outcome, or your own question, in both."""
        words, ours = answers(self._this, outcome, actor)
        return ChanceChange(words, *self._change(ours, answers(self._other, outcome, actor)[1]))

    def _change(self, ours: Flags, theirs: Flags, among: int = 1) -> tuple[Any, ...]:
        ours, theirs = ours[: self.runs], theirs[: self.runs]
        change = intervals.change_in_chance(ours, theirs, among)
        return float(ours.mean()), float(theirs.mean()), *change, change.verdict

    def averages(self, metric: str | None = None, system: str | None = None) -> pd.DataFrame:
        """Each actor's average final standing in both: actor, metric, then as in `chances`."""
        pairs = [pair for pair in self._pairs(metric, system) if len(pair) == 2]
        rows = []
        for pair in pairs:
            ours, theirs = (each.finals[: self.runs] for each in pair)
            both = ~np.isnan(theirs - ours)
            change = intervals.mean(theirs - ours, len(pairs))
            means = (intervals.mean(values[both]).value for values in (ours, theirs))
            about = pair[0].name, pair[0].metric.name
            rows.append((*about, *means, *change, change.verdict, pair[0].watched.name))
        return frame(rows, f"actor metric {COLUMNS}", self._this.mixed)

    def _pairs(
        self, metric: str | None, system: str | None, actors: str | Iterable[str] | None = None
    ) -> list[list[Series]]:
        theirs = {each.key: [each] for each in self._other.all_series}
        return [
            [each, *theirs.get(each.key, [])] for each in self._this.charted(metric, system, actors)
        ]

    def plot(
        self,
        actors: str | Iterable[str] | None = None,
        metric: str | None = None,
        system: str | None = None,
    ) -> Figure:
        """Each actor's two fans, one over the other."""
        return fan_figure(self._pairs(metric, system, actors), self._names)

    def __repr__(self) -> str:
        title = f"{self._names[0]} (this) against {self._names[1]} (other)"
        return f"{title}\n{self.chances().round(3).to_string(index=False)}"

    def _html(self, voice: Voice = for_screen) -> Markup:
        sides = list(zip(self._names, (self._this, self._other), strict=True))
        chances = self.chances()
        moved = chances[chances.difference != 0].sort_values("difference", key=abs, ascending=False)
        clear = moved[(moved.verdict != "unclear") | (np.arange(len(moved)) < FEWEST_SHOWN)]
        ours, theirs = ({case.key: case for case in futures.main_cases} for _, futures in sides)
        assumed = [assumptions(futures, voice) for _, futures in sides]
        return render(
            "paired_forecast.html",
            title=f"{self.runs:,} pairs of futures: {horizon(self._this)}",
            names=self._names,
            warnings=[
                f"{name}: {line}" for name, futures in sides for line in warnings(futures, voice)
            ],
            chances=clear.to_dict("records"),
            unclear=len(chances) - len(clear),
            unpaired=[
                f"{case.name} {case.outcome}"
                for key, case in (ours | theirs).items()
                if (key in ours) != (key in theirs)
            ],
            averages=self.averages().to_dict("records"),
            assumptions=[
                line if all(line in each for each in assumed) else f"{name}: {line}"
                for name, lines in zip(self._names, assumed, strict=True)
                for line in lines
            ],
            points=points,
        )

    def _repr_html_(self) -> str:
        return in_cell(self._html(for_cell))

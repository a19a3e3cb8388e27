"""A forecast, as a GM reads it."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Any

import numpy as np
import pandas as pd
from markupsafe import Markup
from pydantic import Field

from politik.core.arguments import checked
from politik.core.errors import PolitikError
from politik.core.guards import Guarded
from politik.core.voices import Voice, either, for_cell, for_screen
from politik.display.forecast_text import (
    assumptions,
    chance_grids,
    frame,
    horizon,
    outcomes_never_met,
    policy_frame,
    warnings,
)
from politik.display.future import Chance, Future, Question, answers
from politik.display.html import in_cell, render
from politik.display.paired_forecast import PairedForecast
from politik.display.why import Why, why
from politik.plots.forecast import fan_figure
from politik.plots.theme import Figure
from politik.whatif import intervals
from politik.whatif.causes import Trace, traces_of
from politik.whatif.results import ForecastResults, labels


class Forecast(Guarded):
    """Many futures, played through the real rules. The campaign and its dice are untouched.

    Chances come with 95% intervals, which cover the luck of the sample and not the assumptions.
    """

    def __init__(self, futures: ForecastResults) -> None:
        self._results = futures

    @property
    def runs(self) -> int:
        """How many futures were played. They are numbered from 0."""
        return self._results.runs

    @property
    def assumptions(self) -> list[str]:
        """What was assumed in your place, in words. `policy=` changes it."""
        return assumptions(self._results, for_cell)

    @property
    def warnings(self) -> list[str]:
        """Whether the rules head for collapse or saturation, and any consequence left out."""
        return warnings(self._results, for_cell)

    def policy(self) -> pd.DataFrame:
        """Each assumption's name, the choice made, and the choices that `policy=` takes."""
        return policy_frame(self._results.scenario)

    def final(self, metric: str | None = None, system: str | None = None) -> pd.DataFrame:
        """The main metric, or the one named, at the end: a row a run, a column an actor."""
        series = self._results.series(metric, system)
        columns = {
            name: _whole(each.finals) for name, each in zip(labels(series), series, strict=True)
        }
        return pd.DataFrame(columns, index=pd.RangeIndex(self.runs, name="run"))

    def history(self, metric: str | None = None, system: str | None = None) -> pd.DataFrame:
        """The same after every turn, in long form: run, turn, actor, metric, value."""
        parts = []
        for each in self._results.series(metric, system):
            runs, turns = np.indices(each.paths.shape)
            columns = {
                "run": runs.ravel(),
                "turn": turns.ravel() + each.watched.first_turn,
                "actor": each.name,
                "metric": each.metric.name,
                "value": _whole(each.paths.ravel().astype(float)),
            }
            parts.append(pd.DataFrame(columns | self._system_column(each.watched.name)))
        empty = pd.DataFrame(columns=["run", "turn", "actor", "metric", "value"])
        return pd.concat(parts or [empty], ignore_index=True)

    def _system_column(self, name: str) -> dict[str, Any]:
        return {"system": name} if self._results.mixed else {}

    def chances(self) -> pd.DataFrame:
        """How likely each outcome is for each actor: outcome, actor, chance, low, high."""
        rows = [
            (case.outcome, case.name, *intervals.chance(case.happened), case.watched.name)
            for case in self._results.cases
        ]
        return frame(rows, "outcome actor chance low high", self._results.mixed)

    def timing(self) -> pd.DataFrame:
        """The turn on which each outcome tends to come: outcome, actor, early, typical, late.

        Of the futures in which it comes about, eight in ten lie from `early` to `late`.
        """
        rows = [
            (case.outcome, case.name, *turns, case.watched.name)
            for case in self._results.cases
            if (turns := case.turns())
        ]
        return frame(rows, "outcome actor early typical late", self._results.mixed)

    def chance(self, outcome: Question, actor: str | None = None) -> Chance:
        """The chance of `("has fallen", "Orrin")`, or of `(lambda f: f["Orrin"] > f["Vey"])`."""
        words, happened = answers(self._results, outcome, actor)
        return Chance(words, *intervals.chance(happened))

    def matching(self, outcome: Question, actor: str | None = None) -> list[int]:
        """The numbers of the runs in which an outcome, or your own question, is true."""
        return [*map(int, np.flatnonzero(answers(self._results, outcome, actor)[1]))]

    def why(self, outcome: Question, actor: str | None = None) -> Why:
        """The earlier happenings that most set apart the futures with an outcome from the others.

        It shows what goes together, and `levers` shows causes.
        """
        answers(self._results, outcome, actor)
        return why(self._results, self._traces, outcome, actor)

    @cached_property
    def _traces(self) -> list[Trace]:
        return traces_of(self._results)

    def future(self, run: int) -> Future:
        """One of the futures, as a question of your own would see it."""
        return Future(self._results, checked("run", Annotated[int, Field(ge=0, lt=self.runs)], run))

    def compare(self, other: "Forecast") -> PairedForecast:
        """How another forecast differs from this one, future by future on the same dice."""
        if not isinstance(other, Forecast):
            raise PolitikError(
                either(
                    "compare takes another forecast, such as alt.forecast().",
                    "Choose a branch to compare with.",
                )
            )
        return PairedForecast(self._results, other._results)

    def plot(
        self,
        actors: str | Iterable[str] | None = None,
        metric: str | None = None,
        system: str | None = None,
    ) -> Figure:
        """A fan chart for each actor: the median, the middle half, and nine futures in ten."""
        return fan_figure([[each] for each in self._results.charted(metric, system, actors)])

    def _telling_run(self, outcome: Question, actor: str | None) -> tuple[int, str]:
        """A run in which it comes true, at the typical time if that is known; and its words."""
        words, happened = answers(self._results, outcome, actor)
        runs = np.flatnonzero(happened)
        if not len(runs):
            raise PolitikError(
                f"“{words}” is true in none of these {self.runs:,} futures. "
                f"Forecast more turns or more {either('runs', 'futures')}."
            )
        if callable(outcome):
            return int(runs[0]), words
        since = self._results.case(outcome, actor).since[runs]
        return int(runs[np.argsort(since, kind="stable")[(len(runs) - 1) // 2]]), words

    def __repr__(self) -> str:
        main = [not case.is_detail for case in self._results.cases]
        chances = self.chances().loc[main].round(3).to_string(index=False)
        title = f"{self.runs:,} futures: {horizon(self._results)}"
        return "\n".join([title, *self.warnings, chances, "Assumed:", *self.assumptions])

    def _html(self, voice: Voice = for_screen) -> Markup:
        futures = self._results
        return render(
            "forecast.html",
            title=f"{self.runs:,} futures: {horizon(futures)}",
            branch=futures.origin.branch,
            warnings=warnings(futures, voice),
            grids=chance_grids(futures),
            never=outcomes_never_met(futures),
            assumptions=assumptions(futures, voice),
        )

    def _repr_html_(self) -> str:
        return in_cell(self._html(for_cell))


def _whole(values: Any) -> Any:
    return values.astype(np.int64) if np.array_equal(values, np.round(values)) else values.copy()

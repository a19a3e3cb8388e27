"""The players' moves, ranked by how far each shifts a chance."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

import pandas as pd
from markupsafe import Markup
from pydantic import Field

from politik.core.arguments import OneOrMany, checked
from politik.core.errors import PolitikError
from politik.core.guards import Guarded
from politik.core.names import fold, match, unknown
from politik.core.voices import Voice, for_cell, for_screen
from politik.display.forecast import Forecast
from politik.display.forecast_text import assumptions, horizon, left_out
from politik.display.frames import ProseFrame
from politik.display.future import Chance, Question, answers, points
from politik.display.html import in_cell, render
from politik.plots.levers import levers_figure
from politik.plots.theme import Figure
from politik.story.cast import Cast
from politik.story.jobs import job_text
from politik.whatif import forecasting, intervals
from politik.whatif.forecasting import Runs
from politik.whatif.intervals import Flags
from politik.whatif.moves import Lever, campaign_moves, system_moves
from politik.whatif.racing import Result, futures_in, race, round_sizes
from politik.whatif.replaying import Origin
from politik.whatif.results import ForecastResults
from politik.whatif.running import Progress, Workers, default_runs, play_futures, reporting
from politik.whatif.scenario import Scenario

#: By default, all the moves together play as many futures as this many forecasts.
FORECASTS_FOR_LEVERS = 5


class Levers(Guarded):
    """Each move open to the players, tried on the same futures. `baseline` is the chance with none.

    The 95% intervals hold for all the moves together, so trying many does not turn up a false one.
    """

    def __init__(
        self,
        trial: ForecastResults,
        baseline: Chance,
        tried: list[tuple[Lever, Result]],
        runs: int,
    ) -> None:
        self._trial, self._runs = trial, runs
        self.baseline = baseline
        self._levers = {move.label: (system, move) for (system, move), _ in tried}
        cast = Cast(trial.scenario.world)
        self._rows = [
            (
                move.label,
                float(result.happened.mean()),
                *result.change,
                result.change.verdict,
                job_text(cast, move),
                move.drastic,
                len(result.happened),
            )
            for (_, move), result in tried
        ]
        self._rows.sort(key=lambda row: -abs(row[2]))

    @property
    def runs(self) -> int:
        """How many futures were played for each of the best moves."""
        return self._runs

    def table(self) -> pd.DataFrame:
        """By move, the strongest first: chance, difference, low, high, verdict, job, drastic, runs.

        The verdict is "higher" or "lower" only if the whole interval is to one side of zero.
        """
        columns = [
            "move",
            "chance",
            "difference",
            "low",
            "high",
            "verdict",
            "job",
            "drastic",
            "runs",
        ]
        return ProseFrame(self._rows, columns=columns).set_index("move")

    def _lever(self, move: str) -> Lever:
        return self._levers[match("move", move, self._levers)]

    def forecast(self, move: str) -> Forecast:
        """The whole forecast after one move, to see what else it does or to replay it."""
        trial, lever = self._trial, self._lever(move)
        scenario, runs = replace(trial.scenario, move=lever), self.table()["runs"][lever[1].label]
        [samples] = play_futures([scenario], trial.watches, int(runs), progress=False)
        return Forecast(ForecastResults(trial.origin, scenario, trial.watches, samples))

    def plot(self) -> Figure:
        """Each move's difference with its interval. Grey ones may be noise."""
        changes = {row[0]: intervals.Estimate(*row[2:5]) for row in self._rows}
        return levers_figure(self.baseline.question, changes)

    def __repr__(self) -> str:
        return f"{self.baseline!r}\n{self.table().iloc[:, :5].round(3).to_string()}"

    def _html(self, voice: Voice = for_screen, buttons: bool = False) -> Markup:
        """With `buttons`, a board gets "branch" with a move's place in `_levers`."""
        rows = self.table().reset_index().to_dict("records")
        clear = [row for row in rows if row["verdict"] != "unclear"]
        return render(
            "levers.html",
            baseline=self.baseline,
            scope=f"{self.runs:,} futures for each of the best moves: {horizon(self._trial)}",
            branch=self._trial.origin.branch,
            warnings=left_out(self._trial.scenario),
            small=[row for row in clear if not row["drastic"]],
            drastic=[row for row in clear if row["drastic"]],
            unclear=[row for row in rows if row["verdict"] == "unclear"],
            assumptions=assumptions(self._trial, voice),
            points=points,
            buttons=buttons,
            keys={label: place for place, label in enumerate(self._levers)},
        )

    def _repr_html_(self) -> str:
        return in_cell(self._html(for_cell))


def try_levers(
    origin: Origin,
    scenario: Scenario,
    outcome: Question,
    actor: str | None,
    moves: str | list[str] | None,
    runs: int | None,
    everyone: bool = False,
    workers: Workers = 1,
    progress: Progress = True,
    deeds: bool = False,
) -> Levers:
    """With `deeds`, those of the whole campaign are tried, and not the moves of one system."""
    # A mistake in the question should show before the long wait, not after it.
    trial = forecasting.forecast(origin, scenario, 1, everyone, workers=1, progress=False)
    words, watches = answers(trial, outcome, actor)[0], trial.watches
    case = None if callable(outcome) else trial.case(str(outcome), actor)
    if case:
        # A future is quicker for following nothing else.
        only = {case.watched.name: ((case.outcome, case.subject),)}
        watches = tuple(
            replace(it, actors=(), declared=(), cases=only.get(it.name, ())) for it in watches
        )
    levers = _chosen(
        campaign_moves(scenario, None if not case or case.is_detail else case.watched.name)
        if deeds
        else system_moves(scenario, watches[0].name),
        moves,
    )
    scenarios = [scenario, *(replace(scenario, move=lever) for lever in levers)]
    budget = default_runs(scenario) * FORECASTS_FOR_LEVERS
    sizes = round_sizes(len(levers), budget) if runs is None else [checked("runs", Runs, runs)]
    total, done = futures_in(len(levers), sizes), 0

    def play(places: Sequence[int], first: int, end: int) -> list[Flags]:
        nonlocal done
        playing, before = [scenarios[place] for place in places], done
        played = play_futures(
            playing,
            watches,
            end - first,
            workers,
            lambda it, _: report(min(total, before + it)),
            first,
        )
        done += len(playing) * (end - first)
        return [
            answers(ForecastResults(origin, each, watches, samples, first), outcome, actor)[1]
            for each, samples in zip(playing, played, strict=True)
        ]

    with reporting(progress, total) as report:
        unmoved, results = race(len(levers), sizes, play)
    baseline = Chance(words, *intervals.chance(unmoved))
    return Levers(trial, baseline, list(zip(levers, results, strict=True)), sizes[-1])


def _chosen(levers: list[Lever], wanted: str | list[str] | None) -> list[Lever]:
    if not levers:
        raise PolitikError("The players have no move to try here as things stand.")
    if wanted is None:
        return levers
    phrases = checked("moves", Annotated[list[str], Field(min_length=1), OneOrMany], wanted)
    labels = [move.label for _, move in levers]
    for phrase in phrases:
        if not any(fold(phrase) in fold(label) for label in labels):
            raise unknown("move", phrase, labels)
    return [it for it in levers if any(fold(each) in fold(it[1].label) for each in phrases)]

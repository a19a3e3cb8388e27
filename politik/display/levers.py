"""The players' moves, ranked by how far each shifts a chance."""

from typing import Annotated

import pandas as pd
from markupsafe import Markup
from pydantic import Field

from politik.core.arguments import OneOrMany, checked
from politik.core.declarations import Move
from politik.core.errors import PolitikError
from politik.core.guards import Guarded
from politik.core.names import fold, match, unknown
from politik.core.voices import Voice, for_cell, for_screen
from politik.display.forecast import Forecast
from politik.display.forecast_text import assumptions, horizon, warnings
from politik.display.frames import ProseFrame
from politik.display.future import Chance, Question, answers, points
from politik.display.html import in_cell, render
from politik.plots.levers import levers_figure
from politik.plots.theme import Figure
from politik.whatif import forecasting, intervals
from politik.whatif.replaying import Origin
from politik.whatif.results import ForecastResults
from politik.whatif.running import Progress
from politik.whatif.scenario import Scenario


class Levers(Guarded):
    """Each move open to the players, tried on the same futures. `baseline` is the chance with none.

    The 95% intervals hold for all the moves together, so trying many does not turn up a false one.
    """

    def __init__(self, played: list[ForecastResults], outcome: Question, actor: str | None) -> None:
        self._unmoved, *moved = played
        words, before = answers(self._unmoved, outcome, actor)
        self.baseline = Chance(words, *intervals.chance(before))
        self._moved: dict[str, ForecastResults] = {}
        self._rows = []
        for futures in moved:
            assert futures.scenario.move
            label = futures.scenario.move[1].label
            after = answers(futures, outcome, actor)[1]
            change = intervals.change_in_chance(before, after, among=len(moved))
            self._moved[label] = futures
            self._rows.append((label, float(after.mean()), *change, change.verdict))
        self._rows.sort(key=lambda row: -abs(row[2]))

    @property
    def runs(self) -> int:
        """How many futures were played for each move."""
        return self._unmoved.runs

    def table(self) -> pd.DataFrame:
        """By move, the strongest first: chance, difference, low, high, verdict.

        The verdict is "higher" or "lower" only if the whole interval is to one side of zero.
        """
        columns = ["move", "chance", "difference", "low", "high", "verdict"]
        return ProseFrame(self._rows, columns=columns).set_index("move")

    def forecast(self, move: str) -> Forecast:
        """The whole forecast after one move, to see what else it does or to replay it."""
        return Forecast(self._moved[match("move", move, self._moved)])

    def plot(self) -> Figure:
        """Each move's difference with its interval. Grey ones may be noise."""
        changes = {row[0]: intervals.Estimate(*row[2:5]) for row in self._rows}
        return levers_figure(self.baseline.question, changes)

    def __repr__(self) -> str:
        return f"{self.baseline!r}\n{self.table().round(3).to_string()}"

    def _html(self, voice: Voice = for_screen) -> Markup:
        rows = self.table().reset_index().to_dict("records")
        return render(
            "levers.html",
            baseline=self.baseline,
            scope=f"{self.runs:,} futures for each move: {horizon(self._unmoved)}",
            branch=self._unmoved.origin.branch,
            warnings=warnings(self._unmoved, voice),
            clear=[row for row in rows if row["verdict"] != "unclear"],
            unclear=[row for row in rows if row["verdict"] == "unclear"],
            assumptions=assumptions(self._unmoved, voice),
            points=points,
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
    workers: int = 1,
    progress: Progress = True,
) -> Levers:
    # A mistake in the question should show before the long wait, not after it.
    trial = forecasting.forecast(origin, scenario, 1, everyone, workers=1, progress=False)
    answers(trial, outcome, actor)
    watched = trial.watches[0]
    tried = _chosen(forecasting.open_moves(scenario, watched.name), moves)
    played = forecasting.after_moves(origin, scenario, watched, tried, runs, workers, progress)
    return Levers(played, outcome, actor)


def _chosen(moves: list[Move], wanted: str | list[str] | None) -> list[Move]:
    if not moves:
        raise PolitikError("The players have no move to try in this system as things stand.")
    if wanted is None:
        return moves
    phrases = checked("moves", Annotated[list[str], Field(min_length=1), OneOrMany], wanted)
    for phrase in phrases:
        if not any(fold(phrase) in fold(move.label) for move in moves):
            raise unknown("move", phrase, (move.label for move in moves))
    return [move for move in moves if any(fold(each) in fold(move.label) for each in phrases)]

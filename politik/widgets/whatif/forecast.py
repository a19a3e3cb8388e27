"""The Forecast page: chances, fan charts, and any one future told in full."""

from contextlib import closing

from politik.campaign.reading import futures_of
from politik.display.forecast import Forecast
from politik.display.paired_forecast import PairedForecast
from politik.plots.theme import Figure
from politik.whatif import forecasting
from politik.whatif.replaying import Origin
from politik.whatif.running import Workers
from politik.whatif.scenario import Scenario
from politik.widgets.kit import (
    Chart,
    Form,
    Html,
    ScreenContext,
    View,
    When,
    fields,
    row,
    section,
    show,
)
from politik.widgets.whatif.branches import other_branches
from politik.widgets.whatif.job import Job, Tell
from politik.widgets.whatif.replay import Replay
from politik.widgets.whatif.result import Result
from politik.widgets.whatif.settings import Settings, show_if_a_choice

#: Each picture has this many times the futures of the last, which halves its intervals.
SHARPER = 4


class ForecastPage(View):
    def __init__(self, context: ScreenContext) -> None:
        self.context = context
        self._settings = settings = Settings(context, calendar=True)
        self._against = fields.choice(
            "against", "Compare with", lambda: other_branches(context), blank="nothing"
        )
        self._result = ForecastResult(context)
        self.job: Job[list[Forecast]] = Job(
            context, lambda played: self._result.take(played, rough=self.job.running)
        )
        form = Form(
            context,
            "What is likely to happen?",
            [settings.system, *settings.fields, self._against, settings.toggle],
            {"Run forecast": lambda **_: self._start()},
            about="Plays many futures through your rules. The campaign and its dice are untouched.",
            clear=False,
        )
        super().__init__(form, settings, self.job, self._result)

    def refresh(self) -> None:
        super().refresh()
        show(self._against.widget, bool(self.context.campaign.branches))

    def _start(self) -> None:
        camp, settings = self.context.campaign, self._settings
        starts = [settings.scenario(camp)]
        if self._against.value:
            starts.insert(0, settings.scenario(camp.branch(self._against.value)))
            # A difference reads best as the what-if less the real campaign.
            if camp.branch_name == "main":
                starts.reverse()
        elif settings.tried_rules():
            starts.insert(0, settings.scenario(camp, trying_rules=False))
        runs, workers = settings.runs.value, self.job.workers
        self.job.start(lambda tell: _play(starts, runs, workers, tell))


def _play(
    starts: list[tuple[Origin, Scenario]], runs: int | None, workers: Workers, tell: Tell
) -> list[Forecast]:
    runs, shown = forecasting.runs_of(starts[0][1], runs), 0
    with closing(forecasting.sharpening(starts, runs, False, workers)) as stages:
        for stage in stages:
            played, done = [*map(Forecast, stage)], stage[0].runs
            sharper = SHARPER * shown <= done < runs
            shown = done if sharper else shown
            tell(len(starts) * done, len(starts) * runs, played if sharper else None)
    return played


class ForecastResult(Result):
    """One forecast, or two compared. A replay is of the last."""

    _forecast: Forecast
    _rough: bool
    _shown: Forecast | PairedForecast

    def __init__(self, context: ScreenContext) -> None:
        self._chart = Chart(context, self._fans)
        self._metric = fields.choice("metric", "Chart of", self._metrics)
        self._metric.widget.observe(self._metric_changed, "value")
        self._taking = False
        self._replay = Replay(context)
        chances = View(Html(lambda: self._shown._html())).add_class("pk-section")
        fans = section("How the standings may run", row(self._metric.widget), self._chart)
        replay = When(lambda: not self._rough, lambda: self._replay)
        super().__init__(context, chances, fans, replay)

    def take(self, forecasts: list[Forecast], rough: bool) -> None:
        """No future can be picked from a rough one, since its list would change in the hand."""
        self._rough = rough
        self._shown = forecasts[0].compare(forecasts[1]) if forecasts[1:] else forecasts[0]
        self._forecast = self._replay.forecast = forecasts[-1]
        self._taking = True
        self._metric.refresh()
        self._taking = False
        show_if_a_choice(self._metric)
        self.present(*(futures_of(each).origin for each in forecasts))

    def _metrics(self) -> dict[str, tuple[str, str]]:
        futures = futures_of(self._forecast)
        return {
            f"{metric.title} in {each.name}" if futures.mixed else metric.title: (
                metric.name,
                each.name,
            )
            for each in futures.watches
            for metric in sorted(each.declared, key=lambda m: m.name != each.system.charted)
        }

    def _metric_changed(self, _: object) -> None:
        if not self._taking:
            self.context.attempt(self._chart.refresh)

    def _fans(self) -> Figure:
        return self._shown.plot(None, *self._metric.value)

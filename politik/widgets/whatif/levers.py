"""The Levers page: which of the players' moves would matter most."""

from politik.campaign.reading import read
from politik.display.levers import Levers, try_levers
from politik.whatif.results import title_of
from politik.whatif.sampling import cases_of
from politik.widgets.kit import Chart, Form, Html, ScreenContext, View, fields
from politik.widgets.whatif.job import Job
from politik.widgets.whatif.result import Result
from politik.widgets.whatif.settings import Settings


class LeversPage(View):
    _levers: Levers

    def __init__(self, context: ScreenContext) -> None:
        self.context = context
        self.job = Job(context)
        self._settings = settings = Settings(context, calendar=False)
        settings.runs.widget.description, settings.runs.widget.placeholder = "Futures each", "auto"
        self._who = fields.choice("actor", "The chance that", lambda: list(self._cases()))
        what = fields.choice(
            "outcome", "Outcome", lambda: self._cases().get(self._who.value, []), wide=True
        )
        only = fields.text("moves", "Only moves naming", "anyone")
        form = Form(
            context,
            "What could the players do about it?",
            [settings.system, self._who, what, only, *settings.fields, settings.toggle],
            {"Try every move": self._start},
            about="Each move is tried on the same futures, and ranked by its effect.",
            clear=False,
        )
        ranking = Html(lambda: self._levers._html())
        chart = Chart(context, lambda: self._levers.plot())
        self._result = Result(context, View(ranking, chart).add_class("pk-section"))
        super().__init__(form, settings, self.job, self._result)

    def _cases(self) -> dict[str, list[str]]:
        """The outcomes that each subject may meet."""
        if not (name := self._settings.system.value):
            return {}
        handle = self.context.campaign[name]
        found: dict[str, list[str]] = {}
        for outcome, subject in cases_of(read(handle).system, read(handle).state):
            found.setdefault(title_of(read(handle).world, subject), []).append(outcome)
        return found

    def _start(self, actor: str, outcome: str, moves: str, runs: int | None, **_: object) -> None:
        origin, scenario = self._settings.scenario(self.context.campaign)

        def present(levers: Levers) -> None:
            self._levers = levers
            self._result.present(origin)

        self.job.start(
            lambda tell: try_levers(
                origin, scenario, outcome, actor, moves or None, runs, progress=tell
            ),
            present,
        )

"""One future of a forecast, told turn by turn."""

from politik.campaign.reading import futures_of, read
from politik.core.dates import system_title
from politik.display.forecast import Forecast
from politik.display.html import percent
from politik.display.reports import Report
from politik.display.why import Why
from politik.whatif.replaying import REPLAY
from politik.whatif.results import Case, full_name
from politik.widgets.kit import Form, Html, ScreenContext, View, button, fields, row, show
from politik.widgets.whatif.job import Job


class Replay(View):
    forecast: Forecast

    def __init__(self, context: ScreenContext) -> None:
        self.context = context
        self._branch = ""
        #: What was played in each step of the replay, by its title.
        self._reports: dict[str, Report] = {}
        self._form = Form(
            context,
            "Show me a future where…",
            [fields.choice("case", "This happens", self._cases, wide=True)],
            {"Show me": self._replay, "Why?": self._explain},
            about="One such future is played again with its whole journal, and kept as a branch. "
            "“Why?” tells what tends to come first.",
        )
        self._turn = fields.choice("turn", "Read", lambda: list(self._reports))
        self._turn.widget.observe(lambda _: self._tell(), "value")
        self._story = Html()
        controls = row(
            self._turn.widget,
            button("Earlier", lambda: self._leaf(-1), repeats=True),
            button("Later", lambda: self._leaf(+1), repeats=True),
            button("Open this branch", lambda: context.attempt(self._open)),
        )
        self._told = View(controls, self._story).add_class("pk-section")
        self._why = Html()
        self._asking: Job[Why] = Job(context, lambda found: self._why.put(found._html()), "why")
        super().__init__(self._form, self._asking, self._why, self._told)

    def refresh(self) -> None:
        self._form.refresh()
        self._asking.stop()
        self._why.put("")
        show(self._told, False)

    def _explain(self, case: tuple[str, str]) -> None:
        self._asking.start(lambda _: self.forecast.why(*case))

    def _cases(self) -> dict[str, tuple[str, str]]:
        futures = futures_of(self.forecast)

        def named(case: Case) -> str:
            return full_name(case) if futures.mixed else case.name

        return {
            f"{named(case)} {case.outcome} ({percent(chance)})": (case.outcome, full_name(case))
            for case in sorted(futures.cases, key=named)
            if (chance := float(case.happened.mean()))
        }

    def _replay(self, case: tuple[str, str]) -> None:
        outcome, actor = case
        futures, run = futures_of(self.forecast), self.forecast._telling_run(outcome, actor)[0]
        timeline = read(self.context.campaign.replay(self.forecast, outcome=outcome, actor=actor))
        when = futures.case(outcome, actor).watched.name, self.forecast.future(run).when(*case)
        turns = {each.name: each.first_turn for each in futures.watches}
        self._branch, self._reports, telling = timeline.name, {}, None
        for step in timeline.steps():
            if step.command != REPLAY or step.id <= timeline.branch.base:
                continue
            title = "First"
            if step.system:
                turns[step.system] += 1
                word = futures.scenario.system(step.system).turn_word
                title = f"{system_title(timeline.world, step.system)}, {word} {turns[step.system]}"
                telling = title if (step.system, turns[step.system]) == when else telling
            self._reports[title] = Report(timeline, [step], title)
        self._turn.refresh()
        self._turn.value = telling
        self._tell()
        show(self._told, True)

    def _tell(self) -> None:
        if report := self._reports.get(self._turn.value):
            self._story.put(report._html(decisions=False))

    def _leaf(self, by: int) -> None:
        box = self._turn.widget
        box.index = min(max(box.index + by, 0), len(box.options) - 1)

    def _open(self) -> None:
        self.context.switch(self.context.campaign.branch(self._branch))

"""The Levers page: which of the players' moves would matter most."""

from politik.campaign.reading import read
from politik.display.levers import Levers, try_levers
from politik.whatif.replaying import Origin
from politik.whatif.results import title_of
from politik.whatif.sampling import cases_of
from politik.whatif.scenario import Scenario
from politik.widgets.kit import Board, Chart, Form, ScreenContext, View, fields
from politik.widgets.whatif.job import Job
from politik.widgets.whatif.result import Result
from politik.widgets.whatif.settings import Settings


class LeversPage(View):
    _levers: Levers

    def __init__(self, context: ScreenContext) -> None:
        self.context = context
        self.job = Job(context, self._present)
        self._settings = settings = Settings(context, calendar=True)
        settings.runs.widget.description, settings.runs.widget.placeholder = "Futures each", "auto"
        self._who = fields.thing("actor", "The chance that", self._subjects)
        what = fields.thing("outcome", "Outcome", self._outcomes, wide=True)
        only = fields.text("moves", "Only moves naming", "anyone")
        form = Form(
            context,
            "What could the players do about it?",
            [settings.system, self._who, what, only, *settings.fields, settings.toggle],
            {"Try every move": self._start},
            about="Each move is tried on the same futures, and ranked by its effect.",
            clear=False,
        )
        ranking = Board(context, lambda: self._levers._html(buttons=True), {"branch": self._open})
        chart = Chart(context, lambda: self._levers.plot())
        self._result = Result(context, View(ranking, chart).add_class("pk-section"))
        super().__init__(form, settings, self.job, self._result)

    def _cases(self) -> list[tuple[str, str, str]]:
        """Each subject's id and name, with an outcome that it may meet."""
        cases = {
            (self._key(subject), title_of(seen.world, subject), outcome): None
            for seen in map(read, self._settings.handles())
            for outcome, subject in cases_of(seen.system, seen.state)
        }
        return list(cases)

    def _key(self, thing: str) -> str:
        """Another system's list is a new one, and starts at its top."""
        return f"{self._settings.system.value}/{thing}"

    def _subjects(self) -> dict[str, str]:
        return {key: name for key, name, _ in self._cases()}

    def _outcomes(self) -> dict[str, str]:
        who = self._who.chosen_id()
        return {self._key(outcome): outcome for key, _, outcome in self._cases() if key == who}

    def _start(self, actor: str, outcome: str, moves: str, runs: int | None, **_: object) -> None:
        origin, scenario = self._settings.scenario(self.context.campaign)
        deeds = (
            len(self._settings.handles()) == len(self.context.campaign.systems)
            or not self._settings.system.value
        )
        asked = (
            origin,
            scenario,
            outcome,
            self._full_name(scenario, actor, outcome),
            moves or None,
            runs,
        )
        workers = self.job.workers
        self.job.start(lambda tell: (try_levers(*asked, False, workers, tell, deeds), origin))

    def _full_name(self, scenario: Scenario, actor: str, outcome: str) -> str:
        """An actor who may meet an outcome in two systems is asked about in the first."""
        for name in scenario.policies:
            cases = cases_of(scenario.system(name), scenario.world.systems[name].state)
            if (outcome, actor) in ((it, title_of(scenario.world, key)) for it, key in cases):
                return f"{actor} ({name})"
        return actor

    def _open(self, place: str, _: None) -> None:
        move = list(self._levers._levers)[int(place)]
        self.context.switch(self.context.campaign.try_lever(self._levers, move))

    def _present(self, found: tuple[Levers, Origin]) -> None:
        self._levers, origin = found
        self._result.present(origin)

"""Open decisions, each with the controls that answer it."""

from collections.abc import Collection

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.contract import system_of
from politik.core.errors import PolitikError
from politik.core.firing import ASKED, asked_about
from politik.core.names import heading
from politik.core.play import decision_kind
from politik.core.settling import candidates
from politik.display.decisions import Decision, open_decisions
from politik.display.html import render
from politik.widgets.kit import Board, ScreenContext, present, show
from politik.widgets.kit.fields import faces_in

MOST_SHOWN = 8


class DecisionsView(Board):
    """The oldest open decisions of one system, or of all. Hidden while there are none."""

    def __init__(
        self, context: ScreenContext, system: str | None = None, without: Collection[str] = ()
    ) -> None:
        """`without` names the kinds that another view answers."""
        self._system, self._without = system, without
        self._waiting: dict[str, Decision] = {}
        self._limit: int | None = MOST_SHOWN
        super().__init__(
            context,
            self._html,
            {"decide": self._decide, "dismiss": self._dismiss, "expand": self._expand},
        )

    def refresh(self) -> None:
        self._waiting = {
            str(decision.id): decision
            for decision in open_decisions(read(self.context.camp))
            if self._is_mine(decision)
        }
        super().refresh()
        show(self, bool(self._waiting))

    def _is_mine(self, decision: Decision) -> bool:
        """A system's page also has the campaign's own decisions, unless they are about others."""
        if decision.kind in self._without:
            return False
        if decision.system or not self._system:
            return self._system in (None, decision.system)
        world = read(self.context.camp).world
        question, instance = world.questions[str(decision.id)], world.systems[self._system]
        consequence = asked_about(world, question) if question.kind == ASKED else None
        actors = consequence.actors() if consequence else question.actors
        members = system_of(instance).members(instance.state)
        return not actors or any(actor in members for actor in actors)

    def _html(self) -> Markup:
        shown = list(self._waiting.values())[: self._limit]
        more = len(self._waiting) - len(shown)
        return render(
            "decision_forms.html",
            decisions=shown,
            more=more,
            heading=heading,
            actors=self._actors,
            dice=self._dice,
        )

    def _actors(self, decision: Decision) -> dict[str, str]:
        """Those whom it offers, by id."""
        world = read(self.context.camp).world
        offered = candidates(world, world.questions[str(decision.id)])
        return {actor: world.name_of(actor) for actor in offered}

    def _dice(self, decision: Decision) -> str:
        world = read(self.context.camp).world
        return decision_kind(world, world.questions[str(decision.id)]).dice

    def _open(self, key: str) -> Decision:
        if key not in self._waiting:
            raise PolitikError("That decision is settled already.")
        return self._waiting[key]

    def _decide(self, key: str, answers: list[str]) -> object:
        decision = self._open(key)
        # The box for dice comes after the answer, which may be no names at all.
        typed = answers[decision.form != "actors" :] if self._dice(decision) else []
        rolls, answers = (faces_in(typed[-1]), answers[:-1]) if typed else (None, answers)
        if decision.form in ("actor", "actors"):
            answers = [present(self._actors(decision), actor) for actor in answers]
        if decision.form == "actors":
            return self.context.campaign.decide(decision, answers, rolls)
        if not "".join(answers).strip():
            first = "Choose someone" if decision.form == "actor" else "Type an answer"
            raise PolitikError(f"{first} first, or press “Set aside”.")
        return self.context.campaign.decide(decision, answers[0], rolls)

    def _dismiss(self, key: str, _: None) -> object:
        return self.context.campaign.dismiss(self._open(key))

    def _expand(self, *_: object) -> None:
        self._limit = None
        self.refresh()

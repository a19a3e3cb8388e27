"""Open decisions, each with the controls that answer it."""

from collections.abc import Collection

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.actors import Actor
from politik.core.contract import system_of
from politik.core.errors import PolitikError
from politik.core.firing import ASKED, asked_about
from politik.core.names import heading
from politik.core.play import decision_kind
from politik.core.settling import candidates
from politik.display.decisions import Decision, open_decisions
from politik.display.html import render
from politik.story.deciding import is_routine
from politik.story.suggestions import suggester_for
from politik.widgets.kit import Board, ScreenContext, present, show
from politik.widgets.kit.board import Handler
from politik.widgets.kit.fields import faces_in
from politik.widgets.suggestions import offer, taking

MOST_SHOWN = 8


class DecisionsView(Board):
    """The oldest open decisions of one system, or of all. Hidden while there are none.

    That of all systems also asks for the Aims and Agendas that are missing.
    """

    def __init__(
        self, context: ScreenContext, system: str | None = None, without: Collection[str] = ()
    ) -> None:
        """`without` names the kinds that another view answers."""
        self._system, self._without = system, without
        self._waiting: dict[str, Decision] = {}
        #: The suggested plans of the idle, by the actor's id and then the system.
        self._idle: dict[str, tuple[str, ...]] = {}
        self._limit: int | None = MOST_SHOWN
        actions: dict[str, Handler] = {
            "decide": self._decide,
            "dismiss": self._dismiss,
            "expand": self._expand,
            "take": taking(
                lambda key: self._open(key).suggestions,
                lambda key, text: self._decide(key, [text]),
            ),
            "plan": lambda key, typed: self._give_plan(key, typed[0]),
            "take_plan": taking(lambda key: self._idle.get(key, ()), self._give_plan),
            "rest": lambda *_: context.campaign.decide_all(),
        }
        super().__init__(context, self._html, actions)

    def refresh(self) -> None:
        self._waiting = {
            str(decision.id): decision
            for decision in open_decisions(read(self.context.camp))
            if self._is_mine(decision)
        }
        if self._system is None and not self.context.for_players:
            plans = suggester_for(read(self.context.camp)).offers.plans
            self._idle = {f"{actor} {system}": texts for (system, actor), texts in plans.items()}
        super().refresh()
        show(self, bool(self._waiting or self._idle))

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
        world = read(self.context.camp).world
        routine = {key for key in self._waiting if is_routine(world, world.questions[key])}
        routine |= {key for key in self._idle if not world.actors[key.split()[0]].starred}
        # What cannot be decided with the rest is never among the hidden.
        every = sorted([*self._waiting, *self._idle], key=routine.__contains__)
        shown = set(every[: self._limit])
        return render(
            "decision_forms.html",
            decisions=[each for key, each in self._waiting.items() if key in shown],
            idle=[(key, *self._lack(key), self._idle[key]) for key in self._idle if key in shown],
            more=len(every) - len(shown),
            rest=bool(routine),
            starred=self._starred,
            offer=offer,
            heading=heading,
            actors=self._actors,
            dice=self._dice,
        )

    def _lack(self, key: str) -> tuple[Actor, str]:
        """Who is idle, and what their system calls a plan."""
        world, (actor, system) = read(self.context.camp).world, key.split(" ", 1)
        return world.actors[actor], system_of(world.systems[system]).plan_word

    def _starred(self, decision: Decision) -> bool:
        world = read(self.context.camp).world
        return any(world.actors[it].starred for it in world.questions[str(decision.id)].actors)

    def _give_plan(self, key: str, text: str) -> object:
        if key not in self._idle:
            raise PolitikError("That is settled already.")
        if not text.strip():
            raise PolitikError("Click a suggestion, or type your own first.")
        return self.context.campaign.give_plan(self._lack(key)[0].name, text, key.split(" ", 1)[1])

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

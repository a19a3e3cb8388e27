"""Open decisions, as a GM reads them."""

from dataclasses import dataclass, field

from politik.core.decisions import AnswerForm
from politik.core.journal import fill
from politik.core.play import decision_kind
from politik.core.settling import candidates
from politik.core.world import World
from politik.display.html import in_cell, render
from politik.storage.reading import TimelineReader
from politik.story.suggestions import Suggester, suggester_for


@dataclass(frozen=True, slots=True)
class Decision:
    """A choice that waits for the GM or the players. Answer it with `camp.decide`."""

    id: int
    prompt: str
    #: The words or names to choose from. Empty if the answer is free text.
    options: tuple[str, ...]
    #: What it takes: one "word", a "text", one "actor", or a list of "actors".
    form: AnswerForm
    system: str
    kind: str
    _suggester: Suggester = field(repr=False, compare=False)

    @property
    def for_players(self) -> bool:
        """True if the players choose it or play it out, so that `decide_all` leaves it open."""
        world = self._suggester.world
        return decision_kind(world, world.questions[str(self.id)]).whose == "players"

    @property
    def suggestions(self) -> tuple[str, ...]:
        """Three answers to choose from, where the answer is a text."""
        return self._suggester.offers.answers[self.id] if self.form == "text" else ()

    def _repr_html_(self) -> str:
        return in_cell(render("decisions.html", decisions=[self]))


class Decisions(list[Decision]):
    """A list of decisions that shows itself in a cell."""

    def _repr_html_(self) -> str:
        return in_cell(render("decisions.html", decisions=self))


def open_decisions(
    timeline: TimelineReader, system: str | None = None, after: int = 0, world: World | None = None
) -> Decisions:
    """`world` is an earlier one, in place of the present."""
    world, suggester = world or timeline.world, suggester_for(timeline)
    return Decisions(
        Decision(
            question.id,
            fill(question.wording, question.actors, question.facts, world.name_of),
            question.options or tuple(map(world.name_of, candidates(world, question))),
            question.form,
            question.system,
            question.kind,
            suggester,
        )
        for question in sorted(world.questions.values(), key=lambda question: question.id)
        if system in (None, question.system) and question.id > after
    )

"""Open decisions, as a GM reads them."""

from dataclasses import dataclass

from politik.core.decisions import AnswerForm
from politik.core.journal import fill
from politik.core.settling import candidates
from politik.core.world import World
from politik.display.html import in_cell, render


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

    def _repr_html_(self) -> str:
        return in_cell(render("decisions.html", decisions=[self]))


class Decisions(list[Decision]):
    """A list of decisions that shows itself in a cell."""

    def _repr_html_(self) -> str:
        return in_cell(render("decisions.html", decisions=self))


def open_decisions(world: World, system: str | None = None, after: int = 0) -> Decisions:
    return Decisions(
        Decision(
            question.id,
            fill(question.wording, question.actors, question.facts, world.name_of),
            question.options or tuple(map(world.name_of, candidates(world, question))),
            question.form,
            question.system,
            question.kind,
        )
        for question in sorted(world.questions.values(), key=lambda question: question.id)
        if system in (None, question.system) and question.id > after
    )

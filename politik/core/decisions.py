"""Open decisions: choices that a turn leaves for later, kept as data."""

from dataclasses import dataclass, field
from typing import Literal

from politik.core.journal import Fact

#: One of `options`; free text; one of `candidates`; or a list of them, which may be empty.
AnswerForm = Literal["word", "text", "actor", "actors"]


@dataclass(frozen=True, slots=True)
class Question:
    """An open decision as the rules see it. `wording` is a template, as in a journal entry."""

    id: int
    system: str
    kind: str
    turn: int
    wording: str
    actors: tuple[str, ...] = ()
    facts: dict[str, Fact] = field(default_factory=dict)
    form: AnswerForm = "word"
    options: tuple[str, ...] = ()
    candidates: tuple[str, ...] = ()

    def number(self, fact: str) -> int:
        value = self.facts[fact]
        assert isinstance(value, int)
        return value

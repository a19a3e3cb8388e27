"""The policy: what answers decisions when no GM is there to, as in a forecast."""

from collections.abc import Mapping
from typing import Any

from politik.core.contract import System, system_of
from politik.core.decisions import Question
from politik.core.declarations import Assumption, DecisionKind
from politik.core.happenings import Happening
from politik.core.names import match
from politik.core.play import resolve
from politik.core.reacting import DECISIONS, react
from politik.core.settling import candidates
from politik.core.table import Table

#: An answer may raise another decision; a chain longer than this waits for the next turn.
MOST_ROUNDS = 4


def assumptions_of(system: System[Any]) -> dict[str, Assumption]:
    """All that a forecast of this system assumes: its own list, and its decisions' answers."""
    found = dict(system.assumptions)
    for name, kind in system.decisions.items():
        if kind.about:
            choices = {"random": "decided at random", "wait": "left open"}
            choices |= {word: f"always “{word}”" for word in kind.words}
            found[name] = Assumption(kind.about, {kind.assume: choices[kind.assume], **choices})
    return found


def full_policy(system: System[Any], changes: Mapping[str, str] | None = None) -> dict[str, str]:
    """The system's default policy with a GM's changes."""
    known = assumptions_of(system)
    policy = {name: next(iter(assumption.choices)) for name, assumption in known.items()}
    for name, choice in (changes or {}).items():
        key = match("assumption", name, known)
        policy[key] = match(f"choice for {key}", choice, known[key].choices)
    return policy


def answer_decisions(table: Table, system: str) -> None:
    """Answer a system's open decisions as `table.policy` says, or else by the defaults."""
    state = table.open(system)
    _answer_all(table, state, system_of(table.instance).decisions)


def follow_through(table: Table) -> list[Happening]:
    """Play what follows from the answers, and answer the campaign's own decisions in turn."""
    heard = react(table)
    for _ in range(MOST_ROUNDS):
        if not (table.world.questions and table.questions()):
            break
        _answer_all(table, table.world, DECISIONS)
        heard += react(table)
    return heard


def _answer_all(table: Table, state: Any, kinds: Mapping[str, DecisionKind]) -> None:
    seen = 0
    for _ in range(MOST_ROUNDS):
        fresh = [question for question in table.questions() if question.id > seen]
        if not fresh:
            return
        seen = fresh[-1].id
        for question in fresh:
            if str(question.id) in table.world.questions:
                answer = assumed_answer(kinds[question.kind], state, table, question)
                if answer is not None:
                    resolve(table, question, answer)


def assumed_answer(kind: DecisionKind, state: Any, table: Table, question: Question) -> Any:
    assumed = (table.policy or {}).get(question.kind, kind.assume)
    if assumed == "wait":
        return None
    if assumed in question.options:
        return assumed
    if kind.choose:
        return kind.choose(state, table, question)
    purpose = f"policy {question.kind}"
    if question.form == "word":
        return table.draw(purpose, question.options)
    among = candidates(table.world, question)
    if question.form == "text" or not among:
        return None
    chosen = table.pick(purpose, among)
    return [chosen] if question.form == "actors" else chosen

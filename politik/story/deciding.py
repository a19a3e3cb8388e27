"""Deciding for the GM: every decision that is theirs, and a plan for whoever has none."""

from collections.abc import Iterator
from typing import Any

from politik.core.blanks import Suggested
from politik.core.contract import system_of
from politik.core.decisions import Question
from politik.core.names import listed
from politik.core.play import decision_kind, resolve
from politik.core.policy import assumed_answer
from politik.core.reacting import react
from politik.core.suggestion_commands import give_plan, still_suggested
from politik.core.table import Table
from politik.core.world import World
from politik.story.suggestions import Suggester

#: An answer may open another decision. A chain longer than this waits for the next call.
MOST_ROUNDS = 20


def decide_all(table: Table, suggester: Suggester) -> None:
    world, taken = table.world, list[str]()
    before = set(_texts(world))
    for _ in range(MOST_ROUNDS):
        if not _decide_round(table, suggester, taken):
            break
    if written := [each for each in _texts(world) if each not in before]:
        last = max(map(int, world.suggested), default=0)
        world.suggested = {number: world.suggested[number] for number in still_suggested(world)}
        for number, text in enumerate(written, last + 1):
            world.suggested[str(number)] = Suggested(*text, world.day)
    if starred := _starred_and_waiting(world):
        table.warn(f"Left for you, since you starred them: {listed(map(table.mention, starred))}.")


def is_routine(world: World, question: Question) -> bool:
    """True if `decide_all` answers it."""
    starred = any(world.actors[actor].starred for actor in question.actors)
    return decision_kind(world, question).whose == "gm" and not starred


def _decide_round(table: Table, suggester: Suggester, taken: list[str]) -> bool:
    """Texts come first, while the world is still the one for which they were offered."""
    world, decided = table.world, False
    offers = suggester.offers_in(world, taken)
    routine = [each for each in world.questions.values() if is_routine(world, each)]
    for (system, actor), texts in offers.plans.items():
        if not world.actors[actor].starred:
            give_plan(world, table, world.name_of(actor), texts[0], system)
            decided = True
    for question in sorted(routine, key=lambda each: (each.form != "text", each.id)):
        if str(question.id) in world.questions:
            offered = offers.answers.get(question.id)
            answer = offered[0] if offered else _usual_answer(table, question)
            if answer is not None:
                resolve(table, question, answer)
                react(table)
                decided = True
    return decided


def _usual_answer(table: Table, question: Question) -> Any:
    state = table.open(question.system) if question.system else table.world
    kind = decision_kind(table.world, question)
    if kind.usual:
        return kind.usual(state, table, question)
    answer = assumed_answer(kind, state, table, question)
    return question.options[0] if answer is None and question.options else answer


def _texts(world: World) -> Iterator[tuple[str, str, str]]:
    for name, instance in world.systems.items():
        for written in system_of(instance).texts(instance.state, world):
            yield name, written.actor, written.text


def _starred_and_waiting(world: World) -> list[str]:
    asked = [it for it in world.questions.values() if decision_kind(world, it).whose == "gm"]
    waiting = [actor for question in asked for actor in question.actors]
    waiting += [each for it in world.systems.values() for each in system_of(it).idle(it.state)]
    return [actor for actor in dict.fromkeys(waiting) if world.actors[actor].starred]

"""The campaign's own commands on suggestions: their tables, and the texts taken from them."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from politik.core.arguments import Line, Name, OneOrMany, Text
from politik.core.blanks import SuggestionTable
from politik.core.commands import command
from politik.core.contract import system_of
from politik.core.declarations import Written
from politik.core.errors import PolitikError
from politik.core.names import counted, listed, match
from politik.core.people import systems_of
from politik.core.settling import settle
from politik.core.suggestion_lines import (
    SLOT,
    SLOTS,
    original,
    read_line,
    renamed_in,
    tables_of,
    written_lines,
)
from politik.core.table import Table, system_named
from politik.core.world import World

Lines = Annotated[tuple[Line, ...], Field(max_length=1000), OneOrMany]


@command()
def edit_suggestions(
    world: World,
    table: Table,
    name: Name,
    lines: Lines | None = None,
    add: Lines = (),
    reason: Text = "",
) -> None:
    """Give one of `suggestion_tables()` other `lines`, or `add` some. `lines=[]` restores it."""
    tables = tables_of(world)
    edited = tables[match("table of suggestions", name, tables)]
    before = written_lines(world, edited)
    after = tuple(dict.fromkeys((*(before if lines is None else lines or original(edited)), *add)))
    for line in after:
        _check_line(edited, line)
    if after != before:
        world.suggestion_tables[edited.name] = after
        if after == original(edited):
            del world.suggestion_tables[edited.name]
        wording, size = "The suggestions for “{name}” now have {size}.", counted(len(after), "line")
        table.log(wording, kind="edit", reason=reason, name=edited.name, size=size)


def _check_line(edited: SuggestionTable, written: str) -> None:
    line, known = read_line(written, edited.notes), (*edited.slots, *SLOTS)
    for slot in line.slots:
        if slot not in known:
            choices = listed((f"{{{each}}}" for each in known), "or")
            raise PolitikError(f"Nothing fills {{{slot}}} in “{written}”. Use {choices}.")
    fixed = SLOT.sub("", line.text)
    if not fixed.strip():
        raise PolitikError(f"“{written}” needs some words of its own.")
    if "{" in fixed or "}" in fixed or fixed.startswith("["):
        raise PolitikError(f"A bracket in “{written}” has no partner.")
    if "other" in line.slots and not line.cues:
        raise PolitikError(f"{{other}} in “{written}” needs a cue before it, such as [is harmed].")


def still_suggested(world: World) -> dict[str, Written]:
    """By number, the marked texts that are in play and have not been reworded."""
    standing = {
        (name, written.actor, written.text): written
        for name in {mark.system for mark in world.suggested.values()} & world.systems.keys()
        for written in system_of(world.systems[name]).texts(world.systems[name].state, world)
    }
    return {
        number: standing[key]
        for number, mark in world.suggested.items()
        if (key := (mark.system, mark.actor, mark.text)) in standing
    }


@command()
def reword(world: World, table: Table, number: int, text: Line) -> None:
    """Put one of `suggested()` in your own words. It costs nothing in the rules."""
    if (written := still_suggested(world).get(str(number))) is None:
        raise PolitikError(f"Suggested text {number} is not in play, or is reworded already.")
    state = table.open(world.suggested.pop(str(number)).system)
    if text != written.text:
        rewrite = written.rewrite
        rewrite.rule(state, table, **{**rewrite.which, rewrite.argument: text})
        settle(system_of(table.instance), state, table)


@command()
def give_plan(
    world: World, table: Table, name: Name, text: Line, system: Name | None = None
) -> None:
    """Give an actor who has none an Aim or an Agenda, written as one line."""
    actor = world.find(name)
    for key in [system_named(world, system)] if system else systems_of(world, actor):
        rules = system_of(world.systems[key])
        if actor in rules.idle(world.systems[key].state):
            state = table.open(key)
            rules.give_plan(state, table, actor, text)
            return settle(rules, state, table)
    raise PolitikError(f"{world.name_of(actor)} is not waiting for a plan.")


def follow_rename(world: World, actor: str, old_name: str) -> None:
    """Marks and open decisions hold copies of the texts that systems bring up to date."""
    for number, mark in world.suggested.items():
        world.suggested[number] = replace(mark, text=renamed_in(world, mark.text, actor, old_name))
    for key, question in world.questions.items():
        facts = {
            name: renamed_in(world, fact, actor, old_name) if isinstance(fact, str) else fact
            for name, fact in question.facts.items()
        }
        if facts != question.facts:
            world.questions[key] = replace(question, facts=facts)

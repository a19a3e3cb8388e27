"""The GM's own entries in the journal: writing them, and putting them right."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from politik.core.alias_commands import alias_id
from politik.core.arguments import Names, Text
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.journal import NOTE, Fact, Mark, mention
from politik.core.knowers import knows_of
from politik.core.name_finder import NameFinder
from politik.core.names import listed
from politik.core.people import find_characters
from politik.core.table import Table
from politik.core.world import World

Day = Annotated[int, Field(ge=0)]


@command("add_note", setup=True, before="known_to")
def note(
    world: World,
    table: Table,
    text: Text,
    actors: Names = (),
    secret: bool = True,
    known_to: Names = (),
    day: Day | None = None,
) -> None:
    """Write an entry of your own in the journal. It concerns those whom it names, and `actors`.

    A secret one is still read by the characters that it is `known_to`. `day` dates it back.
    """
    chosen = [world.find(name) for name in actors]
    told = tuple(find_characters(world, known_to)) if known_to else ()
    linked, about = _linked(world, text, chosen)
    facts: dict[str, Fact] = {"text": linked}
    if len(about) > len(chosen):
        facts["chosen"] = len(chosen)
    if day is not None and day != world.day:
        if day > world.day:
            raise PolitikError(f"A note can only be dated back, and today is day {world.day}.")
        facts["dated"] = day
    _warn_of_secrets(world, table, text, told if secret else None)
    table.log("{text}", *about, public=not secret, kind=NOTE, known_to=told, **facts)  # type: ignore[arg-type]


@command()
def edit_note(
    world: World,
    table: Table,
    entry: str,
    text: Text,
    chosen: tuple[str, ...],
    secret: bool,
    known_to: tuple[str, ...],
    day: int,
    changes: tuple[str, ...],
    reason: Text = "",
) -> None:
    """It is given the whole note as it should be, and the names of the parts that `changes`."""
    linked, about = _linked(world, text, chosen)
    parts = {
        "text": {"text": linked, "actors": about},
        "secret": {"secret": secret},
        "known_to": {"known_to": known_to},
        "day": {"day": day},
    }
    mark = world.marks.get(entry, Mark())
    for part in changes:
        mark = replace(mark, **parts[part])  # type: ignore[arg-type]
    if {*changes} - {"day"}:
        _warn_of_secrets(world, table, text, known_to if secret else None)
    _keep(world, table, entry, mark, "Entry {entry} is edited.", reason)


@command()
def remove_note(world: World, table: Table, entry: str, reason: Text = "") -> None:
    mark = replace(world.marks.get(entry, Mark()), removed=True)
    _keep(world, table, entry, mark, "Entry {entry} is removed.", reason)


def _keep(world: World, table: Table, entry: str, mark: Mark, wording: str, reason: str) -> None:
    if mark != world.marks.get(entry, Mark()):
        world.marks[entry] = mark
        if reason:
            table.log(wording, kind="edit", reason=reason, entry=entry)


def _linked(world: World, text: str, chosen: Sequence[str]) -> tuple[str, tuple[str, ...]]:
    """The text in a form that a rename reaches, and whom it concerns. An alias stays as it is."""
    if not text:
        raise PolitikError("A note needs some text.")
    found = NameFinder(world.actors).names_in(text)
    for each in reversed(found):
        if not each.spelling.is_alias:
            name = mention(each.spelling.actor, each.spelling.text, text[each.start : each.end])
            text = text[: each.start] + name + text[each.end :]
    named = dict.fromkeys(each.spelling.actor for each in found)
    return text, (*chosen, *(actor for actor in named if actor not in chosen))


def _warn_of_secrets(world: World, table: Table, text: str, readers: Sequence[str] | None) -> None:
    """`readers` are some characters, or None for the whole party."""
    if readers is not None and not readers:
        return
    who = "The players" if readers is None else listed(map(world.name_of, readers))
    for found in NameFinder(world.actors).names_in(text):
        key, spelt = found.spelling.actor, found.spelling.text
        actor = world.actors[key]
        told = (key, *world.known_to.get(alias_id(key, spelt), ()))
        if actor.secret and not (readers and all(knows_of(world, it, key) for it in readers)):
            table.warn(f"This note names {spelt}, who is a secret. {who} will read the name.")
        elif any(it.secret and it.text == spelt for it in actor.aliases) and not (
            readers and all(it in told for it in readers)
        ):
            table.warn(
                f"This note names {spelt}, a secret alias of {actor.name}. "
                f"{who} will read the alias, but not whose it is."
            )

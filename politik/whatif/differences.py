"""What differs between two branches, and where their stories part."""

from collections.abc import Iterator
from itertools import chain, zip_longest
from typing import Any, NamedTuple

from politik.core.contract import system_of
from politik.core.declared_secrets import secrets_of
from politik.core.journal import Entry, fill
from politik.core.killings import killing_of
from politik.core.people import kinds_of, links_of
from politik.core.system_commands import plain_rules
from politik.core.world import World
from politik.storage.reading import TimelineReader
from politik.whatif.branches import ADOPT

#: A system's name (empty for the campaign's own), an actor's id or nothing, and what about them.
Key = tuple[str, str, str]


class Difference(NamedTuple):
    system: str
    actor: str
    what: str
    this: Any
    other: Any


def differences(this: World, other: World) -> list[Difference]:
    names = {key: actor.name for world in (other, this) for key, actor in world.actors.items()}
    # A kind that follows from a system or a link is told by that system or link.
    typed = {key for world in (other, this) for key, actor in world.cast().items() if actor.kind}
    ours, theirs = (
        dict(chain(_facts(world, names), _people_facts(world, names, typed), _deeds(world, names)))
        for world in (this, other)
    )
    found = [
        Difference(key[0], names.get(key[1], ""), key[2], ours.get(key), theirs.get(key))
        for key in ours | theirs
        if ours.get(key) != theirs.get(key)
    ]
    explained = {each.system for each in found}
    for name, instance in this.systems.items():
        twin = other.systems.get(name)
        if twin and name not in explained and twin.state != instance.state:
            found.append(Difference(name, "", "details outside the standings", "as here", "differ"))
    return found


def _facts(world: World, names: dict[str, str]) -> Iterator[tuple[Key, Any]]:
    yield ("", "", "day"), world.day
    if calendar := world.calendar:
        months = ", ".join(f"{month} {days}" for month, days in calendar.months.items())
        yield ("", "", "date"), world.date()
        yield ("", "", "calendar"), f"from {world.date(0)}: {months}"
    for name in world.systems:
        yield from _system_facts(world, name)
    for key, actor in world.cast().items():
        yield ("", key, "name"), actor.name
        yield ("", key, "secret"), actor.secret or None
        yield ("", key, "notes"), actor.notes or None
        yield ("", key, "notes known to the players"), not actor.notes_secret or None
        for label, detail in actor.details.items():
            yield ("", key, f"detail: {label}"), detail
    for tie in world.ties.values():
        what = f"{'secret tie' if tie.secret else 'tie'} to {names[tie.target]}"
        yield ("", tie.source, f"{what} ({tie.label})" if tie.label else what), tie.sentiment


def _people_facts(
    world: World, names: dict[str, str], typed: set[str]
) -> Iterator[tuple[Key, Any]]:
    kinds = kinds_of(world)
    for key, actor in world.cast().items():
        yield ("", key, "kind"), kinds[key] if key in typed else None
        yield ("", key, "about"), actor.about or None
        yield ("", key, "portrait"), f"picture {actor.portrait[:6]}" if actor.portrait else None
        for alias in actor.aliases:
            yield ("", key, f"alias: {alias.text}"), _secrecy(alias.secret)
        for label in actor.details:
            if actor.shows(label) == actor.notes_secret:
                yield ("", key, f"secrecy of detail: {label}"), _secrecy(not actor.shows(label))
    for link in links_of(world):
        state = ", ".join(filter(None, [link.role, _secrecy(link.secret)]))
        yield ("", link.source, f"link: {link.words} {names[link.target]}"), state
    for secret in secrets_of(world) if world.known_to else ():
        if told := world.known_to.get(secret.id):
            yield ("", "", f"told: {secret.text}"), ", ".join(sorted(names[it] for it in told))


def _deeds(world: World, names: dict[str, str]) -> Iterator[tuple[Key, Any]]:
    for key, actor in world.cast().items():
        yield ("", key, "fate"), actor.fate or None
        if actor.fate and (killing := killing_of(world, key)):
            known = "known" if killing.known else "secret"
            yield ("", key, "killer"), f"{names[killing.killer]} ({known})"
    for each in world.consequences.values():
        yield (
            ("", "", f"consequence {each.number}: {each.sentence(names.__getitem__)}"),
            each.state_text(),
        )
    yield from _decisions(world, "")


def _secrecy(secret: bool) -> str:
    return "secret" if secret else "public"


def _system_facts(world: World, name: str) -> Iterator[tuple[Key, Any]]:
    instance = world.systems[name]
    system = system_of(instance)
    yield (name, "", "turn"), instance.turn
    for actor, row in system.rows(instance.state, world).items():
        for column, value in row.items():
            yield (name, actor, column), value
    rules = plain_rules(system, instance.state.rules) | {"turn_days": instance.turn_days}
    for rule, value in rules.items():
        yield (name, "", f"house rule: {rule}"), value
    for notice in system.notices(instance.state, world, instance.turn):
        if notice.kind == "clock":
            left = notice.turns_left
            yield (name, "", f"clock: {notice.text}"), "running" if left is None else left
    yield from _decisions(world, name)


def _decisions(world: World, system: str) -> Iterator[tuple[Key, Any]]:
    for question in world.questions.values():
        if question.system == system:
            prompt = fill(question.wording, question.actors, question.facts, world.name_of)
            yield (system, "", f"decision: {prompt}"), "open"


def parting(
    this: TimelineReader, other: TimelineReader
) -> tuple[Entry | None, Entry | None] | None:
    """The first entries that are not the same. One is None if that story simply ends there."""
    ours, theirs = (
        (entry for _, entry in timeline.entries() if entry.kind != ADOPT)
        for timeline in (this, other)
    )
    return next(((a, b) for a, b in zip_longest(ours, theirs) if a != b), None)

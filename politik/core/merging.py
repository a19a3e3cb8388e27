"""Making one actor of two, with nothing lost."""

import re
from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from politik.core.actors import PARTY_ID, Actor, Alias
from politik.core.arguments import Name, Text
from politik.core.commands import command
from politik.core.contract import system_of
from politik.core.declarations import Secret
from politik.core.declared_secrets import secrets_of
from politik.core.errors import PolitikError
from politik.core.link_commands import refuse_impossible
from politik.core.links import Link
from politik.core.names import fold, listed
from politik.core.table import Table
from politik.core.ties import Tie
from politik.core.world import World

T = TypeVar("T")


@command()
def merge_actors(world: World, table: Table, name: Name, into: Name, reason: Text = "") -> None:
    """Make one actor of two. `into` gets all that the other had, and their name as an alias."""
    old, new = world.find(name), world.find(into)
    if old == new:
        return
    gone, kept = world.actors[old], world.actors[new]
    _refuse_unmergeable(world, old, new)
    table.log("{old} is merged into {0}.", new, kind="edit", reason=reason, old=gone.name)

    def renamed(text: str) -> str:
        # An id also stands inside the keys of dice and the ids of secrets.
        return text.replace(old, new)

    secrets = [it for it in secrets_of(world) if not it.known]
    told = [(it, world.known_to.get(it.id, ())) for it in secrets if {old, new} & {*it.about}]
    ties = [_rewritten(tie, renamed) for tie in sorted(world.ties.values(), key=_names(old))]
    links = [_rewritten(it, renamed) for it in sorted(world.links.values(), key=_names(old))]
    for part in fields(World):
        if part.name not in ("actors", "ties", "links"):
            setattr(world, part.name, _rewritten(getattr(world, part.name), renamed))
    for key in [old, *(key for key, it in world.actors.items() if it.merged_into == old)]:
        world.actors[key] = Actor(world.actors[key].name, removed=True, merged_into=new)
    world.actors[new] = _one_record(kept, gone)
    world.ties, world.links = {}, {}
    for tie in ties:
        _keep_tie(table, tie, gone.name)
    for link in links:
        _keep_link(table, link)
    _keep_knowers(table, told, old, new)


def _refuse_unmergeable(world: World, old: str, new: str) -> None:
    first, second = world.name_of(old), world.name_of(new)
    if old == PARTY_ID:
        raise PolitikError(f"The players' actor stays. Merge {second} into {first} instead.")
    for name, instance in world.systems.items():
        members = system_of(instance).members(instance.state)
        if old in members and (new in members or new == PARTY_ID):
            raise PolitikError(
                f"{first} and {second} both play in {name}. Take one of them out of it first."
            )
    if bool(world.actors[old].fate) != bool(world.actors[new].fate):
        raise PolitikError(
            f"Only one of {first} and {second} is dead or retired. "
            "Restore that one first, or give the other the same fate."
        )
    if world.actors[old].secret != world.actors[new].secret:
        raise PolitikError(
            f"Only one of {first} and {second} is secret, so merging would tell the players of "
            "one or hide the other. Make both secret or both known, or link them with “is”."
        )
    knowing = [{*world.known_to.get(f"actor/{it}", ())} - {old, new} for it in (old, new)]
    if world.actors[old].secret and (partly := sorted(map(world.name_of, knowing[0] ^ knowing[1]))):
        raise PolitikError(
            f"{partly[0]} knows of only one of {first} and {second}, and merging would tell them "
            "of the other. Reveal both to them or neither, or link the two with “is”."
        )


def _keep_knowers(
    table: Table, told: list[tuple[Secret, tuple[str, ...]]], old: str, new: str
) -> None:
    """Where two secrets become one, only those know it who knew all that it says."""
    world = table.world
    former, name = world.actors[old].name, world.name_of(new)
    set_apart = re.compile(rf" ?\(as {re.escape(former)}\)$", re.IGNORECASE)
    for secret in secrets_of(world) if any(knowers for _, knowers in told) else ():
        sources = [each for each in told if each[0].id.replace(old, new) == secret.id] or [
            each
            for each in told
            if old in each[0].id and each[0].id.replace(old, new) == set_apart.sub("", secret.id)
        ]
        anyone = dict.fromkeys(key for _, knowers in sources for key in knowers)
        if secret.known or not anyone:
            continue
        whole = [knowers for it, knowers in sources if it.text.replace(former, name) == secret.text]
        if whole:
            knowing = [key for key in anyone if any(key in it for it in whole)]
        else:
            knowing = [key for key in anyone if all(key in it for _, it in sources)]
            if lost := [world.name_of(key) for key in anyone if key not in knowing]:
                table.warn(
                    f"No longer known to {listed(lost)}, who knew only a part: {secret.text}"
                )
        world.known_to[secret.id] = tuple(dict.fromkeys(map(world.present_self, knowing)))


def _names(actor: str) -> Callable[[Tie | Link], bool]:
    return lambda each: actor in (each.source, each.target)


def _rewritten(value: T, rewrite: Callable[[str], str]) -> T:
    """A value with every text in it rewritten. It follows the fields, so no system needs code."""
    done: Any = value
    if isinstance(value, str):
        done = rewrite(value)
    elif isinstance(value, dict):
        done = {_rewritten(key, rewrite): _rewritten(it, rewrite) for key, it in value.items()}
    elif isinstance(value, list | tuple):
        done = type(value)(_rewritten(each, rewrite) for each in value)
    elif is_dataclass(value) and not isinstance(value, type):
        parts = {it.name: _rewritten(getattr(value, it.name), rewrite) for it in fields(value)}
        done = replace(value, **parts)
    result: T = done
    return result


def _one_record(kept: Actor, gone: Actor) -> Actor:
    """Where only one of two texts was known, the joined text is secret."""
    details, shown = dict(kept.details), {label: kept.shows(label) for label in kept.details}
    for label, value in gone.details.items():
        if label not in details or details[label] != value:
            own = f"{label} (as {gone.name})" if label in details else label
            details[own], shown[own] = value, gone.shows(label)
    noted = [each for each in (kept, gone) if each.notes] or [kept]
    notes_secret = any(each.notes_secret for each in noted)
    aliases = {fold(it.text): it for it in (*kept.aliases, Alias(gone.name), *gone.aliases)}
    return replace(
        kept,
        kind=kept.kind or gone.kind,
        about=_joined(kept.about, gone.about),
        notes=_joined(kept.notes, gone.notes),
        notes_secret=notes_secret,
        details=details,
        details_shown={label: it for label, it in shown.items() if it == notes_secret},
        aliases=tuple(aliases.values()),
        stood_at=gone.stood_at | kept.stood_at,
        starred=kept.starred or gone.starred,
        portrait=kept.portrait or gone.portrait,
        party_link_by_hand=kept.party_link_by_hand or gone.party_link_by_hand,
    )


def _joined(first: str, second: str, between: str = "\n\n") -> str:
    return between.join(dict.fromkeys(filter(None, (first, second))))


def _keep_tie(table: Table, tie: Tie, former_name: str) -> None:
    ties = table.world.ties
    if tie.source == tie.target:
        table.warn(f"The tie between the two ({tie.label or tie.sentiment}) is dropped.")
        return
    while tie.key in ties and ties[tie.key].sentiment != tie.sentiment:
        tie = replace(tie, label=f"{tie.label} (as {former_name})".strip())
    ties.setdefault(tie.key, tie)


def _keep_link(table: Table, link: Link) -> None:
    links = table.world.links
    if link.source == link.target:
        table.warn(f"The link “{link.words}” between the two is dropped.")
        return
    if twin := links.get(link.key):
        # A fact that was known stays known, but a secret role does not come with it.
        known = [each for each in (twin, link) if not each.secret] or [twin, link]
        if lost := [each.role for each in (twin, link) if each not in known and each.role]:
            table.warn(
                f"The link “{link.words}” is public, so its secret role ({lost[0]}) is dropped."
            )
        link = replace(known[0], role=_joined(known[0].role, known[-1].role, ", "))
    links[link.key] = link
    refuse_impossible(table.world, link)

"""Every secret of a campaign: of its actors, ties and links, and what each system declares."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from politik.core.actors import PARTY_ID
from politik.core.alias_commands import alias_id, reveal_alias
from politik.core.cast_commands import reveal_actor, reveal_detail, reveal_notes
from politik.core.contract import system_of
from politik.core.declarations import Secret, Switch, Topic
from politik.core.journal import Entry
from politik.core.killings import killer_id, reveal_killer
from politik.core.link_commands import reveal_link
from politik.core.links import Link
from politik.core.names import fold
from politik.core.table import Table
from politik.core.tie_commands import reveal_tie
from politik.core.ties import SENTIMENT_WORDS, Tie, sentiment_word
from politik.core.world import World

ACTORS, ALIASES = Topic("Secret actors", "twist"), Topic("Aliases", "twist")
LINKS, TIES = Topic("Links", "twist"), Topic("Ties", "twist")
KILLERS = Topic("Killers", "twist")
NOTES = Topic("Notes and details", "background")


def secrets_of(world: World) -> Iterator[Secret]:
    yield from _of_actors(world, world.actors)
    yield from _of_ties(world, world.ties.values())
    yield from _of_links(world, world.links.values())
    yield from _of_killings(world, world.killings)
    for name, instance in world.systems.items():
        yield from _of_system(world, name, instance.state)


def secrets_at_odds(world: World, other: World) -> Iterator[Secret]:
    """The secrets of those parts of `world` that `other` does not share. It is much quicker."""
    if world.actors != other.actors:
        yield from _of_actors(
            world, [key for key, it in world.actors.items() if it is not other.actors.get(key)]
        )
    if world.ties != other.ties:
        sources = {
            tie.source
            for one, two in ((world, other), (other, world))
            for key, tie in one.ties.items()
            if tie is not two.ties.get(key)
        }
        yield from _of_ties(world, [tie for tie in world.ties.values() if tie.source in sources])
    yield from _of_links(
        world, [it for key, it in world.links.items() if it is not other.links.get(key)]
    )
    yield from _of_killings(
        world, [key for key, it in world.killings.items() if it is not other.killings.get(key)]
    )
    for name, instance in world.systems.items():
        if instance is not (theirs := other.systems.get(name)):
            state = instance.state
            if theirs and theirs.kind == instance.kind:
                state = system_of(instance).unshared(state, theirs.state)
            yield from _of_system(world, name, state)


def _of_actors(world: World, keys: Iterable[str]) -> Iterator[Secret]:
    for key in keys:
        actor = world.actors[key]
        if actor.removed:
            continue
        which = {"name": actor.name}
        if key != PARTY_ID:
            text, switch = f"{actor.name} is in the campaign.", Switch(reveal_actor, which)
            yield Secret(
                f"actor/{key}", text, (key,), not actor.secret, switch, owner=key, topic=ACTORS
            )
        if actor.notes:
            text, switch = f"Notes on {actor.name}: {actor.notes}", Switch(reveal_notes, which)
            yield Secret(f"notes/{key}", text, (key,), not actor.notes_secret, switch, topic=NOTES)
        for label, value in actor.details.items():
            text, switch = (
                f"{actor.name}, {label}: {value}",
                Switch(reveal_detail, which | {"detail": label}),
            )
            yield Secret(
                f"detail/{key}/{label}", text, (key,), actor.shows(label), switch, topic=NOTES
            )
        for alias in actor.aliases:
            text, switch = (
                f"{actor.name} is also known as {alias.text}.",
                Switch(reveal_alias, which | {"alias": alias.text}),
            )
            yield Secret(
                alias_id(key, alias.text),
                text,
                (key,),
                not alias.secret,
                switch,
                owner=key,
                topic=ALIASES,
            )


def _of_ties(world: World, ties: Iterable[Tie]) -> Iterator[Secret]:
    for tie in ties:
        source, target = world.name_of(tie.source), world.name_of(tie.target)
        feeling = f"{tie.label or sentiment_word(tie.sentiment)} ({tie.sentiment:+})"
        yield Secret(
            world.identity(tie.scope, tie.label),
            f"{source} has a tie to {target}: {feeling}.",
            (tie.source, tie.target),
            not tie.secret,
            Switch(reveal_tie, {"source": source, "target": target, "label": tie.label}),
            owner=tie.source,
            topic=TIES,
        )


def _of_links(world: World, links: Iterable[Link]) -> Iterator[Secret]:
    for link in links:
        source, target = world.name_of(link.source), world.name_of(link.target)
        yield Secret(
            f"link/{link.key}",
            link.sentence(source, target),
            (link.source, link.target),
            not link.secret,
            Switch(reveal_link, {"source": source, "link": link.words, "target": target}),
            owner=link.source,
            topic=LINKS,
        )


def _of_killings(world: World, victims: Iterable[str]) -> Iterator[Secret]:
    for victim in victims:
        killing, name = world.killings[victim], world.name_of(victim)
        if killing.killer != PARTY_ID:
            yield Secret(
                killer_id(victim),
                f"{world.name_of(killing.killer)} killed {name}.",
                (victim, killing.killer),
                not killing.secret,
                Switch(reveal_killer, {"name": name}),
                owner=killing.killer,
                topic=KILLERS,
            )


def _of_system(world: World, name: str, state: object) -> Iterator[Secret]:
    for secret in system_of(world.systems[name]).secrets(state, world, name):
        secret.system = name
        yield secret


def told_by(world: World, entry: Entry) -> str:
    """The id of the secret that an entry tells. Format 1 has none, so there the facts must do."""
    if entry.tells or entry.public is None:
        return entry.tells
    if instance := world.systems.get(entry.system):
        return system_of(instance).told_by(instance.state, entry)
    if entry.kind != "tie":
        return ""
    word = str(entry.facts["word"])
    labelled = Tie(entry.actors[0], entry.actors[1], 0, word)
    exists = any(replace(labelled, secret=each).key in world.ties for each in (True, False))
    return f"{labelled.scope}/{fold(word) if exists or word not in SENTIMENT_WORDS else ''}"


def set_known(table: Table, secret: Secret, known: bool) -> None:
    """Reveal or hide a secret at a table, by its own command."""
    if secret.switch and secret.known != known:
        table.leave()
        subject = table.open(secret.system) if secret.system else table.world
        secret.switch.rule(subject, table, **secret.switch.arguments(known))

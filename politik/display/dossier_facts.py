"""Everything about one actor, gathered once for a cell and for the screen alike."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from politik.core.actors import PARTY_ID, Actor, Kind
from politik.core.consequences import Consequence
from politik.core.contract import system_of
from politik.core.dates import system_title
from politik.core.declarations import Plan, Row
from politik.core.declared_secrets import KILLERS
from politik.core.journal import Entry
from politik.core.killings import killing_of
from politik.core.links import Link
from politik.core.names import fold, listed
from politik.core.people import fates_of, kinds_of, links_of
from politik.core.ties import Tie
from politik.core.world import World
from politik.display.lines import Line, lines_of
from politik.storage.reading import TimelineReader
from politik.storage.secret_list import Kept, secrets_kept
from politik.web.web import Web, web_of

MOST_LINES = 10
KIND_WORDS: dict[Kind, str] = {
    "person": "person",
    "pc": "player character",
    "group": "group",
    "place": "place",
}


@dataclass(frozen=True, slots=True)
class Part:
    """An actor's part in one system."""

    system: str
    title: str
    #: Their standing, and whatever else the roster keeps on them.
    row: Row
    plans: list[Plan]


@dataclass(frozen=True, slots=True)
class Feelings:
    """The ties to one other actor and from them. The one that counts comes first."""

    other: str
    given: tuple[Tie, ...]
    received: tuple[Tie, ...]


@dataclass(frozen=True, slots=True)
class Facts:
    world: World
    web: Web
    id: str
    actor: Actor
    kind: Kind
    fate: str
    portrait: str
    #: Their own first, then those of others to them.
    links: list[Link]
    #: The strongest first.
    feelings: list[Feelings]
    parts: list[Part]
    secrets: list[Kept]
    #: The latest first.
    lines: list[Line]
    #: The branch, if the GM reads it on one.
    branch: str
    #: Who killed them, and who knows it.
    killed: str
    #: The GM's consequences that name them.
    consequences: list[Consequence]

    @property
    def kind_word(self) -> str:
        return KIND_WORDS[self.kind]


def facts_of(timeline: TimelineReader, actor: str) -> Facts:
    world, for_gm = timeline.world, not timeline.viewer.is_player
    web = web_of(world)
    links = [it for it in links_of(world) if actor in (it.source, it.target)]
    links.sort(key=lambda it: (it.source != actor, fold(it.words), fold(world.name_of(it.source))))
    secrets = [it for it in secrets_kept(timeline) if actor in it.secret.about] if for_gm else []
    return Facts(
        world,
        web,
        actor,
        world.actors[actor],
        kinds_of(world)[actor],
        fates_of(world).get(actor, ""),
        timeline.portrait(actor),
        links,
        _feelings(web, world.name_of(actor)),
        list(parts_of(world, actor)),
        secrets,
        lines_of(world, islice(story_of(timeline, actor), MOST_LINES), flag=for_gm),
        timeline.name,
        _killed(world, actor, secrets if for_gm else None),
        consequences_naming(world, actor),
    )


def consequences_naming(world: World, actor: str) -> list[Consequence]:
    return [each for each in world.consequences.values() if actor in each.actors()]


def _killed(world: World, victim: str, secrets: list[Kept] | None) -> str:
    """Without `secrets` it is for the players, who are not told who else knows."""
    if not (killing := killing_of(world, victim)):
        return ""
    killed = f"Killed by {world.name_of(killing.killer)}."
    if secrets is None:
        return killed
    if killing.known:
        return f"{killed} The world knows."
    told = [
        world.name_of(character)
        for it in secrets
        if it.secret.topic == KILLERS and it.secret.about[0] == victim
        for character in it.known_to
    ]
    if not killing.secret:
        return f"{killed} The players know, and the world does not."
    if told:
        return f"{killed} Only {listed(told)} know{'s' * (len(told) == 1)}."
    return f"{killed} Nobody else knows."


def _feelings(web: Web, name: str) -> list[Feelings]:
    others = dict.fromkeys(pair[pair[0] == name] for pair in web.ties if name in pair)
    found = [
        Feelings(it, web.ties.get((name, it), ()), web.ties.get((it, name), ())) for it in others
    ]
    return sorted(
        found, key=lambda it: -sum(abs(tie.sentiment) for tie in (*it.given[:1], *it.received[:1]))
    )


def parts_of(world: World, actor: str) -> Iterator[Part]:
    for name, instance in world.systems.items():
        system, state = system_of(instance), instance.state
        title = system_title(world, name, in_full=True)
        if member := system.members(state).get(actor):
            plans = list(system.plans(state, world, name, actor)) if member.active else []
            edited = system.editable(state).annotations
            roster, said = system.roster_rows(state, world)[actor], [it.text for it in plans]
            row = {
                column: value
                for column, value in system.rows(state, world)[actor].items()
                if column != "active" and (column in edited or value not in said)
            }
            row |= {column: value for column, value in roster.items() if column in edited}
            yield Part(name, title + ", out of play" * (not member.active), row, plans)
        elif actor in system.outsiders(state):
            yield Part(name, title, {}, list(system.plans(state, world, name, actor)))
        elif actor == PARTY_ID and (row := system.party_row(state)):
            yield Part(name, title, row, [])


def story_of(timeline: TimelineReader, actor: str) -> Iterator[tuple[str, Entry]]:
    """What happened to them, without the GM's own keeping of the books."""
    selves = timeline.world.selves(actor)
    # The players are not told whom a note concerns, so its own words must do.
    named = re.compile(rf"(?<!\w){re.escape(timeline.world.name_of(actor))}(?!\w)")
    for key, entry in timeline.latest_entries():
        theirs = entry.concerns(selves) or named.search(str(entry.facts.get("text", "")))
        if theirs and (entry.kind not in ("setup", "edit") or entry.reason):
            yield key, entry

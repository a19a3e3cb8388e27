"""Who each actor is, as every export tells it: kind, aliases, details, links and portrait."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from politik.core.actors import PARTY_ID, Actor
from politik.core.links import MEMBER_OF, Link
from politik.core.people import fates_of, kinds_of, links_of
from politik.core.world import World
from politik.files.exporters.document import Item, shown
from politik.files.importers.own_words import LONE_PC, as_list_cell
from politik.storage.reading import TimelineReader


@dataclass(frozen=True, slots=True)
class Person:
    actor: Actor
    kind: str
    fate: str
    #: Their ends are names.
    outward: list[Link]
    inward: list[Link]
    in_party: bool
    #: A data address, or "".
    portrait: str

    @property
    def fields(self) -> dict[str, Any]:
        """`OWN_FIELDS`, which an import reads back."""
        actor = self.actor
        apart = [it for it in actor.details if actor.shows(it) == actor.notes_secret]
        return {
            "kind": LONE_PC if self.kind == "pc" and not self.in_party else self.kind,
            "about": actor.about,
            "aliases": [it.text for it in actor.aliases if not it.secret],
            "secret_aliases": [it.text for it in actor.aliases if it.secret],
            "known_details": apart if actor.notes_secret else [],
            "secret_details": [] if actor.notes_secret else apart,
        }

    @property
    def cells(self) -> dict[str, str]:
        fields = self.fields.items()
        return {name: it if isinstance(it, str) else as_list_cell(it) for name, it in fields}

    def aliases(self) -> list[Item]:
        known, secret = self.fields["aliases"], self.fields["secret_aliases"]
        return [
            Item(", ".join(names), lead="Also known as", aside=mark)
            for names, mark in ((known, ""), (secret, "secret"))
            if names
        ]

    def details(self) -> list[Item]:
        return [
            Item(shown(value), lead=label, aside="" if self.actor.shows(label) else "secret")
            for label, value in self.actor.details.items()
        ]


def link_item(link: Link) -> Item:
    """Of a link whose ends are names."""
    return Item(link.sentence(link.source, link.target), aside="secret" * link.secret)


def link_label(link: Link) -> str:
    """For a line between its two ends."""
    more = ", ".join(filter(None, [link.role, "secret" * link.secret]))
    return f"{link.words} ({more})" if more else link.words


def named_links(world: World) -> Iterator[Link]:
    for link in links_of(world):
        yield replace(link, source=world.name_of(link.source), target=world.name_of(link.target))


def people_of(timeline: TimelineReader) -> dict[str, Person]:
    """By id."""
    world = timeline.world
    kinds, fates = kinds_of(world), fates_of(world)
    outward, inward = defaultdict[str, list[Link]](list), defaultdict[str, list[Link]](list)
    for link in named_links(world):
        outward[link.source].append(link)
        inward[link.target].append(link)
    party = {it.source for it in links_of(world) if (it.words, it.target) == (MEMBER_OF, PARTY_ID)}
    return {
        key: Person(
            actor,
            kinds[key],
            fates.get(key, ""),
            outward[actor.name],
            inward[actor.name],
            key in party,
            timeline.portrait(key),
        )
        for key, actor in world.cast().items()
    }

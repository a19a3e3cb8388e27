"""The packet's cards on actors."""

from dataclasses import replace

from politik.core.links import TO_A_GROUP, TO_A_PLACE, Link
from politik.core.names import heading, listed
from politik.files.exporters.document import Block, Item, Listing, Section
from politik.files.exporters.people import Person, people_of
from politik.storage.reading import TimelineReader
from politik.web.web import Web

LONGEST_NOTES = 400
#: Of the members of a group, or those in a place, this many are named.
MOST_LISTED = 20
TITLES = {"pc": "Player characters", "person": "People", "group": "Groups", "place": "Places"}
#: How a link reads on its target's card.
INWARD = dict(
    zip((*TO_A_GROUP, *TO_A_PLACE), ("Members", "Led by", "Held by", "Here"), strict=True)
)


def who_is_who(timeline: TimelineReader, web: Web) -> Section:
    """Those of whom the standings do not say all."""
    people, others = people_of(timeline), []
    cards: dict[str, list[Item]] = {kind: [] for kind in TITLES}
    for name, node in web.actors.items():
        person = people[node.id]
        card = _card(person)
        if card.text or card.lines or card.picture:
            cards[person.kind].append(card)
        elif not (node.standings or node.party):
            others.append(name + " (secret)" * person.actor.secret)
    kinds = [kind for kind, each in cards.items() if each]
    blocks: list[Block] = [
        Listing(TITLES[kind] if len(kinds) > 1 else "", cards[kind], "cards") for kind in kinds
    ]
    rest = [Item(listed(others), lead="Also" if kinds else "")] if others else []
    return Section("Who is who", [*blocks, Listing("", rest)])


def _card(person: Person) -> Item:
    actor = person.actor
    notes = Item(actor.notes, lead="Notes", aside="secret" * actor.notes_secret)
    lines = [
        *person.aliases(),
        *_grouped([(heading(it.words), it.target, it) for it in person.outward]),
        *_grouped(
            [(INWARD[it.words], it.source, it) for it in person.inward if it.words in INWARD]
        ),
        *person.details(),
        *([notes] if actor.notes else []),
    ]
    return Item(
        _brief(actor.about),
        lead=actor.name + f" ({person.fate})" * bool(person.fate),
        aside="secret" * actor.secret,
        picture=person.portrait,
        lines=tuple(replace(line, text=_brief(line.text)) for line in lines),
    )


def _grouped(links: list[tuple[str, str, Link]]) -> list[Item]:
    """A line for the links with the same words and secrecy, each given with its other end."""
    groups: dict[tuple[str, bool], list[str]] = {}
    for lead, other, link in links:
        text = f"{other} ({link.role})" if link.role else other
        groups.setdefault((lead, link.secret), []).append(text)
    lines = []
    for (lead, secret), names in groups.items():
        more = [f"{len(names) - MOST_LISTED} more"] if len(names) > MOST_LISTED else []
        lines.append(Item(listed(names[:MOST_LISTED] + more), lead=lead, aside="secret" * secret))
    return lines


def _brief(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= LONGEST_NOTES else f"{line[:LONGEST_NOTES].rstrip()}…"

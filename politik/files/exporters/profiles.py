"""A page on each actor, for the vault and for Foundry."""

from collections import defaultdict, deque
from dataclasses import dataclass, field

from politik.core.actors import Actor
from politik.core.contract import system_of
from politik.core.dates import system_title
from politik.core.journal import Entry
from politik.core.links import Link
from politik.core.ties import BY_GM, Tie
from politik.files.exporters.document import (
    WHAT_IF_MARK,
    Block,
    Item,
    Listing,
    Prose,
    heading,
    shown,
)
from politik.files.exporters.news import BOOKKEEPING, when
from politik.files.exporters.people import Person, link_item, people_of
from politik.storage.reading import TimelineReader
from politik.story.agreement import Agreement
from politik.web.web import feeling_text, web_of

MOST_RECENT = 8
KIND_CAPTIONS = {"pc": "A player character.", "group": "A group.", "place": "A place."}


@dataclass(slots=True)
class Profile:
    person: Person
    caption: str
    #: What anyone knows, the notes, aliases, details and standings.
    about: list[Block]
    lately: list[Block]
    #: Ties by name: from this actor, and toward them.
    outward: list[Tie] = field(default_factory=list)
    inward: list[Tie] = field(default_factory=list)

    @property
    def actor(self) -> Actor:
        return self.person.actor

    @property
    def links(self) -> list[Link]:
        return [*self.person.outward, *self.person.inward]

    @property
    def own_ties(self) -> list[Tie]:
        """The ties from this actor that the GM made."""
        return [tie for tie in self.outward if tie.origin == BY_GM]

    def ties_by_direction(self) -> dict[str, list[tuple[str, Tie]]]:
        """Under a title for each direction that has any, the other actor and the tie."""
        ties = {
            "Toward others": [(tie.target, tie) for tie in self.outward],
            "From others": [(tie.source, tie) for tie in self.inward],
        }
        return {title: each for title, each in ties.items() if each}

    def blocks(self) -> list[Block]:
        ties = [
            Listing(title, [Item(tie_line(tie), lead=other) for other, tie in each])
            for title, each in self.ties_by_direction().items()
        ]
        links = Listing("Links", list(map(link_item, self.links)))
        return [*self.about, links, *ties, *self.lately]


def tie_line(tie: Tie) -> str:
    origin = "" if tie.origin == BY_GM else f"from {tie.origin}"
    parts = [feeling_text(tie.sentiment), tie.label, "secret" * tie.secret, origin]
    return ", ".join(filter(None, parts))


def profiles(timeline: TimelineReader) -> list[Profile]:
    """Everyone in the cast, by name."""
    world = timeline.world
    web = web_of(world)
    standings, lately = _standings(timeline), _lately(timeline)
    people, found = people_of(timeline), {}
    for name, node in web.actors.items():
        person, actor = people[node.id], world.actors[node.id]
        marks = [KIND_CAPTIONS.get(person.kind, "")]
        marks += ["Secret: the players do not know of them." * node.secret]
        marks += [
            f"Out of play: {person.fate}." if person.fate else "Out of play." * (not node.active)
        ]
        marks += [f"{WHAT_IF_MARK.capitalize()}." * timeline.is_what_if]
        facts = Listing("", [*person.aliases(), *person.details()])
        notes = Prose("Secret notes" if actor.notes_secret else "Notes", actor.notes)
        about = [Prose("", actor.about), facts, notes, *standings[node.id]]
        recent = [Listing("Lately", list(lately[node.id]))] if lately[node.id] else []
        found[name] = Profile(
            person, " ".join(filter(None, marks)), list(filter(None, about)), [*recent]
        )
    for tie in web.every_tie():
        found[tie.source].outward.append(tie)
        found[tie.target].inward.append(tie)
    return list(found.values())


def _standings(timeline: TimelineReader) -> dict[str, list[Block]]:
    world = timeline.world
    found: dict[str, list[Block]] = defaultdict(list)
    for name, instance in world.systems.items():
        for actor, row in system_of(instance).rows(instance.state, world).items():
            items = [
                Item(shown(value), lead=heading(column))
                for column, value in row.items()
                if column != "active" and value is not False and shown(value)
            ]
            found[actor].append(Listing(system_title(world, name, in_full=True), items))
    return found


def _lately(timeline: TimelineReader) -> dict[str, list[Item]]:
    world = timeline.world
    entries: dict[str, deque[Entry]] = defaultdict(lambda: deque(maxlen=MOST_RECENT))
    for _, entry in timeline.entries():
        if entry.kind not in BOOKKEEPING:
            for actor in {world.present_self(it) for it in entry.actors if it in world.actors}:
                entries[actor].append(entry)
    found: dict[str, list[Item]] = defaultdict(list)
    agreement = Agreement(world)
    for actor, recent in entries.items():
        found[actor] = [Item(agreement.sentence(it), aside=when(world, it)) for it in recent]
    return found

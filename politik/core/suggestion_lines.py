"""The lines that suggestions are made from: "[is harmed] Get even with {other}".

A line fits if any of its cues does, and each slot can be filled. A cue is a happening that has
just befallen the actor, or the start of a word among their traits.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from politik.core.blanks import SuggestionTable
from politik.core.contract import system_of
from politik.core.names import fold
from politik.core.world import World

#: The slots of every table, and who fills each.
SLOTS = {
    "other": "whoever did what the cue says",
    "rival": "one whom they dislike",
    "friend": "one whom they like",
    "someone": "one of the same system who is nothing to them yet",
    "leader": "who leads them",
    "member": "one who belongs to them",
    "group": "what they belong to",
    "master": "whom they serve",
    "servant": "who serves them",
    "kin": "their kin",
    "creditor": "whom they owe",
    "debtor": "who owes them",
    "blackmailer": "who has a hold on them",
    "pawn": "on whom they have a hold",
    "holding": "a place that they hold",
    "home": "the place that they are in",
    "lost": "one close to them who is dead",
    "killer": "who is known to have killed that one",
}
SLOT = re.compile(r"\{([^{}]*)\}")
_CUES = re.compile(r"\[([^\[\]]*)\]\s*")
_NOTES = re.compile(r"\s*\(([^()]*)\)$")
#: A system may keep a line in parts, which are joined as by "; however, ".
_JOINT = re.compile(r"; \w+, ")

ANSWERS = SuggestionTable(
    "Other answers",
    "For a decision that has no table of its own.",
    """
    [is harmed] It comes down to the quarrel with {other}.
    [is helped] It comes down to a favor from {other}.
    The hand of {rival} is in it.
    A word from {friend} settles it.
    It turns on a bargain with {someone}.
    An old debt is called in.
    Somebody talks who was paid not to.
    A message reaches the wrong hands.
    Money changes hands, and the matter goes quiet.
    An outsider arrives with a better offer.
    A promise is kept, at a higher price than anyone expected.
    The one witness changes their story.
    """,
    public=True,
)


@dataclass(frozen=True, slots=True)
class SuggestionLine:
    text: str
    cues: tuple[str, ...]
    notes: tuple[str, ...]
    slots: tuple[str, ...]
    #: Its longest run of fixed words, by which the journal shows that it was used.
    trace: str


@lru_cache(maxsize=4096)
def read_line(written: str, notes: tuple[str, ...] = ()) -> SuggestionLine:
    text, cues, noted = written, "", ""
    if found := _CUES.match(text):
        text, cues = text[found.end() :], found[1]
    if (found := _NOTES.search(text)) and set(_words(found[1])) <= set(notes):
        text, noted = text[: found.start()], found[1]
    trace = max(SLOT.split(_JOINT.split(text)[0])[::2], key=len)
    slots = tuple(dict.fromkeys(SLOT.findall(text)))
    return SuggestionLine(text, _words(cues), _words(noted), slots, trace)


def _words(listed: str) -> tuple[str, ...]:
    return tuple(filter(None, map(fold, listed.split(","))))


@lru_cache(maxsize=64)
def original(table: SuggestionTable) -> tuple[str, ...]:
    return tuple(line.strip() for line in table.lines.strip().splitlines())


def written_lines(world: World, table: SuggestionTable) -> tuple[str, ...]:
    return world.suggestion_tables.get(table.name) or original(table)


def tables_of(world: World) -> dict[str, SuggestionTable]:
    """By name: those of the campaign's systems, and the one that all share."""
    own = (each for it in world.systems.values() for each in system_of(it).suggestion_tables)
    return {table.name: table for table in (*own, ANSWERS)}


@lru_cache(maxsize=64)
def _parts(
    lines: tuple[str, ...], notes: tuple[str, ...]
) -> list[tuple[SuggestionLine, str, list[str]]]:
    """Each part of each line, as its longest fixed words and as all of them."""
    read = [read_line(line, notes) for line in lines]
    parts = [(line, SLOT.split(it)[::2]) for line in read for it in _JOINT.split(line.text)]
    return [(line, max(fixed, key=len), fixed) for line, fixed in parts]


def _matches(
    world: World, table: SuggestionTable, text: str
) -> Iterator[tuple[SuggestionLine, re.Match[str]]]:
    for lines in filter(None, (world.suggestion_tables.get(table.name), original(table))):
        for line, longest, fixed in _parts(lines, table.notes):
            if longest and longest in text:  # noqa: SIM102
                if found := re.fullmatch("(.+)".join(map(re.escape, fixed)), text):
                    yield line, found


def notes_on(world: World, table: SuggestionTable, text: str) -> tuple[str, ...]:
    """The notes of the line that a text was made from, if it was."""
    return next((line.notes for line, _ in _matches(world, table, text)), ())


def refilled(
    world: World, text: str, name_for: Callable[[str], str], tables: Iterable[SuggestionTable]
) -> str:
    """A suggested text with what fills each slot passed through `name_for`. Any other is kept."""
    for table in tables if " " in text else ():
        for _, found in _matches(world, table, text):
            filled = text
            for slot in range(len(found.groups()), 0, -1):
                start, end = found.span(slot)
                filled = filled[:start] + name_for(found[slot]) + filled[end:]
            if filled != text:
                return filled
    return text


def renamed_in(world: World, text: str, actor: str, old_name: str) -> str:
    """Suggested texts take an actor's new name. Those that the GM wrote stay as written."""
    if old_name not in text:
        return text
    return refilled(
        world,
        text,
        lambda name: world.name_of(actor) if name == old_name else name,
        tables_of(world).values(),
    )

"""The journal since the last game night, parted into what the players know and what they do not."""

import re
from collections.abc import Iterable
from itertools import groupby

from politik.core.contract import system_of
from politik.core.game_nights import GAME_NIGHT
from politik.core.journal import Entry, fill
from politik.core.secrets import Veil
from politik.core.world import World
from politik.files.exporters.changes import system_title
from politik.files.exporters.document import Block, Item, Listing, Section

#: About two pages. The workbook has the whole journal.
MOST_ENTRIES = 80
#: Entries that tell no story. The list of changes sums them up.
BOOKKEEPING = {"setup", "edit", "tie", "import", "allocation", GAME_NIGHT}
#: An entry that adds only a score to the news, such as "9 to 7", is not told twice.
SCORING = {"to", "against"}


def news(world: World, entries: Iterable[tuple[str, Entry]]) -> tuple[Section, Section]:
    veil = Veil(world)
    public: list[tuple[Entry, Item]] = []
    private: list[tuple[Entry, Item]] = []
    for key, entry in entries:
        mark = world.marks.get(key)
        known = veil.wording(key, entry)
        truth = entry.sentence(world.name_of)
        told = fill(known or "", entry.actors, entry.facts, world.name_of)
        if told:
            public.append((entry, Item(told)))
        says_more = not told or _words(truth) - _words(told) - SCORING
        note = mark.note if mark else ""
        if note or (entry.kind not in BOOKKEEPING and says_more):
            private.append((entry, Item(truth, aside=note)))
    return _by_turn("News", world, public), _by_turn("Behind the screen", world, private)


def is_prologue(world: World, entry: Entry) -> bool:
    """True for the setting up of a system that has since been played."""
    instance = world.systems.get(entry.system)
    return bool(instance and instance.turn and not entry.turn and system_of(instance).on_calendar)


def _words(sentence: str) -> set[str]:
    return set(re.findall(r"[^\W\d]+", sentence))


def _by_turn(title: str, world: World, told: list[tuple[Entry, Item]]) -> Section:
    blocks: list[Block] = [
        Listing(date, [item for _, item in group])
        for date, group in groupby(told[-MOST_ENTRIES:], key=lambda pair: when(world, pair[0]))
    ]
    cut = len(told) > MOST_ENTRIES
    return Section(title, blocks, f"The latest {MOST_ENTRIES} of {len(told):,}." if cut else "")


def when(world: World, entry: Entry) -> str:
    date = world.date(entry.day, brief=True)
    if entry.system not in world.systems:
        return date
    system = system_of(world.systems[entry.system])
    # Off the calendar, play happens inside a turn, before that turn is counted.
    turn = f"{system.turn_word} {entry.turn + (not system.on_calendar)}"
    whose = f"{system_title(world, entry.system)}, {turn}"
    title = turn.capitalize() if len(world.systems) == 1 else whose
    return f"{title}, {date}" if world.calendar else title

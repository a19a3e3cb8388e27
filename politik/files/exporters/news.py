"""The journal since the last game night: the players' news, the GM's notes, and the dice."""

from collections.abc import Iterable
from itertools import groupby

from politik.core.contract import system_of
from politik.core.dates import system_title
from politik.core.game_nights import GAME_NIGHT
from politik.core.journal import Entry, Mark
from politik.core.secrets import Veil
from politik.core.world import World
from politik.files.exporters.document import Block, Item, Listing, Section
from politik.storage.reading import TimelineReader
from politik.story.agreement import Agreement
from politik.story.beats import Stretch

#: About two pages. The workbook has the whole journal.
MOST_ENTRIES = 80
#: Entries that tell no story. The list of changes sums them up.
BOOKKEEPING = {"setup", "edit", "tie", "import", "allocation", GAME_NIGHT}


def news(world: World, entries: Iterable[tuple[str, Entry]]) -> Section:
    """For a handout, whose entries are those of the players' view."""
    agreement = Agreement(world)
    return _by_turn("News", world, [(it, Item(agreement.sentence(it))) for _, it in entries])


def notes(timeline: TimelineReader, stretch: Stretch) -> Section:
    """What the GM wrote of the last night and since, in full."""
    world, veil, items = timeline.world, Veil(timeline.world), []
    for beat in (*stretch.record, *stretch.after):
        remark = world.marks.get(beat.key, Mark()).note
        if beat.part == "note" or remark:
            aside = remark or "secret" * (veil.wording(beat.key, beat.entry) is None)
            items.append(Item(beat.entry.sentence(world.name_of), aside=aside))
    return Section("Your notes", [Listing("", items)])


def appendix(world: World, entries: Iterable[tuple[str, Entry]]) -> Section:
    agreement = Agreement(world)
    told = [(it, Item(agreement.text(it))) for _, it in entries if it.kind not in BOOKKEEPING]
    return _by_turn("Appendix: the dice", world, told)


def is_prologue(world: World, entry: Entry) -> bool:
    """True for the setting up of a system that has since been played."""
    instance = world.systems.get(entry.system)
    return bool(instance and instance.turn and not entry.turn and system_of(instance).on_calendar)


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

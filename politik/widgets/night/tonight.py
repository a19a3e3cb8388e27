"""What is on record for this night, with the controls that put a note right."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.actors import PARTY_ID
from politik.core.corrections import corrected
from politik.core.game_nights import GAME_NIGHT
from politik.core.journal import NOTE, Entry
from politik.core.people import character_names
from politik.core.secrets import Veil
from politik.display.html import renderer
from politik.storage.reading import TimelineReader
from politik.story.beats import RECENT_ENTRIES
from politik.widgets.kit import Board, ScreenContext, present
from politik.widgets.kit.board import Handler

render = renderer("politik.widgets.night")
#: A note can be dated to any of the last seven days, or to this many weeks back.
WEEKS_BACK = 12


def _recorded(timeline: TimelineReader, nights: int) -> Iterator[tuple[str, Entry]]:
    """Latest first, as they were written: a note that is dated back stays within reach.

    It goes through so many nights, and ends with the mark of the one before them.
    """
    marks = timeline.world.marks
    for key, written in islice(timeline.as_written(), nights * RECENT_ENTRIES):
        part = timeline.part_of(key, written)
        # On the first day, all but a deed is the setting up.
        played = part == "table" and (written.day or written.happenings)
        if played or part == "night" or written.kind == NOTE:
            if entry := corrected(marks, key, written):
                yield key, entry
            if not (nights := nights - (written.kind == GAME_NIGHT)):
                return


def lately_noted(timeline: TimelineReader) -> list[tuple[str, Entry]]:
    return [(key, entry) for key, entry in _recorded(timeline, 1) if entry.kind == NOTE]


@dataclass(frozen=True, slots=True)
class Row:
    id: str
    kind: str
    text: str
    day: int
    party_knows: bool
    known_to: list[str]


class Tonight(Board):
    def __init__(self, context: ScreenContext) -> None:
        self._nights, self._correcting = 1, ""
        actions: dict[str, Handler] = {
            "correct": lambda entry, _: self._correct(entry),
            "done": lambda *_: self._correct(""),
            "reword": lambda entry, text: context.campaign.edit_note(entry, text),
            "date": lambda entry, day: context.campaign.edit_note(entry, day=int(day)),
            "remove": lambda entry, _: context.campaign.remove_note(entry),
            "tell": lambda key, _: self._tell(key, True),
            "untell": lambda key, _: self._tell(key, False),
            "earlier": lambda nights, _: self._reach_back(int(nights)),
        }
        super().__init__(context, self._html, actions)
        # Above the list, a warning would put another note's switch under the pointer.
        self.children = self.surface, self.message.add_class("pk-secret-said")

    def _correct(self, entry: str) -> None:
        self._correcting = entry
        self.refresh()

    def _reach_back(self, nights: int) -> None:
        self._nights = nights
        self.refresh()

    def _rows(self) -> list[Row]:
        timeline = read(self.context.campaign)
        world = timeline.world
        veil = Veil(world)
        return [
            Row(
                key,
                entry.kind,
                entry.sentence(world.name_of),
                entry.day,
                veil.wording(key, entry) is not None,
                veil.audience(key, entry),
            )
            for key, entry in _recorded(timeline, self._nights)
        ]

    def _tell(self, key: str, knows: bool) -> object:
        camp = self.context.campaign
        entry, _, who = key.partition(":")
        if who == PARTY_ID:
            return camp.edit_note(entry, secret=not knows)
        names = character_names(read(camp).world)
        told = next((row.known_to for row in self._rows() if row.id == entry), [])
        others = [names[each] for each in told if each in names and each != who]
        return camp.edit_note(entry, known_to=others + [present(names, who)] * knows)

    def _days(self, row: Row) -> dict[int, str]:
        timeline = read(self.context.campaign)
        last = next(entry.day for key, entry in timeline.as_written() if key == row.id)
        back = {*range(7), *range(7, 7 * WEEKS_BACK + 1, 7), last - row.day, last}
        return {last - it: timeline.world.date(last - it) for it in sorted(back) if it <= last}

    def _html(self) -> Markup:
        world = read(self.context.campaign).world
        # The latest night comes first, and each reads from its start.
        nights: list[tuple[Row | None, list[Row]]] = [(None, [])]
        for row in self._rows():
            if row.kind == GAME_NIGHT:
                nights.append((row, []))
            else:
                nights[-1][1].insert(0, row)
        return render(
            "tonight.html",
            nights=nights,
            shown=self._nights,
            correcting=self._correcting,
            characters=character_names(world),
            party=PARTY_ID,
            days=self._days,
            today=world.day,
            date=world.date,
        )

"""The journal as a story reads it: entries with their parts, and the nights that they fall into."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice

from politik.core.journal import Entry
from politik.storage.reading import TimelineReader

#: How far back hooks and the brief look, so that a long past costs them nothing.
RECENT_DAYS, RECENT_ENTRIES = 70, 2000
#: With no game night to count from, "lately" is this long.
WEEK = 7


@dataclass(frozen=True, slots=True)
class Beat:
    key: str
    entry: Entry
    part: str

    @property
    def in_turn(self) -> bool:
        return self.part in ("turn", "event")

    @property
    def at_table(self) -> bool:
        return self.part in ("table", "note")

    @property
    def why(self) -> str:
        """What it says of why its actor's last plan went as it did."""
        return str(self.entry.facts.get("why") or "")


def beats_of(timeline: TimelineReader, entries: Iterable[tuple[str, Entry]]) -> list[Beat]:
    beats = (Beat(key, entry, timeline.part_of(key, entry)) for key, entry in entries)
    return [it if it.part else replace(it, part="ruling") for it in beats if it.part or it.why]


def recent_beats(timeline: TimelineReader) -> list[Beat]:
    """Oldest first."""
    earliest, found = timeline.world.day - RECENT_DAYS, []
    for key, entry in islice(timeline.latest_entries(), RECENT_ENTRIES):
        # A note may be dated back, and so says nothing of where the journal has got to.
        if entry.day < earliest and timeline.part_of(key, entry) != "note":
            break
        found.append((key, entry))
    return beats_of(timeline, reversed(found))


@dataclass(frozen=True, slots=True)
class Stretch:
    """The story from the start of one game night's record to the start of the next's."""

    #: What the GM did and noted between the last turn played and the mark.
    record: list[Beat]
    #: None if the night was never marked, or there has been none.
    mark: Beat | None
    #: What has happened since.
    after: list[Beat]


def last_stretch(beats: list[Beat], today: int) -> Stretch:
    marks = [place for place, beat in enumerate(beats) if beat.part == "night"]
    if marks:
        start = record_start(beats, marks[-1])
        mark, record, after = beats[marks[-1]], beats[start : marks[-1]], beats[marks[-1] + 1 :]
    else:
        since = min(today - WEEK + 1, _last_turn_day(beats, today))
        mark, record = None, []
        after = [it for it in beats if it.entry.day >= (since if it.in_turn else since - 1)]
    # A night that was played and never marked still comes before the turns that followed it.
    turns = [place for place, beat in enumerate(after) if beat.in_turn]
    played = turns[-1] if turns else 0
    record += [beat for beat in after[:played] if beat.at_table]
    return Stretch(record, mark, [it for it in after[:played] if not it.at_table] + after[played:])


def _last_turn_day(beats: list[Beat], today: int) -> int:
    return next((beat.entry.day for beat in reversed(beats) if beat.in_turn), today)


def record_start(beats: list[Beat], end: int) -> int:
    """Where the record of the night that ends at `end` begins."""
    start = end
    while start and beats[start - 1].part in ("table", "note", "ruling"):
        start -= 1
    # Decisions made before anything else were the GM's prep, and the last brief told of them.
    while start < end and beats[start].part == "ruling":
        start += 1
    return start


def is_play(beat: Beat) -> bool:
    """True of a note or a deed, which are part of the story even before its first turn."""
    return beat.part == "note" or bool(beat.entry.happenings)

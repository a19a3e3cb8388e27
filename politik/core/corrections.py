"""The journal as the GM has put it right: notes reworded, removed, and moved to their dates.

Saved steps never change. A correction is a `Mark` in the world, so it undoes and branches.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import groupby

from politik.core.game_nights import GAME_NIGHT
from politik.core.journal import NOTE, Entry, Mark

Keyed = tuple[str, Entry]


def corrected(marks: Mapping[str, Mark], key: str, entry: Entry) -> Entry | None:
    """None for a note that was removed."""
    if entry.kind != NOTE:
        return entry
    mark = marks.get(key, Mark())
    if mark.removed:
        return None
    if mark.text is not None:
        entry = replace(entry, facts={**entry.facts, "text": mark.text}, actors=mark.actors)
    day = entry.facts.get("dated") if mark.day is None else mark.day
    return entry if day is None else replace(entry, day=int(day))


def as_corrected(marks: Mapping[str, Mark], latest_first: Iterable[Keyed]) -> Iterator[Keyed]:
    """A note that is dated back ends its day, or that day's game night if there was one."""
    waiting: list[Keyed] = []
    for day, written in groupby(latest_first, lambda pair: pair[1].day):
        due = [pair for pair in waiting if pair[1].day >= day]
        waiting = [pair for pair in waiting if pair[1].day < day]
        entries: Iterable[Keyed] = _staying(marks, written, waiting)
        if due:
            yield from _by_day(pair for pair in due if pair[1].day > day)
            entries = list(entries)
            place = next((at + 1 for at, it in enumerate(entries) if it[1].kind == GAME_NIGHT), 0)
            entries[place:place] = (pair for pair in due if pair[1].day == day)
        yield from entries
    yield from _by_day(waiting)


def _staying(
    marks: Mapping[str, Mark], written: Iterable[Keyed], moved: list[Keyed]
) -> Iterator[Keyed]:
    for key, entry in written:
        if entry.kind != NOTE:
            yield key, entry
        elif note := corrected(marks, key, entry):
            if note.day == entry.day:
                yield key, note
            else:
                moved.append((key, note))


def _by_day(notes: Iterable[Keyed]) -> list[Keyed]:
    return sorted(notes, key=lambda pair: -pair[1].day)

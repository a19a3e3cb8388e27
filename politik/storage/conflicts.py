"""Parting the copies of a campaign that a merge has put into one file."""

import re
from contextlib import suppress
from itertools import dropwhile
from typing import NamedTuple

from politik.storage.records import MAIN, Branch, Record, Step
from politik.storage.save_format import Lines, is_as_saved, skim

_MARKER = re.compile(rb"(<{7,}|\|{7,}|={7,}|>{7,})(\s|$)")


def copies_in(lines: Lines) -> list[Lines]:
    """Each copy's lines, those that they share included. An ordinary save is one copy."""
    sides = _sides(lines)
    if sides is None:
        return _parted([each for each in lines if not _MARKER.match(each[1])])
    return [copy for side in sides for copy in copies_in(side)]


def _sides(lines: Lines) -> tuple[Lines, Lines] | None:
    """The two sides of git's outermost conflict markers. None unless they are all in order."""
    ours: Lines = []
    theirs: Lines = []
    takers = {b"": [ours, theirs], b"<": [ours], b"|": [], b"=": [theirs]}
    part, depth, marked = b"", 0, False
    for numbered in lines:
        sign = numbered[1][:1] if _MARKER.match(numbered[1]) else b""
        depth += sign == b"<"
        if sign and depth == 1:
            if sign == b">" and part != b"=":
                return None
            part, marked = sign.replace(b">", b""), True
        elif sign and not depth:
            return None
        else:
            for side in takers[part]:
                side.append(numbered)
        depth -= sign == b">"
    return (ours, theirs) if marked and not depth else None


class _Clash(NamedTuple):
    """Two runs of lines that number their steps alike."""

    #: Where the first run starts, and where the second does.
    start: int
    cut: int
    #: The first and the last step of the first run.
    first: int
    last: int


def _parted(lines: Lines) -> list[Lines]:
    """With no markers, a copy begins where the steps' numbers start over."""
    clash = _first_clash(lines)
    if clash is None:
        return [lines]
    ours, rest = lines[: clash.cut], lines[: clash.start] + lines[clash.cut :]
    others = _parted(rest)
    if (later := _first_clash(rest)) and later.first > clash.last:
        # Both copies went on alike, which a merge writes once, and then they parted again.
        ours += dropwhile(lambda each: not _is_step_after(each[1], clash.last), others.pop(0))
    return [ours, *others]


def undoes_elsewhere(record: Record, tip: Step | None) -> bool:
    """Whether a record is an undo from a copy in which `tip`, the latest real step, never was."""
    # A recovery also moves the tip back, but only to the head, or past a step with no patch.
    return (
        isinstance(record, Branch)
        and record.name == MAIN
        and bool(tip and tip.patch and record.head != record.tip < tip.id)
    )


def _first_clash(lines: Lines) -> _Clash | None:
    places: dict[int, int] = {}
    tip = None
    for at, (_, line) in enumerate(lines):
        record = _record(line)
        if isinstance(record, Step) and record.id not in places:
            places[record.id] = at
            tip = record if record.branch == MAIN else tip
            continue
        if isinstance(record, Step) and lines[places[record.id]][1] != line:
            first = record.id
        elif isinstance(record, Branch) and undoes_elsewhere(record, tip):
            first = min(number for number in places if number > record.tip)
        else:
            continue
        last = next(reversed(places))
        between = range(places[last] + 1, at)
        cut = next((each for each in between if _goes_back(lines[each][1], first)), at)
        return _Clash(places[first], cut, first, last)
    return None


def _goes_back(line: bytes, parting: int) -> bool:
    """Whether a line, such as an undo, knows nothing of the steps since the copies parted."""
    record = _record(line)
    return isinstance(record, Step) or (isinstance(record, Branch) and record.tip < parting)


def _is_step_after(line: bytes, number: int) -> bool:
    return isinstance(step := _record(line), Step) and step.id > number


def _record(line: bytes) -> Record | None:
    with suppress(ValueError):
        return skim(line).record if is_as_saved(line) else None
    return None

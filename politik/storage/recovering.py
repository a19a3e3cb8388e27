"""Making a new save of all that is intact in a damaged one."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from politik.core.errors import PolitikError
from politik.core.names import counted
from politik.storage.conflicts import copies_in
from politik.storage.merging import LINKS, bring_in
from politik.storage.opening import read_file, resolved, save_store, warn
from politik.storage.parsing import MISFITS, Place
from politik.storage.patches import Document
from politik.storage.records import MAIN, ROOT, Branch, Discard, Header, Record, Step
from politik.storage.save_format import (
    Lines,
    is_as_saved,
    line_for,
    numbered_lines,
    read_header,
    read_record,
    read_snapshot,
    skim,
)
from politik.storage.store import Store
from politik.storage.sync_copies import saved_as

MOST_LINES_NAMED = 8


def recover_store(place: Place, new_place: Place) -> Store:
    path = resolved(place)
    if resolved(new_place).exists():
        raise PolitikError(f"{new_place} exists already. Give the recovered campaign a new name.")
    copies = copies_in(numbered_lines(read_file(path)))
    headers = [read_header(path, lines[0][1]) if lines else None for lines in copies]
    header = next(filter(None, headers), None)
    notes = []
    if header is None:
        if not any(is_as_saved(line) for lines in copies for _, line in lines):
            raise PolitikError(f"{path.name} holds nothing of a politik campaign to recover.")
        header = Header(path.stem, secrets.randbelow(10**9), secrets.token_hex(8))
        notes.append("The first line is lost, so the campaign has a new name and new dice to come.")
    # The header may be gone altogether, and then the first line is a step.
    salvages = [
        _best_salvage(header, lines if lines and is_as_saved(lines[0][1]) else lines[1:])
        for lines in copies
    ]
    store, steps = salvages[0].store, len(salvages[0].kept) - 1
    if salvages[1:]:
        notes.append("It held copies that were played apart, and the first is the campaign.")
    for other in salvages[1:]:
        brought = bring_in(store, other.store, "other copy")
        notes.append(f"There was another. {brought or 'It had no play of its own.'}")
    notes += _losses(salvages)
    store.remember(saved_as(resolved(new_place)))
    save_store(store, new_place, overwrite=False)
    warn([f"Recovered {counted(steps, 'step')} from {path.name}.", *notes] if notes else [])
    return store


def _losses(salvages: list["Salvage"]) -> Iterator[str]:
    if edited := {number for each in salvages for number in each.edited}:
        yield f"Edited, and kept as it now reads: {_named(edited)}."
    if left_out := {number for each in salvages for number in each.left_out}:
        yield f"Left out, as damaged or built on what is: {_named(left_out)}."
    if resumed := {number for each in salvages for number in each.resumed}:
        yield (
            f"Play is taken up again from the whole standings in {_named(resumed)}. "
            "The journal has a gap before that, and undo jumps over it."
        )


def _best_salvage(header: Header, lines: Lines) -> "Salvage":
    # All that follows a step builds on it, so an edited one is worth keeping if it makes sense.
    for keep_edits, resume in ((True, True), (False, True), (False, False)):
        with suppress(PolitikError, *MISFITS):
            return Salvage(header, lines, keep_edits, resume)
    raise PolitikError("The lines of this file do not add up to a campaign. Restore a copy of it.")


def _named(numbers: set[int]) -> str:
    more = len(numbers) - MOST_LINES_NAMED
    shown = ", ".join(map(str, sorted(numbers)[:MOST_LINES_NAMED]))
    return f"line {shown}" + (f" and {more} more" if more > 0 else "")


class Salvage:
    """A store of every record that can be read and whose past is whole.

    A step whose past is not whole is stranded. If a later one holds a snapshot, play resumes
    there, and the stranded steps that led to it give their journal, though not their changes.
    """

    def __init__(self, header: Header, lines: Lines, keep_edits: bool, resume: bool) -> None:
        self.store = Store(header)
        self.kept = {ROOT}
        self.edited: list[int] = []
        self.left_out: list[int] = []
        self.resumed: list[int] = []
        self._resume = resume
        #: Each stranded step's line, by its id.
        self._stranded: dict[int, int] = {}
        for number, line in lines:
            as_saved = is_as_saved(line)
            record = read_record(line) if as_saved or keep_edits else None
            if record is None or not self._take(record, number, line if as_saved else None):
                self.left_out.append(number)
            elif not as_saved:
                self.edited.append(number)
        for branch in self.store.branches.values():
            world = self.store.moment(branch.head)[0]
            for step in self.store.story(branch.head) if self.resumed else ():
                for entry in step.entries:
                    entry.text(world.name_of)

    def _put(self, record: Record, snapshot: Document | None = None) -> None:
        self.store.take(line_for(record, snapshot))

    def _take(self, record: Record, number: int, saved: bytes | None) -> bool:
        if isinstance(record, Step):
            return self._take_step(record, number, saved)
        if isinstance(record, Branch):
            if not {record.head, record.base} <= self.kept:
                return False
            if record.tip not in self.kept:
                record = replace(record, tip=record.head)
        elif isinstance(record, Discard) and record.name not in self.store.branches.keys() - {MAIN}:
            return False
        self._put(record)
        return True

    def _take_step(self, step: Step, number: int, saved: bytes | None) -> bool:
        store = self.store
        if step.id < store.next_id or (step.id > store.next_id and not saved):
            return False
        snapshot = skim(saved).snapshot if saved else None
        lost: dict[str, Any] = {it: None for it in LINKS if getattr(step, it) not in self.kept}
        step = replace(step, **lost)
        if step.parent not in self.kept:
            if not (snapshot and self._resume):
                if saved:
                    self._strand(step, number)
                return False
            step = self._resumed(step, number)
        else:
            # A snapshot would undo an edit that was made before it.
            snapshot = None if self.edited else snapshot
        self._stand_in_for_steps_before(step.id)
        if step.branch not in store.branches:
            self._put(Branch("branch", step.branch, step.parent, step.parent, step.parent))
        self._put(step, read_snapshot(snapshot) if snapshot else None)
        self.kept.add(step.id)
        if self.edited or not saved:
            # Either raises if an edit has made nonsense of this step.
            world = store.moment(step.id)[0]
            for entry in step.entries:
                entry.text(world.name_of)
        return True

    def _last_whole_step(self, step: Step) -> int:
        return self.store.branches.get(step.branch, self.store.branches[MAIN]).head

    def _strand(self, step: Step, number: int) -> None:
        """Keep a step's journal where no branch reaches it, in case play resumes after it."""
        parent = step.parent if step.parent in self._stranded else self._last_whole_step(step)
        self._stand_in_for_steps_before(step.id)
        self._put_aside(replace(step, parent=parent, branch=MAIN, follows=None, patch=()))
        self._stranded[step.id] = number

    def _resumed(self, step: Step, number: int) -> Step:
        self.resumed.append(number)
        follows = step.parent if step.parent in self._stranded else None
        for told in self.store.story(follows or ROOT):
            if self._stranded.get(told.id) in self.left_out:
                self.left_out.remove(self._stranded[told.id])
        parent = self._last_whole_step(step)
        # Amending it would play its command on the world before the gap.
        return replace(step, command="recovery", parent=parent, follows=follows, patch=())

    def _stand_in_for_steps_before(self, step: int) -> None:
        """Notes refer to steps by number, so the numbers of lost steps stay taken."""
        for lost in range(self.store.next_id, step):
            self._put_aside(Step("step", lost, ROOT, MAIN, "lost"))

    def _put_aside(self, step: Step) -> None:
        main = self.store.branches[MAIN]
        self._put(step)
        self._put(main)

"""Making a new save of all that is intact in a damaged one."""

import secrets
import warnings
from contextlib import suppress
from dataclasses import replace

from politik.core.errors import PolitikError, PolitikWarning
from politik.core.names import counted
from politik.storage.opening import MISFITS, Place, read_file, resolved, save_store
from politik.storage.records import MAIN, ROOT, Branch, Discard, Header, Record, Step
from politik.storage.save_format import is_as_saved, read_header, read_record, record_lines
from politik.storage.store import Store

MOST_LINES_NAMED = 8


def recover_store(place: Place, new_place: Place) -> Store:
    path = resolved(place)
    if resolved(new_place).exists():
        raise PolitikError(f"{new_place} exists already. Give the recovered campaign a new name.")
    lines = read_file(path).split(b"\n")
    header = read_header(path, lines[0])
    notes = []
    if header is None:
        if not any(is_as_saved(line.strip()) for line in lines):
            raise PolitikError(f"{path.name} holds nothing of a politik campaign to recover.")
        header = Header(path.stem, secrets.randbelow(10**9), secrets.token_hex(8))
        notes.append("The first line is lost, so the campaign has a new name and new dice to come.")
        # The header may be gone altogether, and then the first line is a step.
        lines[0:0] = [b""] if is_as_saved(lines[0].strip()) else []
    salvage = _best_salvage(header, lines)
    if salvage.edited:
        notes.append(f"Edited, and kept as it now reads: {_named(salvage.edited)}.")
    if salvage.left_out:
        notes.append(f"Left out, as damaged or built on what is: {_named(salvage.left_out)}.")
    save_store(salvage.store, new_place, overwrite=False)
    if notes:
        recovered = f"Recovered {counted(len(salvage.kept) - 1, 'step')} from {path.name}."
        warnings.warn(" ".join([recovered, *notes]), PolitikWarning, stacklevel=3)
    return salvage.store


def _best_salvage(header: Header, lines: list[bytes]) -> "Salvage":
    # All that follows a step builds on it, so an edited one is worth keeping if it makes sense.
    for keep_edits in (True, False):
        with suppress(*MISFITS):
            return Salvage(header, lines, keep_edits)
    raise PolitikError("The lines of this file do not add up to a campaign. Restore a copy of it.")


def _named(numbers: list[int]) -> str:
    more = len(numbers) - MOST_LINES_NAMED
    shown = ", ".join(map(str, numbers[:MOST_LINES_NAMED]))
    return f"line {shown}" + (f" and {more} more" if more > 0 else "")


class Salvage:
    """A store of every record that can be read and whose past is whole."""

    def __init__(self, header: Header, lines: list[bytes], keep_edits: bool) -> None:
        self.store = Store(header)
        self.kept = {ROOT}
        self.edited: list[int] = []
        self.left_out: list[int] = []
        for number, line in record_lines(lines):
            as_saved = is_as_saved(line)
            record = read_record(line) if as_saved or keep_edits else None
            if record is None or not self._take(record, as_saved):
                self.left_out.append(number)
            elif not as_saved:
                self.edited.append(number)
        for branch in self.store.branches.values():
            self.store.moment(branch.head)

    def _take(self, record: Record, as_saved: bool) -> bool:
        if isinstance(record, Step):
            return self._take_step(record, as_saved)
        if isinstance(record, Branch):
            if not {record.head, record.base} <= self.kept:
                return False
            if record.tip not in self.kept:
                record = replace(record, tip=record.head)
        elif isinstance(record, Discard) and record.name not in self.store.branches.keys() - {MAIN}:
            return False
        self.store.take(record)
        return True

    def _take_step(self, step: Step, as_saved: bool) -> bool:
        store = self.store
        in_order = step.id >= store.next_id if as_saved else step.id == store.next_id
        if not in_order or step.parent not in self.kept:
            return False
        self._stand_in_for_steps_before(step.id)
        if step.branch not in store.branches:
            store.take(Branch("branch", step.branch, step.parent, step.parent, step.parent))
        store.take(step if step.follows in self.kept else replace(step, follows=None))
        self.kept.add(step.id)
        if self.edited or not as_saved:
            # Either raises if an edit has made nonsense of this step.
            world = store.moment(step.id)[0]
            for entry in step.entries:
                entry.text(world.name_of)
        return True

    def _stand_in_for_steps_before(self, step: int) -> None:
        """Notes refer to steps by number, so the numbers of lost steps stay taken."""
        main = self.store.branches[MAIN]
        for lost in range(self.store.next_id, step):
            self.store.take(Step("step", lost, ROOT, MAIN, "lost"))
            self.store.take(main)

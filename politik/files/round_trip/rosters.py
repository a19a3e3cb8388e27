"""Carrying out the GM's edits to a system's sheet."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from rapidfuzz import fuzz

from politik.core.contract import system_of
from politik.core.declarations import Listing, Roster
from politik.core.names import fold
from politik.core.settling import settle
from politik.core.world import World
from politik.files.importers.cells import NOTHING
from politik.files.importers.findings import ActorRow, Given, at
from politik.files.importers.members import emptied, seat_members
from politik.files.round_trip.marks import place_of
from politik.files.round_trip.records import DETAIL, FileRecord, Record
from politik.files.round_trip.writing import Changes, Writer

R = TypeVar("R", bound=Record)

#: How alike a new line's title must be to a lost one's, out of 100, to be that one reworded.
REWORDED = 70


def _roster(world: World, system: str) -> Roster:
    instance = world.systems[system]
    return system_of(instance).roster_of(instance.state)


def lines_apart(world: World, record: R) -> R:
    """Give each Aim or clock a cell of its own, as "aims:Buy the mint"."""
    if record.part != "member":
        return record
    cells = dict(record.cells)
    for column, listing in _roster(world, record.system).lists.items():
        lines = listing.lines(str(cells.pop(column, "")))
        cells |= {f"{column}:{listing.title(it)}": it for it in lines if fold(it) not in NOTHING}
    return replace(record, cells=cells)


def realigned(before: Record, file: FileRecord) -> FileRecord:
    """A line that is reworded takes the cell of the one that it was, so that it keeps its past."""
    if file.part != "member":
        return file
    cells = dict(file.cells)
    lost = [it for it in before.cells if _is_line(it) and it not in cells]
    for name in [it for it in cells if _is_line(it) and it not in before.cells]:
        column, _, title = name.partition(":")
        scores = {
            old: 100
            if before[old] == cells[name]
            else fuzz.ratio(fold(title), fold(old.partition(":")[2]))
            for old in lost
            if old.startswith(f"{column}:")
        }
        if scores and scores[old := max(scores, key=lambda it: scores[it])] >= REWORDED:
            lost.remove(old)
            cells[old] = cells.pop(name)
    return replace(file, cells=cells)


def _is_line(name: str) -> bool:
    return ":" in name and not name.startswith(DETAIL)


@dataclass(frozen=True, slots=True)
class _Line:
    where: str
    actor: str
    listing: Listing
    #: Either is "" if there is none.
    old_title: str
    text: str


@dataclass(slots=True)
class RosterWriter:
    """Gathers the edits of all rows, since a landmark may leave one row and enter another."""

    writer: Writer
    _rows: dict[str, list[tuple[str, ActorRow]]] = field(default_factory=lambda: defaultdict(list))
    _lines: dict[str, list[_Line]] = field(default_factory=lambda: defaultdict(list))

    def add(self, file: FileRecord) -> bool:
        cells = {
            n: it for n, it in lines_apart(self.writer.world, file).cells.items() if n != "name"
        }
        self.writer.tally.new_actors.add(file.key)
        self.writer.tally.updated_actors.discard(file.key)
        self.edit(file, Record("member", {}, file.key, file.system), cells)
        return True

    def edit(self, file: FileRecord, now: Record, changes: Changes) -> list[str]:
        """Returns the cells that could not be changed."""
        writer, roster = self.writer, _roster(self.writer.world, now.system)
        own = {n: it for n, it in changes.items() if n == "name" or n.startswith(DETAIL)}
        writer.edit_actor(file, now.key, own)
        row = ActorRow(file.where, writer.world.name_of(now.key), system=now.system)
        row.cells["name"] = Given(row.name, file.headings.get("name", "Name"))
        refused = []
        for name, value in changes.items():
            column = name.partition(":")[0]
            if name in own:
                continue
            if _is_line(name):
                listing = roster.lists[column]
                old = now.text(name) and listing.title(now.text(name))
                line = _Line(place_of(file, column), now.key, listing, old, str(value))
                self._lines[now.system].append(line)
            elif fold(str(value)) not in {"", *NOTHING}:
                row.cells[name] = Given(value, file.headings.get(name, name))
            elif now[name] != "" and not self._clear(file, now, name):
                writer.findings.left_out.append(
                    f"{place_of(file, name)} cannot be empty, so it stays {now[name]}."
                )
                refused.append(name)
        self._rows[now.system].append((now.key, row))
        return refused

    def _clear(self, file: FileRecord, now: Record, name: str) -> bool:
        with at(place_of(file, name)):
            return emptied(self.writer.table, now.system, now.key, name)

    def finish(self) -> None:
        table = self.writer.table
        for system, rows in self._rows.items():
            lines = self._lines[system]
            state = table.open(system)
            for line, moved in _dropped(lines):
                with at(line.where):
                    drop = line.listing.release if moved else None
                    (drop or line.listing.drop)(state, table, line.actor, line.old_title)
            seat_members(self.writer.findings, table, system, rows, settling=False)
            state = table.open(system)
            for line in (it for it in lines if it.text):
                with at(line.where):
                    title = line.listing.title(line.text)
                    if line.listing.rename and line.old_title not in ("", title):
                        line.listing.rename(state, table, line.actor, line.old_title, title)
                    line.listing.put(state, table, line.actor, line.text)
            settle(system_of(table.instance), state, table)
            table.leave()
        self._rows.clear()


def _dropped(lines: list[_Line]) -> Iterator[tuple[_Line, bool]]:
    """Each line that its member loses, and whether another row has gained it."""
    gained: Mapping[str, _Line] = {fold(it.listing.title(it.text)): it for it in lines if it.text}
    for line in (it for it in lines if it.old_title):
        replaced = not line.listing.rename and line.listing.title(line.text) != line.old_title
        if not line.text or replaced:
            yield line, fold(line.old_title) in gained

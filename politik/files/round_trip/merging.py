"""The three-way comparison: a cell changes only if the file differs from what was exported."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from politik.core.recording import RecordingTable
from politik.files.importers.applying import Tally
from politik.files.importers.findings import Findings, at
from politik.files.importers.limits import MOST_ACTORS, MOST_TIES, within
from politik.files.round_trip import matching
from politik.files.round_trip.asking import EVERY_CONFLICT, EVERY_DELETION, Asker, told
from politik.files.round_trip.baselines import (
    SETTLED,
    SETTLED_SHAPE,
    Homecoming,
    Settled,
    actors_in,
)
from politik.files.round_trip.marks import place_of
from politik.files.round_trip.naming import Namer, aspect, title
from politik.files.round_trip.records import DETAIL, FileRecord, Record, Value, records_of, same
from politik.files.round_trip.rosters import RosterWriter, lines_apart, realigned
from politik.files.round_trip.writing import Writer

GONE = "that it is gone"


@dataclass(slots=True)
class Trio:
    """One thing as it was exported, as the file has it, and as the campaign has it."""

    stamp: str
    was: Record | None
    file: FileRecord | None
    now: Record | None


@dataclass(slots=True)
class Merger:
    findings: Findings
    home: Homecoming
    table: RecordingTable
    tally: Tally
    #: What this import takes from the file, which the next will count as exported.
    settled: Settled = field(default_factory=lambda: defaultdict(dict))

    def merge(self) -> dict[str, object]:
        """Change the table's world. Returns what the import's step is to remember."""
        findings, world = self.findings, self.table.world
        earlier, asked = self.home.settled(findings.source)
        findings.guesses.lapsed |= asked | {EVERY_CONFLICT, EVERY_DELETION}
        for part, most in (("actor", MOST_ACTORS), ("tie", MOST_TIES), ("link", MOST_TIES)):
            rows = sum(it.part == part for it in self.home.records)
            within(findings.source, rows, most, f"{part}s")
        run = _Run(self, earlier, list(records_of(world)))
        run.merge()
        within(findings.source, len(self.tally.new_actors), MOST_ACTORS, "actors")
        return {
            SETTLED: SETTLED_SHAPE.dump_python(self.settled, mode="json"),
            "asked": [key for key, it in findings.guesses.made.items() if it.chosen],
        }


class _Run:
    def __init__(self, merger: Merger, earlier: Settled, present: list[Record]) -> None:
        self.merger, self.earlier, self.world = merger, earlier, merger.table.world
        self.findings, self.home = merger.findings, merger.home
        self.asker = Asker(self.findings)
        self.writer = Writer(self.findings, merger.table, merger.tally)
        self.rosters = RosterWriter(self.writer)
        self.namer = Namer(self.findings, self.writer, self.home)
        self.present = {matching.natural_key(it): it for it in present}
        self.claimed: set[object] = set()

    def merge(self) -> None:
        deleted: list[Trio] = []
        for part in ("actor", "member", "tie", "link"):
            trios = list(self._trios(part))
            self.claimed |= {matching.natural_key(it.now) for it in trios if it.file and it.now}
            gone = [it for it in trios if not it.file and it.now]
            if part in ("tie", "link"):
                # A new row may need the place of one that is deleted.
                self._delete(gone)
            else:
                deleted += gone
            for trio in trios:
                if trio.file:
                    self._merge(trio, trio.file)
            self.rosters.finish()
        missing = (self.present.get(("actor", "", key)) for key in self.home.missing)
        self._delete([*reversed(deleted), *(Trio("", None, None, it) for it in missing if it)])
        self.asker.say_how()

    def _trios(self, part: str) -> Iterator[Trio]:
        rows: dict[tuple[str, str], list[FileRecord]] = defaultdict(list)
        for row in self.home.records:
            if row.part == part:
                rows[row.stamp, row.system].append(self.namer.with_ids(row))
        present: dict[tuple[str, str], list[Record]] = defaultdict(list)
        for each in self.present.values():
            if each.part == part:
                present[each.system, actors_in(each)[0]].append(each)
        for stamp, _, system in sorted(it for it in self.home.tables if it[1] == part):
            exported = [
                it for it in self._exported(stamp) if (it.part, it.system) == (part, system)
            ]
            own = rows[stamp, system]
            in_file = matching.in_file(exported, own, self.world)
            actors = dict.fromkeys(actors_in(it)[0] for it in exported)
            now = matching.in_campaign(
                exported, [it for key in actors for it in present[system, key]]
            )
            for position, was in enumerate(exported):
                if (found := in_file.get(position)) and part in ("actor", "member"):
                    found.key = self.namer.call(found.text("name"), was.key)
                yield Trio(stamp, was, found, now.get(position))
            matched = set(map(id, in_file.values()))
            yield from (Trio(stamp, None, it, None) for it in own if id(it) not in matched)

    def _exported(self, stamp: str) -> list[Record]:
        records = {it.token: it for it in self.home.baselines[stamp].records}
        return [self.namer.as_now(it) for it in (records | self.earlier[stamp]).values() if it]

    def _merge(self, trio: Trio, file: FileRecord) -> None:
        was, now = trio.was, trio.now
        if was is None:
            if not self.namer.introduce(file):
                return
            key = matching.natural_key(file)
            if key in self.claimed:
                twice = f"{file.where}: {title(self.world, file)} is there twice."
                self.findings.left_out.append(f"{twice} The other row counts.")
                return
            self.claimed.add(key)
            now = self.present.get(key)
        before = lines_apart(self.world, was or Record(file.part, {}, system=file.system))
        said = realigned(before, lines_apart(self.world, file))
        names = dict.fromkeys([*said.cells, *before.cells])
        edits = {it: said[it] for it in names if file.says(it) and not same(said[it], before[it])}
        if edits.get("name") == "":
            del edits["name"]
            stays = f"cannot be empty, so it stays {before['name']}."
            self.findings.left_out.append(f"{place_of(file, 'name')} {stays}")
        if not edits or (was and not self.namer.knows_ends(file, edits)):
            return
        if now is None:
            taken = self._add(file, was, edits)
        else:
            taken = self._edit(
                file, self._with_details(lines_apart(self.world, now)), before, edits
            )
        if taken:
            token = was.token if was else self._new_token(trio.stamp)
            cells = {name: it for name, it in (before.cells | taken).items() if it != ""}
            key = was.key if was and not file.key else file.key
            self.merger.settled[trio.stamp][token] = Record(
                file.part, cells, key, file.system, token
            )

    def _new_token(self, stamp: str) -> str:
        return f"new {len(self.earlier[stamp])}.{len(self.merger.settled[stamp])}"

    def _with_details(self, now: Record) -> Record:
        """A column that is added to a system's sheet holds a detail of the actor."""
        actor = self.present.get(("actor", "", now.key)) if now.part == "member" else None
        details = {
            n: it for n, it in (actor.cells if actor else {}).items() if n.startswith(DETAIL)
        }
        return replace(now, cells=now.cells | details)

    def _add(
        self, file: FileRecord, was: Record | None, edits: dict[str, Value]
    ) -> dict[str, Value]:
        if was:
            said = ", ".join(f"{aspect(name)} {told(it)}" for name, it in edits.items())
            answer = self.asker.takes_the_file(title(self.world, file), GONE, said)
            if not answer:
                return {} if answer is None else edits
            file.cells |= {name: it for name, it in was.cells.items() if not file.says(name)}
            if not self.namer.introduce(file):
                return {}
        return edits if (self.rosters if file.part == "member" else self.writer).add(file) else {}

    def _edit(
        self, file: FileRecord, now: Record, before: Record, edits: dict[str, Value]
    ) -> dict[str, Value]:
        """Returns the edits that are settled, whichever way."""
        what, changes, settled = title(self.world, now), {}, {}
        for name, value in edits.items():
            answer: bool | None = not same(now[name], value)
            if answer and not same(now[name], before[name]):
                sides = (self.namer.shown(name, it) for it in (now[name], value))
                answer = self.asker.takes_the_file(f"{what}, {aspect(name)}", *sides)
            if answer is not None:
                settled[name] = value
            if answer:
                changes[name] = value
        if changes:
            for name in (self.rosters if now.part == "member" else self.writer).edit(
                file, now, changes
            ):
                del changes[name], settled[name]
        for name, value in changes.items():
            old, new = (told(self.namer.shown(name, it)) for it in (now[name], value))
            self.merger.tally.changes.append(f"{what}, {aspect(name)}: {old} → {new}")
        return settled

    def _delete(self, trios: list[Trio]) -> None:
        for trio in trios:
            now = trio.now
            if not now or matching.natural_key(now) in self.claimed or self.writer.is_gone(now):
                continue
            what = title(self.world, now)
            sort = {"actor": "With their ties, links and place in each system"}.get(
                now.part, now.part.capitalize()
            )
            answer = self.asker.removes(what, sort)
            if answer:
                with at(f"{self.findings.source}, {what}"):
                    self.writer.remove(now)
                self.merger.tally.removed += 1
                self.merger.tally.changes.append(f"{what}: removed")
                del self.present[matching.natural_key(now)]
            if answer is not None and trio.was:
                self.merger.settled[trio.stamp][trio.was.token] = None

"""Whom the names in a file of ours mean, and what to call its records in a report."""

from collections.abc import Collection
from dataclasses import replace

from politik.core.actors import PARTY
from politik.core.names import fold
from politik.core.world import World
from politik.files.importers.findings import Findings, at, loose
from politik.files.round_trip.baselines import Homecoming
from politik.files.round_trip.records import ALIAS, DETAIL, ENDS, SHOWN, FileRecord, Record, Value
from politik.files.round_trip.writing import Writer

#: Begins an end that is still a name, and no id.
UNKNOWN = "?"
_NEEDS = {"tie": (*ENDS, "sentiment"), "link": (*ENDS, "link")}


class Namer:
    """The file's own names come first, then those that were exported, then the campaign's."""

    def __init__(self, findings: Findings, writer: Writer, home: Homecoming) -> None:
        self.findings, self.writer, self.world = findings, writer, writer.world
        exported = (pair for it in home.baselines.values() for pair in it.names.items())
        self._ids = {fold(name): self._present(key) for key, name in exported}

    def _present(self, key: str) -> str:
        return self.world.present_self(key) if key in self.world.actors else key

    def call(self, name: str, key: str) -> str:
        self._ids[fold(name)] = self._present(key)
        return key

    def _id(self, name: str) -> str | None:
        found = self._ids.get(fold(name)) or self.world.lookup(name)
        return found or self.world.lookup(self.findings.names.find(name) or name)

    def with_ids(self, row: FileRecord) -> FileRecord:
        names = {end: row.text(end) for end in ENDS if row.part in _NEEDS and row[end] != ""}
        row.cells |= {end: self._id(name) or UNKNOWN + name for end, name in names.items()}
        return row

    def as_now(self, exported: Record) -> Record:
        """An end follows an actor who has been merged into another."""
        if exported.part not in _NEEDS:
            return exported
        ends = {end: self._present(exported.text(end)) for end in ENDS}
        return replace(exported, cells=exported.cells | ends)

    def introduce(self, row: FileRecord) -> bool:
        """Find or create the actors of a row that the campaign lacks. False if it is left out."""
        if row.part in _NEEDS:
            return self.knows_ends(row, _NEEDS[row.part])
        if not (name := row.text("name")):
            self.findings.left_out.append(f"{row.where} has no name.")
            return False
        key = self._id(name) if row.part == "member" else self.world.lookup(name)
        row.key = self.call(name, key if key and self._is_here(key) else self._enrol(row, name))
        return True

    def knows_ends(self, row: FileRecord, edited: Collection[str]) -> bool:
        if row.part not in _NEEDS:
            return True
        if lacking := [it for it in _NEEDS[row.part] if row[it] == ""]:
            self.findings.left_out.append(f"{row.where} has no {lacking[0]}.")
            return False
        for end in (it for it in ENDS if it in edited):
            if (key := row.text(end)).startswith(UNKNOWN):
                name = key.removeprefix(UNKNOWN)
                row.cells[end] = self._id(name) or self._enrol(row, name)
                if isinstance(edited, dict):
                    edited[end] = row[end]
            elif not self._is_here(key):
                self.findings.left_out.append(f"{row.where}: its {end} has left the campaign.")
                return False
        return True

    def _is_here(self, key: str) -> bool:
        return key in self.world.actors and not self.world.actors[key].removed

    def _enrol(self, row: FileRecord, name: str) -> str:
        near = self.findings.names.nearest(name)
        if near and loose(near) != loose(name) and fold(name) != fold(PARTY):
            doubt = f'{row.where}: "{name}" is taken for a new actor. Did you mean "{near}"?'
            self.findings.doubts.append(doubt)
        with at(row.where):
            # The players would not know of someone whom only a secret names.
            return self.writer.enrol(name, secret=row["secret"] is True)

    def shown(self, name: str, value: Value) -> Value:
        if name == "portrait":
            return value and f"picture {str(value)[:4]}"
        return _name(self.world, str(value)) if name in ENDS else value


def _name(world: World, key: str) -> str:
    return world.name_of(key) if key in world.actors else key.removeprefix(UNKNOWN)


def title(world: World, record: Record) -> str:
    if record.part in ("actor", "member"):
        return record.text("name") + (f" in {record.system}" if record.system else "")
    source, target = (_name(world, record.text(end)) for end in ENDS)
    if record.part == "link":
        return f"{source} {record['link']} {target}"
    return f"{source} toward {target}" + (f" ({record['label']})" if record["label"] != "" else "")


def aspect(name: str) -> str:
    """A cell's name, as the GM knows it."""
    sort, colon, rest = name.partition(":")
    words = {DETAIL: "{}", SHOWN: "secrecy of {}", ALIAS: "alias {}"}
    return words.get(sort + colon, sort + " “{}”").format(rest) if colon else name.replace("_", " ")

"""The notes of ours in a vault, each read against what it held when it was exported."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

from politik.core.errors import PolitikError, voiced
from politik.core.names import fold
from politik.files.importers.cells import Cell
from politik.files.importers.findings import Findings, at
from politik.files.importers.limits import Upload, decode, unpack_all
from politik.files.portraits import Portrait
from politik.files.round_trip.asking import takes_only_edits
from politik.files.round_trip.baselines import Baseline, Homecoming, digest
from politik.files.round_trip.notes import BASELINE, OwnProperties, text_digest
from politik.files.round_trip.records import FileRecord


def take_own_notes(
    findings: Findings,
    files: list[Upload],
    vault: Path | Upload,
    words: Mapping[str, int],
    tag: str | None = None,
) -> list[Upload]:
    """Read the notes that this campaign exported. A bare one stands in for each, for links."""
    if (home := findings.home) is None:
        return files
    reader = _Reader(findings, home, vault, words)
    ours = {file.name: found for file in files if (found := reader.baseline_in(file))}
    files = [it for it in files if it.name not in reader.broken]
    named: dict[tuple[str, str], set[str]] = defaultdict(set)
    for _, baseline in ours.values():
        named[baseline.campaign].update(baseline.names)
    from_here = {it for it, actors in named.items() if home.is_from(it, actors, findings.source)}
    if not from_here or not takes_only_edits(findings):
        return files
    ours = {path: it for path, it in ours.items() if it[1].campaign in from_here}
    reader.names = {
        fold(PurePosixPath(path).stem): baseline.names[baseline.records[0].key]
        for path, (_, baseline) in ours.items()
        if baseline.records
    }
    rest = []
    for file in files:
        if file.name not in ours:
            rest.append(file)
        elif (pair := ours[file.name])[1].records:
            rest += reader.read(file, *pair, tag)
    here = {it.records[0].key for _, it in ours.values() if it.records}
    # The packet's note lists the cast, and so tells whose notes have been deleted.
    casts = (it for _, it in ours.values() if not (it.records or tag or reader.broken))
    home.missing = [key for cast in casts for key in cast.names if key not in here]
    reader.take_portraits()
    return rest


class _Reader:
    def __init__(
        self, findings: Findings, home: Homecoming, vault: Path | Upload, words: Mapping[str, int]
    ) -> None:
        self.findings, self.home, self.vault, self.words = findings, home, vault, words
        self.world = home.timeline.world
        #: By a note's folded name, its actor's name when it was exported.
        self.names: dict[str, str] = {}
        self._pictures: dict[str, list[tuple[FileRecord, Baseline]]] = defaultdict(list)
        self.broken: set[str] = set()

    def baseline_in(self, file: Upload) -> tuple[str, Baseline] | None:
        if b"politik exported" not in file.data.replace(b"\0", b""):
            return None
        if not (found := BASELINE.search(decode(file))):
            return None
        try:
            return digest(found[1]), self.home.unpack(file.name, found[1])
        except PolitikError as error:
            self.findings.left_out.append(voiced(error))
            self.broken.add(file.name)
            return None

    def read(
        self, file: Upload, stamp: str, baseline: Baseline, tag: str | None
    ) -> Iterator[Upload]:
        was = baseline.records[0]
        note = OwnProperties.read(self.findings, file, stamp, baseline, self.words, self._name_of)
        self.home.baselines[stamp] = baseline
        wanted = not tag or fold(tag).lstrip("#") in fold(f"{file.name} {note and note.tags}")
        if note and wanted:
            records = note.records()
            self.home.records += records
            self.home.tables |= {(stamp, part, "") for part in ("actor", "tie", "link")}
            if picture := note.picture:
                self._pictures[fold(picture)].append((records[0], baseline))
            if text_digest(decode(file)) != baseline.digests["text"]:
                self.findings.left_out.append(
                    f"{file.name}: its text has been edited. Only its properties are read."
                )
        actor = self.world.actors.get(was.key)
        if note and note.name != was["name"]:
            name = note.name if not actor or self.world.lookup(note.name) else actor.name
        else:
            name = self.world.name_of(was.key) if actor else ""
        if self.world.lookup(name):
            self.home.stand_ins.add(file.name)
            yield _stand_in(file.name, name, note.others if note else {})

    def _name_of(self, link: str) -> str:
        stem = PurePosixPath(link.strip()).name.removesuffix(".md")
        return self.names.get(fold(stem), stem)

    def take_portraits(self) -> None:
        """A picture that is as it was exported, or was not sent along, changes nothing."""
        files = unpack_all(self.vault, tuple(self._pictures)) if self._pictures else []
        found = {fold(PurePosixPath(it.name).name): it for it in files}
        for name, users in self._pictures.items():
            for record, baseline in users:
                picture = found.get(name)
                if picture and digest(picture.data) != baseline.digests.get("picture"):
                    with at(record.where):
                        self.home.portraits.append(portrait := Portrait.of(picture.data))
                    record.cells["portrait"] = portrait.id
                else:
                    record.silent |= {"portrait"}


def _stand_in(path: str, name: str, others: Mapping[str, Cell]) -> Upload:
    quoted = name.replace("%", "%25")
    properties = {"politik": "actor", "politik_name": quoted, **others}
    lines = (
        f"{json.dumps(key)}: {json.dumps(it, ensure_ascii=False)}" for key, it in properties.items()
    )
    return Upload(path, "\n".join(["---", *lines, "---", ""]).encode())

"""The properties of one exported note, as records."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from urllib.parse import unquote

from politik.core.links import LINK_WORDS
from politik.core.names import fold
from politik.files.importers.cells import Cell, line_of, text_of
from politik.files.importers.findings import Findings
from politik.files.importers.headings import detail_label
from politik.files.importers.limits import Upload
from politik.files.importers.notes import LINK, read_note, values_in
from politik.files.importers.own_words import NOTE_DETAILS, OWN_FIELDS, from_list_cell, namesakes
from politik.files.importers.sentiments import word_key
from politik.files.round_trip.baselines import Baseline, digest
from politik.files.round_trip.marks import tidy
from politik.files.round_trip.records import (
    ALIAS,
    DETAIL,
    SHOWN,
    FileRecord,
    Part,
    filled,
    listed_cells,
)

#: A comment, which Obsidian shows only while editing.
BASELINE = re.compile(r"%% politik exported: ([A-Z2-7]+) %%")
_PLAIN = ("secret", "notes", "notes_secret")
_OBSIDIANS = {"tags", "tag", "cssclasses", "cssclass", "position", "permalink"}


def baseline_line(baseline: Baseline) -> str:
    return f"%% politik exported: {baseline.packed()} %%"


def text_digest(note: str) -> str:
    """Of what politik wrote between the properties and its record of them."""
    text = re.split(r"[\r\n]---[ \t]*[\r\n]", BASELINE.split(note)[0], maxsplit=1)[-1]
    return digest("".join(text.split()))


@dataclass(slots=True)
class OwnProperties:
    findings: Findings
    path: str
    stamp: str
    baseline: Baseline
    words: Mapping[str, int]
    #: The name of the actor whose note a link leads to.
    name_of: Callable[[str], str]
    properties: dict[str, Cell]
    own: dict[str, Cell] = field(default_factory=dict)
    #: Properties that the GM has added to link notes, which are read as in any note of theirs.
    others: dict[str, Cell] = field(default_factory=dict)

    @classmethod
    def read(
        cls,
        findings: Findings,
        file: Upload,
        stamp: str,
        baseline: Baseline,
        words: Mapping[str, int],
        name_of: Callable[[str], str],
    ) -> "OwnProperties | None":
        """None if they are broken or gone, which is no reason to clear anything."""
        properties = dict(read_note(findings, file).properties)
        if "politik_name" not in properties:
            findings.left_out.append(f"{file.name} has lost its properties, so it changes nothing.")
            return None
        note = cls(findings, file.name, stamp, baseline, words, name_of, properties)
        details = values_in(properties.get(NOTE_DETAILS, ""))
        for name in (*OWN_FIELDS, "portrait", "links"):
            for key in namesakes(name, (it for it in properties if it not in details))[-1:]:
                note.own[name] = properties.pop(key)
        return note

    @property
    def name(self) -> str:
        return line_of(unquote(text_of(self.properties["politik_name"])))

    @property
    def tags(self) -> str:
        return text_of(self.properties.get("tags", ""))

    @property
    def picture(self) -> str:
        text = text_of(self.own.get("portrait", ""))
        return PurePosixPath(next(iter(LINK.findall(text)), text)).name

    def records(self) -> list[FileRecord]:
        """The actor's comes first."""
        cells: dict[str, object] = {it: self.own.get(it, "") for it in ("kind", "about")}
        linked: dict[str, list[str]] = {key: [] for key in self.baseline.mirrors}
        for key, cell in self.properties.items():
            notes = LINK.findall(text_of(cell))
            is_detail = DETAIL + detail_label(key) in self.baseline.records[0].cells
            if key in _PLAIN:
                cells[key] = cell
            elif key == "ties" or key.startswith("politik"):
                continue
            elif key in linked or (notes and not is_detail and self._is_ours(key)):
                linked[key] = notes
            elif key in _OBSIDIANS or (notes and not is_detail and word_key(key) in self.words):
                self.others[key] = cell
            else:
                cells[DETAIL + detail_label(key)] = cell
        for sort, pair in (
            (ALIAS, ("aliases", "secret_aliases")),
            (SHOWN, ("known_details", "secret_details")),
        ):
            cells |= listed_cells(sort, *(from_list_cell(self.own.get(it, "")) for it in pair))
        actor = self._record("actor", {"name": self.name, **cells})
        actor.token = self.baseline.records[0].token
        return [actor, *self._follow(list(self._stated()), linked)]

    @staticmethod
    def _is_ours(key: str) -> bool:
        return fold(key) in (*LINK_WORDS, "ally", "friend", "rival", "enemy")

    def _record(self, part: Part, cells: Mapping[str, object]) -> FileRecord:
        record = FileRecord(part, filled(cells), where=self.path, stamp=self.stamp, may_be_any=True)
        return tidy(self.findings, record, self.words)

    def _stated(self) -> Iterator[FileRecord]:
        """From lines such as "Target | -100 | secret | label"."""
        tables: list[tuple[Part, Cell, tuple[str, ...]]] = [
            ("tie", self.properties.get("ties", ""), ("target", "sentiment", "secret", "label")),
            ("link", self.own.get("links", ""), ("target", "link", "secret", "role")),
        ]
        for part, cell, names in tables:
            for line in values_in(cell):
                cells = dict(
                    zip(names, (unquote(it.strip()) for it in line.split("|", 3)), strict=False)
                )
                if link := LINK.fullmatch(line.partition(" | ")[0].strip()):
                    cells["target"] = self.name_of(link[1])
                yield self._record(part, {"source": self.name, **cells})

    def _follow(self, stated: list[FileRecord], linked: dict[str, list[str]]) -> list[FileRecord]:
        """The properties for Obsidian's graph say the same again, and the GM may edit those."""
        lost: list[FileRecord] = []
        gained: list[tuple[str, str]] = []
        for key, notes in linked.items():
            before = self.baseline.mirrors.get(key, {})
            names = [before.get(it) or self.name_of(it) for it in notes]
            gained += [(key, it) for it in names if it not in before.values()]
            gone = set(before.values()) - set(names)
            lost += [it for it in stated if it["target"] in gone and self._shown_by(key, it)]
        for key, name in gained:
            if any(it["target"] == name and self._shown_by(key, it) for it in stated):
                continue
            part: Part = "tie" if key in ("ally", "friend", "rival", "enemy") else "link"
            said = {"sentiment": self.words[key]} if part == "tie" else {"link": self._words(key)}
            if moved := next((it for it in lost if (it.part, it["target"]) == (part, name)), None):
                lost.remove(moved)
                moved.cells |= filled(said)
            else:
                label = {"label": key} if part == "tie" else {}
                stated.append(
                    self._record(part, {"source": self.name, "target": name, **said, **label})
                )
        return [it for it in stated if not any(it is each for each in lost)]

    @staticmethod
    def _words(key: str) -> str:
        return key.removesuffix(" (actor)")

    def _shown_by(self, key: str, record: FileRecord) -> bool:
        if record.part == "link":
            return fold(record.text("link")) == fold(self._words(key))
        return isinstance(points := record["sentiment"], int) and stance(points) == key


def stance(sentiment: int) -> str:
    """The property under which a tie shows in Obsidian's graph, if any."""
    words = ("ally", "friend") if sentiment > 0 else ("enemy", "rival")
    return words[abs(sentiment) < 75] if sentiment else ""

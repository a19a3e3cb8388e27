"""What an export said, packed into the file itself, and what has come back from it since."""

import base64
import zlib
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from hashlib import blake2b

from pydantic import TypeAdapter

from politik.core.errors import PolitikError
from politik.core.world import World
from politik.files.importers.limits import MOST_UNPACKED
from politik.files.portraits import Portrait
from politik.files.round_trip.records import FileRecord, Record
from politik.storage.reading import TimelineReader

#: Among the arguments of an import's step. By stamp and token, each record as it now counts.
SETTLED = "settled"
Settled = dict[str, dict[str, Record | None]]
SETTLED_SHAPE = TypeAdapter(Settled)


@dataclass(slots=True)
class Baseline:
    #: The campaign's identity, and a digest of its name and seed.
    campaign: tuple[str, str]
    #: How many files had come back before. It tells apart two exports that say the same.
    returns: int
    records: list[Record] = field(default_factory=list)
    #: By id, the name of each actor whom the file names.
    names: dict[str, str] = field(default_factory=dict)
    #: Of a workbook: each sheet's part, its system, and what each heading holds.
    sheets: dict[str, tuple[str, str, dict[str, str]]] = field(default_factory=dict)
    #: Of a note: whom each property links to, and digests of the text and the picture.
    mirrors: dict[str, dict[str, str]] = field(default_factory=dict)
    digests: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, timeline: TimelineReader) -> "Baseline":
        return cls(_campaign(timeline), sum(SETTLED in it.arguments for it in timeline.steps()))

    def holding(self, records: list[Record], world: World) -> "Baseline":
        numbered = [replace(it, token=str(n)) for n, it in enumerate(records, start=1)]
        named = (key for it in records for key in actors_in(it))
        return replace(self, records=numbered, names={key: world.name_of(key) for key in named})

    def packed(self) -> str:
        return (
            base64.b32encode(zlib.compress(_SHAPE.dump_json(self, exclude_defaults=True)))
            .decode()
            .rstrip("=")
        )


_SHAPE = TypeAdapter(Baseline)


def actors_in(record: Record) -> list[str]:
    is_one = record.part in ("actor", "member")
    return [record.key] if is_one else [record.text("source"), record.text("target")]


def digest(content: str | bytes) -> str:
    data = content.encode(errors="replace") if isinstance(content, str) else content
    return blake2b(data, digest_size=6).hexdigest()


def _campaign(timeline: TimelineReader) -> tuple[str, str]:
    header = timeline.store.header
    return digest(header.identity), digest(f"{header.seed} {header.name}")


@dataclass(slots=True)
class Homecoming:
    """A file of ours that is being imported. It is empty for any other."""

    timeline: TimelineReader
    #: By stamp. A workbook has one, and a vault has one a note.
    baselines: dict[str, Baseline] = field(default_factory=dict)
    records: list[FileRecord] = field(default_factory=list)
    #: The tables that were read, as stamp, part and system. Only these can lack a row.
    tables: set[tuple[str, str, str]] = field(default_factory=set)
    #: The ids of actors whose notes are gone.
    missing: list[str] = field(default_factory=list)
    portraits: list[Portrait] = field(default_factory=list)
    #: The paths of the notes that stand in for ours while the GM's own are read.
    stand_ins: set[str] = field(default_factory=set)
    _room: int = MOST_UNPACKED

    def unpack(self, where: str, packed: str) -> Baseline:
        try:
            data = base64.b32decode(packed + "=" * (-len(packed) % 8))
            text = zlib.decompressobj().decompress(data, max(self._room, 1))
            self._room -= len(text)
            return _SHAPE.validate_json(text)
        except (ValueError, zlib.error):
            raise PolitikError(
                f"{where}: politik's record of what it exported has been changed, so your edits "
                "cannot be told from play. Export again, and copy your edits into the new file."
            ) from None

    def is_from(self, campaign: tuple[str, str], actors: Collection[str], source: str) -> bool:
        """A notebook that is run from the top makes its campaign anew, with the same actors."""
        identity, name_and_seed = _campaign(self.timeline)
        if campaign[0] == identity:
            return True
        known = sum(key in self.timeline.world.actors for key in actors)
        if campaign[1] != name_and_seed or 2 * known <= len(actors):
            return False
        # A campaign that was itself filled from the file has more to take from it.
        calls = (it.arguments for it in self.timeline.steps() if it.command.startswith("import"))
        return not any(it["source"] == source and SETTLED not in it for it in calls)

    def settled(self, source: str) -> tuple[Settled, set[str]]:
        """What earlier imports of this file took from it, and the keys of what they asked."""
        found: Settled = {stamp: {} for stamp in self.baselines}
        asked: set[str] = set()
        for step in self.timeline.steps():
            if SETTLED in step.arguments and step.arguments["source"] == source:
                asked.update(step.arguments["asked"])
                for stamp, records in SETTLED_SHAPE.validate_python(
                    step.arguments[SETTLED]
                ).items():
                    found.get(stamp, {}).update(records)
        return found, asked

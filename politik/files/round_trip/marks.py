"""The cells of a file of ours that are not plain text: secrecy, kinds and sentiments."""

from collections.abc import Mapping

from politik.core.arguments import checked
from politik.core.names import fold
from politik.core.ties import Sentiment
from politik.files.importers.cells import NOTHING, number_in
from politik.files.importers.findings import Findings, at
from politik.files.importers.grids import in_column
from politik.files.importers.headings import heading_key
from politik.files.importers.own_words import LONE_PC
from politik.files.importers.people_columns import KINDS
from politik.files.importers.secrecy import secret_mark
from politik.files.importers.sentiments import word_key
from politik.files.round_trip.records import FileRecord

SECRECIES = ("secret", "notes_secret")


def place_of(record: FileRecord, name: str) -> str:
    heading = record.headings.get(name)
    return in_column(record.where, heading) if heading else record.where


def tidy(findings: Findings, record: FileRecord, words: Mapping[str, int]) -> FileRecord:
    """Spell a record's cells as the campaign's own are spelt."""
    cells = record.cells
    for name in SECRECIES if record.part != "member" else ():
        mark = secret_mark(findings, place_of(record, name), cells.pop(name, ""))
        if mark is None:
            # An emptied cell clears anything else, but it gives away no secret.
            record.silent |= {name}
        else:
            cells[name] = mark
    for name in {"name", "source", "target", "link"} & cells.keys():
        cells[name] = " ".join(record.text(name).split())
    if record.part == "actor" and (kind := fold(record.text("kind"))):
        cells["kind"] = kind if kind == LONE_PC else KINDS.get(heading_key(kind), kind)
    if record.part == "tie" and fold(text := record.text("sentiment")) not in {"", *NOTHING}:
        with at(place_of(record, "sentiment")):
            number = words.get(word_key(text), number_in(text))
            given = text if number is None else round(number)
            cells["sentiment"] = checked("The sentiment", Sentiment, given)
    elif record.part == "tie":
        cells.pop("sentiment", None)
    return record

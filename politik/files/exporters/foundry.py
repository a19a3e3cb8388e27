"""Foundry VTT documents, one to a file, as its "Import Data" command takes them."""

import json
from collections.abc import Sequence
from typing import Any

from markupsafe import escape

from politik.core.declarations import RollTable
from politik.core.viewers import PARTY_VIEW
from politik.files.exporters import html
from politik.files.exporters.destinations import Folder, Place, Written
from politik.files.exporters.document import Section
from politik.files.exporters.packet import packet_of, roll_tables
from politik.files.exporters.profiles import profiles
from politik.storage.reading import TimelineReader

Document = dict[str, Any]

#: What the players may do with a document.
NONE, OBSERVER = 0, 2
HTML_FORMAT = 1
SORT_STEP = 100_000
#: Without a version, Foundry migrates a document as if it were from before version 10.
STATS = {"_stats": {"coreVersion": "13.341"}}
OWNERSHIP_ADVICE = (
    "Import Data keeps the ownership of the entry that you import into: "
    "if the players can open that one, they see all of this."
)


def write_foundry(timeline: TimelineReader, place: Place) -> Written:
    packet = packet_of(timeline)
    cast = [
        Section(it.actor.name, it.blocks(), it.caption, picture=it.person.portrait)
        for it in profiles(timeline)
    ]
    journals = {packet.kind.lower(): packet.sections, "cast": cast}
    mark = f" for {timeline.character}" * bool(timeline.character)
    mark += " (what if)" * timeline.is_what_if
    documents = [
        *(
            ("Journal", _journal(f"{packet.name} {it}{mark}", pages))
            for it, pages in journals.items()
        ),
        *(("Table", _table(table)) for table in roll_tables(timeline.world)),
    ]
    # The default is for every player, so one character's documents start closed.
    ownership = {"ownership": {"default": OBSERVER if timeline.viewer == PARTY_VIEW else NONE}}
    folder = Folder(place, f"Foundry files of {packet.name}", timeline)
    return folder.write(
        {
            folder.claim(f"{kind} - {document['name']}", ".json"): json.dumps(
                document | ownership | STATS, ensure_ascii=False, indent=2
            )
            for kind, document in documents
        }
    )


def _journal(name: str, sections: Sequence[Section]) -> Document:
    pages = [
        {
            "name": section.title,
            "type": "text",
            "text": {"content": _inert(html.fragment(section)), "format": HTML_FORMAT},
            "sort": SORT_STEP * number,
            **STATS,
        }
        for number, section in enumerate(sections, start=1)
    ]
    return {"name": name, "pages": pages}


def _table(table: RollTable) -> Document:
    results = [
        {
            "type": "text",
            "name": result.text,
            # The note may say that a rumor is false, and a rolled result is shown to everyone.
            "description": "",
            "weight": result.high - result.low + 1,
            "range": [result.low, result.high],
        }
        for result in table.results
    ]
    return {
        "name": table.title,
        "description": _inert(
            str(escape(f"By hand, roll {table.dice}. Notes are in the journal."))
        ),
        "formula": table.formula,
        "replacement": True,
        "results": results,
    }


def _inert(markup: str) -> str:
    """Foundry makes rolls and links of [[1d6]] and @UUID[x], unless a tag breaks them up."""
    return markup.strip().replace("[", "<span>[</span>")

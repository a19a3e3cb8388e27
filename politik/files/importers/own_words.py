"""How politik's own files write what is known of an actor, for both the writers and the readers."""

import re
from collections.abc import Iterable

from politik.core.names import fold
from politik.files.importers.cells import Cell, line_of, text_of
from politik.files.importers.headings import detail_heading

#: The last columns of a workbook's Actors sheet, and properties of a note or a graph's node.
OWN_FIELDS = ("kind", "about", "aliases", "secret_aliases", "known_details", "secret_details")
#: A workbook's hidden record of what was exported, and the hidden column that tells its rows apart.
BASELINE_SHEET, TOKEN_HEADING = "politik (do not edit)", "politik row"
LINKS_SHEET = "Links"
LINK_HEADINGS = ("Source", "Link", "Target", "Role", "Secret")
#: The kind of a player character who lacks the usual link to the party.
LONE_PC = "pc (not in the party)"
#: In a note of ours: the mark of one that has these fields, and its details that look like them.
NOTE_FORMAT, NOTE_DETAILS = "politik_format", "politik_details"

_SUFFIX = " (actor)"
_ITEM = re.compile(r'\s*"((?:[^"]|"")*+)"[ \t]*(?=[,;|\n]|$)|([^,;|\n]+)')


def namesakes(name: str, headings: Iterable[str]) -> list[str]:
    """The headings that could be this field's. The last one is: the others are details."""
    pattern = re.compile(f"{re.escape(_plain(name))}({re.escape(_SUFFIX)})*")
    return sorted((it for it in headings if pattern.fullmatch(_plain(it))), key=len)


def own_heading(name: str, details: Iterable[str]) -> str:
    """A detail called Kind keeps that heading, and the actor's kind goes under "Kind (actor)"."""
    taken = namesakes(name, details)
    return name + _SUFFIX * (_plain(taken[-1]).count(_SUFFIX) + 1 if taken else 0)


def has_property(words: str) -> bool:
    """Whether a link with these words gets a property of its own in a note."""
    taken = (*OWN_FIELDS, "portrait", "links")
    return detail_heading(words) == words and not any(namesakes(it, [words]) for it in taken)


def _plain(heading: str) -> str:
    return fold(heading).replace("_", " ")


def as_list_cell(items: Iterable[str]) -> str:
    return ", ".join(
        '"' + item.replace('"', '""') + '"' if re.search('[,;|"]', item) else item for item in items
    )


def from_list_cell(cell: Cell) -> list[str]:
    """The items of a list, of which one in quotation marks stays whole."""
    if isinstance(cell, tuple):
        return list(map(line_of, cell))
    items = (quoted.replace('""', '"') or bare for quoted, bare in _ITEM.findall(text_of(cell)))
    return list(filter(None, map(line_of, items)))

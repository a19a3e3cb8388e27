"""Bringing the world of an old save up to the present format.

A save's past is never rewritten. Each moment says which format it is in, and is migrated as it is
read. What it lacks takes its default, so a format needs code only for what it moves or renames.
"""

from collections.abc import Callable

from politik.storage.patches import Document


def _from_format_1(world: Document) -> Document:
    """Format 2 only adds: people, links, who knows what, the calendar, and packed lines."""
    return world


#: The first takes a world of format 1 to format 2, and so on. Each returns a new document.
MIGRATIONS: list[Callable[[Document], Document]] = [_from_format_1]
FORMAT = 1 + len(MIGRATIONS)


def format_of(document: Document) -> int:
    return int(document.get("format", 1))


def stamped(document: Document) -> Document:
    """A document that is in the present format, and says so."""
    return {**document, "format": 1 + len(MIGRATIONS)}


def migrated(document: Document) -> Document:
    for migrate in MIGRATIONS[format_of(document) - 1 :]:
        document = migrate(document)
    return document

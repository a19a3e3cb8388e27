"""Finding the copies that a sync service leaves beside a save that was changed in two places."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.storage.guard import first_lines
from politik.storage.records import Setting
from politik.storage.save_file import is_dated
from politik.storage.save_format import (
    is_record,
    lines_of_play,
    numbered_lines,
    read_header,
    read_record,
)
from politik.storage.store import Store

SAVED_AS = "saved as"
LONGEST_BRANCH_NAME = 60


def saved_as(path: Path) -> Setting:
    """The mark of a copy that was given a name of its own on purpose."""
    return Setting("setting", SAVED_AS, path.name)


def conflicted_copies(path: Path, store: Store) -> list[Path]:
    """The files beside `path` that hold the same campaign, with lines that the store lacks."""
    found = []
    for other in _named_after(path):
        with suppress(OSError, PolitikError):
            headers = (read_header(other, line) for line in first_lines(other))
            if not any(it and it.identity == store.header.identity for it in headers):
                continue
            content = other.read_bytes()
            if _last_saved_as(content) in (store.settings.get(SAVED_AS), path.name) and not (
                set(lines_of_play(content)) <= set(lines_of_play(store.content()))
            ):
                found.append(other)
    return found


def branch_name_for(copy: Path, path: Path) -> str:
    """A conflicted copy's name, which often tells the computer and the date."""
    name = " ".join(copy.name.removesuffix(path.suffix).split())
    added = name.removeprefix(path.stem).strip(" .-_()[]")
    return (added if "conflict" in fold(added) else f"from {name}")[:LONGEST_BRANCH_NAME].strip()


def _named_after(path: Path) -> Iterator[Path]:
    """Each service has its own spelling, in each language, but all add to the file's name.

    So to open a backup, or the conflicted copy itself, does not bring the original into it.
    """
    with suppress(OSError):
        for other in sorted(path.parent.iterdir()):
            adds = fold(path.stem) in fold(other.name) and len(other.name) > len(path.name)
            if adds and not other.name.startswith(".") and not is_dated(other) and other.is_file():
                yield other


def _last_saved_as(content: bytes) -> object:
    for _, line in reversed(numbered_lines(content)):
        record = read_record(line) if is_record(line, "setting") else None
        if isinstance(record, Setting) and record.key == SAVED_AS:
            return record.value
    return None

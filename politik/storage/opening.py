"""Saving a store to a path, opening one, and recovering a damaged one."""

import os
import warnings
import weakref
from pathlib import Path

from pydantic import ValidationError

from politik.core.errors import PolitikError, PolitikWarning
from politik.storage.save_file import SaveFile, write_whole
from politik.storage.save_format import DamagedLine, read_header, read_records
from politik.storage.store import Store

Place = str | os.PathLike[str]

_OPEN: weakref.WeakValueDictionary[Path, Store] = weakref.WeakValueDictionary()


def resolved(place: Place) -> Path:
    if not isinstance(place, str | os.PathLike) or not str(place).strip() or "\0" in str(place):
        raise PolitikError(f'Give the name of a file, such as "ember.politik", not {place!r}.')
    return Path(place).expanduser().resolve()


def save_store(store: Store, place: Place, overwrite: bool) -> None:
    path = resolved(place)
    if path.is_dir():
        raise PolitikError(f'{path} is a folder. Give a file name, such as "ember.politik".')
    if path.exists():
        content = _read(path)
        if store.file and store.file.path == path and store.file.holds(content):
            return
        # An earlier copy of this very campaign holds nothing that saving would lose.
        if not (overwrite or store.content().startswith(content)):
            raise PolitikError(
                f"{path.name} holds another campaign, or was changed since this one read it. "
                f"Open it with pk.load({path.name!r}), save under another name, or pass "
                "overwrite=True to replace it (a dated copy is kept)."
            )
    store.file = write_whole(path, store.content())
    _OPEN[path] = store
    store.announce()


def open_store(place: Place) -> Store:
    """Within one process, every campaign on a path shares one store."""
    path = resolved(place)
    content = _read(path)
    known = _OPEN.get(path)
    if known and known.file and known.file.path == path and known.file.holds(content):
        return known
    lines = content.split(b"\n")
    store = Store(read_header(path, lines[0]))
    intact = len(content)
    try:
        _take_lines(store, lines)
    except DamagedLine as damage:
        # A write that was cut short leaves a last line with no end.
        if damage.number < len(lines):
            raise PolitikError(
                f"Line {damage.number} of {path.name} cannot be read: {damage.cause}. The file "
                f'is untouched. pk.recover({path.name!r}, "recovered.politik") saves the '
                f"{len(store.steps)} steps before that line as a new campaign."
            ) from None
        intact -= len(lines[-1])
        warnings.warn(
            f"The last line of {path.name} was cut off while it was being saved, so that one "
            "step is lost. Everything before it is intact.",
            PolitikWarning,
            stacklevel=3,
        )
    _check_branches(store, path)
    store.file = SaveFile(path, content, intact)
    _OPEN[path] = store
    return store


def recover_store(place: Place, new_place: Place) -> Store:
    path = resolved(place)
    lines = _read(path).split(b"\n")
    store = Store(read_header(path, lines[0]))
    try:
        _take_lines(store, lines)
    except DamagedLine as damage:
        warnings.warn(
            f"Recovered {len(store.steps)} steps. Line {damage.number} of {path.name} and "
            "the lines after it, which build on it, are left out.",
            PolitikWarning,
            stacklevel=3,
        )
    _check_branches(store, path)
    save_store(store, new_place, overwrite=False)
    return store


def _take_lines(store: Store, lines: list[bytes]) -> None:
    for number, record in read_records(lines):
        try:
            store.take(record)
        except KeyError:
            raise DamagedLine(number, "a line before it is missing or repeated") from None


def _check_branches(store: Store, path: Path) -> None:
    try:
        for branch in store.branches.values():
            store.moment(branch.head)
    except (ValidationError, LookupError, TypeError, AttributeError) as error:
        raise PolitikError(
            f"{path.name} does not add up to a campaign that this politik can read, and is "
            f"untouched: {error}"
        ) from error


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise PolitikError(f"Could not open {path}: {error.strerror}.") from error

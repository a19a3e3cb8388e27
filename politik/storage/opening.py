"""Saving a store to a path, and opening one."""

import os
import warnings
import weakref
from collections import deque
from contextlib import suppress
from pathlib import Path

from politik.core import errors
from politik.core.errors import PolitikError, voiced
from politik.core.names import near_match
from politik.core.voices import either
from politik.storage.merging import bring_in
from politik.storage.parsing import DamagedSave, Place, store_in
from politik.storage.save_file import SaveFile, Stamp, dated, stamp_of, write_whole
from politik.storage.save_format import line_for, lines_of_play, numbered_lines, with_present_header
from politik.storage.store import Store
from politik.storage.sync_copies import branch_name_for, conflicted_copies, saved_as

STILL_OPEN = either(
    " A campaign that you have open from it is whole: camp.save keeps it under a new name."
)

_OPEN: weakref.WeakValueDictionary[Path, Store] = weakref.WeakValueDictionary()
#: The latest stay in memory though no variable holds them, since a cell may rebind `camp` first.
_LATEST: deque[Store] = deque(maxlen=4)


class FileTaken(PolitikError):
    """Saving here would lose what the file holds."""


def resolved(place: Place) -> Path:
    if not isinstance(place, str | os.PathLike) or not str(place).strip() or "\0" in str(place):
        raise PolitikError(
            'Give the name of a file, such as "ember.politik"' + either(f", not {place!r}") + "."
        )
    try:
        path = Path(place).expanduser().resolve()
        if path.exists() and not path.is_file():
            what = "a folder" if path.is_dir() else "no ordinary file"
            raise PolitikError(f'{path} is {what}. Give a file name, such as "ember.politik".')
    except (OSError, RuntimeError) as error:
        cause = getattr(error, "strerror", error)
        raise PolitikError(f"Could not reach {place}: {cause}.") from error
    return path


def save_store(store: Store, place: Place, overwrite: bool) -> None:
    path = resolved(place)
    if path.exists() and _is_kept_in(store, path, read_file(path)):
        return
    # A copy that was saved on purpose says so, or it would pass for a sync service's.
    marks = [saved_as(path)] if store.file and store.file.path != path else []
    content = store.content() + b"".join(line_for(mark).text + b"\n" for mark in marks)

    def refuse_to_lose(before: bytes) -> None:
        # An earlier copy of this very campaign holds nothing that saving would lose.
        if not (overwrite or content.startswith(with_present_header(before) or before)):
            raise FileTaken(
                f"{path.name} holds another campaign, or was changed since this one read it. "
                + either(
                    f"Open it with pk.load({os.fspath(place)!r}), save under another name, or pass "
                    "overwrite=True to replace it (a dated copy is kept).",
                    "Choose another name.",
                )
            )

    file = write_whole(path, content, refuse_to_lose)
    store.remember(*marks)
    store.keep_in(file)
    _hold(path, store)
    store.announce()


def is_saved_at(place: Place) -> bool:
    """Whether there is a campaign to open: in the file, or in memory if the file has gone."""
    path = resolved(place)
    return path.exists() or _held_for(path) is not None


def open_store(place: Place) -> Store:
    """Within one process, every campaign on a path shares one store."""
    path = resolved(place)
    store, notes = _opened(path, place)
    _hold(path, store)
    for copy in conflicted_copies(path, store):
        notes += _take_copy(store, path, copy)
    warn(notes)
    return store


def warn(notes: list[str]) -> None:
    """Warn from the line that called `pk.load` or `pk.recover`."""
    if notes:
        # This makes Python forget its earlier warnings. It would not show the same one twice.
        with warnings.catch_warnings():
            errors.warn(" ".join(notes))


def _opened(path: Path, place: Place) -> tuple[Store, list[str]]:
    held = _held_for(path)
    # The stamp is taken first, so that it does not cover a change made during the reading.
    stamp: Stamp = ()
    with suppress(OSError):
        stamp = stamp_of(path.stat())
    content = b"" if held and not path.exists() else read_file(path)
    if held and _is_kept_in(held, path, content):
        return held, []
    if held and not numbered_lines(content):
        _write_again(held, path, content)
        return held, [
            f"{path.name} was moved, deleted or emptied while it was open. The campaign was still "
            "in memory, so it is saved there again. To start afresh, use another file name."
        ]
    try:
        store, torn = store_in(content, place)
    except DamagedSave as refusal:
        if held:
            raise DamagedSave(voiced(refusal) + STILL_OPEN) from None
        raise
    same = held is not None and held.header == store.header
    if held and same and _is_behind(content, held):
        _write_again(held, path, content)
        return held, [
            f"An older copy was put in place of {path.name} while it was open. The later play was "
            "still in memory, so the campaign goes on from there, and is saved again. The older "
            "copy is kept beside it, with the date in its name."
        ]
    store.keep_in(SaveFile(path, content, stamp, torn))
    notes = []
    if torn.strip():
        notes.append(
            f"The last line of {path.name} is cut off, so that step is lost. Everything before it "
            "is intact. If more is missing, the file was cut short later: restore it from a copy."
        )
    if held and not same:
        aside = dated(path)
        save_store(held, aside, overwrite=False)
        notes.append(
            f"Another campaign was put in place of {path.name} while “{held.header.name}” was "
            f"open in it. That one was still in memory, and is now saved as {aside.name}."
        )
    elif held and (brought := bring_in(store, held, "played here")):
        notes.append(
            f"{path.name} was replaced by a copy with other play in it, and the campaign goes on "
            f"from that. The version that was open here was still in memory. {brought}"
        )
    return store, notes


def _take_copy(store: Store, path: Path, copy: Path) -> list[str]:
    told = f"{copy.name} is another copy of {path.name}, such as a sync service makes."
    try:
        brought = bring_in(store, store_in(read_file(copy), copy)[0], branch_name_for(copy, path))
    except PolitikError as refusal:
        return [f"{told} Its own play could not be brought in. {refusal}"]
    return [f"{told} {brought} The copy is untouched, and can be deleted."] if brought else []


def _held_for(path: Path) -> Store | None:
    store = _OPEN.get(path)
    return store if store and store.file and store.file.path == path else None


def _hold(path: Path, store: Store) -> None:
    _OPEN[path] = store
    if store in _LATEST:
        _LATEST.remove(store)
    _LATEST.append(store)


def _is_behind(content: bytes, store: Store) -> bool:
    earlier, later = lines_of_play(content), lines_of_play(store.content())
    return len(earlier) < len(later) and earlier == later[: len(earlier)]


def _write_again(store: Store, path: Path, found: bytes) -> None:
    def refuse_if_changed(before: bytes) -> None:
        if before != found:
            raise PolitikError(f"{path.name} is being changed by another program. Try again.")

    store.keep_in(write_whole(path, store.content(), refuse_if_changed))


def read_file(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        saves = []
        with suppress(OSError):
            saves = [save.name for save in path.parent.glob("*.politik") if save != path]
        near = near_match(path.name, saves) if isinstance(error, FileNotFoundError) else None
        hint = f' Did you mean "{near}"?' if near else ""
        raise PolitikError(f"Could not open {path}: {error.strerror}.{hint}") from error


def _is_kept_in(store: Store, path: Path, content: bytes) -> bool:
    return store.file is not None and store.file.path == path and store.file.holds(content)

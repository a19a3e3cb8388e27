"""Saving a store to a path, and opening one."""

import os
import warnings
import weakref
from contextlib import suppress
from pathlib import Path

from politik.core.errors import PolitikError, PolitikWarning
from politik.core.names import near_match
from politik.storage.save_file import SaveFile, Stamp, stamp_of, write_whole
from politik.storage.save_format import is_as_saved, read_header, read_record, record_lines, skim
from politik.storage.store import Store

Place = str | os.PathLike[str]
#: What patches raise when they do not fit the document, and a document that is no world.
MISFITS = (ValueError, LookupError, TypeError, AttributeError)

_OPEN: weakref.WeakValueDictionary[Path, Store] = weakref.WeakValueDictionary()


class FileTaken(PolitikError):
    """Saving here would lose what the file holds."""


class DamagedSave(PolitikError):
    """A file that cannot be opened as it is, and is worth trying to recover."""

    cause = ""


def resolved(place: Place) -> Path:
    if not isinstance(place, str | os.PathLike) or not str(place).strip() or "\0" in str(place):
        raise PolitikError(f'Give the name of a file, such as "ember.politik", not {place!r}.')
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
    content = store.content()

    def refuse_to_lose(before: bytes) -> None:
        # An earlier copy of this very campaign holds nothing that saving would lose.
        if not (overwrite or content.startswith(before)):
            raise FileTaken(
                f"{path.name} holds another campaign, or was changed since this one read it. "
                f"Open it with pk.load({os.fspath(place)!r}), save under another name, or pass "
                "overwrite=True to replace it (a dated copy is kept)."
            )

    store.keep_in(write_whole(path, content, refuse_to_lose))
    _OPEN[path] = store
    store.announce()


def open_store(place: Place) -> Store:
    """Within one process, every campaign on a path shares one store."""
    path = resolved(place)
    # The stamp is taken first, so that it does not cover a change made during the reading.
    stamp: Stamp = ()
    with suppress(OSError):
        stamp = stamp_of(path.stat())
    content = read_file(path)
    known = _OPEN.get(path)
    if known and _is_kept_in(known, path, content):
        return known
    lines = content.split(b"\n")
    header = read_header(path, lines[0])
    if header is None and not content.strip():
        raise PolitikError(f"{path.name} is empty. Restore it from a copy, or delete it.")
    if header is None:
        raise _refusal(place, "it is no politik campaign, or its first line is damaged or cut off")
    # A write that was cut short leaves a last line that has no end and is no record.
    torn = lines.pop() if lines[1:] and read_record(lines[-1]) is None else b""
    store = Store(header)
    _take_lines(store, lines, place)
    if torn.strip():
        warnings.warn(
            f"The last line of {path.name} is cut off, so that step is lost. Everything before it "
            "is intact. If more is missing, the file was cut short later: restore it from a copy.",
            PolitikWarning,
            stacklevel=3,
        )
    store.keep_in(SaveFile(path, content, stamp, torn))
    _OPEN[path] = store
    return store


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


def _take_lines(store: Store, lines: list[bytes], place: Place) -> None:
    for number, line in record_lines(lines):
        if not is_as_saved(line):
            raise _refusal(place, f"line {number} was edited or damaged after it was saved")
        try:
            store.take(skim(line))
        except ValueError:
            raise _refusal(place, f"line {number} is no record that this politik knows") from None
        except KeyError:
            raise _refusal(place, f"a line before line {number} is missing or repeated") from None
    try:
        for branch in store.branches.values():
            store.moment(branch.head)
    except MISFITS as error:
        raise _refusal(place, "its lines do not add up to a campaign") from error


def _refusal(place: Place, cause: str) -> PolitikError:
    told = f"{Path(place).name} cannot be opened: {cause}. The file is untouched."
    refusal = DamagedSave(
        f"{told} pk.recover({os.fspath(place)!r}, 'recovered.politik') saves all that is intact in "
        "it as a new campaign. So does opening it from the list in `politik app`."
    )
    refusal.cause = told
    return refusal

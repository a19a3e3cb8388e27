"""Making a store of a save's content, or saying what is wrong with it."""

import os
from pathlib import Path

from politik.core.errors import PolitikError
from politik.core.voices import either
from politik.storage.conflicts import copies_in, undoes_elsewhere
from politik.storage.records import MAIN
from politik.storage.save_format import (
    Lines,
    is_as_saved,
    numbered_lines,
    read_header,
    read_record,
    skim,
)
from politik.storage.store import Store

Place = str | os.PathLike[str]
#: What patches raise when they do not fit the document, and a document that is no world.
MISFITS = (ValueError, LookupError, TypeError, AttributeError)


class DamagedSave(PolitikError):
    """A file that cannot be opened as it is, and is worth trying to recover."""


def store_in(content: bytes, place: Place) -> tuple[Store, bytes]:
    """The campaign in a file, and the end of the file if that is a line cut short."""
    lines = numbered_lines(content)
    if not lines:
        raise PolitikError(f"{Path(place).name} is empty. Restore it from a copy, or delete it.")
    # A write that was cut short leaves a last line that has no end and is no record.
    torn = content[content.rfind(b"\n") + 1 :]
    if not (lines[1:] and numbered_lines(torn) and read_record(lines[-1][1]) is None):
        torn = b""
    try:
        return _store_of(lines[:-1] if torn else lines, place), torn
    except DamagedSave:
        if len(copies_in(lines)) > 1:
            cause = "it holds two copies that were played apart, as after a merge in git"
            raise _refusal(place, cause) from None
        raise


def _store_of(lines: Lines, place: Place) -> Store:
    header = read_header(Path(place), lines[0][1])
    if header is None:
        raise _refusal(place, "it is no politik campaign, or its first line is damaged or cut off")
    store = Store(header)
    for number, line in lines[1:]:
        if not is_as_saved(line):
            raise _refusal(place, f"line {number} was edited or damaged after it was saved")
        try:
            read = skim(line)
            if undoes_elsewhere(read.record, store.steps.get(store.branches[MAIN].tip)):
                raise KeyError(number)
            store.take(read)
        except ValueError:
            raise _refusal(place, f"line {number} is no record that this politik knows") from None
        except KeyError:
            raise _refusal(place, f"a line before line {number} is missing or repeated") from None
    try:
        for branch in store.branches.values():
            store.moment(branch.head)
    except MISFITS as error:
        raise _refusal(place, "its lines do not add up to a campaign") from error
    return store


def _refusal(place: Place, cause: str) -> PolitikError:
    told = f"{Path(place).name} cannot be opened: {cause}. The file is untouched."
    advice = either(
        f"pk.recover({os.fspath(place)!r}, 'recovered.politik') saves all that is intact in "
        "it as a new campaign. So does opening it from the list in `politik app`.",
        "Press Recover to save all that is intact in it as a new campaign.",
    )
    return DamagedSave(f"{told} {advice}")

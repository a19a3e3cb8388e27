"""Telling a save by what it holds, so that nothing else is ever written over one."""

import re
from pathlib import Path

from politik.core.errors import PolitikError
from politik.storage.save_format import numbered_lines

#: Enough to reach past blank lines, git's conflict markers and a damaged header.
BYTES_READ, LINES_READ = 16_384, 4
_OF_A_SAVE = re.compile(rb'\{\s*"app":\s*"politik"|\{"check":"[0-9a-f]{8}","record":')


def first_lines(path: Path) -> list[bytes]:
    """Raises OSError if the file cannot be read."""
    with path.open("rb") as file:
        return [line for _, line in numbered_lines(file.read(BYTES_READ))[:LINES_READ]]


def is_save(path: Path) -> bool:
    """Whether a file is a save of any format, even a damaged one. Its name does not count."""
    return path.is_file() and any(map(_OF_A_SAVE.match, first_lines(path)))


def refuse_to_replace_save(path: Path) -> None:
    try:
        taken = is_save(path)
    except OSError as error:
        raise PolitikError(
            f"Could not write {path}: {error.strerror or error}. Choose another place."
        ) from error
    if taken:
        raise PolitikError(
            f"{path} is a saved campaign, so nothing was written. Export to another name."
        )

"""The file on disk: appended to a line at a time, and never over another writer's work."""

import os
import re
import shutil
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from politik.core.deferring import deferred
from politik.core.errors import PolitikError
from politik.core.voices import either
from politik.storage.save_format import with_present_header

with deferred():
    import filelock


LOCK_SECONDS = 10
#: More bytes than any header takes.
HEADER_ROOM = 10_000

#: What tells, without reading it, that a file has not changed.
Stamp = tuple[int, ...]


class Written(NamedTuple):
    """The part of the file that is known to be good."""

    size: int
    checksum: int
    ends_line: bool

    def plus(self, content: bytes | memoryview) -> "Written":
        checksum = zlib.crc32(content, self.checksum)
        return Written(self.size + len(content), checksum, content[-1:] == b"\n")


class SaveFile:
    def __init__(self, path: Path, content: bytes, stamp: Stamp, torn: bytes = b"") -> None:
        """The file holds `content`, which ends in `torn`: the start of a line that has no end."""
        self.path = path
        #: Replaced in one assignment, at the moment when an append has succeeded.
        self.written = Written(0, 0, False).plus(memoryview(content)[: len(content) - len(torn)])
        self._torn = torn
        self._stamp = stamp
        #: For a file of an older format, what `written` will be once its header is replaced.
        self._migrated: Written | None = None
        if with_present_header(content[:HEADER_ROOM]):
            migrated = with_present_header(content[: self.written.size])
            self._migrated = Written(0, 0, False).plus(migrated or b"")

    def added_in(self, content: bytes) -> bytes | None:
        """What `content` has after the known part, migrated or not. None if it lacks that."""
        for known in filter(None, (self.written, self._migrated)):
            if Written(0, 0, False).plus(memoryview(content)[: known.size]) == known:
                return content[known.size :]
        return None

    def holds(self, content: bytes) -> bool:
        """Whether `content` is just what this process last read or wrote."""
        size, known, _ = self.written
        return content[size:] == self._torn and zlib.crc32(memoryview(content)[:size]) == known

    def append(self, lines: bytes) -> None:
        lines = lines if self.written.ends_line else b"\n" + lines
        if self._migrated:
            self._migrate(lines)
            return
        with _writing(self.path), self.path.open("r+b", buffering=0) as file:
            # A sync tool may touch the file without changing it, so the content decides.
            if stamp_of(os.fstat(file.fileno())) != self._stamp and not self.holds(file.read()):
                raise self._changed_by_another()
            try:
                file.truncate(file.seek(self.written.size))
                unwritten = memoryview(lines)
                while unwritten:
                    unwritten = unwritten[file.write(unwritten) :]
                os.fsync(file.fileno())
                self.written, self._torn = self.written.plus(lines), b""
                self._stamp = stamp_of(os.fstat(file.fileno()))
            except BaseException:
                self._torn, self._stamp = b"", ()
                file.truncate(self.written.size)
                raise

    def _migrate(self, lines: bytes) -> None:
        """The first write to a file of an older format replaces it, and keeps a dated copy."""
        with _writing(self.path):
            # Opened for writing, so that a read-only file is refused and not replaced.
            with self.path.open("r+b") as file:
                before = file.read()
            if not self.holds(before):
                raise self._changed_by_another()
            kept = before[: self.written.size]
            content = (with_present_header(kept) or kept) + lines
            _put(dated(self.path), before, like=self.path)
            _put(self.path, content, like=self.path)
            self.written, self._torn = Written(0, 0, False).plus(content), b""
            self._stamp, self._migrated = stamp_of(self.path.stat()), None

    def _changed_by_another(self) -> PolitikError:
        return PolitikError(
            f"{self.path.name} was changed by another program or notebook since this one "
            "read it, so nothing was done. Open it again"
            f"{either(' with pk.load', ', after pressing Close')}: play that only one "
            "of the two holds is kept."
        )


def write_whole(path: Path, content: bytes, check: Callable[[bytes], None]) -> SaveFile:
    """Write a file atomically. One that is there must pass `check`, and is kept as a dated copy."""
    with _writing(path):
        before = path.read_bytes() if path.exists() else b""
        check(before)
        path.parent.mkdir(parents=True, exist_ok=True)
        if before:
            _put(dated(path), before, like=path)
        _put(path, content, like=path)
        return SaveFile(path, content, stamp_of(path.stat()))


def dated(path: Path) -> Path:
    """The name under which to keep what a file held until now."""
    return path.with_stem(f"{path.stem}.{datetime.now():%Y-%m-%d-%H%M%S-%f}")


def is_dated(path: Path) -> bool:
    return bool(re.search(r"\.\d{4}-\d\d-\d\d-\d{6}-\d{6}", path.name))


def _put(path: Path, content: bytes, like: Path) -> None:
    draft = like.with_name(f".{like.name}.writing")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        # A private file stays private, on the file systems that have such a thing.
        with suppress(OSError):
            shutil.copymode(like, draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


def stamp_of(status: os.stat_result) -> Stamp:
    return status.st_ino, status.st_size, status.st_mtime_ns


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    """One writer at a time, and a refusal in plain words if the disk will not have it."""
    # The lock is kept out of the GM's folder, which may be synced or read-only.
    name = blake2b(os.fsencode(Path.home()) + os.fsencode(path), digest_size=8).hexdigest()
    try:
        with filelock.FileLock(
            Path(tempfile.gettempdir(), f"politik-{name}.lock"), timeout=LOCK_SECONDS
        ):
            yield
    except OSError as error:
        busy = isinstance(error, filelock.Timeout)
        cause = "another notebook is writing to it" if busy else error.strerror or error
        raise PolitikError(
            f"Could not save to {path}: {cause}. Nothing was changed, and the campaign is still "
            "here in memory. Fix that and try again, or "
            + either("use camp.save with another place.", "save it under another name, on Set up.")
        ) from error

"""The file on disk: appended to a line at a time, and never over another writer's work."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from hashlib import blake2b
from pathlib import Path

from filelock import FileLock

from politik.core.errors import PolitikError

LOCK_SECONDS = 10


class SaveFile:
    def __init__(self, path: Path, content: bytes, intact: int | None = None) -> None:
        """`content` is what the file holds; anything after `intact` bytes is a torn line."""
        self.path = path
        self._size = len(content) if intact is None else intact
        self._torn = content[self._size :]
        self._hash = blake2b(content[: self._size])
        self._ends_line = content[: self._size].endswith(b"\n")
        self._stamp: tuple[int, int] | None = None

    def holds(self, content: bytes) -> bool:
        """Whether `content` is just what this process last read or wrote."""
        return (
            content[self._size :] == self._torn
            and blake2b(content[: self._size]).digest() == self._hash.digest()
        )

    @contextmanager
    def appending(self, lines: bytes) -> Iterator[None]:
        """Append, and take it back if the block fails, so that file and memory agree."""
        lines = lines if self._ends_line else b"\n" + lines
        with _reporting(self.path), _lock(self.path), self.path.open("r+b", buffering=0) as file:
            status = os.fstat(file.fileno())
            # A sync tool may touch the file without changing it, so the content decides.
            if (status.st_size, status.st_mtime_ns) != self._stamp and not self.holds(file.read()):
                raise PolitikError(
                    f"{self.path.name} was changed by another program or notebook since this one "
                    "read it, so nothing was done. Use pk.load to go on from the file, or "
                    "camp.save with a new name to keep this version."
                )
            before = self._size, self._hash.copy(), self._ends_line
            try:
                self._torn, self._stamp = b"", None
                file.truncate(self._size)
                file.seek(self._size)
                written = 0
                while written < len(lines):
                    written += file.write(lines[written:])
                os.fsync(file.fileno())
                self._hash.update(lines)
                self._size, self._ends_line = self._size + len(lines), True
                self._stamp = self._size, os.fstat(file.fileno()).st_mtime_ns
                yield
            except BaseException:
                (self._size, self._hash, self._ends_line), self._stamp = before, None
                file.truncate(self._size)
                raise


def write_whole(path: Path, content: bytes) -> SaveFile:
    """Write a new file atomically. One that is there already is kept as a dated copy."""
    with _reporting(path), _lock(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.writing")
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if path.exists():
                date = datetime.now().strftime("%Y-%m-%d-%H%M%S-%f")
                shutil.copy2(path, path.with_name(f"{path.stem}.{date}{path.suffix}"))
            draft.replace(path)
        finally:
            with suppress(OSError):
                draft.unlink(missing_ok=True)
    return SaveFile(path, content)


def _lock(path: Path) -> FileLock:
    # Kept out of the GM's folder, which may be synced or read-only.
    name = blake2b(os.fsencode(Path.home() / "politik") + os.fsencode(path), digest_size=8)
    return FileLock(
        Path(tempfile.gettempdir(), f"politik-{name.hexdigest()}.lock"), timeout=LOCK_SECONDS
    )


@contextmanager
def _reporting(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise PolitikError(
            f"Could not save to {path}: {error.strerror or error}. Nothing was changed, and the "
            "campaign is still here in memory. Fix that and try again, or use camp.save with "
            "another place."
        ) from error

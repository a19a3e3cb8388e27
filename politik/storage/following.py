"""Keeping a store up with a file in which another process plays."""

from politik.core.errors import PolitikError
from politik.storage.opening import read_file
from politik.storage.save_file import SaveFile, Stamp, stamp_of
from politik.storage.save_format import is_as_saved, skim
from politik.storage.store import Store


class Follower:
    """It only reads, and takes only what was added: play that the store holds is never dropped."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._seen: Stamp = ()

    def catch_up(self) -> None:
        """Raises PolitikError for as long as the file does not go on from what the store holds."""
        file = self._store.file
        if file is None:
            return
        try:
            stamp = stamp_of(file.path.stat())
        except OSError:
            raise PolitikError("Its file was moved or deleted.") from None
        if stamp == self._seen:
            return
        content = read_file(file.path)
        if (added := file.added_in(content)) is None:
            raise PolitikError("Its file was replaced by another version.")
        # The writer may be in the middle of a line.
        *lines, unfinished = added.split(b"\n")
        if lines:
            self._take([line.strip() for line in lines if line.strip()])
            self._store.keep_in(SaveFile(file.path, content, stamp, unfinished))
            self._store.announce()
        self._seen = stamp

    def _take(self, lines: list[bytes]) -> None:
        damaged = PolitikError("Its file was damaged.")
        if not all(map(is_as_saved, lines)):
            raise damaged
        try:
            for line in [skim(each) for each in lines]:
                self._store.take(line)
        except (ValueError, KeyError):
            raise damaged from None

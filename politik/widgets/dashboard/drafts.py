"""What the app keeps for itself: unsaved examples, and word of campaigns saved under a new name."""

import os
import secrets
import time
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from politik.campaign.campaign import Campaign
from politik.storage.records import DRAFT_SUFFIX

KEPT_SECONDS = 30 * 24 * 3600


class Drafts:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for file in folder.iterdir():
            with suppress(OSError):
                if file.stat().st_mtime < time.time() - KEPT_SECONDS:
                    file.unlink()

    def keep(self, campaign: Campaign) -> None:
        campaign.save(self.folder / f"{secrets.token_hex(6)}{DRAFT_SUFFIX}")

    def drop(self, file: Path) -> None:
        """A file that is no draft is left alone."""
        if file.suffix == DRAFT_SUFFIX:
            (self.folder / file.name).unlink(missing_ok=True)

    def note_move(self, old: Path, new: Path) -> None:
        """Tell other pages on `old` that play goes on in `new`."""
        self._note(old).write_bytes(os.fsencode(new))
        self.drop(old)

    def moved_to(self, old: Path, since: float) -> Path | None:
        with suppress(OSError):
            if self._note(old).stat().st_mtime > since and (new := self._note(old).read_bytes()):
                return Path(os.fsdecode(new))
        return None

    def _note(self, old: Path) -> Path:
        return self.folder / f"{blake2b(os.fsencode(old), digest_size=8).hexdigest()}.moved"

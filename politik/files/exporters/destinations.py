"""Where exports go: safe file names, whole files, and folders shared with the GM's own work."""

import json
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from hashlib import blake2b
from itertools import count
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.core.voices import either
from politik.storage.guard import is_save, refuse_to_replace_save
from politik.storage.reading import TimelineReader

Place = str | os.PathLike[str]

#: Lists what each export wrote in a folder, with each file's length and digest.
LEDGER = ".politik-export"
LONGEST_STEM_BYTES = 100
THE_GM, THE_PLAYERS, A_CHARACTER = "the GM", "the players", "the character "

_LEDGER_SHAPE = TypeAdapter(dict[str, dict[str, tuple[int, str]]])
# What Windows forbids in a file name, and what breaks a link in Obsidian.
_UNSAFE = re.compile(r'(?:[\\/:*?"<>|#^\[\]`$\x00-\x1f\x7f-\x9f]|%%)+')
_DEVICE = re.compile(r"^(con|prn|aux|nul|com\d|lpt\d)(?=\s*(\.|$))", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Written:
    path: Path
    files: tuple[Path, ...]
    warnings: tuple[str, ...] = ()


def safe_stem(name: str) -> str:
    """A name as a file name that is legal everywhere and cannot point at another folder."""
    stem = _UNSAFE.sub("-", unicodedata.normalize("NFC", name))
    stem = stem.encode()[:LONGEST_STEM_BYTES].decode(errors="ignore").strip(" .-")
    return _DEVICE.sub(r"\1_", stem) or "Unnamed"


def write_file(place: Place, content: str | bytes, warnings: Iterable[str] = ()) -> Written:
    path = _path(place)
    if path.suffix.lower() == ".politik":
        raise PolitikError(f"{path.name} is the name of a saved campaign. Export to another name.")
    with _reporting(path):
        if path.is_dir():
            raise PolitikError(f"{path} is a folder. Give the name of a file to write.")
        _replace(path, content.encode() if isinstance(content, str) else content)
    return Written(path, (path,), tuple(warnings))


class Folder:
    """A folder in which an export replaces what it wrote before, and nothing else."""

    def __init__(self, place: Place, export: str, timeline: TimelineReader) -> None:
        """`export` tells this export from others that may share the folder."""
        self.path = _path(place)
        self._audience = _audience(timeline)
        self._key = f"{export} for {self._audience}"
        self._ledger: dict[str, dict[str, tuple[int, str]]] = {}
        with _reporting(self.path):
            if self.path.is_file():
                raise PolitikError(f"{self.path} is a file. Give the name of a folder to write in.")
            present = list(self.path.iterdir()) if self.path.exists() else []
            # Without a ledger every file counts as the GM's, which loses nothing.
            with suppress(FileNotFoundError, ValidationError):
                self._ledger = _LEDGER_SHAPE.validate_json((self.path / LEDGER).read_bytes())
        audiences = (key.removeprefix(f"{export} for ") for key in self._ledger if key != self._key)
        #: For whom else this export was last written here.
        self._former = [
            it for it in audiences if it in (THE_GM, THE_PLAYERS) or it.startswith(A_CHARACTER)
        ]
        listed: dict[str, tuple[int, str]] = {}
        for audience in self._former:
            listed |= self._ledger.pop(f"{export} for {audience}", {})
        listed |= self._ledger.get(self._key, {})
        #: The files from the last export that are still there, by folded name.
        self._earlier = {
            fold(file.name): (file, listed[name])
            for file in present
            if (name := unicodedata.normalize("NFC", file.name)) in listed
            and file.is_file()
            and not file.is_symlink()
            and not is_save(file)
        }
        self._theirs: set[str] = set()
        self._claimed: set[str] = set()
        self.avoid(present)

    def avoid(self, files: Iterable[Path]) -> None:
        """Keep clear of these files' names, unless they are this export's own."""
        self._theirs |= {fold(file.name) for file in files} - self._earlier.keys()

    def claim(self, name: str, suffix: str) -> str:
        """A file name for `name` that is neither the GM's nor given out already."""
        stem = safe_stem(name)
        if fold(stem + suffix) in self._theirs:
            stem += " (politik)"
        options = (f"{stem} {n}{suffix}" if n > 1 else stem + suffix for n in count(1))
        free = next(
            option
            for option in options
            if fold(option) not in self._theirs and fold(option) not in self._claimed
        )
        self._claimed.add(fold(free))
        return free

    def write(self, contents: Mapping[str, str | bytes]) -> Written:
        """Write files under claimed names, and clear away those that are no longer made."""
        # All are checked first, so that a refusal leaves the folder as it was.
        for name in (LEDGER, *contents):
            refuse_to_replace_save(self.path / name)
        records = self._ledger[self._key] = {}
        files, warnings = [], self._handover()
        earlier = dict(self._earlier)
        records |= {unicodedata.normalize("NFC", f.name): r for f, r in earlier.values()}
        with _reporting(self.path):
            try:
                for name, text in contents.items():
                    file, record = earlier.pop(fold(name), (self.path / name, None))
                    addition = _addition(file, record) if record else b""
                    if addition is None:
                        warnings.append(
                            f"{file.name} has been edited, so it was left as it is. Delete or "
                            "rename it to get a fresh one."
                        )
                        continue
                    if record and file.name != name:  # A rename that changed only letter case.
                        del records[unicodedata.normalize("NFC", file.name)]
                        # In two steps, since a disk that ignores case may see nothing to do.
                        aside = file.replace(self.path / f"{name}.{os.getpid()}.renaming")
                        file = aside.replace(self.path / name)
                    content = text.encode() if isinstance(text, str) else text
                    _replace(file, content + addition)
                    records[unicodedata.normalize("NFC", file.name)] = _record(content)
                    files.append(file)
                for file, record in earlier.values():
                    if _addition(file, record) == b"":
                        file.unlink()
                        del records[unicodedata.normalize("NFC", file.name)]
                    else:
                        warnings.append(
                            f"{file.name} is no longer part of this export. It has been edited, "
                            "so it was kept, with any secrets that it holds."
                        )
            finally:
                _replace(self.path / LEDGER, json.dumps(self._ledger, sort_keys=True).encode())
        return Written(self.path, tuple(files), tuple(warnings))

    def _handover(self) -> list[str]:
        if not self._former:
            return []
        former = self._former[0]
        held = f"{self.path.name} held " + (
            "your own export." if former == THE_GM else f"{_whose(former)} export."
        )
        if self._audience == THE_GM:
            return [f"{held} It now holds your secrets."]
        now = (
            ""
            if self._audience == THE_PLAYERS
            else f" It now holds {_whose(self._audience)} secrets."
        )
        return [
            f"{held}{now} Whatever you wrote there is still in it, "
            "so look it over before you share it."
        ]


def _audience(timeline: TimelineReader) -> str:
    if timeline.character:
        return A_CHARACTER + timeline.character
    return THE_PLAYERS if timeline.viewer.is_player else THE_GM


def _whose(audience: str) -> str:
    return "the players'" if audience == THE_PLAYERS else f"{audience.removeprefix(A_CHARACTER)}'s"


def _record(content: bytes) -> tuple[int, str]:
    return len(content), blake2b(content, digest_size=12).hexdigest()


def _addition(file: Path, record: tuple[int, str]) -> bytes | None:
    """What the GM wrote after the end of an exported file; None if they changed the rest."""
    content, length = file.read_bytes(), record[0]
    return content[length:] if _record(content[:length]) == record else None


def _path(place: Place) -> Path:
    if not isinstance(place, str | os.PathLike) or not str(place).strip() or "\0" in str(place):
        raise PolitikError(
            either(
                f'Cannot export to {place!r}. Give a name in quotes, such as "prep".',
                "Give the file a name.",
            )
        )
    return Path(place).expanduser().absolute()


def _replace(path: Path, content: bytes) -> None:
    """Write a whole file or none of it. Every export's files are written here."""
    refuse_to_replace_save(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".politik-{os.getpid()}.writing")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def _reporting(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise PolitikError(
            f"Could not write {path}: {error.strerror or error}. If it is open in another "
            "program, close it; or choose another place."
        ) from error

"""What was read from a file, with everything that the report will say about it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from hashlib import blake2b

from politik.core.actors import PARTY, Detail
from politik.core.errors import PolitikError, voiced
from politik.core.names import fold, near_match
from politik.files.importers.cells import Cell
from politik.files.importers.grids import Grid

#: Looking for near matches is slow, and nobody reads more of them than this.
MOST_NEAR_MATCHES = 300


@dataclass(frozen=True, slots=True)
class Given:
    """A cell for a system to read, and the column that it came from."""

    cell: Cell
    column: str
    decimal_comma: bool = False


@dataclass(slots=True)
class ActorRow:
    """None, and a missing key, leave what the campaign has."""

    where: str
    name: str
    secret: bool | None = None
    notes: str | None = None
    notes_secret: bool | None = None
    details: dict[str, Detail] = field(default_factory=dict)
    #: The system that the actor is a member of, and the cells of that system's roster.
    system: str = ""
    cells: dict[str, Given] = field(default_factory=dict)
    #: True if the name only stands at one end of a tie.
    implied: bool = False


@dataclass(frozen=True, slots=True)
class TieRow:
    """Both ends are names that the campaign or the findings have."""

    where: str
    source: str
    target: str
    sentiment: int
    label: str = ""
    secret: bool | None = None
    #: True for the other direction of a mutual tie, which the file may also spell out.
    mirrored: bool = False

    def mirror(self) -> "TieRow":
        return replace(self, source=self.target, target=self.source, mirrored=True)


class Directory:
    """The names that a reference may stand for, across letter case and a leading "The"."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._exact: dict[str, str] = {}
        self._loose: dict[str, str] = {}
        self._searches = 0
        for name in names:
            self.add(name)

    def add(self, name: str) -> None:
        self._exact.setdefault(fold(name), name)
        self._loose.setdefault(loose(name), name)

    def exactly(self, text: str) -> str | None:
        return self._exact.get(fold(text))

    def find(self, text: str) -> str | None:
        return self.exactly(text) or self._loose.get(loose(text))

    def not_found(self, text: str) -> str:
        self._searches += 1
        others = (name for name in self._exact.values() if name != PARTY)
        by_key = (
            {loose(name): name for name in others} if self._searches < MOST_NEAR_MATCHES else {}
        )
        near = near_match(loose(text), by_key)
        return f'"{text}" is unknown.' + (f' Did you mean "{by_key[near]}"?' if near else "")


def loose(name: str) -> str:
    return fold(name).replace("’", "'").removeprefix("the ").removesuffix(", the")


@dataclass(slots=True)
class Findings:
    #: The campaign's names, and those read so far.
    names: Directory
    source: str = ""
    #: True for a file that politik wrote.
    ours: bool = False
    actors: list[ActorRow] = field(default_factory=list)
    ties: list[TieRow] = field(default_factory=list)
    read: list[str] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    #: Assumptions that the GM should check.
    doubts: list[str] = field(default_factory=list)
    #: For mapping columns: each heading and what it was taken for, what it could be, the first
    #: rows under the headings, and the sheets to choose from.
    columns: dict[str, str] = field(default_factory=dict)
    fields: list[str] = field(default_factory=list)
    sample: list[dict[str, str]] = field(default_factory=list)
    sheets: list[str] = field(default_factory=list)
    #: A workbook's sheet of actors, when another sheet was chosen. It says who is secret.
    cast: list[Grid] = field(default_factory=list)

    def add(self, actor: ActorRow) -> None:
        self.actors.append(actor)
        self.names.add(actor.name)

    def digest(self) -> str:
        """The same for two findings that say the same, wherever in their files they say it."""
        rows: list[ActorRow | TieRow] = [*self.actors, *self.ties]
        said = repr([replace(row, where="") for row in rows])
        return blake2b(said.encode(errors="replace"), digest_size=10).hexdigest()

    def refer(self, where: str, text: str) -> str | None:
        """The actor whom a reference means. One that means nobody is reported."""
        found = self.names.find(text)
        if found is None:
            self.left_out.append(f"{where}: {self.names.not_found(text)}")
        elif fold(found) != fold(text):
            self.assumed.append(f'"{text}" is {found}.')
        return found


@contextmanager
def at(where: str) -> Iterator[None]:
    """Say where in a file a refusal comes from."""
    try:
        yield
    except PolitikError as error:
        raise PolitikError(f"{where}: {voiced(error)}") from None


def quoted(names: Iterable[str], most: int | None = None) -> str:
    every = [f'"{name}"' for name in names]
    shown = every[:most]
    return ", ".join(shown) + (f" and {len(every) - len(shown)} more" if shown != every else "")

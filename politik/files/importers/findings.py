"""What was read from a file, with everything that the report will say about it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from hashlib import blake2b

from politik.core.actors import PARTY, Detail, Kind
from politik.core.errors import PolitikError, voiced
from politik.core.names import fold, near_match
from politik.files.importers.cells import Cell
from politik.files.importers.grids import Grid
from politik.files.importers.guesses import LEFT_OUT, Guesses, Topic
from politik.files.portraits import Portrait
from politik.files.round_trip.baselines import Homecoming

#: Looking for near matches is slow, and nobody reads more of them than this.
MOST_NEAR_MATCHES, MOST_COMPARED = 300, 200_000
UNKNOWN_NAMES = Topic("unknown name", "Names that match nobody", {LEFT_OUT: "Left out"})


@dataclass(frozen=True, slots=True)
class Given:
    """A cell for a system to read, and the column that it came from."""

    cell: Cell
    column: str
    decimal_comma: bool = False


@dataclass(slots=True)
class PersonRow:
    """Who an actor is. None, and a missing key, leave what the campaign has."""

    kind: Kind | None = None
    #: True for a player character who is not in the party.
    lone: bool = False
    about: str | None = None
    #: Whether each is secret.
    aliases: dict[str, bool | None] = field(default_factory=dict)
    #: Those of which the file does not say, and which are secret if they are new.
    discreet: set[str] = field(default_factory=set, repr=False)
    details_shown: dict[str, bool] = field(default_factory=dict)
    portrait: Portrait | None = None
    #: True if politik wrote it, so that none of it is a guess.
    exact: bool = False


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
    #: Not in the repr, which `Findings.first_digest` depends on.
    person: PersonRow = field(default_factory=PersonRow, repr=False)
    #: What an earlier import may have called them, such as their note's file name.
    formerly: str = field(default="", repr=False)


@dataclass(frozen=True, slots=True)
class LinkRow:
    """An end that neither the campaign nor the findings have is a new actor."""

    where: str
    source: str
    words: str
    target: str
    role: str | None = None
    secret: bool | None = None
    #: True if the file does not say who knows of it, and a new one is to be secret.
    discreet: bool = field(default=False, repr=False)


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
    #: True if its target is known only by an alias or through a link.
    roundabout: bool = field(default=False, repr=False)

    def mirror(self) -> "TieRow":
        return replace(self, source=self.target, target=self.source, mirrored=True)


class Directory:
    """The names that a reference may stand for, across letter case and a leading "The"."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._exact: dict[str, str] = {}
        self._loose: dict[str, str] = {}
        self._others: dict[str, str] = {}
        self._near: dict[str, str | None] = {}
        self._searches = 0
        for name in names:
            self.add(name)

    def add(self, name: str) -> None:
        self._exact.setdefault(fold(name), name)
        self._loose.setdefault(loose(name), name)

    def add_other(self, text: str, name: str) -> None:
        """An alias, or a name that only a link gives. Any actor's own name comes before it."""
        for key in (fold(text), loose(text)):
            self._others.setdefault(key, name)

    def exactly(self, text: str) -> str | None:
        return self._exact.get(fold(text))

    def find(self, text: str) -> str | None:
        other = self._others.get
        named = self.exactly(text) or other(fold(text))
        return named or self._loose.get(loose(text)) or other(loose(text))

    def is_name(self, text: str) -> bool:
        return loose(text) in self._loose

    def nearest(self, text: str) -> str | None:
        most = min(MOST_NEAR_MATCHES, MOST_COMPARED // (len(self._loose) + 1))
        if fold(text) not in self._near and self._searches < most:
            self._searches += 1
            others = (key for key, name in self._loose.items() if name != PARTY)
            self._near[fold(text)] = self._loose.get(near_match(loose(text), others) or "")
        return self._near.get(fold(text))


def _unknown(text: str, near: str | None) -> str:
    return f'"{text}" is unknown.' + (f' Did you mean "{near}"?' if near else "")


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
    links: list[LinkRow] = field(default_factory=list)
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
    link_tables: list[Grid] = field(default_factory=list)
    guesses: Guesses = field(default_factory=Guesses)
    #: By id, actors who are secret only because no file has said more of them than a column's cell.
    undecided: set[str] = field(default_factory=set)
    #: Takes what is read from the campaign's own exports, which is merged apart from the rest.
    home: Homecoming | None = None
    #: What was seen and not understood, by its sort. It is told if little else was found.
    unread: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    #: True if nothing will be kept, so that slow work whose result is not shown can wait.
    preview: bool = False
    #: Hears what a long reading is doing, how much of that is done, and of how much.
    progress: Callable[[str, int, int], object] = lambda doing, done, total: None

    def guess(
        self,
        topic: Topic,
        subject: str,
        guessed: str,
        member: str,
        more: Mapping[str, str] | None = None,
    ) -> str:
        """What the GM chose for a whole group, or else the reader's guess.

        Ask for each `member` of the group, once `source` is set. The first guess counts. `more`
        has options that only this group has.
        """
        guess = self.guesses.ask(self.source, topic, subject, guessed, more or {})
        guess.members[member] = None
        return guess.taken

    def add(self, actor: ActorRow) -> None:
        self.actors.append(actor)
        self.names.add(actor.name)
        for alias in actor.person.aliases:
            self.names.add_other(alias, actor.name)

    def digest(self) -> str:
        """The same for two findings that say the same, wherever in their files they say it."""
        people = [actor.person for actor in self.actors]
        return _digest([*self.actors, *self.ties, *self.links], repr(people))

    def first_digest(self) -> str:
        """The digest that saves of format 1 hold, which knows of no kind, alias or link."""
        return _digest([*self.actors, *(tie for tie in self.ties if not tie.roundabout)])

    def refer(self, where: str, text: str) -> str | None:
        """The actor whom a reference means. One that means nobody is reported."""
        found = self.names.find(text)
        near = None if found else self.names.nearest(text)
        if (
            near
            and self.guess(UNKNOWN_NAMES, text, LEFT_OUT, f"like {near}", {near: f"Means {near}"})
            == near
        ):
            found = near
        if found is None:
            self.left_out.append(f"{where}: {_unknown(text, near)}")
        elif fold(found) != fold(text):
            self.assumed.append(f'"{text}" is {found}.')
        return found


def _digest(rows: list[ActorRow | TieRow | LinkRow], more: str = "") -> str:
    said = repr([replace(row, where="") for row in rows]) + more
    return blake2b(said.encode(errors="replace"), digest_size=10).hexdigest()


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

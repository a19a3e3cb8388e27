"""The contract that a rule system fulfils, and the registry of those that do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from politik.core.actors import Killing, Kind
from politik.core.announcing import log_leaving, log_return
from politik.core.arguments import Parameters, parameters
from politik.core.blanks import Blank, SuggestionTable
from politik.core.commands import Command
from politik.core.declarations import (
    Assumption,
    DecisionKind,
    Metric,
    Move,
    Notice,
    Outcome,
    Plan,
    Prospect,
    RollTable,
    Roster,
    Row,
    Secret,
    Sheet,
    Written,
)
from politik.core.errors import PolitikError
from politik.core.journal import Entry
from politik.core.table import Table
from politik.core.tellings import Telling
from politik.core.ties import Tie
from politik.core.world import SystemInstance, World


class HasRules(Protocol):
    rules: Any


State = TypeVar("State", bound=HasRules)


class Member(Protocol):
    @property
    def active(self) -> bool: ...


class System(ABC, Generic[State]):
    """A rule system. It holds no state: every method is given one.

    The state is a dataclass of plain data, with the house rules in a frozen dataclass at
    `state.rules`. It refers to actors by id, and must not grow with every turn. Each field that
    the players may see has a mark from `core.visibility`.
    """

    #: Its name in saves, and its default name in a campaign.
    kind: ClassVar[str]
    title: ClassVar[str]
    #: What it calls one of its actors, and one of its turns.
    member_word: ClassVar[str]
    #: What its members are, unless the GM says otherwise.
    member_kind: ClassVar[Kind] = "person"
    turn_word: ClassVar[str] = "turn"
    turn_days: ClassVar[int] = 7
    #: False if `advance` leaves it alone.
    on_calendar: ClassVar[bool] = True
    #: Its `play_turn` calls `next_turn` at the end, so a turn's entries bear the number before.
    counts_turn_last: ClassVar[bool] = False

    state_type: ClassVar[type]
    rules_type: ClassVar[type]
    #: Holds at least `play_turn` and `edit(name, ..., reason)`.
    commands: ClassVar[Mapping[str, Command]]
    decisions: ClassVar[Mapping[str, DecisionKind]] = {}
    #: The first is the main one: forecasts follow it, and it sizes an actor in the web.
    metrics: ClassVar[tuple[Metric, ...]]
    #: The metric that charts open on, where the main one hardly moves.
    charted: ClassVar[str] = ""
    #: The columns of `rows`.
    columns: ClassVar[tuple[str, ...]]
    outcomes: ClassVar[tuple[Outcome, ...]] = ()
    #: How the brief tells its own happenings. One that has none is told by its entry.
    tellings: ClassVar[Mapping[str, Telling]] = {}
    assumptions: ClassVar[Mapping[str, Assumption]] = {}
    roster: ClassVar[Roster]
    #: If its rules go by a member's own feeling for the players, and not by the GM's ties: the
    #: argument of `edit` that sets it.
    feeling: ClassVar[str] = ""
    #: True if its turns go by the GM's ties, so that turning one member against another matters.
    reads_ties: ClassVar[bool] = False
    #: The futures in a default forecast: as many as take under two seconds for a usual cast.
    forecast_runs: ClassVar[int] = 2000
    suggestion_tables: ClassVar[tuple[SuggestionTable, ...]] = ()
    #: The texts that can be suggested for a member at any time: `make(state, world, actor)`.
    blanks: ClassVar[Mapping[str, Callable[[Any, World, str], Blank]]] = {}
    #: The one of `blanks` that the `idle` lack.
    plan_word: ClassVar[str] = ""

    @abstractmethod
    def start(self, rules: Any, table: Table) -> State:
        """A new state. Further annotated arguments are the set-up keywords of `camp.add`."""

    @abstractmethod
    def members(self, state: State, /) -> Mapping[str, Member]:
        """Its actors by id, in roster order, the fallen included."""

    @abstractmethod
    def readings(self, state: State, /) -> dict[str, dict[str, int | float]]:
        """Each metric's value for each actor."""

    def readings_row(
        self, state: State, metrics: Sequence[str], actors: Sequence[str], /
    ) -> list[Any]:
        """Some actors' `readings`, one metric after another, with None for any that is missing.

        Forecasts call this every turn, so a system may have a quicker way to the same numbers.
        """
        readings = self.readings(state)
        row: list[Any] = []
        for metric in metrics:
            row += map(readings[metric].get, actors)
        return row

    @abstractmethod
    def rows(self, state: State, world: World, /) -> dict[str, Row]:
        """The standings, by actor's id."""

    @abstractmethod
    def odds(self, state: State, world: World, /) -> list[Row]:
        """Exact chances for the coming turn, as Fractions. The first column is the index."""

    @abstractmethod
    def forget(self, state: State, table: Table, actor: str, /) -> None:
        """Take out a member, and all that refers to them."""

    def metrics_of(self, state: State, /) -> tuple[Metric, ...]:
        """The shared layers ask these three, so a system may let the GM name its numbers."""
        return self.metrics

    def columns_of(self, state: State, /) -> tuple[str, ...]:
        return self.columns

    def roster_of(self, state: State, /) -> Roster:
        return self.roster

    def editable(self, state: State, /) -> Parameters:
        """The arguments of `edit`."""
        return parameters(self.commands["edit"].run, self.roster_of(state).further)

    def is_empty(self, state: State, /) -> bool:
        """True while there is nothing to play or to forecast."""
        return not self.members(state)

    def removed(self, state: State, table: Table, actor: str, /) -> None:
        """Let go of any actor who leaves the campaign. A member has been forgotten already."""

    def renamed(self, state: State, table: Table, actor: str, old_name: str, /) -> None:
        """Put any actor's new name into text that the rules wrote with the old one."""

    def conceal(self, state: State, hidden: Collection[str], /) -> None:
        """Do to a copy what its marks cannot say, such as to put on a mask or close a gap.

        The marks are applied afterwards. They take out the `hidden` actors and every secret.
        """

    def secrets(self, state: State, world: World, name: str, /) -> Iterable[Secret]:
        """All that can be revealed or hidden, known or not. Each id starts with `name` and "/"."""
        return ()

    def unshared(self, state: State, other: State, /) -> State:
        """Enough of `state` for `secrets` to find all in which `other` differs, and the same part
        of either. Every step asks, so a system with many secrets leaves out those that it shares.
        """
        return state

    def told_by(self, state: State, entry: Entry, /) -> str:
        """The id of the secret that a public entry tells, if it was saved without `tells`."""
        return ""

    def kind_of(self, state: State, actor: str, /) -> Kind:
        return self.member_kind

    def fate_of(self, state: State, actor: str, /) -> str:
        """Of a member who is out of play: "dead" or "fallen"."""
        return "fallen"

    def take_out(self, state: State, table: Table, actor: str, fate: str, /) -> int:
        """A member in play has died or retired. Returns a standing, which `bring_back` is given."""
        table.edit(actor, self.members(state)[actor], active=False)
        log_leaving(table, actor, self.title)
        return 0

    def bring_back(self, state: State, table: Table, actor: str, standing: int, /) -> None:
        """Put a member back in play. `standing` is 0 if it was the rules that took them out."""
        table.edit(actor, self.members(state)[actor], active=True)
        log_return(table, actor, self.title)

    def shifts(self, state: State, actor: str, /) -> bool:
        """True if `shift` has a number to move for this actor."""
        return False

    def shift(self, state: State, table: Table, actor: str, steps: int, reason: str, /) -> None:
        """Move that number within its bounds, tell it with `log_shift`, and play what follows."""

    def feel(self, state: State, table: Table, actor: str, tie: Tie, /) -> None:
        """Set a member's own `feeling` for the players, but give away no secret `tie`."""

    def unmask(self, state: State, table: Table, actor: str, /) -> None:
        """A feeling that `feel` kept from the players has come to light."""

    def killing_of(self, state: State, actor: str, /) -> Killing | None:
        """Of a death by its own rules. A system that keeps these has a `reveal_killer` command."""
        return None

    def clocks(self, state: State, /) -> Collection[str]:
        """The titles that a consequence can `tick`. They are renamed as things of kind "clock"."""
        return ()

    def clock_faces(self, state: State, /) -> Mapping[str, tuple[int, int]]:
        """For each of `clocks`, how many segments are filled, and how many it has."""
        return {}

    def tick(self, state: State, table: Table, title: str, segments: int, reason: str, /) -> None:
        """Fill or empty one of `clocks`, and play what follows."""

    def party_row(self, state: State, /) -> Row:
        """The players' own standing, where `rows` and `sheets` leave it out."""
        return {}

    def public_readings(self, state: State, /) -> dict[str, dict[str, int | float]]:
        """Readings go to the players' history too, so a partly secret metric overrides this."""
        return self.readings(state)

    def ties(self, state: State, /) -> Iterable[Tie]:
        """The ties that play implies. Their origin is filled in by the caller."""
        return ()

    def ties_from(self, state: State, source: str, /) -> Iterable[Tie]:
        """At least those of `ties` that run from one actor, where that is quicker than all."""
        return self.ties(state)

    def tidy(self, state: State, table: Table, /) -> None:
        """Restore what must hold after any command, answer or dismissed decision."""

    def prepare(self, state: State, table: Table, /) -> None:
        """Before each turn of a forecast, do what a GM would, as `table.policy` says."""

    def turn_name(self, state: State, now: int, turn: int, /) -> str:
        """What heads the entries of a `turn`, when `now` turns have been played."""
        return f"{self.turn_word} {turn}" if turn else f"before the first {self.turn_word}"

    def horizon(self, state: State, turn: int, /) -> int:
        """The turns that a default forecast looks ahead: enough for its outcomes to be settled."""
        return 12

    def finished(self, state: State, /) -> bool:
        """True once no turn is left to play. A forecast then leaves the standings as they are."""
        return False

    def background(self, state: State, /) -> Collection[str]:
        """Members too minor to draw in the web or list in a forecast unless asked for."""
        return ()

    def moves(self, state: State, world: World, /) -> Iterable[Move]:
        """What the players could do, for levers to try."""
        return ()

    def drift(self, start: State, end: State, /) -> str | None:
        """A warning if one future ended in collapse or saturation; the same words each time."""
        return None

    def notices(self, state: State, world: World, turn: int, /) -> Iterable[Notice]:
        return ()

    def in_short(self, state: State, world: World, /) -> str:
        """The one fact that a brief should always have, such as who rules."""
        return ""

    def prospects(self, state: State, world: World, turn: int, /) -> Iterable[Prospect]:
        """What is coming, for the brief. It is asked often, so it gives only what is quick."""
        clocks = (each for each in self.notices(state, world, turn) if each.kind == "clock")
        return [Prospect(each.text.removesuffix("."), turns=each.turns_left) for each in clocks]

    def plans(self, state: State, world: World, name: str, actor: str, /) -> Iterable[Plan]:
        """What a member in play is after. `name` is the system's own, as for `secrets`."""
        return ()

    def outsiders(self, state: State, /) -> Collection[str]:
        """Actors who are no members, and have `plans` here all the same."""
        return ()

    def idle(self, state: State, /) -> Collection[str]:
        """The members in play who will do nothing until they are given a plan."""
        return ()

    def give_plan(self, state: State, table: Table, actor: str, text: str, /) -> None:
        """Give one of the `idle` a plan that is written as one line."""

    def texts(self, state: State, world: World, /) -> Iterable[Written]:
        """The texts in play of the sorts that are suggested, for marking and rewording."""
        return ()

    def sheets(self, state: State, world: World, turn: int, /) -> Iterable[Sheet]:
        """What a GM wants on paper besides the standings: Aims, news, an agenda."""
        return ()

    def roll_tables(self, state: State, world: World, /) -> Iterable[RollTable]:
        return ()

    def roster_rows(self, state: State, world: World, /) -> dict[str, Row]:
        """The roster's columns and extras by actor's id, so that importing them changes nothing."""
        rows, columns = self.rows(state, world), self.roster_of(state).columns
        return {key: {name: row[name] for name in columns} for key, row in rows.items()}

    def take_extras(
        self, state: State, table: Table, actor: str, cells: Mapping[str, str], /
    ) -> None:
        """Read the filled cells of `roster.extras` for one member, without duplicating."""


#: Each registered system, by its kind.
SYSTEMS: dict[str, System[Any]] = {}


def system_for(kind: str) -> System[Any]:
    if kind not in SYSTEMS:
        raise PolitikError(
            f'This campaign uses a rule system, "{kind}", that this politik does not have.'
        )
    return SYSTEMS[kind]


def system_of(instance: SystemInstance) -> System[Any]:
    return system_for(instance.kind)

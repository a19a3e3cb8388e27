"""What a Faction Game remembers. Older Agendas and news are in the journal, not here."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from politik.core.arguments import AnyCase
from politik.core.errors import PolitikError
from politik.core.table import Table
from politik.core.visibility import (
    ActorId,
    Disguised,
    HidesRecord,
    Public,
    Seen,
    ShowsRecord,
    WhollyPublic,
)
from politik.core.voices import argument

#: No house rule raises Power past this, and the players give no more to one roll.
MOST_POWER = 100

Power = Annotated[int, Field(ge=1, le=MOST_POWER)]
Turns = Annotated[int, Field(ge=1, le=1000)]
Status = Literal["active", "destroyed", "faded", "split", "retired"]
Verdict = Literal["success", "tie", "failure"]


@dataclass(frozen=True, slots=True)
class HouseRules:
    max_power: Annotated[Power, Field(title="Most Power")] = 10
    helper_gain_cap: Annotated[bool, Field(title="At most 1 Power a turn from helping")] = False
    tie_bonus: Annotated[int, Field(ge=0, le=20, title="Bonus for each tie")] = 0
    abandon_after: Annotated[
        Annotated[int, Field(ge=1, le=100)] | None, Field(title="Abandon after this many failures")
    ] = None
    roll_agendas: Annotated[bool, Field(title="Roll missing Agendas each turn")] = False
    # The text gives none of these values, so they are politik's own.
    allocation: Annotated[
        Literal["ties", "own", "idle"],
        AnyCase,
        Field(
            title="Allocation policy †",
            description="It spends for a Faction that you leave unallocated. With “ties” it keeps "
            "half for its own Agenda, and with the rest helps friends and hinders enemies. With "
            "“own” it keeps all, and with “idle” it spends nothing. Like all that is marked †, "
            "this is politik's own.",
        ),
    ] = "ties"
    starting_die: Annotated[int, Field(ge=2, le=20, title="Starting Power: die †")] = 4
    starting_bonus: Annotated[int, Field(ge=0, le=20, title="Starting Power: plus †")] = 1
    splinter_power: Annotated[Power, Field(title="A splinter's Power †")] = 1
    step_turns: Annotated[Turns, Field(title="Turns a Step takes †")] = 2
    news_turns: Annotated[Turns, Field(title="Turns that news lasts †")] = 8


@dataclass(slots=True)
class Agenda:
    #: Each Faction's Agendas count from 1.
    number: Disguised[int]
    objective: Public[str]
    obstacle: Public[str] = ""
    scheme: Public[str] = ""
    #: What will be true once it succeeds.
    status_quo: str = ""
    secret: HidesRecord = True
    progress: int = 0
    failures: int = 0
    #: The Factions that helped it in the latest turn.
    helpers: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Result:
    """A Faction's latest roll, kept so that the GM can explain it."""

    agenda: int
    turn: int
    verdict: Verdict
    objective: str
    news: int
    why: str = ""
    fallout: str = ""


@dataclass(slots=True)
class Faction:
    power: Public[int]
    divine: Public[bool] = False
    status: Public[Status] = "active"
    theme: Public[str] = ""
    motivation: Annotated[str, Seen(when="motivation_known")] = ""
    traits: Public[tuple[str, ...]] = ()
    #: Where its news turns up.
    place: str = ""
    agendas_set: Disguised[int] = 0
    #: The number of the Agenda that it achieved last, and how that left things.
    last_achieved: int = 0
    status_quo: str = ""
    result: Result | None = None
    agenda: Public[Agenda | None] = None
    motivation_known: Public[bool] = False

    @property
    def active(self) -> bool:
        return self.status == "active"


@dataclass(frozen=True, slots=True)
class Allocation:
    own: int = 0
    #: Points on others' Agendas: help is positive, hindrance negative.
    others: dict[str, int] = field(default_factory=dict)
    #: True if it stands turn after turn.
    keep: bool = False

    @property
    def spent(self) -> int:
        return self.own + sum(map(abs, self.others.values()))

    def on(self, spender: str, target: str) -> int:
        """The points that its spender puts on one Faction's Agenda."""
        return self.own if target == spender else self.others.get(target, 0)


@dataclass(frozen=True, slots=True)
class News:
    turn: Public[int]
    text: Public[str]
    faction: str | None = None
    place: Public[str] = ""
    seen: ShowsRecord = False
    #: True once the GM has worked on it. It then waits on the board until it is seen.
    written: bool = False
    #: The id of the Timeline whose being known made it seen. It is hidden along with that.
    timeline: str = ""


@dataclass(frozen=True, slots=True)
class TimelineStep:
    text: Public[str]
    turns: Public[int]


@dataclass(frozen=True, slots=True)
class Timeline:
    title: Public[str]
    steps: Public[tuple[TimelineStep, ...]]
    doom: Public[str]
    #: The turn in which the next Step falls due.
    due: Public[int]
    stakes: Public[str] = ""
    figures: Public[tuple[ActorId, ...]] = ()
    done: Public[int] = 0
    status: Public[Literal["running", "stopped", "doomed"]] = "running"
    secret: HidesRecord = True


@dataclass(slots=True)
class Game:
    rules: WhollyPublic[HouseRules]
    factions: Public[dict[ActorId, Faction]] = field(default_factory=dict)
    #: For the coming turn, by Faction or for the players.
    allocations: dict[str, Allocation] = field(default_factory=dict)
    #: The sentiment that recent help and hindrance show: who gave it, then to whom.
    dealings: Disguised[dict[ActorId, dict[ActorId, int]]] = field(default_factory=dict)
    news: Disguised[dict[str, News]] = field(default_factory=dict)
    news_made: Disguised[int] = 0
    timelines: Public[list[Timeline]] = field(default_factory=list)
    #: True in the players' copy, where a missing Agenda may only be a secret one.
    concealed: Disguised[bool] = False

    def mortals(self) -> list[str]:
        """The mortal Factions still in play."""
        return [key for key, each in self.factions.items() if each.active and not each.divine]


def find_faction(game: Game, table: Table, name: str) -> tuple[str, Faction]:
    key = table.find("Faction", name, game.factions)
    return key, game.factions[key]


def find_living(game: Game, table: Table, name: str) -> tuple[str, Faction]:
    key, faction = find_faction(game, table, name)
    if not faction.active:
        raise PolitikError(f"{table.name_of(key)} is out of play ({faction.status}).")
    return key, faction


def within_max_power(game: Game, power: int) -> int:
    if power > game.rules.max_power:
        raise PolitikError(
            f"{argument('power', 'Power')} cannot be {power}. The most is {game.rules.max_power}."
        )
    return power

"""What a Moot remembers."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from politik.core.errors import PolitikError
from politik.core.names import match
from politik.core.visibility import ActorId, Disguised, Public, Seen, WhollyPublic
from .tables import Rules
from .words import PERIODS

#: The periods in a day. A moment is counted in periods, as `State.now` is.
DAY = len(PERIODS)

T = TypeVar("T")
#: Of a stranger, the players know only what the herald announces.
OnceMet = Annotated[T, Seen(when="met")]


@dataclass(slots=True)
class Noble:
    rank: Public[str]
    social: Public[int]
    disposition: Disguised[str]
    player: OnceMet[bool] = False
    chair: Public[bool] = False
    service: OnceMet[str] = ""
    home: Public[str] = ""
    #: True if the dice seated them, and the GM has not made them their own since.
    rolled: Disguised[bool] = False
    met: Public[bool] = True
    active: Public[bool] = True
    #: What they have put into the pool, in quarter points.
    paid: Public[int] = 0
    #: Why every sway fails, if it does.
    lock: OnceMet[str] = ""
    #: The moment until which every sway fails, and until which they cannot be met at all.
    deaf_until: OnceMet[int] = 0
    away_until: OnceMet[int] = 0
    #: How many nobles would follow them into the bloc, and what that does to the price of a bonus.
    followers: OnceMet[int] = 0
    cost_multiplier: OnceMet[int] = 1

    @property
    def points(self) -> int:
        return (self.social - 10) ** 2 if self.social > 10 else 0

    @property
    def seated(self) -> bool:
        return self.active and self.rank != "commoner"

    @property
    def votes(self) -> bool:
        return self.active and not self.chair and self.rank not in ("commoner", "duke")


Stage = Literal[
    "scheduled",
    "seeking support",
    "in committee",
    "ready",
    "with the chair",
    "with the GM",
    "with the Duke",
    "unsupported",
    "passed",
    "failed",
    "granted by the Duke",
]
BEFORE_THE_VOTE = ("scheduled", "seeking support", "in committee", "ready")


@dataclass(slots=True)
class Item:
    kind: Public[str]
    #: The Moot's disposition to it. None in the players' view, unless it is revealed.
    mood: Annotated[int | None, Seen(when="mood_known")]
    stance: Public[str] = "for"
    #: The days of its hearing and of its vote; None until the Moot is convened.
    day: Public[int | None] = None
    vote_day: Public[int | None] = None
    stage: Public[Stage] = "scheduled"
    committee: Public[tuple[ActorId, ...]] = ()
    #: The percentage of the vote on the characters' side, and how many nobles voted.
    share: Public[int | None] = None
    voters: Public[int | None] = None
    #: True if the dice put it on the agenda, and True if the GM chose its day.
    rolled: bool = False
    fixed: bool = False
    mood_known: Public[bool] = False

    @property
    def open(self) -> bool:
        return self.stage in BEFORE_THE_VOTE

    @property
    def unheard(self) -> bool:
        """Whether it should have a committee before its vote, and has none yet."""
        return self.kind != "major" and self.stage in ("scheduled", "seeking support")

    @property
    def adopted(self) -> bool | None:
        if self.open or self.stage in ("with the chair", "with the GM"):
            return None
        return self.stage in ("passed", "granted by the Duke")

    @property
    def verdict(self) -> str:
        return {"passed": "adopted", "failed": "not adopted"}.get(self.stage, self.stage)

    @property
    def won(self) -> bool | None:
        """Whether it went the bloc's way."""
        if self.adopted is None or self.stance == "abstain":
            return None
        return self.adopted == (self.stance == "for")


@dataclass(frozen=True, slots=True)
class SocialEvent:
    title: Public[str]
    kind: Public[str]
    period: Public[int]
    #: None is the Duke, whoever that is.
    host: Public[ActorId | None] = None
    runs_late: Public[bool] = False
    #: Whom an acclamation raises; None leaves it to chance.
    honoree: str | None = None
    #: True if the GM put it on the calendar.
    own: Public[bool] = False


@dataclass(frozen=True, slots=True)
class Day:
    kind: Public[Literal["opening", "business", "submissions", "open", "closing"]]
    events: Public[tuple[SocialEvent, ...]] = ()


@dataclass(slots=True)
class Meeting:
    """A meeting in the present period, with what an event needs in order to undo it."""

    disposition_before: Public[str]
    paid_before: Public[int]
    stage: Public[Literal["waiting", "may sway", "over"]] = "waiting"
    spent: Public[int] = 0
    #: How many the noble led, and those who followed into the bloc, with how they stood before.
    led: Public[int] = 0
    brought: dict[str, tuple[str, int]] = field(default_factory=dict)
    #: True if it was arranged, and so is outside the allowance.
    extra: Public[bool] = False


@dataclass(slots=True)
class Diary:
    """One character's present period."""

    allowance: Public[int | None] = None
    event: Public[SocialEvent | None] = None
    #: True if they came to the event in the period before, and have had its bonus.
    stayed: Public[bool] = False
    meetings: Public[dict[ActorId, Meeting]] = field(default_factory=dict)
    #: The night's meetings at a party that runs late, while its check is still to come.
    earlier: Public[dict[ActorId, Meeting] | None] = None

    def at_event(self) -> dict[str, list[Meeting]]:
        """Each noble's meetings at the present gathering, which may have lasted two periods."""
        found = {key: [each] for key, each in (self.earlier or {}).items()} if self.stayed else {}
        for key, meeting in self.meetings.items():
            found.setdefault(key, []).append(meeting)
        return found

    def pages(self) -> list[dict[str, Meeting]]:
        return [self.meetings] if self.earlier is None else [self.earlier, self.meetings]


@dataclass(frozen=True, slots=True)
class Appointment:
    kind: Public[Literal["duel", "meeting", "party", "liaison"]]
    when: Public[int]
    character: Public[ActorId]
    noble: Public[ActorId | None] = None


@dataclass(frozen=True, slots=True)
class HomeWorld:
    name: str
    #: Its population digit; None if nobody knows it.
    population: Annotated[int, Field(ge=0, le=33)] | None


@dataclass(slots=True)
class State:
    rules: WhollyPublic[Rules]
    nobles: Public[dict[ActorId, Noble]] = field(default_factory=dict)
    items: Public[dict[str, Item]] = field(default_factory=dict)
    #: The schedule; empty until the Moot is convened.
    days: Public[tuple[Day, ...]] = ()
    day: Public[int] = 1
    period: Public[int] = 0
    #: Whether anything has been played today, and whether anyone has been met at this Moot.
    day_begun: Public[bool] = False
    opened: Public[bool] = False
    #: The pool, in quarter points: what the nobles paid, plus the ledger.
    quarters: Disguised[int] = 0
    #: All else that has moved the pool, by heading, in quarter points.
    ledger: Disguised[dict[str, int]] = field(default_factory=dict)
    diaries: Public[dict[ActorId, Diary]] = field(default_factory=dict)
    appointments: Public[tuple[Appointment, ...]] = ()
    crossed_off: Public[tuple[str, ...]] = ()
    #: The title of the item on which the dice were last thrown.
    last_vote: Public[str] = ""
    #: The turn at which each earlier Moot had its first day.
    earlier_starts: Public[tuple[int, ...]] = ()

    def start(self, turn: int) -> int:
        """The turn of this Moot's first day, given the present one."""
        return turn - self.day + 1

    @property
    def now(self) -> int:
        return self.day * DAY + self.period

    @property
    def pool(self) -> int:
        return self.quarters // 4

    @property
    def adjourned(self) -> bool:
        return 0 < len(self.days) < self.day

    @property
    def events_today(self) -> tuple[SocialEvent, ...]:
        return self.days[self.day - 1].events if self.day <= len(self.days) else ()

    def characters(self) -> list[str]:
        return [key for key, noble in self.nobles.items() if noble.player and noble.active]

    def duke(self) -> str | None:
        dukes = (key for key, noble in self.nobles.items() if noble.rank == "duke" and noble.active)
        return next(dukes, None)

    def chair(self) -> str | None:
        chairs = (key for key, noble in self.nobles.items() if noble.chair and noble.active)
        return next(chairs, None)

    def voters(self) -> list[str]:
        return [key for key, noble in self.nobles.items() if noble.votes]

    def bloc(self) -> list[str]:
        """The bloc's voting members."""
        return [
            k for k, noble in self.nobles.items() if noble.disposition == "bloc" and noble.votes
        ]

    def item_named(self, title: str) -> str:
        if not self.items:
            raise PolitikError("The agenda is empty. Convene the Moot, or add an item.")
        return title if title in self.items else match("agenda item", title, self.items)


def moment_text(moment: int) -> str:
    day, period = divmod(moment, DAY)
    return f"the {PERIODS[period]} of day {day}"

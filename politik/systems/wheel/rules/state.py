"""A court as data. What seldom changes is frozen, so that copies are cheap."""

from dataclasses import dataclass, field, fields
from math import inf
from operator import itemgetter
from typing import Annotated, Literal

from politik.core.visibility import (
    ActorId,
    Disguised,
    HidesRecord,
    Public,
    Seen,
    ShowsRecord,
    WhollyPublic,
)
from .house_rules import AimKind, Sphere, Status, WheelRules, modifier

_FIRST = itemgetter(0)
OnceKnown = Annotated[str, Seen(when="known")]
MatterKind = Literal[
    "trial",
    "unrest",
    "lies",
    "revelation",
    "false ally",
    "foreign plot",
    "foreign return",
    "foreign rule",
    "promise",
    "post",
    "exposure",
]


@dataclass(frozen=True, slots=True)
class Aim:
    text: Public[str]
    #: Aims with one key are shared. Empty for a forecast's stand-in, which never is.
    key: Public[str]
    sphere: Public[Sphere | None] = None
    kind: Public[AimKind] = "national"
    secret: HidesRecord = True
    #: How many it takes under the house rule `long_aims`, and how many it has.
    successes: Public[int] = 1
    progress: Public[int] = 0


@dataclass(frozen=True, slots=True)
class Profile:
    """Who a Figure is."""

    position: Public[str] = ""
    desires: OnceKnown = ""
    methods: OnceKnown = ""
    history: OnceKnown = ""
    goal: OnceKnown = ""
    known: Public[bool] = False

    def parts(self) -> dict[str, str]:
        return {it.name: getattr(self, it.name) for it in fields(self) if it.name != "known"}


@dataclass(frozen=True, slots=True)
class Fate:
    how: Public[Literal["fallen", "dead", "retired"]]
    killer: Annotated[ActorId | None, Seen(when="killer_known")] = None
    killer_known: Disguised[bool] = False

    @property
    def is_a_fall(self) -> bool:
        """A death is one. As in the other systems, to retire is not to be ruined."""
        return self.how != "retired"


@dataclass(slots=True)
class Figure:
    #: Influence before temporary losses.
    base: Public[int]
    sphere: Public[Sphere | None]
    #: The true Sentiment toward the players.
    sentiment: Disguised[int]
    claim: Public[bool] = False
    aims: Public[tuple[Aim, ...]] = ()
    #: Influence held back until a verdict.
    held: Public[int] = 0
    #: The Sentiment that a false ally shows.
    mask: int | None = None
    profile: Public[Profile] = Profile()
    fate: Public[Fate | None] = None

    @property
    def active(self) -> bool:
        return self.fate is None

    @property
    def influence(self) -> int:
        return max(1, self.base - self.held) if self.held else self.base

    @property
    def shown_sentiment(self) -> int:
        return self.mask or self.sentiment


@dataclass(frozen=True, slots=True)
class Rumor:
    text: Public[str]
    #: None while the GM has not made up their mind.
    true: Annotated[bool | None, Seen(when="truth_known")] = None
    heard: ShowsRecord = False
    truth_known: Public[bool] = False


@dataclass(frozen=True, slots=True)
class Matter:
    """Something that outlasts the turn in which it began."""

    number: Disguised[int]
    kind: Public[MatterKind]
    turn: Public[int]
    #: Who is at its centre first; then an accuser, or the others in on it. Some may be players.
    actors: Disguised[tuple[ActorId, ...]] = ()
    text: Public[str] = ""
    loss: Public[int] = 0
    #: What the players are short of until it ends.
    party_loss: Public[int] = 0
    #: The turn at whose end its clock runs out.
    due: Public[int | None] = None
    helped: Public[bool] = False
    #: The open decision that settles it. Setting that aside ends the matter.
    decision: int | None = None
    #: True once the GM has revealed what is secret about it.
    known: bool = False


@dataclass(slots=True)
class Court:
    rules: WhollyPublic[WheelRules]
    #: The players' Influence before temporary losses.
    party: Disguised[int]
    figures: Public[dict[ActorId, Figure]] = field(default_factory=dict)
    ruler: Public[ActorId | None] = None
    #: Each Aim's key, and the keys that it conflicts with.
    conflicts: Disguised[dict[str, tuple[str, ...]]] = field(default_factory=dict)
    #: By Figure's id, then letter.
    rumors: Public[dict[ActorId, dict[str, Rumor]]] = field(default_factory=dict)
    #: By title, then letter.
    situations: Public[dict[str, dict[str, Rumor]]] = field(default_factory=dict)
    matters: Disguised[dict[str, Matter]] = field(default_factory=dict)
    matters_opened: Disguised[int] = 0

    @property
    def party_influence(self) -> int:
        left = self.party
        for matter in self.matters.values():
            left -= matter.party_loss
        return max(1, left)

    def active(self) -> list[str]:
        return [key for key, figure in self.figures.items() if figure.fate is None]

    def pecking_order(self) -> tuple[list[str], int, int]:
        """Those with the most Influence, how many subjects outrank the ruler, and out of how many.

        Every turn of every future asks all three, so they are found in one pass.
        """
        throne = self.figures[self.ruler].influence if self.ruler else inf
        leaders: list[str] = []
        most = higher = in_play = 0
        for actor, figure in self.figures.items():
            if figure.fate is None:
                in_play += 1
                score = figure.influence if figure.held else figure.base
                if score > throne:
                    higher += 1
                if score >= most:
                    if score > most:
                        most, leaders = score, []
                    leaders.append(actor)
        return leaders, higher, in_play - 1

    def status(self, actor: str) -> Status:
        if actor == self.ruler:
            return "ruler"
        return "claimant" if self.figures[actor].claim else "subject"

    def is_ally(self, actor: str) -> bool:
        """False for anyone who is no Figure."""
        figure = self.figures.get(actor)
        return figure is not None and modifier(figure.sentiment) >= 2 - self.rules.wide_bands

    def is_enemy(self, actor: str) -> bool:
        return modifier(self.figures[actor].sentiment) <= self.rules.wide_bands - 2

    def allies(self) -> list[str]:
        return [key for key in self.active() if self.is_ally(key)]

    def enemies(self) -> list[str]:
        return [key for key in self.active() if self.is_enemy(key)]

    def teams(self) -> list[list[str]]:
        """Those who act together this turn, in the order of play, each with its roller first."""
        acting = [
            (figure.influence if figure.held else figure.base, [actor], figure.aims[0].key)
            for actor, figure in self.figures.items()
            if figure.aims and figure.fate is None
        ]
        acting.sort(key=_FIRST, reverse=True)
        teams: list[list[str]] = []
        sharing: dict[str, list[str]] = {}
        for _, team, key in acting:
            if not key:
                teams.append(team)
            elif key in sharing:
                sharing[key] += team
            else:
                sharing[key] = team
                teams.append(team)
        return teams

    def set_conflict(self, one: str, other: str, conflict: bool = True) -> None:
        """Make or unmake a conflict between two Aims' keys, both ways."""
        conflicts = dict(self.conflicts)
        for key, rival in ((one, other), (other, one)):
            rivals = set(conflicts.pop(key, ())) - {rival} | ({rival} if conflict else set())
            if rivals:
                conflicts[key] = tuple(sorted(rivals))
        self.conflicts = conflicts

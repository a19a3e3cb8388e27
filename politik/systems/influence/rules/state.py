"""What influence dice remember: organizations, landmarks and the week's board."""

from bisect import bisect_right
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from politik.core.visibility import ActorId, Public, WhollyPublic
from .tables import DICE, Peerage


def _sides(value: object) -> object:
    if isinstance(value, str):
        value = value.strip().casefold().removeprefix("1d").removeprefix("d").removesuffix(".0")
    for sides in DICE:
        if value in (sides, str(sides)):
            return sides
    raise ValueError("Give one of the dice d4, d6, d8, d10 and d12")


def _numbers(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _rising(ladder: tuple[int, ...]) -> tuple[int, ...]:
    if len(ladder) != len(DICE) - 1 or any(low >= high for low, high in pairwise((0, *ladder))):
        raise ValueError("Give four rising headcounts, for the d6, d8, d10 and d12")
    return ladder


Die = Annotated[Literal[4, 6, 8, 10, 12], BeforeValidator(_sides)]
Headcount = Annotated[int, Field(ge=0, le=1_000_000_000)]
Points = Annotated[int, Field(ge=-100_000, le=100_000)]


@dataclass(frozen=True, slots=True)
class InfluenceRules:
    season_weeks: Annotated[int, Field(ge=1, le=104, title="Weeks in a season (politik's own)")] = (
        13
    )
    threshold: Annotated[int, Field(ge=1, le=100, title="Points that move a die")] = 10
    carry_points: Annotated[bool, Field(title="Carry unspent points into the next season")] = False
    success_die: Annotated[int, Field(ge=2, le=100, title="Success die (politik's own)")] = 6
    success_target: Annotated[
        int, Field(ge=1, le=101, title="Succeeds on at least (politik's own)")
    ] = 4
    defender_wins_ties: Annotated[
        bool, Field(title="The defender wins a tied Conflict (politik's own)")
    ] = True
    casualty_dice: Annotated[
        int, Field(ge=1, le=10, title="Size Dice of casualties (politik's own)")
    ] = 1
    size_ladder: Annotated[
        tuple[Headcount, ...],
        Field(description="Members needed for a Size Die of d6, d8, d10 and d12 (politik's own)"),
        BeforeValidator(_numbers),
        AfterValidator(_rising),
    ] = (10, 25, 50, 100)

    def size_die(self, members: int) -> int:
        return DICE[bisect_right(self.size_ladder, members)]

    def usual_members(self, die: int) -> int:
        """The middle of a Size Die's rung, so that the first deserter does not change the die."""
        rungs = (0, *self.size_ladder, 2 * self.size_ladder[-1])
        rung = DICE.index(die)
        return max(1, (rungs[rung] + rungs[rung + 1]) // 2)


@dataclass(frozen=True, slots=True)
class Dealing:
    """The last activity that one organization aimed at another."""

    activity: Public[int]
    success: Public[bool]
    season: Public[int]


@dataclass(slots=True)
class Organization:
    influence: Public[int]
    wealth: Public[int]
    members: Public[int]
    influence_points: Public[int] = 0
    wealth_points: Public[int] = 0
    oppressed: Public[bool] = False
    #: It fell off the bottom of the ladder, and may only attempt Discretion.
    forced_discretion: Public[bool] = False
    active: Public[bool] = True
    dealings: Public[dict[ActorId, Dealing]] = field(default_factory=dict)
    #: Out of play, but not destroyed.
    retired: Public[bool] = False

    @property
    def die(self) -> int:
        """The die that it rolls. Peerage goes by `influence` even while it is oppressed."""
        return DICE[0] if self.oppressed else self.influence


@dataclass(slots=True)
class Action:
    """One organization's line on the week's board."""

    activity: Public[int]
    #: False for forced Discretion, which therefore matches nobody's roll.
    rolled: Public[bool] = True
    success: Public[bool] = False
    target: Public[ActorId | None] = None
    landmark: Public[str | None] = None


@dataclass(slots=True)
class City:
    rules: WhollyPublic[InfluenceRules]
    organizations: Public[dict[ActorId, Organization]] = field(default_factory=dict)
    #: Each landmark's name, and who holds it.
    landmarks: Public[dict[str, ActorId | None]] = field(default_factory=dict)
    #: The week last played. Those who abstained have no line.
    board: Public[dict[ActorId, Action]] = field(default_factory=dict)
    season: Public[int] = 1
    #: Weeks played in this season.
    week: Public[int] = 0

    @property
    def weeks_left(self) -> int:
        return max(1, self.rules.season_weeks - self.week)

    def active(self) -> dict[str, Organization]:
        return {key: each for key, each in self.organizations.items() if each.active}

    def held_by(self, actor: str | None) -> list[str]:
        return [name for name, holder in self.landmarks.items() if holder == actor]

    def ranked(self, toward: Peerage, die: int) -> list[str]:
        """The lessers, the peers or the greaters of an influence die."""
        return [
            key
            for key, other in self.organizations.items()
            if other.active and peerage(other.influence, die) == toward
        ]

    def legal_targets(self, actor: str, toward: Peerage) -> list[str]:
        own = self.organizations[actor].influence
        return [key for key in self.ranked(toward, own) if key != actor]

    def matches(self) -> dict[int, list[str]]:
        """Those who rolled the same number this week, by that number."""
        groups: dict[int, list[str]] = {}
        for key, action in self.board.items():
            if action.rolled:
                groups.setdefault(action.activity, []).append(key)
        return {number: group for number, group in sorted(groups.items()) if len(group) > 1}


def peerage(die: int, own: int) -> Peerage:
    """What the holder of `die` is to the holder of `own`."""
    return "peer" if die == own else "greater" if die > own else "lesser"

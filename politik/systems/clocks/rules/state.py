"""Clocks, factions, and the tracks that the GM has named."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from politik.core.names import fold, match
from politik.core.visibility import ActorId, Disguised, HidesRecord, Public, WhollyPublic
from politik.core.voices import either
from politik.core.world import World

FORTUNE = "fortune"
#: The track that is a faction's feeling toward the party.
STATUS = "status"
MOST_SEGMENTS = 60
MOST_TRACKS = 12
#: These head other columns of a roster, or are other arguments of a call.
_TAKEN = {"name", "faction", "active", "clocks", "notes", "secret", "reason", "again", "rolls"}

Segments = Annotated[int, Field(ge=1, le=MOST_SEGMENTS)]
Filled = Annotated[int, Field(ge=0, le=MOST_SEGMENTS)]
Score = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]


def track_key(name: object) -> object:
    """A track's name as a keyword: "Hold on docks" is hold_on_docks."""
    if not isinstance(name, str):
        return name
    key = fold(name).replace(" ", "_")
    if not re.fullmatch(r"[^\W\d_]\w{0,29}", key):
        raise ValueError("Name a track in at most 30 letters, digits and spaces, such as “tier”")
    if key in _TAKEN or key == "self":
        raise ValueError(f"“{key}” means something else here. Give the track another name")
    return key


TrackName = Annotated[str, BeforeValidator(track_key)]


@dataclass(frozen=True, slots=True)
class Track:
    name: TrackName
    low: Score
    high: Score

    @property
    def words(self) -> str:
        return self.name.replace("_", " ")

    def nearest(self, value: int) -> int:
        return max(self.low, min(self.high, value))


def _is_pair(ends: object) -> bool:
    return isinstance(ends, list | tuple) and len(ends) == 2


def _as_tracks(given: object) -> object:
    """They are typed as a dict, and saved as a list of records."""
    listed = isinstance(given, list | tuple) and given
    if listed and all(isinstance(each, Track | Mapping) for each in listed):
        return given
    if not (isinstance(given, Mapping) and given and all(map(_is_pair, given.values()))):
        raise ValueError(
            either('Give each its lowest and highest, as in {"tier": (0, 6)}', "Give both ends")
        )
    return [{"name": name, "low": low, "high": high} for name, (low, high) in given.items()]


def _sound(tracks: tuple[Track, ...]) -> tuple[Track, ...]:
    if len({each.name for each in tracks}) < len(tracks):
        raise ValueError("Two tracks have the same name")
    for each in tracks:
        if each.low >= each.high:
            raise ValueError(f"The lowest {each.words} must be below the highest")
    return tracks


# A list, since their order counts, and two dicts are equal in any order.
Tracks = Annotated[
    tuple[Track, ...],
    Field(min_length=1, max_length=MOST_TRACKS),
    BeforeValidator(_as_tracks),
    AfterValidator(_sound),
]
TIER = Track("tier", 0, 6)


@dataclass(frozen=True, slots=True)
class ClockRules:
    tracks: Tracks = (TIER,)
    poor_roll: Annotated[Filled, Field(title="Segments on 1–3")] = 1
    fair_roll: Annotated[Filled, Field(title="Segments on 4–5")] = 2
    good_roll: Annotated[Filled, Field(title="Segments on a 6")] = 3
    critical_roll: Annotated[Filled, Field(title="Segments on two sixes")] = 5

    def track(self, name: str) -> Track | None:
        return next((each for each in self.tracks if each.name == name), None)


@dataclass(slots=True)
class Faction:
    tracks: Public[dict[str, int]] = field(default_factory=dict)
    active: Public[bool] = True


@dataclass(frozen=True, slots=True)
class Portent:
    at: Public[int]
    text: Public[str]


@dataclass(slots=True)
class Clock:
    segments: Public[int]
    filled: Public[int] = 0
    owner: Public[ActorId | None] = None
    pace: int | Literal["fortune"] = 0
    #: In order. The players have only those that it has reached.
    portents: Disguised[tuple[Portent, ...]] = ()
    notes: str = ""
    secret: HidesRecord = True
    #: By this a forecast sees a clock that filled and was wound back within one turn.
    times_filled: int = 0

    @property
    def full(self) -> bool:
        return self.filled >= self.segments

    @property
    def left(self) -> int:
        return self.segments - self.filled

    def reached(self) -> tuple[Portent, ...]:
        return tuple(each for each in self.portents if each.at <= self.filled)

    def next_portent(self) -> Portent | None:
        return next((each for each in self.portents if each.at > self.filled), None)

    def stopped(self, world: World) -> bool:
        """True while its owner is dead or retired."""
        return bool(self.owner and world.actors[self.owner].fate)

    def runs(self, world: World) -> bool:
        """True if the coming turn moves it."""
        return bool(self.pace) and self.filled < self.segments and not self.stopped(world)


@dataclass(slots=True)
class City:
    rules: WhollyPublic[ClockRules]
    factions: Public[dict[ActorId, Faction]] = field(default_factory=dict)
    #: By title.
    clocks: Public[dict[str, Clock]] = field(default_factory=dict)

    @property
    def first_track(self) -> Track:
        return self.rules.tracks[0]

    def find(self, title: str) -> tuple[str, Clock]:
        """A clock's title as it is kept, and the clock."""
        title = match("clock", title, self.clocks)
        return title, self.clocks[title]

"""What a rebellion remembers: its affiliations, their orders and who has won."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from politik.core.arguments import AnyCase
from politik.core.names import fold
from politik.core.visibility import ActorId, Public, ShowsRecord, WhollyPublic
from .tables import KINDS, POWERS, Kind, Power, Term

Capital = Annotated[int, Field(ge=-100_000, le=100_000)]
Policy = Annotated[Literal["balanced", "warlike", "peaceful", "rest"], AnyCase]


@dataclass(frozen=True, slots=True)
class RebellionRules:
    max_scale: Annotated[int, Field(ge=1, le=100, title="Highest scale")] = 20
    policy: Annotated[Policy, Field(title="Policy without orders (politik's own)")] = "balanced"
    victory_share: Annotated[
        int,
        Field(
            ge=51,
            le=100,
            title="% of control that wins (politik's own)",
        ),
    ] = 100
    max_modifier: Annotated[int, Field(ge=0, le=100, title="Largest modifier (politik's own)")] = 10
    round_up: Annotated[bool, Field(title="Round the bonus to a check up")] = False
    powers: Annotated[dict[Term, Power], Field(title="The table of powers (politik's own)")] = (
        field(default_factory=POWERS.copy)
    )
    kinds: Annotated[dict[Term, Kind], Field(title="The table of types")] = field(
        default_factory=KINDS.copy
    )


@dataclass(frozen=True, slots=True)
class Order:
    power: Public[str]
    target: Public[ActorId | None] = None
    #: For Restructuring.
    drop: Public[str | None] = None
    take: Public[str | None] = None
    known: ShowsRecord = False


@dataclass(slots=True)
class Affiliation:
    kind: Public[str]
    scale: Public[int]
    capital: Public[int]
    powers: Public[tuple[str, ...]]
    #: Those who name the same side fight together. With none, it is a side of its own.
    side: Public[str] = ""
    outside: Public[bool] = False
    #: Its scale changed at the end of last month.
    consolidating: Public[bool] = False
    #: Added to the next check of its own powers, and then used up.
    modifier: int = 0
    order: Public[Order | None] = None
    #: Capital that the GM has entered for the coming month.
    adjustment: int = 0
    #: The last month in which it did so to each other affiliation. Sabotage went undetected.
    attacked: Public[dict[ActorId, int]] = field(default_factory=dict)
    sabotaged: dict[ActorId, int] = field(default_factory=dict)
    aided: Public[dict[ActorId, int]] = field(default_factory=dict)
    #: Sabotage that the GM has revealed since.
    exposed: Public[dict[ActorId, int]] = field(default_factory=dict)
    #: Out of the war, but not defeated.
    retired: Public[bool] = False

    @property
    def active(self) -> bool:
        return self.scale > 0

    def deeds(self) -> tuple[dict[str, int], ...]:
        return self.attacked, self.sabotaged, self.aided, self.exposed


@dataclass(slots=True)
class War:
    rules: WhollyPublic[RebellionRules]
    affiliations: Public[dict[ActorId, Affiliation]] = field(default_factory=dict)
    month: Public[int] = 0
    #: The winning side, once the GM has called the war.
    victors: Public[tuple[ActorId, ...]] = ()
    #: The side whose lead the GM has been asked about, so that they are asked only once.
    leading: str | None = None

    def active(self) -> dict[str, Affiliation]:
        return {key: each for key, each in self.affiliations.items() if each.scale > 0}

    def side_of(self, actor: str) -> str:
        """A key that those on one side share."""
        side = self.affiliations[actor].side
        return f"side {fold(side)}" if side else actor

    def sides(self) -> dict[str, list[str]]:
        sides: dict[str, list[str]] = {}
        for actor in self.affiliations:
            sides.setdefault(self.side_of(actor), []).append(actor)
        return sides

    def bonus(self, affiliation: Affiliation, check: str) -> int:
        """Half its scale on its type's strong check, and a quarter on the others."""
        part = 2 if self.rules.kinds[affiliation.kind].strong_check == check else 4
        return (affiliation.scale + (part - 1 if self.rules.round_up else 0)) // part

    def lead(self, user: Affiliation, power: Power, target: str | None) -> int:
        """What a check adds to its d20, less what the defender adds or less the difficulty."""
        own = self.bonus(user, power.check) + user.modifier
        if power.aim == "rival" and target:
            return own - self.bonus(self.affiliations[target], power.check)
        return own - power.difficulty

    def scale_step(self, scale: int, capital: int) -> int:
        """What a month's end does to scale."""
        if capital <= 0:
            return -1
        return 1 if capital >= 2 * scale and scale < self.rules.max_scale else 0

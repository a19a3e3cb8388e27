"""The Wheel's numbers, words and house rules."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from politik.core.arguments import AnyCase
from politik.core.errors import PolitikError
from politik.core.names import fold, listed, near_match
from politik.core.voices import either

MOST_INFLUENCE = 18
SPHERE_BONUS = 2
HELPER_BONUS = 1
MOST_BONUS = 5
CONFLICT_PENALTY = -2
STATUS_BONUS = {"subject": 0, "claimant": 3, "ruler": 6}

Sphere = Annotated[Literal["knowledge", "riches", "sway"], AnyCase]
Status = Annotated[Literal["subject", "claimant", "ruler"], AnyCase]
AimKind = Annotated[Literal["national", "personal"], AnyCase]
SPHERES: tuple[Sphere, ...] = ("knowledge", "riches", "sway")

ENEMY, ALLY = 2, 12
#: Each band's middle score, from worst to best.
BANDS = {"enemy": ENEMY, "negative": 4, "neutral": 7, "positive": 10, "ally": ALLY}


def modifier(sentiment: int) -> int:
    """From -2 for an Enemy to +2 for an Ally."""
    return sentiment // 3 - 2


def band(sentiment: int) -> str:
    return list(BANDS)[modifier(sentiment) + 2]


def _from_band(value: object) -> object:
    if not isinstance(value, str) or value.strip().isdigit():
        return value
    if fold(value) not in BANDS:
        raise ValueError(f"Give a score from 2 to 12, or one of: {', '.join(BANDS)}")
    return BANDS[fold(value)]


Score = Annotated[int, Field(ge=ENEMY, le=ALLY), BeforeValidator(_from_band)]
Influence = Annotated[int, Field(ge=1, le=MOST_INFLUENCE)]

TWICE = "roll twice"
#: Each result of the d100, in order, and how many faces it has.
EVENT_FACES = {
    "rumor": 12,
    "gathering": 8,
    "spectacle": 4,
    "tournament": 3,
    "wedding": 3,
    "appointment": 3,
    "dismissal": 3,
    "foreign interference": 3,
    "revelation": 3,
    "death": 3,
    "trial": 3,
    "unrest": 3,
    "assassination": 3,
    "duel": 3,
    "lies": 8,
    "betrayal": 3,
    "request": 8,
    "schism": 3,
    "meeting": 8,
    "proposal": 3,
    TWICE: 10,
}


def event_named(name: str) -> str:
    wanted = fold(name.replace("_", " "))
    if wanted not in EVENT_FACES:
        near = near_match(wanted, EVENT_FACES)
        hint = f'Did you mean "{near}"?' if near else f"The events are {listed(EVENT_FACES)}"
        raise ValueError(f'No event is called "{name}". {hint}')
    return wanted


def _playable(faces: dict[str, int]) -> dict[str, int]:
    if (total := sum(faces.values())) > 100:
        raise ValueError(f"A d100 has 100 faces, and these add up to {total}")
    if faces.get(TWICE, 0) >= 50:
        raise ValueError(f'With 50 faces or more, "{TWICE}" might never end')
    return faces


EventName = Annotated[str, AfterValidator(event_named)]
EventTable = Annotated[dict[EventName, Annotated[int, Field(ge=0)]], AfterValidator(_playable)]


@dataclass(frozen=True, slots=True)
class WheelRules:
    events: Annotated[bool, Field(title="Roll an event each turn")] = True
    target: Annotated[
        int,
        Field(
            ge=2,
            le=17,
            title="Target for an Aim",
            description="At 10, as written, most courts collapse within 20 turns. 8 keeps one up.",
        ),
    ] = 10
    stakes: Annotated[
        int,
        Field(
            ge=0,
            le=MOST_INFLUENCE,
            title="Stakes",
            description="The Influence gained or lost wherever the rules name no amount.",
        ),
    ] = 1
    wide_bands: Annotated[
        bool,
        Field(title="Wide bands", description="Positive counts as an ally, Negative as an enemy."),
    ] = False
    inclusive_rolls: Annotated[
        bool,
        Field(title="Inclusive rolls", description="A d20 that meets its number succeeds."),
    ] = False
    newcomers: Annotated[
        bool, Field(title="Newcomers", description="A new Figure replaces each one who leaves.")
    ] = False
    invitation_turns: Annotated[
        int,
        Field(
            ge=0,
            title="Turns to answer an offer",
            description="An offer then lapses; 0 means never. This rule is politik's own.",
        ),
    ] = 4
    event_table: Annotated[
        EventTable,
        Field(
            title="Event table",
            description="The faces of the d100 for each event, in order. The rest are quiet turns.",
        ),
    ] = field(default_factory=EVENT_FACES.copy)
    long_aims: Annotated[
        bool,
        Field(
            title="Long Aims",
            description="An Aim may take several successes, which fill a clock. "
            "This rule is politik's own.",
        ),
    ] = False
    leverage: Annotated[
        bool,
        Field(
            title="Leverage",
            description="A hold on a Figure, or a debt of theirs, can add to a request. "
            "This rule is politik's own.",
        ),
    ] = False

    def event_at(self, face: int) -> str | None:
        for event, faces in self.event_table.items():
            face -= faces
            if face <= 0:
                return event
        return None

    def is_under(self, face: int, score: int) -> bool:
        return face < score + self.inclusive_rolls

    def is_over(self, total: int, score: int) -> bool:
        return total > score - self.inclusive_rolls


def require_rule(rules: WheelRules, name: Literal["long_aims", "leverage"]) -> None:
    if not getattr(rules, name):
        title = name.replace("_", " ").title()
        how = either(f"with set_rules({name}=True).", "on the “House rules” page.")
        raise PolitikError(f"That needs the house rule “{title}”, which is off. Turn it on {how}")

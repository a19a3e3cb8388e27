"""The Moot's numbers, its house rules, and our stand-ins for the article's four lost tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, get_args

from pydantic import AfterValidator, BeforeValidator, Field

from .words import EventName, FirstDisposition, Mood, RolledRank

SOCIAL_STANDING = {
    "commoner": 7,
    "knight": 11,
    "baronet": 12,
    "baron": 12,
    "marquis": 13,
    "viscount": 14,
    "count": 14,
    "duke": 15,
}
#: Added to a discussion, and to the number of meetings at an event that the noble hosts.
RANK_BONUS = {rank: max(social - 10, 0) for rank, social in SOCIAL_STANDING.items()}
#: Where an acclamation leads.
NEXT_RANK = {
    "knight": "baronet",
    "baronet": "baron",
    "baron": "marquis",
    "marquis": "count",
    "viscount": "count",
}

DISPOSITIONS = ("negative", "unfavorable", "neutral", "favorable", "bloc")
LEVEL = {disposition: level for level, disposition in enumerate(DISPOSITIONS)}
#: A disposition as a sentiment toward the players.
SENTIMENT = {disposition: 50 * level - 100 for disposition, level in LEVEL.items()}
#: What the players' view has for a noble whom they have not met.
UNKNOWN = "unknown"

#: The points that buy +0 to +4 on a throw.
COSTS = (0, 1, 3, 6, 10)
ONE_LEVEL, TWO_LEVELS = 8, 12
#: By period: a character meets 1D divided by this many nobles.
MEETING_DIVISORS = (3, 3, 3, 2, 1, 1)
MILITARY = ("army", "marines", "navy")

#: The locks that events put on a noble. The last can be made favorable, and no more.
RIVAL = "belongs to a rival bloc"
REFUSED = "has flatly refused the bloc"
SPURNED = "was turned down"
PARTIES_ONLY = "is only here for the parties"
EVENT_LOCKS = (RIVAL, REFUSED, SPURNED, PARTIES_ONLY)

COMMITTEE_SEATS = 5
#: From the hearing to the vote. The article gives a review's three days, and none for a submission.
COMMITTEE_DAYS = {"major": 0, "review": 3, "submission": 2}

NOTHING = "nothing special"
EVENTS: tuple[str, ...] = get_args(get_args(EventName)[0])[1:]
TWO_DICE = tuple(range(2, 13))
D66 = tuple(10 * first + second for first in range(1, 7) for second in range(1, 7))


def social_modifier(social: int) -> int:
    return 3 if social >= 13 else 2 if social >= 11 else 1 if social >= 9 else 0


def _spread(table: object, throws: Sequence[int]) -> object:
    """Let a GM write a range of throws, as a printed table does: {"2-8": "knight", ...}."""
    if not isinstance(table, Mapping):
        return table
    spread = {}
    for key, result in table.items():
        low, _, high = str(key).replace("–", "-").partition("-")
        ends = [end.strip() for end in (low, high or low)]
        if not all(end.isdecimal() and int(end) in throws for end in ends):
            raise ValueError(f"The dice cannot show {key}")
        for throw in throws:
            if int(ends[0]) <= throw <= int(ends[1]):
                if throw in spread:
                    raise ValueError(f"It has two results for a throw of {throw}")
                spread[throw] = result
    if missing := [str(throw) for throw in throws if throw not in spread]:
        raise ValueError(f"It has no result for a throw of {', '.join(missing)}")
    return spread


_On2D = BeforeValidator(lambda table: _spread(table, TWO_DICE))
_OnD66 = BeforeValidator(lambda table: _spread(table, D66))
_InOrder = AfterValidator(lambda table: dict(sorted(table.items())))


def _ours(title: str) -> Any:
    return Field(title=title, description="politik's own: the article's table is lost.")


def _on_two_dice(*results: Any) -> dict[int, Any]:
    return dict(zip(TWO_DICE, results, strict=True))


_RANKS = _on_two_dice(*["knight"] * 7, "baron", "baron", "marquis", "count")
_LEANINGS = _on_two_dice(
    *["negative"] * 2, *["unfavorable"] * 2, *["neutral"] * 3, *["favorable"] * 4
)
_MOODS = _on_two_dice(-2, -1, -1, -1, 0, 0, 0, 1, 1, 1, 2)


def _events() -> dict[int, Any]:
    """An even second die is the next event, and an odd one nothing."""
    return {throw: EVENTS[place // 2] if place % 2 else NOTHING for place, throw in enumerate(D66)}


@dataclass(frozen=True, slots=True)
class Rules:
    chair_breaks_ties: Annotated[
        bool, Field(title="A vote of 50% is the chair's to decide, and not the bloc's loss")
    ] = False
    bloc_floor: Annotated[
        bool, Field(title="A vote never falls below the bloc's own share of the voters")
    ] = False
    rank_table: Annotated[dict[int, RolledRank], _On2D, _InOrder, _ours("A noble's rank (2D)")] = (
        field(default_factory=_RANKS.copy)
    )
    disposition_table: Annotated[
        dict[int, FirstDisposition], _On2D, _InOrder, _ours("A noble's disposition (2D)")
    ] = field(default_factory=_LEANINGS.copy)
    item_table: Annotated[
        dict[int, Mood], _On2D, _InOrder, _ours("The Moot's disposition to an item (2D)")
    ] = field(default_factory=_MOODS.copy)
    event_table: Annotated[dict[int, EventName], _OnD66, _InOrder, _ours("Random events (d66)")] = (
        field(default_factory=_events)
    )

"""The table of powers and the table of types. Both are house rules that a GM can edit.

The rule text leans on a book that it does not quote, so every power's numbers are politik's own.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, with_config

from politik.core.arguments import AnyCase, Name
from politik.core.names import fold

CONSOLIDATION, RESTRUCTURING, REST = "consolidation", "restructuring", "rest"
SPECIAL_ORDERS = (CONSOLIDATION, RESTRUCTURING, REST)
POWERS_HELD = 3
RESTRUCTURING_COST = 1
CHECK_DIE = 20
CHECKS = ("violence", "espionage", "negotiation")


def _split(value: object) -> object:
    if not isinstance(value, str):
        return value
    return [part for part in value.replace(";", ",").split(",") if part.strip()]


def _as_term(name: str) -> str:
    return fold(name).replace("’", "'")


Check = Annotated[Literal["violence", "espionage", "negotiation"], AnyCase]
#: A power aimed at a rival is opposed by it. The others must meet their difficulty.
Aim = Annotated[Literal["self", "rival", "friend"], AnyCase]
Amount = Annotated[int, Field(ge=-100, le=100)]
Cost = Annotated[int, Field(ge=0, le=100)]
#: The name of a power or of a type.
Term = Annotated[Name, AfterValidator(_as_term)]
#: A list of powers, or one text with commas.
Terms = Annotated[tuple[Term, ...], BeforeValidator(_split)]


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True, slots=True)
class Power:
    check: Check
    aim: Aim = "self"
    cost: Cost = 0
    difficulty: Amount = 0
    #: On a success: changes to its user's capital and next check, and to its target's.
    capital: Amount = 0
    modifier: Amount = 0
    target_capital: Amount = 0
    target_modifier: Amount = 0
    #: On a failure: changes to its user's capital and next check.
    failure_capital: Amount = 0
    failure_modifier: Amount = 0


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True, slots=True)
class Kind:
    strong_check: Check
    powers: Terms


POWERS = {
    "assassinate": Power(
        "espionage", "rival", 1, target_capital=-5, target_modifier=-4, failure_modifier=-2
    ),
    "beatify": Power("negotiation", difficulty=14, capital=2, modifier=5),
    "craft": Power("negotiation", cost=1, difficulty=7, capital=2, modifier=2),
    "crusade": Power(
        "violence", "rival", 2, capital=3, modifier=2, target_capital=-5, failure_modifier=-2
    ),
    "excommunicate": Power("negotiation", "rival", target_capital=-3, target_modifier=-2),
    "gift": Power("negotiation", "friend", 1, 8, modifier=2, target_capital=3),
    "harvest": Power("negotiation", difficulty=4, capital=1),
    "holiday": Power("negotiation", cost=1, difficulty=10, capital=3, modifier=1),
    "inquisition": Power(
        "espionage", "rival", capital=1, modifier=2, target_capital=-3, failure_capital=-1
    ),
    "law": Power("negotiation", difficulty=12, capital=2, failure_modifier=-1),
    "mint": Power("negotiation", difficulty=12, capital=4, modifier=-2, failure_capital=-2),
    "pariah": Power("negotiation", "rival", target_capital=-1, target_modifier=-6),
    "plague": Power("espionage", "rival", 1, target_capital=-8, failure_capital=-3),
    "plunder": Power("violence", "rival", capital=3, target_capital=-3, failure_capital=-2),
    "raid": Power("violence", "rival", capital=1, target_capital=-2),
    "research": Power("espionage", difficulty=10, capital=1, modifier=4),
    "shadow war": Power("espionage", "rival", 1, capital=2, target_capital=-4),
    "terrorize": Power("violence", "rival", modifier=-1, target_capital=-3, target_modifier=-3),
    "trade": Power("negotiation", difficulty=13, capital=3, failure_capital=-1),
    "war": Power("violence", "rival", 2, capital=4, target_capital=-7, failure_capital=-1),
}


def _kind(strong_check: Check, powers: str) -> Kind:
    return Kind(strong_check, tuple(powers.split(", ")))


KINDS = {
    "business": _kind("negotiation", "craft, gift, harvest, trade"),
    "cabal": _kind(
        "espionage", "assassinate, craft, pariah, raid, research, shadow war, terrorize"
    ),
    "college": _kind("negotiation", "craft, gift, research, trade"),
    "druid circle": _kind(
        "negotiation",
        "assassinate, beatify, craft, excommunicate, holiday, inquisition, plague, raid, "
        "shadow war, terrorize",
    ),
    "fighting company": _kind("violence", "crusade, plunder, raid, terrorize, war"),
    "government": _kind(
        "violence", "assassinate, gift, holiday, law, mint, plunder, raid, terrorize, war"
    ),
    "spy ring": _kind(
        "espionage", "assassinate, pariah, plunder, raid, research, shadow war, terrorize"
    ),
    "temple": _kind(
        "negotiation",
        "assassinate, beatify, craft, crusade, excommunicate, gift, holiday, inquisition, plague",
    ),
    "thieves' guild": _kind(
        "espionage", "assassinate, pariah, plunder, raid, shadow war, terrorize"
    ),
    "tribe": _kind(
        "violence", "craft, crusade, excommunicate, harvest, plague, plunder, raid, terrorize, war"
    ),
}

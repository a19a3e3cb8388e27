"""The Moot's vocabulary, and the other ways in which a GM may type it."""

from collections.abc import Callable, Mapping
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from politik.core.arguments import AnyCase
from politik.core.names import fold

#: Traveller's extended hex digits, in order of value.
EHEX = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ"

PERIODS = ("morning", "early afternoon", "late afternoon", "evening", "night", "late night")
MORNING, EARLY_AFTERNOON, LATE_AFTERNOON, EVENING, NIGHT, LATE_NIGHT = range(6)

MOODS = {
    "very unfavorable": -2,
    "unfavorable": -1,
    "neutral": 0,
    "favorable": 1,
    "very favorable": 2,
}

_OTHER_WORDS = {
    "dame": "knight",
    "sir": "knight",
    "baronetess": "baronet",
    "baroness": "baron",
    "marquess": "marquis",
    "marquise": "marquis",
    "marchioness": "marquis",
    "viscountess": "viscount",
    "countess": "count",
    "contessa": "count",
    "duchess": "duke",
    "block": "bloc",
    "ally": "bloc",
    "enemy": "negative",
    "positive": "favorable",
    "marine": "marines",
    "scout": "scouts",
    "assessment": "review",
}


def _reading(meanings: Mapping[str, object]) -> Callable[[object], object]:
    def read(value: object) -> object:
        if not isinstance(value, str):
            return value
        word = fold(value).replace("favour", "favor")
        return meanings.get(word, word)

    return read


def _mood(value: object) -> object:
    mood = _reading(MOODS)(value)
    if isinstance(mood, str) and not mood.lstrip("+-").isdigit():
        raise ValueError(f"Give a modifier such as -1, or one of: {', '.join(MOODS)}")
    return mood


_Word = BeforeValidator(_reading(_OTHER_WORDS))
_DIGITS = {digit.lower(): value for value, digit in enumerate(EHEX)}

Rank = Annotated[
    Literal["commoner", "knight", "baronet", "baron", "marquis", "viscount", "count", "duke"], _Word
]
RolledRank = Annotated[Literal["knight", "baronet", "baron", "marquis", "viscount", "count"], _Word]
Disposition = Annotated[Literal["negative", "unfavorable", "neutral", "favorable", "bloc"], _Word]
FirstDisposition = Annotated[Literal["negative", "unfavorable", "neutral", "favorable"], _Word]
Social = Annotated[int, Field(ge=0, le=33), BeforeValidator(_reading(_DIGITS))]
Service = Annotated[str, Field(max_length=60), _Word]
#: The Moot's disposition to an item, as the modifier for those who are for it.
Mood = Annotated[int, Field(ge=-9, le=9), BeforeValidator(_mood)]
Kind = Annotated[Literal["major", "review", "submission"], _Word]
Stance = Annotated[Literal["for", "against", "abstain"], AnyCase]
SocialPeriod = Annotated[Literal["evening", "night"], AnyCase]
Gathering = Annotated[
    Literal["party", "ball", "acclamation", "upper house", "lower house", "honors"], AnyCase
]
EventName = Annotated[
    Literal[
        "nothing special",
        "duel",
        "confrontation",
        "personal affairs",
        "crossed up",
        "belongs to somebody else",
        "favorable",
        "heard good things",
        "veteran",
        "upstart",
        "unfavorable",
        "flat refusal",
        "holding court",
        "whispering campaign",
        "just happy to be here",
        "head of a bloc",
        "head of a small bloc",
        "party invitation",
        "french politics",
    ],
    BeforeValidator(_reading({"x": "nothing special", "nothing": "nothing special"})),
]


def mood_word(mood: int) -> str:
    word = min(MOODS, key=lambda each: abs(MOODS[each] - mood))
    return word if MOODS[word] == mood else f"{word} ({mood:+d})"

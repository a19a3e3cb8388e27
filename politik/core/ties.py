"""Ties: how one actor feels about another."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations, product
from typing import Annotated, TypeVar

from pydantic import BeforeValidator, Field

from politik.core.names import fold
from politik.core.visibility import ActorId, HidesRecord, Public

T = TypeVar("T")

SENTIMENT_WORDS = {"enemy": -100, "negative": -50, "neutral": 0, "positive": 50, "ally": 100}
#: The origin of a tie that the GM made. A derived tie's origin is its system's name.
BY_GM = "GM"
#: In a group of up to this many, such as a side, everyone is tied to everyone.
LARGEST_CLIQUE = 30
#: In a larger one, each is tied to those so many places before and after them, in a circle.
CROWD_STRIDES = (1, 4, 13)


def _from_word(value: object) -> object:
    if not isinstance(value, str) or value.strip().lstrip("+-").isdigit():
        return value
    if fold(value) not in SENTIMENT_WORDS:
        raise ValueError(f"Give a number from -100 to 100, or one of: {', '.join(SENTIMENT_WORDS)}")
    return SENTIMENT_WORDS[fold(value)]


Sentiment = Annotated[int, Field(ge=-100, le=100), BeforeValidator(_from_word)]


@dataclass(frozen=True, slots=True)
class Tie:
    source: Public[ActorId]
    target: Public[ActorId]
    sentiment: Public[int]
    label: Public[str] = ""
    secret: HidesRecord = False
    origin: Public[str] = BY_GM
    #: True if it came to light behind a stronger public tie, which it still overrules.
    unmasked: Public[bool] = False

    @property
    def key(self) -> str:
        return tie_key(self.source, self.target, self.label, self.secret)

    @property
    def scope(self) -> str:
        """With its label, this gives its lasting id, which a twin of the other secrecy shares."""
        return f"tie/{self.source}>{self.target}"


class FallbackTie(Tie):
    """A derived tie too slight to overrule the GM: it is dropped where they made their own."""

    __slots__ = ()


def tie_key(source: str, target: str, label: str, secret: bool) -> str:
    return f"{source}>{target}:{'secret' if secret else 'public'}:{fold(label)}"


def pairs_within(group: Sequence[T]) -> Iterator[tuple[T, T]]:
    """Who is tied to whom in a group, both ways. A crowd's ties grow only as fast as it does."""
    if len(group) <= LARGEST_CLIQUE:
        yield from permutations(group, 2)
        return
    for place, actor in enumerate(group):
        for stride in CROWD_STRIDES:
            yield actor, group[place - stride]
            yield group[place - stride], actor


def pairs_between(group: Sequence[T], others: Sequence[T]) -> Iterator[tuple[T, T]]:
    """Who in a group is tied to whom in another. Swapping the two gives the same pairs, swapped."""
    if len(group) * len(others) <= LARGEST_CLIQUE**2:
        yield from product(group, others)
    elif len(group) < len(others):
        yield from ((actor, other) for other, actor in pairs_between(others, group))
    else:
        for place, actor in enumerate(group):
            for facing in sorted({(place + step) % len(others) for step in (-1, 0, 1)}):
                yield actor, others[facing]


def prevailing(ties: Iterable[Tie]) -> Tie:
    """Of the ties in one direction, the one that sets its sentiment."""
    return max(
        ties,
        key=lambda tie: (
            tie.secret,
            tie.unmasked,
            tie.origin == BY_GM,
            abs(tie.sentiment),
            -tie.sentiment,
        ),
    )


def sentiment_word(sentiment: float) -> str:
    return min(SENTIMENT_WORDS, key=lambda word: abs(SENTIMENT_WORDS[word] - sentiment))

"""The part of a throw's luck that all futures share, which is hashed only once."""

from functools import lru_cache
from hashlib import blake2b
from itertools import count as counter
from itertools import product

#: A throw's key in `SystemInstance.rolled`, and its salt.
Salted = tuple[str, int]

MOST_KEPT = 2**16
#: Each roller's first throw for a purpose, by system, turn, purpose and roller. Nested, since
#: that is read three times as fast as a cached function.
FIRST: dict[str, dict[int, dict[str, dict[str, Salted]]]] = {}
_kept = counter(1)


def hashed(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=32).digest())


@lru_cache(maxsize=MOST_KEPT)
def later(system: str, turn: int, roller: str, purpose: str, occurrence: int) -> int:
    return hashed(f"{system}|{turn}|{roller}|{purpose}|{occurrence}")


def of_purpose(system: str, turn: int, purpose: str) -> dict[str, Salted]:
    try:
        return FIRST[system][turn][purpose]
    except KeyError:
        return FIRST.setdefault(system, {}).setdefault(turn, {}).setdefault(purpose, {})


def first(system: str, turn: int, roller: str, purpose: str) -> Salted:
    """For a throw that is not yet in `FIRST`."""
    if next(_kept) % MOST_KEPT == 0:
        FIRST.clear()
    salted = f"{roller}|{purpose}", later.__wrapped__(system, turn, roller, purpose, 1)
    of_purpose(system, turn, purpose)[roller] = salted
    return salted


@lru_cache(maxsize=2**6)
def totals(count: int, sides: int) -> list[int]:
    """The sum of the faces for each remainder of a throw's luck."""
    return [sum(faces) for faces in product(range(1, sides + 1), repeat=count)]


@lru_cache(maxsize=2**10)
def of_options(options: tuple[str, ...]) -> list[int]:
    return [hashed(each) >> 196 | 1 for each in options]

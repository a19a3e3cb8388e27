"""Finding actors and journal entries by what a GM half remembers."""

import unicodedata
from collections.abc import Iterable, Iterator

from politik.core.deferring import deferred
from politik.core.journal import Entry, Mark
from politik.core.names import fold
from politik.core.world import World

with deferred():
    from rapidfuzz import fuzz


NEAR_ENOUGH = 72


def actors_like(world: World, typed: str) -> dict[str, str]:
    """The actors' ids, the likeliest first, each with the name or alias that is like `typed`."""
    wanted = _bare(typed)
    scored = [
        (score, name, key)
        for key, actor in (world.cast().items() if wanted else ())
        for name in (actor.name, *(alias.text for alias in actor.aliases))
        if (score := _likeness(wanted, _bare(name))) >= NEAR_ENOUGH
    ]
    found: dict[str, str] = {}
    for _, name, key in sorted(scored, key=lambda it: (-it[0], fold(it[1]))):
        found.setdefault(key, name)
    return found


def _bare(text: str) -> str:
    """Without accents, which few keyboards have."""
    letters = unicodedata.normalize("NFKD", fold(text))
    return "".join(each for each in letters if not unicodedata.combining(each))


def _likeness(wanted: str, name: str) -> float:
    if wanted in name:
        return 400 if wanted == name else 300 if f" {wanted}" in f" {name}" else 200
    words = name.split()
    return min(max((fuzz.ratio(it, word) for word in words), default=0) for it in wanted.split())


def entries_with(
    world: World, entries: Iterable[tuple[str, Entry]], typed: str
) -> Iterator[tuple[str, Entry]]:
    """Those whose text, working or note holds every word."""
    words = fold(typed).split()
    for key, entry in entries:
        if words:
            text = f"{entry.text(world.name_of)} {world.marks.get(key, Mark()).note}".casefold()
            if not all(word in text for word in words):
                continue
        yield key, entry

"""Blocs: the split that keeps the most friendship inside groups and the most enmity between them.

This is correlation clustering, so the number of blocs comes from the ties. It is found by
moving actors, then whole groups, to where they are liked best, from several fixed starts.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from random import Random

from politik.core.names import fold
from politik.web.web import Pair, Web

#: For each actor or group, the net sentiment between them and each other one.
Feelings = list[dict[int, float]]

#: Starts are fewer on a large web, so that the search looks at about this many ties in all.
SEARCH_EFFORT = 4000
FEWEST_STARTS = 3
MOST_STARTS = 24


def find_blocs(web: Web) -> list[list[str]]:
    """The blocs, largest first, each with its leader first.

    An actor with enemies alone is a bloc of one. An actor with neither friend nor enemy is in none,
    and nor is a place. Both directions count, so a mutual 60 outweighs an unreturned 70.
    """
    web = web.without_places()
    signed = tuple((pair, mean) for pair, mean in web.bonds().items() if mean)
    split = _split(signed)
    bloc_of = bloc_numbers(split)
    goodwill: Counter[str] = Counter()
    for (source, target), ties in web.ties.items():
        if bloc_of.get(source) == bloc_of.get(target):
            goodwill[target] += ties[0].sentiment
    blocs = [_by_rank(web, bloc, goodwill) for bloc in split]
    return sorted(blocs, key=lambda bloc: (-len(bloc), min(map(fold, bloc))))


def bloc_numbers(blocs: Iterable[Iterable[str]]) -> dict[str, int]:
    return {name: number for number, bloc in enumerate(blocs) for name in bloc}


def bloc_title(bloc: list[str]) -> str:
    return f"{bloc[0]}' bloc" if bloc[0].endswith("s") else f"{bloc[0]}'s bloc"


def _by_rank(web: Web, bloc: tuple[str, ...], goodwill: Counter[str]) -> list[str]:
    """The leader is the one with the most power and the most goodwill from the rest."""

    def rank(name: str) -> float:
        return web.actors[name].power + goodwill[name] / (100 * len(bloc))

    return sorted(bloc, key=lambda name: (-rank(name), fold(name)))


@lru_cache(maxsize=32)
def _split(signed: tuple[tuple[Pair, float], ...]) -> tuple[tuple[str, ...], ...]:
    names = sorted({name for pair, _ in signed for name in pair})
    index = {name: number for number, name in enumerate(names)}
    feelings: Feelings = [{} for _ in names]
    for (first, second), mean in signed:
        feelings[index[first]][index[second]] = feelings[index[second]][index[first]] = mean
    starts = min(max(SEARCH_EFFORT // (len(signed) or 1), FEWEST_STARTS), MOST_STARTS)
    best = max(
        (_search(feelings, Random(start), scatter=start % 2 == 1) for start in range(starts)),
        key=lambda groups: _harmony(feelings, groups),
    )
    members = defaultdict(list)
    for name, group in zip(names, best, strict=True):
        members[group].append(name)
    return tuple(map(tuple, members.values()))


def _harmony(feelings: Feelings, groups: list[int]) -> float:
    return sum(
        feeling
        for actor, own in enumerate(feelings)
        for other, feeling in own.items()
        if groups[actor] == groups[other]
    )


def _search(feelings: Feelings, luck: Random, scatter: bool) -> list[int]:
    """Start with everyone alone, or scattered over a few groups, and improve until stuck."""
    groups = [int(luck.random() * 3) if scatter else actor for actor in range(len(feelings))]
    while True:
        _move_to_friends(feelings, groups, luck)
        groups = _joined_by_friendship(feelings, groups)
        merged = list(range(max(groups, default=-1) + 1))
        if not _move_to_friends(_between_groups(feelings, groups), merged, luck):
            return groups
        groups = [merged[group] for group in groups]


def _move_to_friends(feelings: Feelings, groups: list[int], luck: Random) -> bool:
    """Move each to the group that likes them best, or out alone. Says whether anyone moved."""
    waiting = sorted(range(len(feelings)), key=lambda _: luck.random())
    queued = set(waiting)
    unused = max(groups, default=0) + 1
    moved = False
    for actor in waiting:
        queued.remove(actor)
        welcome: dict[int, float] = {unused: 0}
        for other, feeling in feelings[actor].items():
            welcome[groups[other]] = welcome.get(groups[other], 0) + feeling
        best = max(welcome, key=welcome.__getitem__)
        if welcome[best] > welcome.get(groups[actor], 0):
            groups[actor], moved = best, True
            unused += best == unused
            affected = [other for other in feelings[actor] if other not in queued]
            waiting += affected
            queued.update(affected)
    return moved


def _joined_by_friendship(feelings: Feelings, groups: list[int]) -> list[int]:
    """Number the groups from 0, parting any that no chain of friends holds together."""
    parts: dict[int, int] = {}
    count = 0
    for start in range(len(feelings)):
        if start in parts:
            continue
        parts[start] = count
        reached = [start]
        for actor in reached:
            for other, feeling in feelings[actor].items():
                if feeling > 0 and other not in parts and groups[other] == groups[actor]:
                    parts[other] = count
                    reached.append(other)
        count += 1
    return [parts[actor] for actor in range(len(feelings))]


def _between_groups(feelings: Feelings, groups: list[int]) -> Feelings:
    between: Feelings = [{} for _ in range(max(groups, default=-1) + 1)]
    for own, group in zip(feelings, groups, strict=True):
        for other, feeling in own.items():
            if groups[other] != group:
                between[group][groups[other]] = between[group].get(groups[other], 0) + feeling
    return between

"""Story hooks: shapes in the web that a GM can turn into a scene."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from heapq import nlargest
from itertools import combinations

from politik.core.links import IS
from politik.core.names import listed
from politik.web.blocs import bloc_numbers, bloc_title, find_blocs
from politik.web.web import Web

#: Of the many pairs among one actor's friends or enemies, only the best few make hooks.
MOST_PER_ACTOR = 3
MOST_COMPARED = 16
#: Each hook of a kind counts for this much of the one before, so the top of the list is varied.
REPEAT = 0.85


@dataclass(frozen=True, slots=True)
class Hook:
    kind: str
    text: str
    actors: tuple[str, ...]
    #: From 0 to 1: how strong the feelings are, and how much the actors matter.
    score: float
    #: True if it rests on something that the players do not know.
    secret: bool = False


def find_hooks(web: Web) -> list[Hook]:
    """The best first. The fallen, the minor and places are left out."""
    web = web.without_places()
    selves = [{link.source, link.target} for link in web.links if link.words == IS]
    reader = _Reader(web.among([n for n, a in web.actors.items() if a.active and not a.minor]))
    found = [
        *reader.false_faces(),
        *reader.torn_friends(),
        *reader.unreturned_loyalties(),
        *reader.brokers(),
        *reader.common_enemies(),
        *reader.isolated(),
    ]
    seen: Counter[str] = Counter()
    ranked = []
    # One friendship across two blocs makes a broker of either friend. The better one is told.
    told = set()
    for hook in sorted(found, key=lambda hook: -hook.score):
        if any(pair.issubset(hook.actors) for pair in selves):
            continue
        if hook.kind == "broker":
            if frozenset(hook.actors) in told:
                continue
            told.add(frozenset(hook.actors))
        ranked.append(replace(hook, score=hook.score * REPEAT ** seen[hook.kind]))
        seen[hook.kind] += 1
    return sorted(ranked, key=lambda hook: -hook.score)


class _Reader:
    def __init__(self, web: Web) -> None:
        self.web = web
        self.bonds: dict[str, dict[str, float]] = {name: {} for name in web.actors}
        for (first, second), mean in web.pairs().items():
            self.bonds[first][second] = self.bonds[second][first] = mean / 100

    def false_faces(self) -> Iterator[Hook]:
        for (source, target), (truth, *others) in self.web.ties.items():
            shown = self.web.shown_sentiment(source, target) if truth.secret and others else None
            if shown is None or shown * truth.sentiment >= 0:
                continue
            strength = (abs(shown) + abs(truth.sentiment)) / 200
            why = f" ({truth.label})" if truth.label else ""
            if truth.sentiment < 0:
                text = (
                    f"{source} is a friend to {target} in public and a foe in secret{why}. "
                    "When does the mask slip?"
                )
                yield self._hook("secret foe", text, (source, target), 0.5 + strength / 2)
            else:
                text = (
                    f"{source} opposes {target} in public and is a friend in secret{why}. "
                    "Who is the quarrel meant to fool?"
                )
                yield self._hook("secret friend", text, (source, target), 0.4 + strength / 2)

    def torn_friends(self) -> Iterator[Hook]:
        foes = {name: {n for n in bonds if bonds[n] < 0} for name, bonds in self.bonds.items()}
        for name, bonds in self.bonds.items():
            friends = {other for other in bonds if self._likes(name, other) and bonds[other] > 0}
            feuds = [
                ((bonds[first] + bonds[second] - self.bonds[first][second]) / 3, first, second)
                for first in friends
                for second in foes[first] & friends
                if first < second
            ]
            for strength, first, second in nlargest(MOST_PER_ACTOR, feuds):
                text = (
                    f"{name} is a friend of both {first} and {second}, who are enemies. "
                    f"What would force {name} to choose?"
                )
                yield self._hook(
                    "friend of two enemies", text, (name, first, second), strength * 0.9
                )

    def unreturned_loyalties(self) -> Iterator[Hook]:
        for (source, target), ties in self.web.ties.items():
            given, returned = ties[0].sentiment, self.web.sentiment(target, source)
            # The players say for themselves whom they care for.
            unsaid = returned is None and self.web.actors[target].party
            if given < 50 or (returned or 0) > 0 or unsaid:
                continue
            answer = (
                f"who is hostile in return. How long until {source} sees it?"
                if returned
                else f"who gives nothing back. Who might offer {source} more?"
            )
            strength = (given - (returned or 0)) / 200 * (0.7 if returned is None else 1)
            text = f"{source} is loyal to {target}, {answer}"
            yield self._hook("unreturned loyalty", text, (source, target), 0.2 + strength * 0.7)

    def common_enemies(self) -> Iterator[Hook]:
        shared = defaultdict(list)
        for enemy, bonds in self.bonds.items():
            foes = nlargest(
                MOST_COMPARED, (n for n in bonds if bonds[n] < 0), key=lambda n: -bonds[n]
            )
            strangers = [
                (-(bonds[first] + bonds[second]) / 2, first, second)
                for first, second in combinations(sorted(foes), 2)
                if not self.bonds[first].get(second)
            ]
            for strength, first, second in nlargest(MOST_PER_ACTOR, strangers):
                shared[first, second].append((strength, enemy))
        for (first, second), enemies in shared.items():
            strengths, names = zip(*nlargest(MOST_PER_ACTOR, enemies), strict=True)
            text = (
                f"{first} and {second} are both at odds with {listed(names)}, and have not yet "
                "made common cause. Who brings them together?"
            )
            strength = strengths[0] * (0.55 + 0.1 * len(names))
            yield self._hook("common enemy", text, (first, second, *names), strength)

    def brokers(self) -> Iterator[Hook]:
        blocs = find_blocs(self.web)
        bloc_of = bloc_numbers(blocs)
        # For two blocs, those of the first who have a friend in the second.
        bridges: dict[tuple[int, int], set[str]] = defaultdict(set)
        for name, bonds in self.bonds.items():
            for other, bond in bonds.items():
                if bond > 0 and bloc_of[name] != bloc_of[other]:
                    bridges[bloc_of[name], bloc_of[other]].add(name)
        for (home, abroad), names in bridges.items():
            if min(len(blocs[home]), len(blocs[abroad])) < 2:
                continue
            for name in sorted(names):
                bonds = self.bonds[name]
                friends = [n for n in bonds if bonds[n] > 0 and bloc_of[n] == abroad]
                friends = nlargest(MOST_PER_ACTOR, friends, key=bonds.__getitem__)
                own, other = (bloc_title(blocs[each]) for each in (home, abroad))
                place = "leads one bloc" if name == blocs[home][0] else f"stands in {own}"
                way = "its only way" if len(names) == 1 else "a way"
                text = (
                    f"{name} {place}, and is {way} into {other}, through {listed(friends)}. "
                    "What is the price of carrying a message?"
                )
                strength = bonds[friends[0]] * (0.6 + 0.1 * len(friends)) / len(names) ** 0.5
                yield self._hook("broker", text, (name, *friends), strength)

    def isolated(self) -> Iterator[Hook]:
        attached = {name for link in self.web.links for name in (link.source, link.target)}
        for name, bonds in self.bonds.items():
            if any(self._likes(other, name) or bond > 0 for other, bond in bonds.items()):
                continue
            foes = nlargest(MOST_PER_ACTOR, (n for n in bonds if bonds[n]), key=lambda n: -bonds[n])
            if foes:
                text = (
                    f"{name} has no friend, and is at odds with {listed(foes)}. "
                    f"What would {name} pay for an ally?"
                )
                yield self._hook("isolated", text, (name, *foes), 0.4 + 0.1 * len(foes))
            elif not self.web.actors[name].party and name not in attached:
                text = f"{name} has neither friend nor foe. Who comes courting first?"
                yield self._hook("isolated", text, (name,), 0.3)

    def _likes(self, source: str, target: str) -> bool:
        """A feeling that was never entered is taken to match the one that was."""
        own = self.web.sentiment(source, target)
        return ((self.web.sentiment(target, source) or 0) if own is None else own) > 0

    def _hook(self, kind: str, text: str, actors: tuple[str, ...], strength: float) -> Hook:
        nodes = [self.web.actors[name] for name in actors]
        stature = sum(1 if node.party else node.power for node in nodes) / len(nodes)
        secret = any(node.secret for node in nodes) or any(
            ties[0].secret
            for first, second in combinations(actors, 2)
            for pair in [(first, second), (second, first)]
            if (ties := self.web.ties.get(pair))
        )
        return Hook(kind, text, actors, strength * (0.7 + 0.3 * stature), secret)

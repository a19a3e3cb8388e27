"""Story hooks: shapes in the web that a GM can turn into a scene."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from heapq import nlargest
from itertools import combinations

from politik.core.links import IS
from politik.core.names import listed
from politik.story.prose import Named, capital, filled
from politik.story.shape_wordings import WITH_OURS, WORDINGS
from politik.web.blocs import bloc_numbers, bloc_title, find_blocs
from politik.web.web import Web

#: Of the many pairs among one actor's friends or enemies, only the best few make hooks.
MOST_PER_ACTOR = 3
MOST_COMPARED = 16
#: Each hook of a kind counts for this much of the one before, so the top of the list is varied.
REPEAT = 0.85
#: Wordings that are cases of another kind.
_KINDS = {"spurned": "unreturned loyalty", "friendless": "isolated"}


@dataclass(frozen=True, slots=True)
class Shape:
    kind: str
    offer: str
    question: str
    actors: tuple[str, ...]
    #: From 0 to 1: how strong the feelings are, and how much the actors matter.
    score: float
    #: True if it rests on something that the players do not know.
    secret: bool = False

    @property
    def text(self) -> str:
        return f"{self.offer} {self.question}"


def find_shapes(web: Web) -> list[Shape]:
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

    def false_faces(self) -> Iterator[Shape]:
        for (source, target), (truth, *others) in self.web.ties.items():
            shown = self.web.shown_sentiment(source, target) if truth.secret and others else None
            if shown is None or shown * truth.sentiment >= 0:
                continue
            strength = (abs(shown) + abs(truth.sentiment)) / 200
            why = f" ({truth.label})" if truth.label else ""
            if truth.sentiment < 0:
                yield self._hook("secret foe", (source, target), 0.5 + strength / 2, why=why)
            else:
                yield self._hook("secret friend", (source, target), 0.4 + strength / 2, why=why)

    def torn_friends(self) -> Iterator[Shape]:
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
                yield self._hook("friend of two enemies", (name, first, second), strength * 0.9)

    def unreturned_loyalties(self) -> Iterator[Shape]:
        for (source, target), ties in self.web.ties.items():
            given, returned = ties[0].sentiment, self.web.sentiment(target, source)
            # The players say for themselves whom they care for.
            unsaid = returned is None and self.web.actors[target].party
            if given < 50 or (returned or 0) > 0 or unsaid:
                continue
            strength = (given - (returned or 0)) / 200 * (0.7 if returned is None else 1)
            case = "spurned" if returned else "unreturned loyalty"
            yield self._hook(case, (source, target), 0.2 + strength * 0.7)

    def common_enemies(self) -> Iterator[Shape]:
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
            strength = strengths[0] * (0.55 + 0.1 * len(names))
            yield self._hook("common enemy", (first, second, *names), strength, names)

    def brokers(self) -> Iterator[Shape]:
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
                strength = bonds[friends[0]] * (0.6 + 0.1 * len(friends)) / len(names) ** 0.5
                camp = bloc_title(blocs[abroad])
                yield self._hook("broker", (name, *friends), strength, friends, camp=camp)

    def isolated(self) -> Iterator[Shape]:
        attached = {name for link in self.web.links for name in (link.source, link.target)}
        for name, bonds in self.bonds.items():
            if any(self._likes(other, name) or bond > 0 for other, bond in bonds.items()):
                continue
            foes = nlargest(MOST_PER_ACTOR, (n for n in bonds if bonds[n]), key=lambda n: -bonds[n])
            if foes:
                yield self._hook("friendless", (name, *foes), 0.4 + 0.1 * len(foes), foes)
            elif not self.web.actors[name].party and name not in attached:
                yield self._hook("isolated", (name,), 0.3)

    def _likes(self, source: str, target: str) -> bool:
        """A feeling that was never entered is taken to match the one that was."""
        own = self.web.sentiment(source, target)
        return ((self.web.sentiment(target, source) or 0) if own is None else own) > 0

    def _hook(
        self,
        case: str,
        actors: tuple[str, ...],
        strength: float,
        those: Sequence[str] = (),
        **facts: str,
    ) -> Shape:
        nodes = [self.web.actors[name] for name in actors]
        stature = sum(1 if node.party else node.power for node in nodes) / len(nodes)
        secret = any(node.secret for node in nodes) or any(
            ties[0].secret
            for first, second in combinations(actors, 2)
            for pair in [(first, second), (second, first)]
            if (ties := self.web.ties.get(pair))
        )
        named = {node.name: Named(node.name, node.kind == "group") for node in nodes}
        blanks: dict[str, Named | str] = {**dict(zip("abc", named.values(), strict=False)), **facts}
        blanks["those"] = listed(str(named[name]) for name in those)
        is_ours = any(node.party or node.kind == "pc" for node in nodes)
        wording = (WITH_OURS if is_ours else WORDINGS)[case]
        offer, question = (capital(filled(it, blanks)) for it in wording.split(" | "))
        kind = _KINDS.get(case, case)
        return Shape(kind, offer, question, actors, strength * (0.7 + 0.3 * stature), secret)

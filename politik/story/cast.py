"""Who is who, as a story asks: who is close to whom, who matters, and who is near the party."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from politik.core.actors import PARTY_ID
from politik.core.journal import with_names
from politik.core.links import IS, KIN_OF, LEADS, MEMBER_OF, SERVES, TO_A_GROUP, Link
from politik.core.people import fates_of, kinds_of, links_of
from politik.core.ties import BY_GM
from politik.core.world import World
from politik.story.agreement import Agreement
from politik.story.prose import Named
from politik.web.web import Web, web_of

#: The least feeling that makes a friend or a foe.
STRONG = 40
POSSESSIVE = "'s"
_PAST = {"is": "was", "has": "had", "leads": "led", "serves": "served", "owes": "owed"}


class Cast:
    """Everything here goes by id, and comes in an order that follows from names alone."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.web: Web = web_of(world)
        self.kinds = kinds_of(world)
        self.agreement = Agreement(world)
        self.fates = fates_of(world)
        self._nodes = {node.id: node for node in self.web.actors.values()}
        #: How each feels toward each other, and whether that is a secret.
        self.feelings: dict[str, dict[str, tuple[int, bool]]] = defaultdict(dict)
        self._felt: dict[str, dict[str, int]] = defaultdict(dict)
        for (source, target), (tie, *_) in self.web.ties.items():
            first, second = self.web.actors[source].id, self.web.actors[target].id
            self.feelings[first][second] = tie.sentiment, tie.secret
            self._felt[second][first] = tie.sentiment
        name_of = world.name_of
        self.links = sorted(
            links_of(world), key=lambda it: (name_of(it.source), it.words, name_of(it.target))
        )
        self._links: dict[str, list[Link]] = defaultdict(list)
        for link in self.links:
            self._links[link.source].append(link)
            self._links[link.target].append(link)
        self.characters = [key for key in self._nodes if self.kinds[key] == "pc" and self.acts(key)]

    def named(self, actor: str) -> Named:
        return Named(self.world.name_of(actor), self.kinds.get(actor) == "group")

    def in_sentence(self, text: str) -> str:
        """A GM's own text with today's names, and a small "the" before those that have one."""
        text = with_names(text, self.world.name_of)
        for name in self._with_article if " The " in text else ():
            text = text.replace(f" {name}", f" {Named(name)}")
        return text

    @cached_property
    def _with_article(self) -> list[str]:
        return [name for name in self.web.actors if name.startswith("The ")]

    def is_ours(self, actor: str) -> bool:
        """True of the party and its characters."""
        return actor == PARTY_ID or self.kinds.get(actor) == "pc"

    def acts(self, actor: str) -> bool:
        return actor in self._nodes and actor not in self.fates and self.kinds[actor] != "place"

    def can_speak(self, actor: str) -> bool:
        """True of anyone who could come to the party: the fallen too, if they are people."""
        fallen = self.fates.get(actor) == "fallen" and self.kinds.get(actor) == "person"
        return (self.acts(actor) or fallen) and not self.is_ours(actor)

    def patrons(self, among: Iterable[str]) -> list[str]:
        """Those of them who are in play and are the GM's to play."""
        return [it for it in dict.fromkeys(among) if self.acts(it) and not self.is_ours(it)]

    @cached_property
    def notables(self) -> list[str]:
        """The GM's actors in play, the greatest first, without the minor ones."""
        shown = self.patrons(key for key, node in self._nodes.items() if not node.minor)
        return sorted(shown, key=lambda key: -self._nodes[key].power)

    def stature(self, actor: str) -> float:
        """From 0 to 1. The fallen have lost their numbers, and not their name."""
        node = self._nodes.get(actor)
        if node is None or self.is_ours(actor):
            return 0.8
        return 0.05 if node.minor else 0.7 if actor in self.fates else max(0.3, node.power)

    def nearness(self, actor: str) -> float:
        """From 0 to 1: how much the party or one of its characters has to do with an actor."""
        if self.is_ours(actor):
            return 1
        if any(self.is_ours(other) for other, _ in self.linked(actor)):
            return 0.8
        felt = [
            abs(sentiment)
            for other in (PARTY_ID, *self.characters)
            for sentiment in (self.feeling(actor, other), self.feeling(other, actor))
        ]
        return 0.6 * max(felt) / 100

    def feeling(self, source: str, target: str) -> int:
        return self.feelings[source].get(target, (0, False))[0]

    def label(self, source: str, target: str) -> str:
        """The GM's words for the feeling between two, whichever way it runs."""
        pair = self.world.name_of(source), self.world.name_of(target)
        ties = (*self.web.ties.get(pair, ()), *self.web.ties.get((pair[1], pair[0]), ()))
        return next((it.label for it in ties if it.origin == BY_GM), "")

    def friends_of(self, actor: str) -> list[str]:
        felt = self._felt[actor]
        return self.patrons(
            sorted((it for it in felt if felt[it] >= STRONG), key=lambda it: -felt[it])
        )

    def foes_of(self, actor: str) -> list[str]:
        felt = {it: value for it, (value, _) in self.feelings[actor].items()} | self._felt[actor]
        return self.patrons(
            sorted((it for it in felt if felt[it] <= -STRONG), key=felt.__getitem__)
        )

    def linked(self, actor: str, *words: str) -> Iterator[tuple[str, Link]]:
        """Whoever is at the other end of each of an actor's links, with the link."""
        for link in self._links[actor]:
            if not words or link.words in words:
                yield link.target if link.source == actor else link.source, link

    def loyal_to(self, actor: str) -> list[str]:
        """Kin first, then servants, groups, members and friends. No foe is loyal."""
        kin = [other for other, _ in self.linked(actor, KIN_OF)]
        servants = [other for other, link in self.linked(actor, SERVES) if link.target == actor]
        fellows = [other for other, _ in self.linked(actor, *TO_A_GROUP)]
        close = self.patrons([*kin, *servants, *fellows, *self.friends_of(actor)])
        return [each for each in close if self.feeling(each, actor) > -STRONG]

    def bond(self, actor: str, other: str, dead: bool = False) -> str:
        """What `actor` is to `other`, to go between commas: "who serves the Mint"."""
        who, whom = self.named(actor), Named("the victim") if dead else self.named(other)
        gone = any(self.world.actors[each].fate for each in (actor, other))
        fallen = any(each in self.fates for each in (actor, other))
        for each, link in self.linked(actor):
            if each != other or link.words == IS:
                continue
            if link.words == KIN_OF:
                is_role = link.role and link.source == actor and " " not in link.role
                return f"{whom.agreeing(POSSESSIVE)} {link.role if is_role else 'kin'}"
            if link.words == MEMBER_OF and link.target == actor:
                return f"who {'counted' if gone else who.agreeing('counts')} {whom} as a member"
            verb, _, rest = link.verb.partition(" ")
            doer = who if link.source == actor else whom
            # A fall ends a leadership, and no other bond.
            is_over = gone or (fallen and link.words == LEADS)
            verb = _PAST.get(verb, verb) if is_over else verb
            verb = doer.agreeing(verb)
            if doer is who:
                return " ".join(filter(None, ["who", verb, rest, str(whom)]))
            return f"{'which' if who.is_group else 'whom'} {whom} {verb} {rest}".strip()
        feeling = self.feeling(actor, other) or self.feeling(other, actor)
        if abs(feeling) < STRONG:
            return ""
        words = ("friends", "enemies") if who.is_plural else ("a friend", "an enemy")
        return f"{words[feeling < 0]} of {whom}"

    def rests_on_secret(self, actors: Iterable[str]) -> bool:
        among = set(actors)
        return any(
            self.world.actors[actor].secret
            or any(link.secret for other, link in self.linked(actor) if other in among)
            or any(self.feelings[actor].get(other, (0, False))[1] for other in among)
            for actor in among
        )

    def are_one(self, actors: Iterable[str]) -> bool:
        among = set(actors)
        return any(other in among for actor in among for other, _ in self.linked(actor, IS))

"""The web: everyone in a campaign, and every tie that the GM made or that play implies."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from politik.core.actors import PARTY_ID, Actor, Kind
from politik.core.contract import system_of
from politik.core.links import Link
from politik.core.names import fold
from politik.core.people import kinds_of, links_of
from politik.core.ties import BY_GM, FallbackTie, Tie, prevailing, sentiment_word
from politik.core.world import World

Pair = tuple[str, str]

#: The details that size an actor who is in no system, in order of preference.
POWER_DETAILS = ("power", "influence", "tier")
PARTY_POWER = 0.6
#: Being well connected counts for this much at most, when nothing else tells an actor's power.
CONNECTED_POWER = 0.6


@dataclass(frozen=True, slots=True)
class Standing:
    """An actor's place in one system, by its main metric."""

    system: str
    metric: str
    value: float
    #: The value on the system's own scale, from 0 to 1.
    share: float
    active: bool
    minor: bool


@dataclass(frozen=True, slots=True)
class Node:
    #: For saved positions only. It comes from the actor's first name, which may be a secret.
    id: str
    name: str
    #: From 0 to 1.
    power: float
    standings: tuple[Standing, ...]
    secret: bool
    #: Too minor to draw unless asked for.
    minor: bool
    kind: Kind = "person"
    #: The members who are folded into this group.
    folded: tuple[str, ...] = ()
    #: "dead", or the word with which they retired.
    fate: str = ""

    @property
    def party(self) -> bool:
        return self.id == PARTY_ID

    @property
    def active(self) -> bool:
        return any(it.active for it in self.standings) if self.standings else not self.fate


@dataclass(frozen=True, slots=True)
class Web:
    """Actors and ties by name, in the order of the alphabet, whatever the order of entry."""

    actors: dict[str, Node]
    #: Every tie in each direction. The one that sets the sentiment comes first.
    ties: dict[Pair, tuple[Tie, ...]]
    links: tuple[Link, ...] = ()
    #: The links of members who are folded away, each with the two who are drawn at its ends.
    carried: tuple[tuple[Pair, Link], ...] = ()

    def among(self, names: Collection[str]) -> "Web":
        kept = set(names)
        return Web(
            {name: node for name, node in self.actors.items() if name in kept},
            {pair: ties for pair, ties in self.ties.items() if kept.issuperset(pair)},
            tuple(link for link in self.links if link.source in kept and link.target in kept),
            tuple((pair, link) for pair, link in self.carried if kept.issuperset(pair)),
        )

    def without_places(self) -> "Web":
        return self.among([name for name, node in self.actors.items() if node.kind != "place"])

    def every_link(self) -> list[tuple[Pair, Link]]:
        """Each link, with the two between whom it is drawn."""
        return [*(((link.source, link.target), link) for link in self.links), *self.carried]

    def joined(self) -> list[Pair]:
        """Each pair that has a tie or a link."""
        return [*self.ties, *(pair for pair, _ in self.every_link())]

    def attached(self) -> set[str]:
        """Everyone who has a tie or a link."""
        return {name for pair in self.joined() for name in pair}

    def without_minor(self) -> "Web":
        return self.among([name for name, node in self.actors.items() if not node.minor])

    def every_tie(self) -> Iterator[Tie]:
        for ties in self.ties.values():
            yield from ties

    def sentiment(self, source: str, target: str) -> int | None:
        ties = self.ties.get((source, target))
        return ties[0].sentiment if ties else None

    def shown_sentiment(self, source: str, target: str) -> int | None:
        """The sentiment by the public ties alone."""
        public = [tie for tie in self.ties.get((source, target), ()) if not tie.secret]
        return prevailing(public).sentiment if public else None

    def pairs(self) -> dict[Pair, float]:
        """Each tied pair once, with the mean of the directions given."""
        given = defaultdict(list)
        for (source, target), ties in self.ties.items():
            given[min(source, target), max(source, target)].append(ties[0].sentiment)
        return {pair: sum(values) / len(values) for pair, values in given.items()}

    def bonds(self) -> dict[Pair, float]:
        """Each tied pair once, with the mean of both directions. One not given counts as 0."""
        bonds: dict[Pair, float] = defaultdict(float)
        for (source, target), ties in self.ties.items():
            bonds[min(source, target), max(source, target)] += ties[0].sentiment / 2
        return dict(bonds)


def web_of(world: World) -> Web:
    cast = dict(sorted(world.cast().items(), key=lambda item: fold(item[1].name)))
    kinds = kinds_of(world)
    ties = [
        replace(tie, source=source.name, target=target.name, origin=origin)
        for origin, tie in _ties_with_origin(world)
        if (source := cast.get(tie.source)) and (target := cast.get(tie.target))
        if source is not target and (origin == BY_GM or kinds[tie.source] != "place")
    ]
    links = [
        replace(link, source=source.name, target=target.name)
        for link in links_of(world)
        if (source := cast.get(link.source)) and (target := cast.get(link.target))
    ]
    links.sort(key=lambda link: (fold(link.source), fold(link.target), link.words))
    standings = _standings(world)
    by_gm: list[Tie | Link] = [*world.ties.values(), *world.links.values()]
    tied_by_gm = {key for each in by_gm for key in (each.source, each.target)}
    powers = _powers_outside_systems(cast, ties)
    actors = {}
    for key, actor in cast.items():
        own = tuple(standings.get(key, ()))
        shares = [standing.share if standing.active else 0.0 for standing in own]
        power = PARTY_POWER if key == PARTY_ID else max(shares, default=powers[key])
        minor = bool(own) and all(standing.minor for standing in own) and key not in tied_by_gm
        actors[actor.name] = Node(
            key, actor.name, round(power, 3), own, actor.secret, minor, kinds[key], fate=actor.fate
        )
    return Web(actors, by_direction(ties), tuple(links))


def by_direction(ties: Iterable[Tie]) -> dict[Pair, tuple[Tie, ...]]:
    grouped = defaultdict(list)
    for tie in sorted(
        set(ties),
        key=lambda t: (fold(t.source), fold(t.target), t.origin, t.label, t.sentiment, t.secret),
    ):
        grouped[tie.source, tie.target].append(tie)
    return {pair: _prevailing_first(group) for pair, group in grouped.items()}


def _prevailing_first(ties: list[Tie]) -> tuple[Tie, ...]:
    first = prevailing(ties)
    return (first, *(tie for tie in ties if tie is not first))


def tie_text(tie: Tie) -> str:
    """What a tie is and where it came from: "enemy (-100), old feud, secret, from the GM"."""
    origin = "the GM" if tie.origin == BY_GM else tie.origin
    parts = [feeling_text(tie.sentiment), tie.label, "secret" * tie.secret, f"from {origin}"]
    return ", ".join(filter(None, parts))


def feeling_text(sentiment: float) -> str:
    if sentiment == 0:
        return "neutral (0)"
    # A faint feeling is drawn on its side of neutral, so it is named on that side too.
    word = sentiment_word(sentiment if abs(sentiment) > 25 else 50 if sentiment > 0 else -50)
    return f"{word} ({sentiment:+g})"


def _ties_with_origin(world: World) -> Iterator[tuple[str, Tie]]:
    for tie in world.ties.values():
        yield BY_GM, tie
    own = {(tie.source, tie.target) for tie in world.ties.values()}
    for name, instance in world.systems.items():
        for tie in system_of(instance).ties(instance.state):
            if not (isinstance(tie, FallbackTie) and (tie.source, tie.target) in own):
                yield name, tie


def _standings(world: World) -> dict[str, list[Standing]]:
    found = defaultdict(list)
    for name, instance in world.systems.items():
        system = system_of(instance)
        metric, members = system.metrics_of(instance.state)[0], system.members(instance.state)
        values = system.readings(instance.state)[metric.name]
        shares = _shares({key: values.get(key, 0) for key in members}, metric.low, metric.high)
        minor = set(system.background(instance.state))
        for key, member in members.items():
            value, share = values.get(key, 0), shares[key]
            found[key].append(
                Standing(name, metric.title, value, share, member.active, key in minor)
            )
    return found


def _shares(values: Mapping[str, float], low: float | None, high: float | None) -> dict[str, float]:
    bottom = min([low or 0, *values.values()])
    top = max([high or 0, *values.values()])
    return {key: (value - bottom) / (top - bottom or 1) for key, value in values.items()}


def _powers_outside_systems(cast: Mapping[str, Actor], ties: list[Tie]) -> dict[str, float]:
    """Power as the GM wrote it in an actor's details, or else from how many they are tied to."""
    pairs = {frozenset((tie.source, tie.target)) for tie in ties}
    tied = Counter(name for pair in pairs for name in pair)
    connected = _shares({key: tied[actor.name] for key, actor in cast.items()}, 0, None)
    stated = {
        key: power for key, actor in cast.items() if (power := _stated_power(actor)) is not None
    }
    most = CONNECTED_POWER / 2 if stated else CONNECTED_POWER
    return {key: share * most for key, share in connected.items()} | _shares(stated, 0, None)


def _stated_power(actor: Actor) -> float | None:
    details = {fold(label): value for label, value in actor.details.items()}
    for label in POWER_DETAILS:
        value = details.get(label)
        if isinstance(value, int | float) and not isinstance(value, bool):
            return value
    return None

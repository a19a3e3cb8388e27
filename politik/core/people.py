"""What follows from an actor's record, links and systems: their kind, their fate, their groups."""

from collections.abc import Iterable, Iterator

from politik.core.actors import DEAD, PARTY_ID, Kind
from politik.core.contract import system_of
from politik.core.errors import PolitikError
from politik.core.links import IS_IN, MEMBER_OF, TO_A_GROUP, TO_A_PLACE, Link
from politik.core.names import fold, listed
from politik.core.voices import either
from politik.core.world import World


def kinds_of(world: World) -> dict[str, Kind]:
    """Each actor's kind: as the GM gave it, or else as their system or the links to them say."""
    implied: dict[str, Kind] = {PARTY_ID: "group"}
    for instance in world.systems.values():
        system = system_of(instance)
        for key in system.members(instance.state):
            implied.setdefault(key, system.kind_of(instance.state, key))
    for words, kind in _KIND_OF_TARGET:
        for link in world.links.values():
            if link.words in words:
                implied.setdefault(link.target, kind)
    return {key: it.kind or implied.get(key, "person") for key, it in world.cast().items()}


_KIND_OF_TARGET: list[tuple[tuple[str, ...], Kind]] = [(TO_A_GROUP, "group"), (TO_A_PLACE, "place")]


def is_place(world: World, actor: str) -> bool:
    if kind := world.actors[actor].kind:
        return kind == "place"
    held = any(it.target == actor and it.words in TO_A_PLACE for it in world.links.values())
    return held and kinds_of(world)[actor] == "place"


def fates_of(world: World) -> dict[str, str]:
    """Of those who are out of play: dead or retired, or else "fallen" in all their systems."""
    found: dict[str, list[str]] = {}
    for instance in world.systems.values():
        system = system_of(instance)
        for key, member in system.members(instance.state).items():
            fate = "" if member.active else system.fate_of(instance.state, key)
            found.setdefault(key, []).append(fate)
    return {
        key: DEAD if DEAD in fates else fates[0]
        for key, fates in found.items()
        if DEAD in fates or all(fates)
    } | {key: actor.fate for key, actor in world.actors.items() if actor.fate}


def systems_of(world: World, actor: str, active: bool = True) -> list[str]:
    """The systems in which an actor is in play, or else those in which they are out of it."""
    members = {name: system_of(it).members(it.state) for name, it in world.systems.items()}
    return [name for name, its in members.items() if actor in its and its[actor].active == active]


def is_about(world: World, actor: str) -> bool:
    """False for the removed, the dead and the retired."""
    return not (world.actors[actor].removed or world.actors[actor].fate)


def characters(world: World) -> list[str]:
    """The player characters' ids."""
    return [key for key, kind in kinds_of(world).items() if kind == "pc"]


def character_names(world: World) -> dict[str, str]:
    """The player characters' names by id, in the order of the alphabet."""
    named = {key: world.name_of(key) for key in characters(world)}
    return dict(sorted(named.items(), key=lambda pair: fold(pair[1])))


def links_of(world: World) -> list[Link]:
    """The GM's links, and each player character's to the party unless the GM has ruled on that."""
    party = [
        Link(key, MEMBER_OF, PARTY_ID)
        for key in (characters(world) if PARTY_ID in world.cast() else ())
        if not world.actors[key].party_link_by_hand
    ]
    return [*party, *world.links.values()]


def members_by_group(world: World) -> dict[str, list[str]]:
    """A leader is a member."""
    groups: dict[str, dict[str, None]] = {}
    for link in links_of(world):
        if link.words in TO_A_GROUP:
            groups.setdefault(link.target, {})[link.source] = None
    return {group: list(members) for group, members in groups.items()}


def places_around(world: World, actor: str) -> Iterator[str]:
    """Every place that an actor is in, the nearest first."""
    inside: dict[str, list[str]] = {}
    for link in world.links.values():
        if link.words == IS_IN:
            inside.setdefault(link.source, []).append(link.target)
    reached, seen = [actor], set[str]()
    for each in reached:
        for place in inside.get(each, ()):
            if place not in seen:
                seen.add(place)
                reached.append(place)
                yield place


def find_characters(world: World, names: Iterable[str]) -> list[str]:
    """The ids of these player characters."""
    keys, known = list(dict.fromkeys(map(world.find, names))), characters(world)
    for key in keys:
        if key not in known:
            choices = f"Choose from: {listed(map(world.name_of, known))}." if known else ""
            how = either(
                ' Give an actor kind="pc" to make one.', " Make them one in their dossier."
            )
            raise PolitikError(
                f"{world.name_of(key)} is no player character. {choices}".strip()
                + how * (not known)
            )
    if not keys:
        raise PolitikError("Name at least one player character.")
    return keys

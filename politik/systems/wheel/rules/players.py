"""The players at court: the party and its characters, and the leverage that they have."""

from politik.core.actors import PARTY_ID
from politik.core.errors import PolitikError
from politik.core.links import HAS_A_HOLD_ON, OWES, Link
from politik.core.people import characters, find_characters, is_about, members_by_group
from politik.core.world import World

#: What leverage adds to a request, unless the GM says otherwise. A number of our own.
LEVERAGE = 4


def is_player(world: World, actor: str) -> bool:
    return actor == PARTY_ID or actor in characters(world)


def players(world: World) -> dict[str, str]:
    """The names of the party and of the characters in play, by id."""
    living = [key for key in characters(world) if is_about(world, key)]
    return {key: world.name_of(key) for key in (PARTY_ID, *living)}


def find_asker(world: World, name: str | None) -> str:
    if not name or world.lookup(name) == PARTY_ID:
        return PARTY_ID
    (asker,) = find_characters(world, [name])
    if fate := world.actors[asker].fate:
        raise PolitikError(f"{world.name_of(asker)} is out of play ({fate}). Restore them first.")
    return asker


def leverage_over(world: World, figure: str, asker: str) -> dict[str, Link]:
    """The holds and debts that an asker could call in, by name.

    The party has those of all its members. A character has their own, and the party's.
    """
    members = members_by_group(world).get(PARTY_ID, [])
    holders = {asker}
    if asker == PARTY_ID:
        holders.update(member for member in members if is_about(world, member))
    elif asker in members:
        holders.add(PARTY_ID)
    found: dict[str, Link] = {}
    for link in world.links.values():
        if link.words == HAS_A_HOLD_ON and link.target == figure and link.source in holders:
            found.setdefault(link.role or "a hold", link)
        elif link.words == OWES and link.source == figure and link.target in holders:
            found.setdefault(link.role or "a debt", link)
    return found

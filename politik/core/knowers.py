"""Who was told which secret, as `World.known_to` keeps it.

A secret may end, and a later one take its id. Those who knew the first keep what they read of it,
and know nothing of the second. So each secret of one id has a number, its era.
"""

from itertools import count

from politik.core.world import World

#: After the id of a secret that is no more: once for the first of that id, twice for the second.
_ENDED = " (ended)"


def present_era(world: World, secret: str) -> int:
    return next(era for era in count() if secret + _ENDED * (era + 1) not in world.known_to)


def told_of(world: World, secret: str, era: int) -> tuple[str, ...]:
    """Those who still know a secret of some era, by the id that it had at any time."""
    secret = as_merged(world, secret)
    return world.known_to.get(secret + _ENDED * (era + 1), world.known_to.get(secret, ()))


def end_era(world: World, secret: str) -> None:
    if secret in world.known_to:
        world.known_to[secret + _ENDED * (present_era(world, secret) + 1)] = world.known_to.pop(
            secret
        )


def as_merged(world: World, secret: str) -> str:
    """A secret's id holds actors' ids, which a merge changes."""
    for old, actor in world.actors.items():
        if actor.merged_into:
            secret = secret.replace(old, actor.merged_into)
    return secret


def knows_of(world: World, character: str, actor: str) -> bool:
    actor = world.present_self(actor)
    told = world.known_to.get(f"actor/{actor}", ())
    return not world.actors[actor].secret or character in (actor, *told)

"""The campaign's own commands on links."""

from dataclasses import replace
from typing import Annotated

from pydantic import AfterValidator, Field

from politik.core.actors import PARTY_ID
from politik.core.arguments import Name, Text
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.links import IS, IS_IN, KIN_OF, LINK_WORDS, MEMBER_OF, TO_A_PLACE, Link
from politik.core.names import fold, listed, one
from politik.core.people import kinds_of, links_of, places_around
from politik.core.table import Table
from politik.core.world import World

Words = Annotated[
    Name,
    AfterValidator(lambda words: fold(words) if fold(words) in LINK_WORDS else words),
    Field(title="Link"),
]


@command()
def link(
    world: World,
    table: Table,
    source: Name,
    link: Words,
    target: Name,
    role: Text | None = None,
    secret: bool | None = None,
    reason: Text = "",
) -> None:
    """State a fact: `link("Rocco", "member of", "Boatmen", role="oarsman")`.

    politik understands "member of", "leads", "serves", "kin of", "owes", "has a hold on", "holds",
    "is in" and "is". Any other words are kept as they are. A new link is public unless `secret`.
    """
    stated = Link(world.find_or_party(source), link, world.find_or_party(target))
    before = _standing(world, stated, either_way=(IS,))
    known = before or stated
    new = replace(
        known,
        role=known.role if role is None else role,
        secret=known.secret if secret is None else secret,
    )
    if new != before:
        _keep(world, new)
        refuse_impossible(world, new)
        lead = "It comes to light: " if before and before.secret and not new.secret else ""
        _log(table, lead + "{0} {verb} {1}" + (" ({role})." if new.role else "."), new, reason)


@command()
def unlink(
    world: World, table: Table, source: Name, link: Words, target: Name, reason: Text = ""
) -> None:
    """End a link."""
    old = _found(world, source, link, target)
    _keep(world, old)
    del world.links[old.key]
    _log(table, "No longer so: {0} {verb} {1}.", old, reason)


@command()
def reveal_link(
    world: World,
    table: Table,
    source: Name,
    link: Words,
    target: Name,
    secret: bool = False,
    reason: Text = "",
) -> None:
    """Make a secret link known to the players. `secret=True` hides it."""
    old = _found(world, source, link, target)
    names = world.name_of(old.source), old.words, world.name_of(old.target)
    _state_link(world, table, *names, secret=secret, reason=reason)


# The argument `link` hides the function.
_state_link = link


def refuse_impossible(world: World, new: Link) -> None:
    source, target = world.name_of(new.source), world.name_of(new.target)
    if new.source == new.target:
        raise PolitikError(f"{source} cannot have a link to themselves.")
    if new.words in TO_A_PLACE and (kind := _kind_of(world, new.target)) != "place":
        raise PolitikError(
            f"“{new.words}” leads to a place, and {target} is {one(kind)}. "
            "Change their kind, or use other words."
        )
    could_hold = new.words == IS_IN and world.actors[new.source].kind in (None, "place")
    if could_hold and new.source in places_around(world, new.target):
        raise PolitikError(f"{target} is in {source}, so {source} cannot be in {target}.")


def _kind_of(world: World, actor: str) -> str:
    return world.actors[actor].kind or kinds_of(world)[actor]


def _standing(world: World, stated: Link, either_way: tuple[str, ...]) -> Link | None:
    keys = [stated.key]
    if stated.words in either_way:
        keys.append(replace(stated, source=stated.target, target=stated.source).key)
    links = {it.key: it for it in links_of(world)} if stated.target == PARTY_ID else world.links
    return next((links[key] for key in keys if key in links), None)


def _found(world: World, source: str, words: str, target: str) -> Link:
    stated = Link(world.find(source), words, world.find(target))
    if found := _standing(world, stated, either_way=(IS, KIN_OF)):
        return found
    pair = stated.source, stated.target
    others = [f"“{it.words}”" for it in links_of(world) if (it.source, it.target) == pair]
    raise PolitikError(
        f"{world.name_of(pair[0])} has no link “{words}” to {world.name_of(pair[1])}"
        + (f", only {listed(others)}." if others else ".")
    )


def _keep(world: World, new: Link) -> None:
    world.links[new.key] = new
    if (new.words, new.target) == (MEMBER_OF, PARTY_ID):
        world.update_actor(new.source, party_link_by_hand=True)


def _log(table: Table, wording: str, about: Link, reason: str) -> None:
    table.log(
        wording,
        about.source,
        about.target,
        public=not about.secret,
        tells=f"link/{about.key}",
        kind="link",
        reason=reason,
        verb=about.verb,
        role=about.role,
    )

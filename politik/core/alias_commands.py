"""The campaign's own commands on an actor's other names."""

from dataclasses import replace

from politik.core.actors import PARTY, PARTY_ID, Alias
from politik.core.arguments import Name, Text
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.names import fold, match
from politik.core.table import Table
from politik.core.world import World, refuse_reserved


def alias_id(actor: str, alias: str) -> str:
    return f"alias/{actor}/{fold(alias)}"


def refuse_taken(world: World, actor: str, name: str) -> None:
    refuse_reserved(name)
    holder = PARTY_ID if fold(name) == fold(PARTY) else world.lookup(name)
    if holder not in (None, actor):
        by_alias = holder in world.actors and fold(world.name_of(holder)) != fold(name)
        whose = f", as an alias of {world.name_of(holder)}" if holder and by_alias else ""
        raise PolitikError(f'The name "{name}" is taken{whose}. Choose another.')


@command()
def add_alias(
    world: World,
    table: Table,
    name: Name,
    alias: Name,
    secret: bool | None = None,
    reason: Text = "",
) -> None:
    """Give an actor another name, which works wherever theirs does. It may be `secret`."""
    key = world.find(name)
    refuse_taken(world, key, alias)
    aliases = {fold(each.text): each for each in world.actors[key].aliases}
    before = aliases.get(fold(alias))
    new = replace(before or Alias(alias), text=alias)
    new = new if secret is None else replace(new, secret=secret)
    if new != before and fold(alias) != fold(world.name_of(key)):
        world.update_actor(key, aliases=tuple((aliases | {fold(alias): new}).values()))
        table.log(
            "{0} is also known as {alias}.",
            key,
            public=bool(before and before.secret and not new.secret),
            tells=alias_id(key, alias),
            kind="edit",
            reason=reason,
            alias=alias,
        )


@command()
def remove_alias(world: World, table: Table, name: Name, alias: Name, reason: Text = "") -> None:
    """Take one of an actor's other names away."""
    key, text = _held(world, name, alias)
    world.update_actor(
        key, aliases=tuple(it for it in world.actors[key].aliases if it.text != text)
    )
    table.log("{0} is no longer known as {alias}.", key, kind="edit", reason=reason, alias=text)


@command()
def reveal_alias(
    world: World, table: Table, name: Name, alias: Name, secret: bool = False, reason: Text = ""
) -> None:
    """Let the players know who goes by an alias. With `secret=True` it tells them nothing."""
    add_alias(world, table, name, _held(world, name, alias)[1], secret, reason)


def _held(world: World, name: str, alias: str) -> tuple[str, str]:
    key = world.find(name)
    return key, match("alias", alias, (each.text for each in world.actors[key].aliases))

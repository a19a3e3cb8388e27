"""The campaign's own commands on actors and journal entries."""

from typing import Annotated

from pydantic import AllowInfNan, StrictBool, StrictInt

from politik.core.actors import PARTY, PARTY_ID
from politik.core.arguments import Name, OneOrMany, Text
from politik.core.commands import command
from politik.core.contract import system_of
from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.core.system_commands import remove_member
from politik.core.table import Table
from politik.core.world import World, refuse_reserved

Details = dict[Name, StrictBool | StrictInt | Text | Annotated[float, AllowInfNan(False)] | None]


@command(setup=True)
def add_actor(
    world: World,
    table: Table,
    name: Name,
    secret: bool | None = None,
    notes: Text | None = None,
    details: Details | None = None,
) -> None:
    """Add a person or a group. `details` keeps anything else, such as {"seat": "Varn"}."""
    if world.lookup(name):
        edit_actor(world, table, name, secret=secret, notes=notes, details=details)
        return
    key = world.enrol(name)
    _refuse_secret_party(key, secret)
    kept = {label: value for label, value in (details or {}).items() if value is not None}
    world.update_actor(key, secret=bool(secret), notes=notes or "", details=kept)
    table.log("{0} joins the cast.", key, kind="setup")


@command()
def edit_actor(
    world: World,
    table: Table,
    name: Name,
    secret: bool | None = None,
    notes: Text | None = None,
    notes_secret: bool | None = None,
    details: Details | None = None,
    reason: Text = "",
) -> None:
    """Change an actor. `secret=False` reveals them, and `notes_secret=False` their notes."""
    key = world.find(name)
    _refuse_secret_party(key, secret)
    before = world.actors[key]
    for what, value in {"secret": secret, "notes": notes, "notes_secret": notes_secret}.items():
        if value is not None:
            table.changed(key, what.replace("_", " "), getattr(before, what), value)
            world.update_actor(key, **{what: value})
    for label, detail in (details or {}).items():
        table.changed(key, label, before.details.get(label), detail)
    merged = {**before.details, **(details or {})}
    world.update_actor(key, details={k: value for k, value in merged.items() if value is not None})
    if world.actors[key] != before:
        table.log("{0} is edited.", key, kind="edit", reason=reason)


@command()
def reveal_actor(
    world: World, table: Table, name: Name, secret: bool = False, reason: Text = ""
) -> None:
    """Let the players know of a secret actor. `secret=True` hides them."""
    edit_actor(world, table, name, secret=secret, reason=reason)


def _refuse_secret_party(key: str, secret: bool | None) -> None:
    if key == PARTY_ID and secret:
        raise PolitikError("The players cannot be a secret from themselves.")


@command()
def rename(world: World, table: Table, name: Name, new_name: Name, reason: Text = "") -> None:
    key = world.find(name)
    refuse_reserved(new_name)
    taken = fold(new_name) == fold(PARTY) and key != PARTY_ID
    if taken or world.lookup(new_name) not in (None, key):
        raise PolitikError(f'The name "{new_name}" is taken. Choose another.')
    if (old := world.name_of(key)) != new_name:
        world.update_actor(key, name=new_name)
        table.log(
            "{old} is now called {new}.", key, kind="edit", reason=reason, old=old, new=new_name
        )


@command()
def remove_actor(world: World, table: Table, name: Name, reason: Text = "") -> None:
    """Take an actor out of every system, with their ties. The journal still names them."""
    key = world.find(name)
    if key == PARTY_ID and world.systems:
        raise PolitikError("The players' actor cannot be removed while the campaign has a system.")
    table.log("{0} is removed from the campaign.", key, kind="edit", reason=reason)
    for system, instance in list(world.systems.items()):
        if key in system_of(instance).members(instance.state):
            remove_member(world, table, system, name)
    world.ties = {k: tie for k, tie in world.ties.items() if key not in (tie.source, tie.target)}
    world.update_actor(key, removed=True)


@command("add_note", setup=True)
def note(
    world: World,
    table: Table,
    text: Text,
    actors: Annotated[tuple[Name, ...], OneOrMany] = (),
    secret: bool = True,
) -> None:
    """Write an entry of your own in the journal, about some actors or none."""
    if not text:
        raise PolitikError("A note needs some text.")
    table.log("{text}", *map(world.find, actors), public=not secret, kind="note", text=text)

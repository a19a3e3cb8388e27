"""The campaign's own commands on actors."""

from typing import Annotated, Any

from pydantic import AllowInfNan, Field, StrictBool, StrictInt

from politik.core.actors import PARTY, PARTY_ID, Kind
from politik.core.alias_commands import add_alias, refuse_taken, remove_alias
from politik.core.arguments import AnyCase, Name, Names, Text
from politik.core.commands import command
from politik.core.contract import system_of
from politik.core.errors import PolitikError
from politik.core.link_commands import refuse_impossible
from politik.core.names import fold, match
from politik.core.suggestion_commands import follow_rename
from politik.core.system_commands import remove_member
from politik.core.table import Table
from politik.core.world import World

Details = dict[Name, StrictBool | StrictInt | Text | Annotated[float, AllowInfNan(False)] | None]
KindOfActor = Annotated[Kind, AnyCase]
#: A campaign reads the GM's picture, keeps it, and hands the rule its id.
PortraitId = Annotated[str, Field(pattern="^([0-9a-f]{16})?$")]


@command(setup=True, before="kind")
def add_actor(
    world: World,
    table: Table,
    name: Name,
    secret: bool | None = None,
    notes: Text | None = None,
    details: Details | None = None,
    kind: KindOfActor | None = None,
    about: Annotated[Text | None, Field(title="What anyone knows")] = None,
    aliases: Names | None = None,
    portrait: PortraitId | None = None,
) -> None:
    """Add an actor of the `kind` "person", "pc", "group" or "place".

    `about` is what anyone could know, and `notes` are yours. `details` keeps anything else, such
    as {"seat": "Varn"}. An alias works wherever a name does. `portrait` is a picture's file.
    """
    known, key = world.lookup(name), world.enrol(name)
    if not known:
        _refuse_secret_party(key, secret)
        kept = {label: value for label, value in (details or {}).items() if value is not None}
        world.update_actor(key, secret=bool(secret), notes=notes or "", details=kept)
        world.update_actor(key, about=about or "", portrait=portrait or "", kind=kind)
        table.log("{0} joins the cast.", key, kind="setup")
    given: dict[str, Any] = {"kind": kind, "about": about, "portrait": portrait}
    edit_actor(world, table, name, secret=secret, notes=notes, details=details, **given)
    for alias in aliases or ():
        add_alias(world, table, name, alias)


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
    kind: KindOfActor | None = None,
    about: Annotated[Text | None, Field(title="What anyone knows")] = None,
    aliases: Names | None = None,
    portrait: PortraitId | None = None,
    starred: bool | None = None,
) -> None:
    """Change an actor. `secret=False` reveals them, and `notes_secret=False` their notes.

    `aliases` lists them all. A detail of None is removed, and so is a `portrait` of "".
    `decide_all` leaves a `starred` actor to you.
    """
    key = world.find(name)
    _refuse_secret_party(key, secret)
    before = world.actors[key]
    given = {
        "secret": secret,
        "notes": notes,
        "notes_secret": notes_secret,
        "kind": kind,
        "about": about,
    }
    for what, value in given.items():
        if value is not None:
            table.changed(key, what.replace("_", " "), getattr(before, what), value)
            world.update_actor(key, **{what: value})
    for label, detail in (details or {}).items():
        table.changed(key, label, before.details.get(label), detail)
    merged = {**before.details, **(details or {})}
    kept = {label: value for label, value in merged.items() if value is not None}
    shown = {label: it for label, it in before.details_shown.items() if label in kept}
    portrait = before.portrait if portrait is None else portrait
    world.update_actor(key, details=kept, details_shown=shown, portrait=portrait)
    if kind:
        _check_kind(world, table, key, kind)
    if world.actors[key] != before:
        table.log("{0} is edited.", key, kind="edit", reason=reason)
    if starred not in (None, before.starred):
        world.update_actor(key, starred=starred)
        wording = "You will be asked about {0}." if starred else "You take the star off {0}."
        table.log(wording, key, kind="edit", reason=reason)
    if aliases is not None:
        for old in before.aliases:
            if fold(old.text) not in map(fold, aliases):
                remove_alias(world, table, before.name, old.text, reason)
        for alias in aliases:
            add_alias(world, table, before.name, alias, reason=reason)


def _check_kind(world: World, table: Table, key: str, kind: Kind) -> None:
    if key == PARTY_ID and kind != "group":
        raise PolitikError("The party is a group. Add its characters as actors of their own.")
    if kind == "pc":
        world.enrol(PARTY)
    for link in world.links.values():
        if link.target == key:
            refuse_impossible(world, link)
    if kind == "place" and any(tie.source == key for tie in world.ties.values()):
        table.warn(f"A place has no feelings, so the ties of {world.name_of(key)} do not count.")


@command()
def reveal_actor(
    world: World, table: Table, name: Name, secret: bool = False, reason: Text = ""
) -> None:
    """Let the players know of a secret actor. `secret=True` hides them."""
    edit_actor(world, table, name, secret=secret, reason=reason)


@command()
def reveal_notes(
    world: World, table: Table, name: Name, secret: bool = False, reason: Text = ""
) -> None:
    """Let the players read your notes on an actor, not the details. `secret=True` hides them."""
    key = world.find(name)
    actor = world.actors[key]
    shown = {label: actor.shows(label) for label in actor.details}
    edit_actor(world, table, name, notes_secret=secret, reason=reason)
    world.update_actor(
        key, details_shown={it: known for it, known in shown.items() if known == secret}
    )


@command()
def reveal_detail(
    world: World, table: Table, name: Name, detail: Name, secret: bool = False, reason: Text = ""
) -> None:
    """Let the players know one of an actor's details. `secret=True` hides it."""
    key = world.find(name)
    actor = world.actors[key]
    label = detail if detail in actor.details else match("detail", detail, actor.details)
    if actor.shows(label) == secret:
        world.update_actor(key, details_shown=actor.details_shown | {label: not secret})
        wording = "A detail of {0} is " + ("a secret: {label}." if secret else "known: {label}.")
        table.log(wording, key, kind="edit", reason=reason, label=label)


def _refuse_secret_party(key: str, secret: bool | None) -> None:
    if key == PARTY_ID and secret:
        raise PolitikError("The players cannot be a secret from themselves.")


@command()
def rename(world: World, table: Table, name: Name, new_name: Name, reason: Text = "") -> None:
    key = world.find(name)
    refuse_taken(world, key, new_name)
    if (old := world.name_of(key)) != new_name:
        rest = tuple(it for it in world.actors[key].aliases if fold(it.text) != fold(new_name))
        world.update_actor(key, name=new_name, aliases=rest)
        table.log(
            "{old} is now called {new}.", key, kind="edit", reason=reason, old=old, new=new_name
        )
        follow_rename(world, key, old)
        for system, instance in list(world.systems.items()):
            system_of(instance).renamed(table.open(system), table, key, old)


@command()
def remove_actor(world: World, table: Table, name: Name, reason: Text = "") -> None:
    """Take an actor out of every system, with their ties and links. The journal keeps them."""
    key = world.find(name)
    if key == PARTY_ID and world.systems:
        raise PolitikError("The players' actor cannot be removed while the campaign has a system.")
    table.log("{0} is removed from the campaign.", key, kind="edit", reason=reason)
    for system, instance in list(world.systems.items()):
        if key in system_of(instance).members(instance.state):
            remove_member(world, table, system, name)
        system_of(instance).removed(table.open(system), table, key)
    world.ties = {k: tie for k, tie in world.ties.items() if key not in (tie.source, tie.target)}
    world.links = {k: it for k, it in world.links.items() if key not in (it.source, it.target)}
    world.killings = {k: it for k, it in world.killings.items() if key not in (k, it.killer)}
    world.update_actor(key, removed=True)

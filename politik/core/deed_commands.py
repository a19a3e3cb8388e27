"""The campaign's own commands for what the players do."""

from typing import Annotated

from pydantic import Field

from politik.core import deeds
from politik.core.actors import DEAD, PARTY_ID
from politik.core.arguments import Name, Text
from politik.core.commands import command
from politik.core.effects import Steps
from politik.core.errors import PolitikError
from politik.core.killings import killing_of, note_killer, reveal_killer
from politik.core.names import fold, listed, match
from politik.core.people import systems_of
from politik.core.table import Table, system_named
from politik.core.tie_commands import feeling_pairs
from politik.core.ties import Sentiment, Tie
from politik.core.voices import either
from politik.core.world import World


def mortal(world: World, name: str) -> str:
    """The id of an actor who can leave play."""
    if (actor := world.find_or_party(name)) == PARTY_ID:
        raise PolitikError("The party as a whole stays in play. Name one of its characters.")
    return actor


def refuse_as_fate(fate: str) -> None:
    if fold(fate) == DEAD:
        raise PolitikError("For a death, " + either("use kill.", "choose “kill”."))


@command()
def kill(
    world: World,
    table: Table,
    name: Name,
    by: Name | None = None,
    reason: Text = "",
    killer_known: Annotated[bool, Field(title="The world knows who did it")] = False,
) -> None:
    """An actor dies, in every system: `kill("Duke Orrin", by="Nico", reason="poisoned wine")`.

    `by` is any actor, or `pk.PARTY`. They stay secret from all but themselves, unless
    `killer_known`. For one who is dead already, it names the killer.
    """
    victim, killer = mortal(world, name), world.find_or_party(by) if by else None
    if killer == victim:
        raise PolitikError(f"For a death by their own hand, name no killer of {name}.")
    if world.actors[victim].fate != DEAD:
        deeds.kill(table, victim, killer, reason)
    elif killer:
        _name_killer(table, victim, killer, reason)
    if killer_known:
        if not killing_of(world, victim):
            raise PolitikError("Name the killer whom the world is to know of.")
        with deeds.following(table):
            reveal_killer(world, table, name)


def _name_killer(table: Table, victim: str, killer: str, reason: str) -> None:
    if not (killing := killing_of(table.world, victim)):
        note_killer(table.world, victim, killer)
        deeds.log_deed(table, "It was {1} who killed {0}.", False, victim, killer, reason)
    elif killing.killer != killer:
        name, earlier = table.name_of(victim), table.name_of(killing.killer)
        raise PolitikError(f"{name} is dead already, at the hand of {earlier}. Restore them first.")


@command()
def retire(
    world: World,
    table: Table,
    name: Name,
    fate: Name = "retired",
    reason: Text = "",
    by: Name | None = None,
) -> None:
    """An actor leaves every system alive: `retire("Dame Quill", "exiled")`."""
    actor = mortal(world, name)
    refuse_as_fate(fate)
    if world.actors[actor].fate == DEAD:
        raise PolitikError(f"{world.name_of(actor)} is dead. Restore them first.")
    if world.actors[actor].fate != fate:
        deeds.retire(table, actor, fate, reason, world.find_or_party(by) if by else None)


@command()
def restore(
    world: World, table: Table, name: Name, reason: Text = "", by: Name | None = None
) -> None:
    """Bring back an actor who died, retired or fell.

    One who died or retired has their old standing. A lost throne or lead stays lost.
    """
    actor = world.find(name)
    if world.actors[actor].fate or systems_of(world, actor, active=False):
        deeds.restore(table, actor, reason, world.find_or_party(by) if by else None)
        if out := systems_of(world, actor, active=False):
            table.warn(
                f"{table.mention(actor)} had fallen in {listed(out)} before that, and is still "
                "out of play there. To undo that too, restore them again."
            )


@command()
def shift(
    world: World,
    table: Table,
    name: Name,
    steps: Steps,
    by: Name | None = None,
    reason: Text = "",
    system: Name | None = None,
) -> None:
    """Strengthen an actor, or weaken them: `shift("Bardi Bank", -2, by=pk.PARTY)`.

    A step is 1 Influence in the Wheel, 1 Power, 1 Influence point, 1 capital, or 1 on the first
    track of Clocks, in each system where they play, or in the one `system` that you name.
    """
    actor, doer = world.find_or_party(name), world.find_or_party(by) if by else None
    name, systems = world.name_of(actor), deeds.shiftable(world, actor)
    if fate := world.actors[actor].fate:
        raise PolitikError(f"{name} is out of play ({fate}). Restore them first.")
    if system:
        if (system := system_named(world, system)) not in systems:
            where = f" They have one in {listed(systems)}." if systems else ""
            raise PolitikError(f"{name} has no standing to shift in {system}.{where}")
        systems = [system]
    if not systems:
        table.warn(f"{name} has no standing in any system, so no number moves. It is on record.")
    deeds.shift(table, actor, steps, systems, doer, reason)


@command()
def set_feeling(
    world: World,
    table: Table,
    source: Name,
    target: Name,
    sentiment: Sentiment,
    reason: Text = "",
    mutual: bool = False,
    secret: bool = False,
    label: Text = "",
) -> None:
    """From now on, one actor feels so about another: `set_feeling("Orrin", pk.PARTY, "enemy")`.

    It replaces your other ties of that secrecy in that direction. Toward the party it also sets
    the Wheel's Sentiment and a noble's disposition.
    """
    for pair in feeling_pairs(world, source, target, mutual):
        deeds.feel(table, Tie(*pair, sentiment, label, secret), reason)


@command()
def tick(world: World, table: Table, clock: Name, segments: Steps = 1, reason: Text = "") -> None:
    """Fill a clock of any system, or with a negative number empty it."""
    deeds.tick(table, match("clock", clock, deeds.clocks_of(world)), segments, reason)

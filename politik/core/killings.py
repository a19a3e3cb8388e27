"""Who killed whom, and whether that is known."""

from dataclasses import replace

from politik.core.actors import PARTY_ID, Killing
from politik.core.arguments import Name, Text
from politik.core.commands import command
from politik.core.contract import system_of
from politik.core.errors import PolitikError
from politik.core.happenings import IS_UNMASKED
from politik.core.table import Table
from politik.core.world import World


def killer_id(victim: str) -> str:
    return f"killer/{victim}"


def note_killer(world: World, victim: str, killer: str) -> None:
    """A killing starts unknown to the world. The party knows its own."""
    world.killings[victim] = Killing(killer, secret=killer != PARTY_ID)


def killing_of(world: World, victim: str) -> Killing | None:
    kept = (system_of(it).killing_of(it.state, victim) for it in world.systems.values())
    return world.killings.get(victim) or next(filter(None, kept), None)


@command()
def reveal_killer(
    world: World, table: Table, name: Name, secret: bool = False, reason: Text = ""
) -> None:
    """Let the world, and so the players, know who killed an actor. `secret=True` hides it."""
    victim = world.find(name)
    if victim in world.killings:
        return set_killer_known(table, victim, not secret, reason)
    for key, instance in world.systems.items():
        if (system := system_of(instance)).killing_of(instance.state, victim):
            system.commands["reveal_killer"].run(table.open(key), table, name, secret, reason)
            return None
    raise PolitikError(f"Nobody killed {world.name_of(victim)}.")


def set_killer_known(table: Table, victim: str, known: bool, reason: str = "") -> None:
    killing = table.world.killings[victim]
    if killing.known == known:
        return
    secret = not known and killing.killer != PARTY_ID
    table.world.killings[victim] = replace(killing, known=known, secret=secret)
    if known:
        table.happen(IS_UNMASKED, killing.killer, victim)
        if table.world.actors[killing.killer].secret:
            table.warn(
                f"{table.mention(killing.killer)} is a secret actor, so the players learn nothing "
                "of this until you reveal them."
            )
    table.log(
        "It is known that {1} killed {0}." if known else "That {1} killed {0} is a secret again.",
        victim,
        killing.killer,
        public=known,
        kind="killer",
        reason=reason,
        tells=killer_id(victim),
    )

"""A rebellion's secrets: the coming month's orders, and who was behind an act of sabotage."""

from collections.abc import Iterator
from dataclasses import replace

from politik.core.announcing import announce
from politik.core.arguments import Name, Text
from politik.core.commands import command
from politik.core.declarations import Secret, Switch, Topic
from politik.core.errors import PolitikError
from politik.core.journal import fill
from politik.core.table import Table
from politik.core.world import World
from .orders import described, order_wording
from .state import Order, War

ORDERS, SABOTAGE = Topic("Orders"), Topic("Sabotage", "twist")
_STRUCK = "It was {0} that struck at {1} in month {month}."


def declared(war: War, world: World, system: str) -> Iterator[Secret]:
    for actor, each in war.affiliations.items():
        name = world.name_of(actor)
        if given := each.order:
            about = _parties(actor, given)
            yield Secret(
                _order_id(system, war, actor, given),
                fill(order_wording(given), about, {"order": described(given)}, world.name_of),
                about,
                given.known,
                Switch(reveal_order, {"name": name}),
                topic=ORDERS,
            )
        for deeds, known in ((each.sabotaged, False), (each.exposed, True)):
            for target, month in deeds.items():
                yield Secret(
                    _sabotage_id(system, actor, target, month),
                    fill(_STRUCK, (actor, target), {"month": month}, world.name_of),
                    (actor, target),
                    known,
                    Switch(reveal_sabotage, {"name": name, "target": world.name_of(target)}),
                    topic=SABOTAGE,
                )


def _parties(actor: str, given: Order) -> tuple[str, ...]:
    return (actor, given.target) if given.target else (actor,)


def _order_id(system: str, war: War, actor: str, given: Order) -> str:
    """Another order is another secret."""
    return f"{system}/order/{actor}/{war.month}/{described(given)}/{given.target or ''}"


def _sabotage_id(system: str, actor: str, target: str, month: int) -> str:
    return f"{system}/sabotage/{actor}>{target}/{month}"


@command()
def reveal_order(
    war: War, table: Table, name: Name, secret: bool = False, reason: Text = ""
) -> None:
    """Let the players know an affiliation's order for the coming month. `secret=True` hides it."""
    actor = table.find("affiliation", name, war.affiliations)
    if (given := war.affiliations[actor].order) is None:
        raise PolitikError(f"{table.name_of(actor)} has no order for the coming month.")
    if given.known == secret:
        war.affiliations[actor].order = replace(given, known=not secret)
        tells, about = _order_id(table.system, war, actor, given), _parties(actor, given)
        announce(table, secret, tells, order_wording(given), reason, *about, order=described(given))


@command()
def reveal_sabotage(
    war: War, table: Table, name: Name, target: Name, secret: bool = False, reason: Text = ""
) -> None:
    """Let the players know who last struck unseen at a `target`. `secret=True` hides it."""
    actor, victim = (table.find("affiliation", it, war.affiliations) for it in (name, target))
    each = war.affiliations[actor]
    old, new = (each.exposed, each.sabotaged) if secret else (each.sabotaged, each.exposed)
    if victim in old:
        month = old.pop(victim)
        new[victim] = max(month, new.get(victim, 0))
        tells = _sabotage_id(table.system, actor, victim, month)
        announce(table, secret, tells, _STRUCK, reason, actor, victim, month=month)
    elif victim not in new:
        raise PolitikError(
            f"{table.name_of(actor)} has not struck unseen at {table.name_of(victim)} of late."
        )

"""The GM's orders for the coming month."""

from dataclasses import replace

from politik.core.arguments import Name, Text
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.names import listed, match
from politik.core.table import Table
from politik.core.voices import either
from .state import Affiliation, Capital, Order, War
from .tables import CONSOLIDATION, REST, RESTRUCTURING, RESTRUCTURING_COST, SPECIAL_ORDERS, Term

_VERBS = {"consolidate": CONSOLIDATION, "restructure": RESTRUCTURING}


def find_active(war: War, table: Table, name: str) -> str:
    actor = table.find("affiliation", name, war.affiliations)
    if not war.affiliations[actor].active:
        raise PolitikError(
            f"{table.name_of(actor)} is defeated. To bring it back, give it a scale "
            + either("with edit().", "under “Change an affiliation”.")
        )
    return actor


@command()
def order(
    war: War,
    table: Table,
    name: Name,
    power: Term,
    target: Name | None = None,
    drop: Term | None = None,
    take: Term | None = None,
) -> None:
    """Order a power for the coming month, "rest", or "restructuring" with `drop` and `take`.

    The policy chooses for those with no order, and picks any target that you leave out.
    """
    actor = find_active(war, table, name)
    affiliation, name = war.affiliations[actor], table.name_of(actor)
    if power not in war.rules.powers:
        power = match("power", _VERBS.get(power, power), [*war.rules.powers, *SPECIAL_ORDERS])
    if affiliation.consolidating and power in (CONSOLIDATION, REST):
        table.warn(f"{name} spends the coming month on Consolidation, which needs no order.")
        return
    aimed = find_active(war, table, target) if target else None
    takes_target = power in war.rules.powers and war.rules.powers[power].aim != "self"
    if aimed and not takes_target:
        table.warn(f"The power {power} takes no target, so {table.name_of(aimed)} is left out.")
        aimed = None
    given = Order(power, aimed, drop, take)
    if problem := obstacle(war, actor, given):
        raise PolitikError(f"{name} {problem}")
    cost = cost_of(war, given)
    if cost and affiliation.capital - cost <= 0:
        table.warn(
            f"That leaves {name} with {affiliation.capital - cost} capital. "
            "Unless it gains some this month, its scale will fall."
        )
    if given != (affiliation.order and replace(affiliation.order, known=False)):
        affiliation.order = given
        wording = order_wording(given)
        table.log(wording, actor, *([aimed] if aimed else []), kind="order", order=described(given))


def order_wording(given: Order) -> str:
    return "{0} is ordered: {order}" + (", aimed at {1}." if given.target else ".")


def cost_of(war: War, given: Order) -> int:
    if given.power in SPECIAL_ORDERS:
        return RESTRUCTURING_COST if given.power == RESTRUCTURING else 0
    return war.rules.powers[given.power].cost


def described(given: Order) -> str:
    """An order in words, without its target."""
    return f"{given.power} ({given.drop} for {given.take})" if given.take else given.power


def obstacle(war: War, actor: str, given: Order) -> str | None:
    """Why an order cannot be carried out, worded to follow the affiliation's name."""
    affiliation = war.affiliations[actor]
    if not affiliation.active:
        return "is defeated."
    if affiliation.consolidating:
        return "changed scale last month, so it must spend this one on Consolidation."
    if given.power == CONSOLIDATION:
        return "can use Consolidation only in the month after its scale has changed."
    if given.power == RESTRUCTURING:
        return _obstacle_to_restructuring(war, affiliation, given)
    if given.drop or given.take:
        return "can drop and take a power only by Restructuring."
    if given.power == REST:
        return None
    if given.power not in affiliation.powers:
        return f"does not hold {given.power}. Its powers are {listed(affiliation.powers)}."
    if given.target == actor:
        return "cannot be its own target."
    if war.rules.powers[given.power].aim == "self":
        return f"cannot aim {given.power} at anyone." if given.target else None
    if given.target and given.target not in war.active():
        return "has lost its target."
    return None if len(war.active()) > 1 else f"has nobody to aim {given.power} at."


def _obstacle_to_restructuring(war: War, affiliation: Affiliation, given: Order) -> str | None:
    if given.drop not in affiliation.powers:
        return f"must drop one of its three powers: {listed(affiliation.powers, 'or')}."
    open_to_it = takeable(war, affiliation)
    if not open_to_it:
        return f"already holds every power open to a {affiliation.kind}."
    if given.take not in open_to_it:
        return (
            f"must take a power that is open to a {affiliation.kind} and that it lacks: "
            f"{listed(open_to_it, 'or')}."
        )
    return None


def takeable(war: War, affiliation: Affiliation) -> list[str]:
    legal = war.rules.kinds[affiliation.kind].powers
    return [power for power in legal if power not in affiliation.powers]


@command()
def cancel_order(war: War, table: Table, name: Name, reason: Text = "") -> None:
    """Leave an affiliation's coming month to the policy."""
    actor = table.find("affiliation", name, war.affiliations)
    if war.affiliations[actor].order:
        war.affiliations[actor].order = None
        table.log("{0} is left to the policy.", actor, kind="order", reason=reason)


@command()
def adjust(war: War, table: Table, name: Name, capital: Capital, reason: Text = "") -> None:
    """Enter capital gained or lost in the coming month, in place of any entered before.

    Unlike an edit, it lands after Consolidation, and so counts at the month's end.
    """
    actor = find_active(war, table, name)
    if war.affiliations[actor].adjustment != capital:
        war.affiliations[actor].adjustment = capital
        wording = "{0} will have {amount} capital during the coming month."
        table.log(wording, actor, kind="order", reason=reason, amount=f"{capital:+d}")


def drop_stale_orders(war: War, table: Table) -> None:
    """An edit can take away an order's power or its target."""
    for actor, affiliation in war.affiliations.items():
        if affiliation.order and (problem := obstacle(war, actor, affiliation.order)):
            affiliation.order = None
            table.log("An order lapses: {0} {problem}", actor, kind="lapse", problem=problem)

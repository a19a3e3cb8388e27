"""A month: Consolidation, then everyone's power at once, then scale follows capital."""

from collections.abc import Mapping

from politik.core.arguments import Name
from politik.core.commands import command
from politik.core.happenings import FAILS, IS_HARMED, IS_HELPED
from politik.core.table import Table
from .deeds import tell_scale
from .orders import find_active
from .policy import Policy
from .state import Affiliation, Order, War
from .tables import CHECK_DIE, REST, RESTRUCTURING, RESTRUCTURING_COST, SPECIAL_ORDERS, Power
from .ties import forget_old_deeds
from .victory import watch_for_victory


@command(rolls=True, before="outcomes", calls={"outcomes": "power"})
def play_turn(war: War, table: Table, outcomes: dict[Name, bool | None] | None = None) -> None:
    """Play a month. An affiliation's `rolls` are its d20, then the defender's if it attacks.

    `outcomes` calls a power a success (True) or a failure in place of the dice.
    """
    table.next_turn()
    war.month += 1
    called = {find_active(war, table, name): call for name, call in (outcomes or {}).items()}
    active = war.active()
    if not active:
        table.log("The month passes with no affiliation to act.", kind="power")

    acting = [actor for actor, affiliation in active.items() if not affiliation.consolidating]
    for actor, affiliation in active.items():
        if affiliation.consolidating:
            _consolidate(table, actor, affiliation)
    policy = Policy(war, table.world, table.policy)
    orders = {actor: policy.complete(table, actor) for actor in acting}
    for actor, call in called.items():
        if call is not None and (actor not in orders or orders[actor].power in SPECIAL_ORDERS):
            table.warn(f"{table.name_of(actor)} makes no check, so there is nothing to call.")
    _use_powers(war, table, orders, called)
    for actor, affiliation in active.items():
        if affiliation.adjustment:
            _add_capital(table, actor, affiliation, affiliation.adjustment)
            table.log("The capital entered for {0} takes effect.", actor, kind="capital")
        affiliation.order, affiliation.adjustment = None, 0
        _follow_capital(war, table, actor, affiliation)
    forget_old_deeds(war)
    watch_for_victory(war, table)


def _add_capital(table: Table, actor: str, affiliation: Affiliation, amount: int) -> None:
    affiliation.capital += amount
    if table.recording:
        table.changed(actor, "capital", affiliation.capital - amount, affiliation.capital)


def _consolidate(table: Table, actor: str, affiliation: Affiliation) -> None:
    """Capital becomes equal to scale: a surplus is lost, and a debt forgiven."""
    affiliation.consolidating = False
    _add_capital(table, actor, affiliation, affiliation.scale - affiliation.capital)
    table.log("{0} spends the month on Consolidation.", actor, public=True, kind="consolidation")


def _use_powers(
    war: War, table: Table, orders: Mapping[str, Order], called: Mapping[str, bool | None]
) -> None:
    # Powers act at once, so what they do to a next check waits until all have rolled.
    earned: dict[str, int] = {}
    for actor, order in orders.items():
        affiliation = war.affiliations[actor]
        if order.power == REST:
            table.log("{0} rests.", actor, kind="power", reason=_why(affiliation, order, None))
        elif order.power == RESTRUCTURING:
            _restructure(table, actor, affiliation, order)
        else:
            _use_power(war, table, actor, order, called.get(actor), earned)
    most = war.rules.max_modifier
    for actor, points in earned.items():
        if points:
            affiliation = war.affiliations[actor]
            affiliation.modifier = max(-most, min(most, affiliation.modifier + points))


def _restructure(table: Table, actor: str, affiliation: Affiliation, order: Order) -> None:
    assert order.take
    affiliation.powers = tuple(
        order.take if power == order.drop else power for power in affiliation.powers
    )
    _add_capital(table, actor, affiliation, -RESTRUCTURING_COST)
    table.log(
        "{0} restructures, giving up {drop} for {take}.",
        actor,
        public=True,
        kind="restructuring",
        drop=order.drop,
        take=order.take,
    )


def _use_power(
    war: War, table: Table, actor: str, order: Order, called: bool | None, earned: dict[str, int]
) -> None:
    user, power, target = war.affiliations[actor], war.rules.powers[order.power], order.target
    lead = war.lead(user, power, target)
    if called is not None:
        success = called
    elif power.aim == "rival":
        # The user throws both dice, so that its faces are typed in together.
        own = table.roll(actor, "check", 1, CHECK_DIE)
        success = own + lead > table.roll(actor, "defence against it", 1, CHECK_DIE)
    else:
        success = table.roll(actor, "check", 1, CHECK_DIE) + lead >= 0

    capital = power.capital if success else power.failure_capital
    _add_capital(table, actor, user, capital - power.cost)
    earned[actor] = earned.get(actor, 0) + (power.modifier if success else power.failure_modifier)
    unseen = success and power.aim == "rival" and power.check == "espionage"
    if target:
        deeds = user.aided if power.aim == "friend" else user.sabotaged if unseen else user.attacked
        deeds[target] = war.month
        if success:
            _add_capital(table, target, war.affiliations[target], power.target_capital)
            earned[target] = earned.get(target, 0) + power.target_modifier
    if table.recording:
        _tell_power(war, table, actor, order, called, success, unseen)
    user.modifier = 0


def _tell_power(
    war: War,
    table: Table,
    actor: str,
    order: Order,
    called: bool | None,
    success: bool,
    unseen: bool,
) -> None:
    user, power, target = war.affiliations[actor], war.rules.powers[order.power], order.target
    toward = {"self": "", "rival": " against {1}", "friend": " for {1}"}[power.aim]
    deed = f"{{0}} uses {{power}}{toward}, and {'succeeds' if success else 'fails'}."
    modifiers = {power.check: war.bonus(user, power.check), "from earlier months": user.modifier}
    if target and power.aim == "rival":
        modifiers["for the defender"] = -war.bonus(war.affiliations[target], power.check)
    if target and success:
        table.happen(IS_HELPED if power.aim == "friend" else IS_HARMED, target, actor, order.power)
    elif not success:
        table.happen(FAILS, actor, text=order.power)
    table.log(
        deed + _next_checks(power, success),
        actor,
        *([target] if target else []),
        public="An unknown hand uses {power} against {1}." if unseen else deed,
        kind="power",
        modifiers=modifiers if called is None else None,
        target=power.difficulty if called is None and power.aim != "rival" else None,
        outcome="success" if success else "failure",
        reason=_why(user, order, called),
        power=order.power,
    )


def _next_checks(power: Power, success: bool) -> str:
    own = power.modifier if success else power.failure_modifier
    theirs = power.target_modifier if success and power.aim != "self" else 0
    return (f" Its next check is at {own:+d}." if own else "") + (
        f" The next check of {{1}} is at {theirs:+d}." if theirs else ""
    )


def _why(user: Affiliation, order: Order, called: bool | None) -> str:
    reasons = [] if called is None else ["the GM's call"]
    if user.order != order:
        reasons.append(
            "the policy chose the target" if user.order else "no order, so the policy chose"
        )
    return "; ".join(reasons)


def _follow_capital(war: War, table: Table, actor: str, affiliation: Affiliation) -> None:
    step = war.scale_step(affiliation.scale, affiliation.capital)
    if not step:
        return
    affiliation.scale += step
    affiliation.consolidating = affiliation.active
    table.changed(actor, "scale", affiliation.scale - step, affiliation.scale)
    tell_scale(table, actor, affiliation.scale - step, affiliation.scale)
    if affiliation.active:
        wording = "{0} " + ("grows" if step > 0 else "shrinks") + " to scale {scale}."
        table.log(wording, actor, public=True, kind="scale", scale=affiliation.scale)
    else:
        table.log("{0} loses its last ground, and is defeated.", actor, public=True, kind="fall")

"""Exact chances for the coming month."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction

from politik.core.declarations import Row
from politik.core.world import World
from politik.systems.rebellion.orders import cost_of
from politik.systems.rebellion.papers import effects, order_text
from politik.systems.rebellion.policy import Policy, check_chance
from politik.systems.rebellion.state import Order, War
from politik.systems.rebellion.tables import SPECIAL_ORDERS

#: The chance of each change to someone's capital. What is missing from 1 is no change.
Spread = defaultdict[int, Fraction]


def success_chance(war: War, actor: str, order: Order) -> Fraction:
    if order.power in SPECIAL_ORDERS:
        return Fraction(1)
    power = war.rules.powers[order.power]
    return check_chance(
        power.aim == "rival", war.lead(war.affiliations[actor], power, order.target)
    )


def month_odds(war: War, world: World) -> list[Row]:
    """Each affiliation's chances, over every order that the policy may give and every die."""
    war = _after_consolidation(war)
    active, policy = war.active(), Policy(war, world)
    success = dict.fromkeys(active, Fraction(1))
    # Each affiliation rolls on its own, so what each does to another's capital is independent.
    blows: dict[str, dict[str, Spread]] = {
        actor: defaultdict(lambda: defaultdict(Fraction)) for actor in active
    }
    for actor in (key for key, each in active.items() if not each.consolidating):
        success[actor] = Fraction(0)
        for order, ordered in policy.chances(actor):
            chance, cost = success_chance(war, actor, order), cost_of(war, order)
            success[actor] += ordered * chance
            power = war.rules.powers.get(order.power)
            won, lost = (power.capital, power.failure_capital) if power else (0, 0)
            blows[actor][actor][won - cost] += ordered * chance
            blows[actor][actor][lost - cost] += ordered * (1 - chance)
            if power and order.target:
                blows[order.target][actor][power.target_capital] += ordered * chance

    rows = []
    for actor, affiliation in active.items():
        capital = {affiliation.capital + affiliation.adjustment: Fraction(1)}
        for spread in blows[actor].values():
            capital = _added(capital, spread)
        steps: Spread = defaultdict(Fraction)
        for total, chance in capital.items():
            steps[war.scale_step(affiliation.scale, total)] += chance
        rows.append(
            {
                "affiliation": world.name_of(actor),
                "order": order_text(affiliation, world) or "left to the policy",
                "success": success[actor],
                "grows": steps[1],
                "shrinks": steps[-1],
            }
        )
    return rows


def _after_consolidation(war: War) -> War:
    affiliations = {
        actor: replace(each, capital=each.scale) if each.consolidating else each
        for actor, each in war.affiliations.items()
    }
    return replace(war, affiliations=affiliations)


def _added(totals: dict[int, Fraction], spread: Spread) -> dict[int, Fraction]:
    changes = [*spread.items(), (0, Fraction(1) - sum(spread.values()))]
    result: Spread = defaultdict(Fraction)
    for total, chance in totals.items():
        for change, p in changes:
            if p:
                result[total + change] += chance * p
    return result


def power_odds(war: War, world: World, actor: str) -> list[Row]:
    """Each order that the GM could give one affiliation."""
    others: list[str | None] = [other for other in war.active() if other != actor]
    rows = []
    for name in war.affiliations[actor].powers:
        power = war.rules.powers[name]
        for target in [None] if power.aim == "self" else others:
            rows.append(
                {
                    "power": name,
                    "target": world.name_of(target) if target else "",
                    "success": success_chance(war, actor, Order(name, target)),
                    "cost": power.cost,
                    **effects(power),
                }
            )
    return rows

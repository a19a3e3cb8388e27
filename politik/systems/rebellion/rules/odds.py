"""Exact chances for the coming month."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from math import lcm

from politik.core.declarations import Row
from politik.core.world import World
from .listings import effects, order_text
from .orders import cost_of
from .policy import Policy, check_chance
from .state import Order, War
from .tables import SPECIAL_ORDERS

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
        ways = _ways_to_end(affiliation.capital + affiliation.adjustment, blows[actor].values())
        steps: Counter[int] = Counter()
        for capital, number in ways.items():
            steps[war.scale_step(affiliation.scale, capital)] += number
        rows.append(
            {
                "affiliation": world.name_of(actor),
                "order": order_text(affiliation, world) or "left to the policy",
                "success": success[actor],
                "grows": Fraction(steps[1], ways.total()),
                "shrinks": Fraction(steps[-1], ways.total()),
            }
        )
    return rows


def _after_consolidation(war: War) -> War:
    affiliations = {
        actor: replace(each, capital=each.scale) if each.consolidating else each
        for actor, each in war.affiliations.items()
    }
    return replace(war, affiliations=affiliations)


def _ways_to_end(capital: int, spreads: Iterable[Spread]) -> Counter[int]:
    """How many ways lead to each capital. Whole numbers are far quicker to add than Fractions."""
    ways = Counter({capital: 1})
    # Gains come first. After them no debt can be made good, so every debt may count as 0.
    for spread in sorted(spreads, key=max, reverse=True):
        only_losses = max(spread) <= 0
        denominator = lcm(*(chance.denominator for chance in spread.values()))
        weights = Counter({change: int(chance * denominator) for change, chance in spread.items()})
        weights[0] += denominator - weights.total()
        before, ways = ways, Counter()
        for total, number in before.items():
            for change, weight in weights.items():
                ways[max(0, total + change) if only_losses else total + change] += number * weight
    return ways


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

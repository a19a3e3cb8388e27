"""Exact chances for the coming month."""

from collections import Counter, defaultdict
from dataclasses import replace
from fractions import Fraction

from politik.core.declarations import Row
from politik.core.limits import refuse_to_weigh
from politik.core.world import World
from .blows import Blow, ways_to_end
from .listings import effects, order_text
from .orders import cost_of
from .policy import Defence, Policy, check_chance
from .state import Order, War
from .tables import SPECIAL_ORDERS


def success_chance(war: War, actor: str, order: Order) -> Fraction:
    if order.power in SPECIAL_ORDERS:
        return Fraction(1)
    power = war.rules.powers[order.power]
    return check_chance(
        power.aim == "rival", war.lead(war.affiliations[actor], power, order.target)
    )


def month_odds(war: War, world: World) -> list[Row]:
    """Each affiliation's chances, over every order that the policy may give and every die."""
    refuse_to_weigh(len(war.active()))
    war = _after_consolidation(war)
    active, policy = war.active(), Policy(war, world)
    success = dict.fromkeys(active, Fraction(1))
    # By the defence of those whom they threaten.
    blows: dict[Defence, list[Blow]] = defaultdict(list)
    for actor in (key for key, each in active.items() if not each.consolidating):
        success[actor] = Fraction(0)
        own: dict[int, Fraction] = defaultdict(Fraction)
        dealt: dict[str, Blow] = {}
        for order, ordered, targets in policy.chances(actor):
            works, cost = ordered * success_chance(war, actor, order), cost_of(war, order)
            success[actor] += works
            power = war.rules.powers.get(order.power)
            won, lost = (power.capital, power.failure_capital) if power else (0, 0)
            own[won - cost] += works
            own[lost - cost] += ordered - works
            if power and order.target in active and power.target_capital:
                spread = dealt.setdefault(targets[0], Blow(defaultdict(Fraction), targets)).spread
                spread[power.target_capital] += works / len(targets)
        for blow in (*dealt.values(), Blow(own, [actor])):
            blows[policy.defences[blow.targets[0]]].append(blow)

    steps: dict[str, Counter[int]] = defaultdict(Counter)
    for alike in policy.by_defence(sorted(active, key=war.side_of)):
        capitals = {key: active[key].capital + active[key].adjustment for key in alike}
        for actor, ways in ways_to_end(capitals, blows[policy.defences[alike[0]]]):
            for capital, number in ways.items():
                steps[actor][war.scale_step(active[actor].scale, capital)] += number

    rows = []
    for actor, affiliation in active.items():
        rows.append(
            {
                "affiliation": world.name_of(actor),
                "order": order_text(affiliation, world) or "left to the policy",
                "success": success[actor],
                "grows": Fraction(steps[actor][1], steps[actor].total()),
                "shrinks": Fraction(steps[actor][-1], steps[actor].total()),
            }
        )
    return rows


def _after_consolidation(war: War) -> War:
    affiliations = {
        actor: replace(each, capital=each.scale) if each.consolidating else each
        for actor, each in war.affiliations.items()
    }
    return replace(war, affiliations=affiliations)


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

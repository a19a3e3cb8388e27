"""What a GM reads: the standings, the sides, the orders and the tables."""

from collections.abc import Iterator

from politik.core.declarations import Notice, Row
from politik.core.names import listed
from politik.core.world import World
from .orders import described
from .state import Affiliation, War
from .tables import CONSOLIDATION, Power

COLUMNS = (
    "kind",
    "side",
    "outside",
    "scale",
    "capital",
    "powers",
    "consolidating",
    "active",
)
CONTROL_COLUMNS = ("affiliation", "side", "scale", "share", "capital", "to_grow", "to_shrink")


def standings(war: War) -> dict[str, Row]:
    return {
        actor: {column: getattr(each, column) for column in COLUMNS}
        for actor, each in war.affiliations.items()
    }


def coming_capital(affiliation: Affiliation) -> int:
    """The capital on which the coming month's gains and losses will fall."""
    return affiliation.scale if affiliation.consolidating else affiliation.capital


def control(war: War, world: World) -> list[Row]:
    """Each affiliation's share of all scale, and the capital between it and a change."""
    total = sum(each.scale for each in war.affiliations.values())
    rows = []
    for actor, each in war.active().items():
        capital = coming_capital(each)
        cells = (
            world.name_of(actor),
            each.side,
            each.scale,
            round(100 * each.scale / total, 1),
            each.capital,
            max(0, 2 * each.scale - capital) if each.scale < war.rules.max_scale else None,
            max(0, capital),
        )
        rows.append(dict(zip(CONTROL_COLUMNS, cells, strict=True)))
    return rows


def order_text(affiliation: Affiliation, world: World) -> str:
    given = affiliation.order
    if given is None:
        return CONSOLIDATION if affiliation.consolidating else ""
    return described(given) + (f" → {world.name_of(given.target)}" if given.target else "")


def orders(war: War, world: World) -> list[Row]:
    return [
        {
            "affiliation": world.name_of(actor),
            "order": order_text(each, world),
            "modifier": each.modifier,
            "adjustment": each.adjustment,
        }
        for actor, each in war.active().items()
    ]


def effects(power: Power) -> Row:
    """What a power does, in words."""
    won = [_in_words(power.capital, power.modifier)]
    if power.aim != "self" and (theirs := _in_words(power.target_capital, power.target_modifier)):
        won.append(f"target: {theirs}")
    return {
        "on_success": "; ".join(filter(None, won)),
        "on_failure": _in_words(power.failure_capital, power.failure_modifier),
    }


def _in_words(capital: int, modifier: int) -> str:
    changes = {"capital": capital, "next check": modifier}
    return ", ".join(f"{what} {amount:+d}" for what, amount in changes.items() if amount)


def power_text(power: Power) -> str:
    """A power's cost and effects in one line."""
    won, lost = effects(power).values()
    parts = [
        f"Costs {power.cost}." if power.cost else "",
        won and f"On success, {won}.",
        lost and f"On failure, {lost}.",
    ]
    return " ".join(filter(None, parts))


def powers(war: War) -> list[Row]:
    return [
        {
            "power": name,
            "check": power.check,
            "aim": power.aim,
            "against": "the target" if power.aim == "rival" else str(power.difficulty),
            "cost": power.cost,
            **effects(power),
        }
        for name, power in war.rules.powers.items()
    ]


def kinds(war: War) -> list[Row]:
    return [
        {"kind": name, "strong_check": kind.strong_check, "powers": ", ".join(kind.powers)}
        for name, kind in war.rules.kinds.items()
    ]


def notices(war: War, world: World) -> Iterator[Notice]:
    active = war.active()
    if not active:
        yield Notice("gap", "No affiliation is in play. Add one, or roll a cast.")
    for actor, each in active.items():
        name, step = world.name_of(actor), war.scale_step(each.scale, each.capital)
        if each.consolidating:
            yield Notice("clock", f"{name} must spend the coming month on Consolidation.", 1)
        elif step:
            fate = "grow" if step > 0 else "shrink" if each.scale > 1 else "be defeated"
            yield Notice("clock", f"With {each.capital} capital, {name} is set to {fate}.", 1)
    idle = [
        world.name_of(k) for k, each in active.items() if not (each.order or each.consolidating)
    ]
    if idle and not war.victors:
        who = listed(idle) if len(idle) <= 4 else f"{len(idle)} affiliations"
        yield Notice("gap", f"No order for {who}: the policy will choose.", optional=True)

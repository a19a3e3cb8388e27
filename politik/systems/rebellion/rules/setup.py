"""Adding and editing affiliations."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field, StringConstraints

from politik.core.arguments import LONGEST_NAME, Headings, Name, Text
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.inventing import invent_name
from politik.core.names import fold, listed, match
from politik.core.table import Table
from politik.core.voices import argument, either
from .deeds import tell_scale
from .state import Affiliation, Capital, War
from .tables import POWERS_HELD, Amount, Term, Terms

Side = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_NAME)]

_BANNERS = [
    "Amber",
    "Ashen",
    "Black",
    "Border",
    "Broken",
    "Crimson",
    "Dawn",
    "Free",
    "Golden",
    "Green",
    "Highland",
    "Iron",
    "Lowland",
    "Northern",
    "River",
    "Silver",
    "Thorn",
    "White",
]
_BODIES = {
    "business": ("Traders", "Exchange"),
    "cabal": ("Hand", "Conclave"),
    "college": ("Academy", "College"),
    "druid circle": ("Grove", "Circle"),
    "fighting company": ("Lances", "Legion"),
    "government": ("Regency", "Crown"),
    "spy ring": ("Eyes", "Whisper"),
    "temple": ("Temple", "Synod"),
    "thieves' guild": ("Knives", "Jackdaws"),
    "tribe": ("Clans", "Horde"),
}


@command(setup=True)
def add_affiliation(
    war: War,
    table: Table,
    name: Name,
    kind: Annotated[Term, Headings("type", "affiliation type")],
    scale: Annotated[Annotated[int, Field(ge=1)], Headings("affiliation scale", "size")],
    capital: Annotated[Capital | None, Headings("affiliation capital")] = None,
    powers: Annotated[Terms | None, Headings("executive powers")] = None,
    side: Annotated[Side, Headings("camp", "allegiance")] = "",
    outside: Annotated[bool, Headings("outside power", "outsider", "foreign")] = False,
) -> None:
    """Add a party to the struggle. `kind` is a type in `kinds()`, such as "government".

    Capital starts equal to scale, and three powers are drawn if you name none. Those with the
    same `side` fight together. `outside` marks a foreign power, which follows the same rules.
    """
    actor = table.world.enrol(name)
    if actor in war.affiliations:
        raise PolitikError(
            f"{table.name_of(actor)} is already an affiliation here. "
            + either("Change it with edit().", "Use “Change an affiliation”.")
        )
    kind = match("type", kind, war.rules.kinds)
    _refuse_above_cap(war, scale)
    held = _draw_powers(war, table, actor, kind) if powers is None else _legal(war, kind, powers)
    capital = scale if capital is None else capital
    war.affiliations[actor] = Affiliation(kind, scale, capital, held, _spelt(war, side), outside)
    table.log(
        "{0} joins as a {type} of scale {scale} and capital {capital}, holding {powers}.",
        actor,
        kind="setup",
        reason="no powers were named, so they were drawn" if powers is None else "",
        type=kind,
        scale=scale,
        capital=capital,
        powers=listed(held),
    )


@command(setup=True)
def roll_cast(war: War, table: Table, count: Annotated[int, Field(ge=1, le=200)] = 4) -> None:
    """Add affiliations with invented names: first a government, if there is none."""
    for _ in range(count):
        # A struggle needs somebody to rise against.
        ruled = any(each.kind == "government" for each in war.active().values())
        rules = not ruled and "government" in war.rules.kinds
        kind = "government" if rules else table.draw("type", list(war.rules.kinds))
        scale = min(
            war.rules.max_scale, table.draw("scale", range(6, 10) if rules else range(3, 7))
        )
        name = invent_name(table, _BANNERS, _BODIES.get(kind, ("League", "Front")))
        add_affiliation(war, table, name, kind, scale)


def _draw_powers(war: War, table: Table, actor: str, kind: str) -> tuple[str, ...]:
    """Three at random, of which one earns and one attacks if the type has such powers."""
    left, powers = list(war.rules.kinds[kind].powers), war.rules.powers
    wishes = [
        {name for name in left if powers[name].capital > powers[name].cost},
        {name for name in left if powers[name].target_capital < 0},
        set(left),
    ]
    held = []
    for wish in wishes:
        held.append(table.pick("powers", [name for name in left if name in wish] or left, actor))
        left.remove(held[-1])
    return tuple(held)


def _legal(war: War, kind: str, powers: Sequence[str]) -> tuple[str, ...]:
    held = tuple(match("power", name, war.rules.powers) for name in powers)
    if len(held) != POWERS_HELD or len(set(held)) != POWERS_HELD:
        raise PolitikError(
            f"An affiliation holds three different powers, not {listed(held) if held else 'none'}."
        )
    legal = war.rules.kinds[kind].powers
    if barred := [name for name in held if name not in legal]:
        raise PolitikError(
            f"A {kind} cannot hold {listed(barred, 'or')}. Choose from: {', '.join(legal)}."
        )
    return held


def _refuse_above_cap(war: War, scale: int) -> None:
    if scale > war.rules.max_scale:
        raise PolitikError(
            f"{argument('scale', 'Scale')} cannot be {scale}. The highest is {war.rules.max_scale}."
        )


def _spelt(war: War, side: str) -> str:
    """A side's name as it was first written."""
    known = (each.side for each in war.affiliations.values() if fold(each.side) == fold(side))
    return next(known, side)


@command(edits=True)
def edit(
    war: War,
    table: Table,
    name: Name,
    reason: Text = "",
    *,
    kind: Annotated[Term | None, Field(title="Type")] = None,
    scale: Annotated[int, Field(ge=0)] | None = None,
    capital: Capital | None = None,
    powers: Terms | None = None,
    side: Side | None = None,
    outside: Annotated[bool | None, Field(title="Outside power")] = None,
    consolidating: Annotated[bool | None, Field(title="Must consolidate")] = None,
    modifier: Annotated[Amount | None, Field(title="Next check")] = None,
) -> None:
    """Change an affiliation: `edit("The Crown", capital=3, reason="a lost convoy")`."""
    actor = table.find("affiliation", name, war.affiliations)
    affiliation = war.affiliations[actor]
    kind = match("type", kind or affiliation.kind, war.rules.kinds)
    _refuse_above_cap(war, scale or 0)
    if abs(modifier or 0) > war.rules.max_modifier:
        raise PolitikError(
            f"{argument('modifier', 'Next check')} cannot be {modifier}. "
            f"The limit is ±{war.rules.max_modifier}."
        )
    if scale and not affiliation.active and capital is None and affiliation.capital <= 0:
        capital = scale  # Or it would come back only to shrink again.
    held = _legal(war, kind, affiliation.powers if powers is None else powers)
    if scale is not None:
        tell_scale(table, actor, affiliation.scale, scale)
        affiliation.retired &= not scale
    changed = table.edit(actor, affiliation, kind=kind, scale=scale, capital=capital, powers=held)
    changed += table.edit(actor, affiliation, side=side and _spelt(war, side), outside=outside)
    changed += table.edit(actor, affiliation, consolidating=consolidating, modifier=modifier)
    if changed:
        table.log("{0} is edited.", actor, kind="edit", reason=reason)
    if not affiliation.active:
        affiliation.consolidating, affiliation.adjustment = False, 0
        if "scale" in changed:
            table.log("{0} is defeated.", actor, public=True, kind="fall")
    elif "capital" in changed and affiliation.consolidating:
        table.warn(
            f"Consolidation will set the capital of {table.name_of(actor)} to its scale. "
            "To change it after that, "
            f"enter {either('an adjustment', '“Extra capital”')} for the month."
        )

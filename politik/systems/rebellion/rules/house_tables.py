"""Editing the tables of powers and types, and keeping them true to the affiliations in play."""

from dataclasses import asdict, replace
from typing import Annotated, Any

from pydantic import Field

from politik.core.arguments import Text
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.names import listed, match, unknown
from politik.core.table import Table
from politik.core.voices import either
from .state import RebellionRules, War
from .tables import POWERS_HELD, SPECIAL_ORDERS, Aim, Amount, Check, Cost, Kind, Power, Term, Terms


@command(edits=True)
def set_power(
    war: War,
    table: Table,
    name: Term,
    reason: Text = "",
    *,
    check: Check | None = None,
    aim: Annotated[Aim | None, Field(title="Aimed at")] = None,
    cost: Cost | None = None,
    difficulty: Amount | None = None,
    capital: Annotated[Amount | None, Field(title="Success: capital")] = None,
    modifier: Annotated[Amount | None, Field(title="Success: next check")] = None,
    target_capital: Annotated[Amount | None, Field(title="Target's capital")] = None,
    target_modifier: Annotated[Amount | None, Field(title="Target's next check")] = None,
    failure_capital: Annotated[Amount | None, Field(title="Failure: capital")] = None,
    failure_modifier: Annotated[Amount | None, Field(title="Failure: next check")] = None,
) -> None:
    """Change a power or add one, as in `set_power("raid", cost=1)`.

    A power has a `check`, an `aim` ("self", "rival" or "friend"), a `cost` and a `difficulty`.
    Success brings `capital`, `modifier`, `target_capital` and `target_modifier`; failure brings
    `failure_capital` and `failure_modifier`. A modifier goes on the next check.
    """
    before = war.rules.powers.get(name)
    if before is None and check is None:
        raise PolitikError(f"{unknown('power', name, war.rules.powers)} A new one needs a check.")
    given: dict[str, Any] = {
        "check": check,
        "aim": aim,
        "cost": cost,
        "difficulty": difficulty,
        "capital": capital,
        "modifier": modifier,
        "target_capital": target_capital,
        "target_modifier": target_modifier,
        "failure_capital": failure_capital,
        "failure_modifier": failure_modifier,
    }
    changes = {what: value for what, value in given.items() if value is not None}
    power = replace(before, **changes) if before else Power(**changes)
    if power != before:
        war.rules = replace(war.rules, powers={**war.rules.powers, name: power})
        for what, value in asdict(before).items() if before else ():
            table.changed(None, what.replace("_", " "), value, getattr(power, what))
        table.log("The table of powers changes: {power}.", kind="edit", reason=reason, power=name)


@command()
def set_kind(
    war: War,
    table: Table,
    name: Term,
    strong_check: Check | None = None,
    powers: Annotated[Terms | None, Field(title="May hold")] = None,
    reason: Text = "",
) -> None:
    """Change a type of affiliation, or add one."""
    before = war.rules.kinds.get(name)
    if before:
        strong_check = strong_check or before.strong_check
        powers = before.powers if powers is None else powers
    if strong_check is None or powers is None:
        missing = unknown("type", name, war.rules.kinds)
        raise PolitikError(f"{missing} A new one needs a strong check and powers.")
    kind = Kind(strong_check, tuple(dict.fromkeys(powers)))
    if kind != before:
        war.rules = replace(war.rules, kinds={**war.rules.kinds, name: kind})
        table.log("The table of types changes: {type}.", kind="edit", reason=reason, type=name)


@command()
def remove_power(war: War, table: Table, name: Term, reason: Text = "") -> None:
    """Strike a power that nobody holds from both tables."""
    name = match("power", name, war.rules.powers)
    war.rules = replace(
        war.rules,
        powers={key: power for key, power in war.rules.powers.items() if key != name},
        kinds={
            key: replace(kind, powers=tuple(each for each in kind.powers if each != name))
            for key, kind in war.rules.kinds.items()
        },
    )
    table.log(
        "The power {power} is struck from the tables.", kind="edit", reason=reason, power=name
    )


@command()
def remove_kind(war: War, table: Table, name: Term, reason: Text = "") -> None:
    """Strike a type that no affiliation has from the table."""
    name = match("type", name, war.rules.kinds)
    kinds = {key: kind for key, kind in war.rules.kinds.items() if key != name}
    war.rules = replace(war.rules, kinds=kinds)
    table.log("The type {type} is struck from the tables.", kind="edit", reason=reason, type=name)


def refuse_broken_tables(rules: RebellionRules) -> None:
    if not rules.kinds:
        raise PolitikError("The table of types needs at least one type.")
    for name in rules.powers:
        if name in SPECIAL_ORDERS:
            raise PolitikError(f'"{name}" is fixed by the rules. Give the power another name.')
        if "," in name or ";" in name:
            raise PolitikError(f'A power\'s name cannot hold a comma or semicolon: "{name}".')
    for name, kind in rules.kinds.items():
        if missing := [power for power in kind.powers if power not in rules.powers]:
            raise PolitikError(
                f"The type {name} lists {listed(missing)}, which the table of powers lacks."
            )
        if len(set(kind.powers)) < POWERS_HELD or len(set(kind.powers)) < len(kind.powers):
            raise PolitikError(f"The type {name} needs at least three powers, each listed once.")


def refuse_stranded_affiliations(war: War, table: Table) -> None:
    """New house rules must still allow everyone who is in play."""
    for actor, affiliation in war.affiliations.items():
        kind, problem = war.rules.kinds.get(affiliation.kind), ""
        if kind is None:
            problem = f"is a {affiliation.kind}"
        elif barred := [power for power in affiliation.powers if power not in kind.powers]:
            problem = f"holds {listed(barred)}"
        elif affiliation.scale > war.rules.max_scale:
            problem = f"has scale {affiliation.scale}"
        if problem:
            raise PolitikError(
                f"{table.name_of(actor)} {problem}, which these rules would not allow. "
                + either("Edit it first.", "First change it on the Affiliations tab.")
            )

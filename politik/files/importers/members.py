"""From the cells of a roster to the commands of a system."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from politik.core.arguments import Parameters, checked, parameters
from politik.core.contract import system_of
from politik.core.declarations import Metric
from politik.core.errors import PolitikError, voiced
from politik.core.names import fold
from politik.core.settling import settle
from politik.core.table import Table
from politik.files.importers.advice import map_columns
from politik.files.importers.cells import NOTHING, items_in, number_in, text_of, yes_or_no
from politik.files.importers.findings import ActorRow, Findings, Given, at, quoted
from politik.files.importers.grids import in_column


def seat_members(
    findings: Findings,
    table: Table,
    system: str,
    rows: list[tuple[str, ActorRow]],
    settling: bool = True,
) -> list[str]:
    """Add or update each row's actor, given by id, in a system. Returns the ids of those added."""
    state = table.open(system)
    rules = system_of(table.instance)
    roster = rules.roster_of(state)
    present = {field: given.column for _, row in rows for field, given in row.cells.items()}
    blanks: dict[str, list[str]] = {field: [] for field in roster.columns}
    added, edit = [], rules.commands["edit"].run
    for actor, row in rows:
        new = actor not in rules.members(state)
        if new and findings.ours and _has_fallen(rules.metrics_of(state)[0], row):
            findings.left_out.append(
                f"{row.where}: {row.name} is out of play, and joins no system."
            )
            continue
        cells = _filled(row, blanks)
        if new:
            added.append(actor)
            for field in blanks.keys() - cells.keys():
                blanks[field].append(row.name)
        # What set-up does not take is edited in afterwards.
        for rule in [roster.add, edit] if new else [edit]:
            takes = parameters(rule, roster.further)
            taken = {it: cells.pop(it) for it in takes.annotations if it in cells}
            if taken or rule is not edit:
                arguments = _arguments(takes, row, taken)
                with _blaming(row):
                    rule(state, table, name=table.name_of(actor), **arguments)
    # An Aim may name a member further down the sheet.
    for actor, row in rows:
        texts = {field: _lines(it) for field, it in _filled(row, roster.extras).items()}
        if texts and actor in rules.members(state):
            with _blaming(row):
                rules.take_extras(state, table, actor, texts)
    if settling:
        settle(rules, state, table)
    _report_blanks(findings, blanks, present)
    return added


def emptied(table: Table, system: str, actor: str, field: str) -> bool:
    """Clear one of a member's cells. False if the rules need a value there."""
    state = table.open(system)
    rules = system_of(table.instance)
    roster, takes = rules.roster_of(state), rules.editable(state).annotations
    empties: list[object] = ["", [], "none", "no"] if field in takes else []
    blanks = (_accepted(takes[field], it) for it in empties)
    blank = next((it for it in blanks if it is not None), None)
    if cleared := field in roster.extras and roster.clear:
        cleared(state, table, actor, field)
    elif blank is not None:
        rules.commands["edit"].run(state, table, name=table.name_of(actor), **{field: blank})
    table.leave()
    return bool(cleared) or blank is not None


def _filled(row: ActorRow, fields: Mapping[str, object]) -> dict[str, Given]:
    return {
        field: given
        for field, given in row.cells.items()
        if field in fields and fold(text_of(given.cell)) not in NOTHING
    }


def _lines(given: Given) -> str:
    return "\n".join(given.cell) if isinstance(given.cell, tuple) else text_of(given.cell)


def _arguments(takes: Parameters, row: ActorRow, cells: Mapping[str, Given]) -> dict[str, Any]:
    for field in takes.annotations:
        if field != "name" and field not in cells and field not in takes.defaults:
            raise PolitikError(
                f"{row.where}: {row.name} has no {field}. Fill in a column headed "
                f"{field.capitalize()}, or {map_columns({'Your heading': field})}."
            )
    arguments = {}
    for field, given in cells.items():
        with at(in_column(row.where, given.column)):
            arguments[field] = _value(field, takes.annotations[field], given)
    return arguments


def _value(field: str, annotation: Any, given: Given) -> Any:
    """A cell as the first thing that the field takes: yes or no, a number, a list, or text."""
    if _accepted(annotation, True) is True:
        return yes_or_no(given.cell)
    text = text_of(given.cell)
    if _accepted(annotation, "Any text") == "Any text":
        return checked(field, annotation, text)
    number = number_in(given.cell, given.decimal_comma)
    for reading in (number, items_in(given.cell)):
        if reading is not None and (value := _accepted(annotation, reading)) is not None:
            return value
    if number is not None and (value := _accepted(annotation, str(number))) is not None:
        return value
    return checked(field, annotation, text if number is None else number)


def _accepted(annotation: Any, value: object) -> Any:
    with suppress(PolitikError):
        return checked("", annotation, value)
    return None


def _has_fallen(main: Metric, row: ActorRow) -> bool:
    """Whether the main metric is at 0, which play can bring about and set-up refuses."""
    given = row.cells.get(main.name)
    return main.falls_at_zero and given is not None and given.cell == 0


@contextmanager
def _blaming(row: ActorRow) -> Iterator[None]:
    """Say where a rule's refusal comes from. Its column is the one that the message speaks of."""
    try:
        yield
    except PolitikError as error:
        said = fold(str(error))

        def position(field: str) -> int:
            words = [field, *items_in(row.cells[field].cell)]
            # A refusal of one item in a list often names the other cells too.
            if len(words) > 2 and any(fold(it) in said for it in words):
                return -1
            found = (re.search(rf"\b{re.escape(fold(it))}\b", said) for it in words)
            return min((each.start() for each in found if each), default=len(said))

        fields = [field for field in row.cells if field != "name" and position(field) < len(said)]
        column = row.cells[min(fields, key=position, default="name")].column
        raise PolitikError(f"{in_column(row.where, column)}: {voiced(error)}") from None


def _report_blanks(
    findings: Findings, blanks: Mapping[str, list[str]], present: Mapping[str, str]
) -> None:
    for field, names in blanks.items():
        if names and field in present:
            findings.assumed.append(
                f'"{present[field]}" is blank for {quoted(names, 6)}: the rules supplied it.'
            )
    if absent := [field for field, names in blanks.items() if names and field not in present]:
        fields = ", ".join(field.replace("_", " ") for field in absent)
        findings.assumed.append(f"Not in the file, so rolled or left as usual: {fields}.")

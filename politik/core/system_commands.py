"""The commands that every system has: adding it, its house rules, and taking things out."""

from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from typing import Annotated, Any, get_type_hints

from pydantic import Field

from politik.core.arguments import Name, Text, adapter, checked, parameters, unknown_setting
from politik.core.commands import command
from politik.core.contract import System, system_for, system_of
from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.core.settling import lapse, settle
from politik.core.table import Table, system_named
from politik.core.voices import either
from politik.core.world import SystemInstance, World

TurnDays = Annotated[int, Field(ge=1, le=3650)]


def rule_types(system: System[Any]) -> dict[str, Any]:
    """Each house rule's name and annotated type."""
    hints = get_type_hints(system.rules_type, include_extras=True)
    return {each.name: hints[each.name] for each in fields(system.rules_type)}


def plain_rules(system: System[Any], rules: Any) -> dict[str, Any]:
    plain: dict[str, Any] = adapter(system.rules_type).dump_python(rules, mode="json")
    return plain


def _with_changes(
    system: System[Any], rules: Any, changes: Mapping[str, object], others: Iterable[str] = ()
) -> Any:
    """`others` are the further settings that the caller takes, for a refusal to list."""
    types = rule_types(system)
    for name in changes:
        if name not in types:
            raise unknown_setting(name, [*types, "turn_days", *others], "house rule")
    return replace(rules, **{name: checked(name, types[name], changes[name]) for name in changes})


@command("add", setup=True)
def add_system(world: World, table: Table, kind: str, name: Name, settings: dict[str, Any]) -> None:
    system = system_for(kind)
    if any(fold(name) == fold(other) for other in world.systems):
        raise PolitikError(
            f'This campaign already has a system named "{name}". '
            + either(
                "Give the new one another name=, or change that one with "
                f'camp["{name}"].set_rules(...).',
                "Type another name in “Call it”, or change that one on its “House rules” page.",
            )
        )
    changes = dict(settings)
    days = checked("turn_days", TurnDays, changes.pop("turn_days", system.turn_days))
    takes = parameters(system.start)
    setup = takes.check({key: changes.pop(key) for key in settings if key in takes.annotations})
    rules = _with_changes(system, system.rules_type(), changes, takes.annotations)
    world.systems[name] = SystemInstance(kind, None, days, world.day + days, world.systems_added)
    world.systems_added += 1
    table.open(name)
    table.log("{title} begins.", kind="setup", title=system.title)
    table.instance.state = system.start(rules, table, **setup)


@command()
def set_rules(
    world: World, table: Table, system: Name, changes: dict[str, Any], reason: Text = ""
) -> None:
    state = table.open(system_named(world, system))
    instance, rules = table.instance, system_of(table.instance)
    before = {**plain_rules(rules, state.rules), "turn_days": instance.turn_days}
    changes = dict(changes)
    days = checked("turn_days", TurnDays, changes.pop("turn_days", instance.turn_days))
    instance.due += days - instance.turn_days
    instance.turn_days = days
    state.rules = _with_changes(rules, state.rules, changes)
    after = {**plain_rules(rules, state.rules), "turn_days": days}
    for name, value in after.items():
        if isinstance(value, list | dict):
            table.changed(
                None, name, "as it was", "as it was" if value == before[name] else "edited"
            )
        else:
            table.changed(None, name, before[name], value)
    if after != before:
        table.log("The house rules change.", kind="edit", reason=reason)
    settle(rules, state, table)


@command("remove")
def remove_member(world: World, table: Table, system: Name, name: Name, reason: Text = "") -> None:
    state = table.open(system_named(world, system))
    rules = system_of(table.instance)
    actor = table.find(rules.member_word, name, rules.members(state))
    table.log("{0} is taken out of {title}.", actor, kind="edit", reason=reason, title=table.system)
    for question in table.questions():
        if actor in question.actors:
            lapse(table, question, "A decision lapses")
        elif actor in question.candidates:
            rest = tuple(other for other in question.candidates if other != actor)
            world.questions[str(question.id)] = replace(question, candidates=rest)
    rules.forget(state, table, actor)
    settle(rules, state, table)


@command()
def remove_system(world: World, table: Table, system: Name, reason: Text = "") -> None:
    name = system_named(world, system)
    del world.systems[name]
    world.questions = {key: each for key, each in world.questions.items() if each.system != name}
    table.log("{title} is removed from the campaign.", kind="edit", reason=reason, title=name)

"""Forms for a system's house rules and tables, made from their declared types."""

from collections.abc import Collection
from typing import Any

import yaml
from markupsafe import Markup

from politik.campaign.handle import Handle
from politik.campaign.reading import read
from politik.core.arguments import declared, label_of
from politik.core.errors import PolitikError
from politik.core.names import heading
from politik.core.system_commands import plain_rules, rule_types
from politik.widgets.kit import Form, ScreenContext, View, fields
from politik.widgets.kit.declared_fields import field_for


def house_rules(context: ScreenContext, handle: Handle[Any], without: Collection[str] = ()) -> View:
    """A rule's label is its pydantic `Field(title=)`, and a table's note its `description`."""
    types = {
        name: each for name, each in rule_types(read(handle).system).items() if name not in without
    }
    rules = handle.rules
    tables = [name for name in types if isinstance(rules[name], dict | list)]
    simple = [field for field in rule_fields(handle) if field.name in types]
    if read(handle).system.on_calendar:
        simple.append(fields.number("turn_days", "Days in a turn"))
    simple.sort(key=lambda field: isinstance(rules[field.name], bool))
    names = [field.name for field in simple]
    form = Form(
        context,
        "House rules",
        simple,
        {"Save rules": handle.set_rules},
        about="They are saved with the campaign, and apply from the next roll.",
        load=lambda: {name: value for name, value in handle.rules.items() if name in names},
        keys=0,
        hint=lambda **_: _legend(simple, types),
    )
    return View(form, *(_table_form(context, handle, name, types[name]) for name in tables))


def _legend(shown: list[fields.Field], types: dict[str, Any]) -> Markup:
    line = Markup('<div class="pk-soft"><b>{}.</b> {}</div>')
    return Markup("").join(
        line.format(field.widget.description, about)
        for field in shown
        if (about := declared(types.get(field.name), "description"))
    )


def rule_fields(handle: Handle[Any]) -> list[fields.Field]:
    """A field for each house rule that is not a table, the checkboxes last."""
    rules, types = handle.rules, rule_types(read(handle).system)
    names = [name for name in types if not isinstance(rules[name], dict | list)]
    names.sort(key=lambda name: isinstance(rules[name], bool))
    return [field_for(name, types[name]) for name in names]


def _table_form(context: ScreenContext, handle: Handle[Any], name: str, annotation: Any) -> Form:
    system = read(handle).system
    original = plain_rules(system, system.rules_type())[name]
    if isinstance(original, dict) and {type(value) for value in original.values()} == {int}:
        cells = [fields.number(key, heading(key)) for key in original]

        def load() -> dict[str, Any]:
            return {key: handle.rules[name].get(key, 0) for key in original}

        def changed(cells: dict[str, Any]) -> Any:
            return handle.rules[name] | {key: value or 0 for key, value in cells.items()}
    else:
        cells = [fields.paragraph("text", "Keep the layout, and change the values", rows=12)]

        def load() -> dict[str, Any]:
            return {"text": _as_text(handle.rules[name])}

        def changed(cells: dict[str, Any]) -> Any:
            return _from_text(cells["text"]) if cells else handle.rules[name]

    return Form(
        context,
        label_of(name, annotation),
        cells,
        {
            "Save table": lambda **cells: handle.set_rules(**{name: changed(cells)}),
            "Restore the original": lambda **_: handle.set_rules(**{name: original}),
        },
        about=declared(annotation, "description"),
        load=load,
        keys=0,
    )


def _as_text(table: object) -> str:
    return yaml.safe_dump(table, sort_keys=False, allow_unicode=True, width=200).strip()


def _from_text(text: str) -> Any:
    try:
        return yaml.safe_load(text)
    except yaml.YAMLError as error:
        raise PolitikError(f"The table's layout cannot be read: {error}") from None

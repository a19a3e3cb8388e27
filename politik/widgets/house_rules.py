"""Forms for a system's house rules and tables, made from their declared types."""

from collections.abc import Collection
from typing import Any

import yaml
from markupsafe import Markup

from politik.campaign.handle import Handle
from politik.campaign.reading import read
from politik.core.arguments import declared, label_of
from politik.core.errors import PolitikError
from politik.core.names import counted, heading
from politik.core.system_commands import plain_rules, rule_types
from politik.widgets.kit import Form, Question, ScreenContext, View, button, fields
from politik.widgets.kit.declared_fields import field_for

MOST_NAMED = 5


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


def _table_form(context: ScreenContext, handle: Handle[Any], name: str, annotation: Any) -> View:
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

    def ask_to_restore() -> None:
        lost = [
            *_own_lines(handle.rules[name], original),
            *["what you have typed"] * bool(form.values()),
        ]
        if handle.rules[name] == original and not lost:
            form.message.say("This is the original.")
            return
        named = f" That loses {'; '.join(lost)}." if lost else ""
        question.ask(f"Restore the original table?{named}", "Yes, restore it", restore)

    def restore() -> object:
        report = handle.set_rules(**{name: original})
        for cell, value in load().items():
            form.fields[cell].value = value
        return report

    question = Question(context)
    form = Form(
        context,
        label_of(name, annotation),
        cells,
        {"Save table": lambda **cells: handle.set_rules(**{name: changed(cells)})},
        about=declared(annotation, "description"),
        load=load,
        keys=0,
        beside=[button("Restore the original", lambda: context.attempt(ask_to_restore))],
    )
    return View(form, question)


def _own_lines(table: object, original: object) -> list[str]:
    """The first few lines of a table that the original lacks."""
    usual = set(_as_text(original).splitlines())
    own = [f"“{line.strip(' -')}”" for line in _as_text(table).splitlines() if line not in usual]
    more = len(own) - MOST_NAMED
    return own[:MOST_NAMED] + [f"and {counted(more, 'more line')}"] * (more > 0)


def _as_text(table: object) -> str:
    return yaml.safe_dump(table, sort_keys=False, allow_unicode=True, width=200).strip()


def _from_text(text: str) -> Any:
    try:
        return yaml.safe_load(text)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f" near line {mark.line + 1}" if mark else ""
        raise PolitikError(
            f"The table's layout cannot be read{where}. Keep each line's indent, dash and colon "
            "as they were, and put quotation marks round words that have a colon in them."
        ) from None

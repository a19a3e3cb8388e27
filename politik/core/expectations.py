"""Saying what an argument takes, in both voices, from its annotation's JSON schema."""

import reprlib
from collections.abc import Sequence
from typing import Any

from pydantic_core import ErrorDetails

from politik.core.names import listed
from politik.core.voices import either

Schema = dict[str, Any]

LONGEST_QUOTED = 60


def refusal(subject: str, schema: Schema, problems: Sequence[ErrorDetails]) -> str:
    """Why a value was refused, and what would be accepted in its place."""
    # Of a union's complaints, the one that got furthest is about the form that was meant.
    found = [(*_place(schema, each["loc"]), each) for each in problems]
    path, wanted, problem = max(found, key=lambda it: (len(it[0]), it[2]["type"] == "value_error"))
    kind, given = problem["type"], problem["input"]
    if kind in ("unexpected_keyword_argument", "extra_forbidden"):
        parts = listed(wanted.get("properties", ()), "or")
        return f'{_within(subject, path)} has no part named "{problem["loc"][-1]}". Use {parts}.'
    where = _within(subject, path)
    if kind == "missing":
        return missing(where)
    if kind == "string_unicode" and isinstance(given, str):
        return broken_text(where)
    if kind == "value_error":
        reason = problem["msg"].removeprefix("Value error, ").rstrip(".")
        return f"{where}{either(f' cannot be {shown(given)}.', ':')} {reason}."
    if kind == "string_too_long":
        most = problem["ctx"]["max_length"]
        return f"{where} is too long. Keep it to {most:,} characters."
    if problem["loc"][-1:] == ("[key]",):
        wanted_key = either(f" cannot have the key {shown(given)}.", " lacks a name.")
        return f"{_within(subject, path[:-1])}{wanted_key} Each entry needs a name, as text."
    return not_accepted(where, given, accepted(wanted, schema), "enum" in wanted)


def not_accepted(subject: str, given: object, wanted: str, chosen: bool = False) -> str:
    blank = given is None or (
        isinstance(given, str | list | tuple) and not "".join(map(str, given)).strip()
    )
    said = f" cannot be {shown(given)}. It should be {wanted}."
    if not blank:
        return subject + either(said, f" should be {wanted}.")
    hint = f", with {wanted}" if "number" in wanted else ""
    return either("", "Choose " if chosen else "Fill in ") + subject + either(said, f"{hint}.")


def missing(subject: str) -> str:
    return either("", "Fill in ") + subject + either(" is missing.", ".")


def broken_text(subject: str) -> str:
    return f"{subject} has a broken character. Type it again."


def shown(value: object) -> str:
    """A value as Python writes it, cut to one short line."""
    try:
        text = (
            " ".join(reprlib.Repr().repr(value).split())
            if not isinstance(value, str)
            else repr(value)
        )
    except ValueError:
        return "a number that large"
    return text if len(text) <= LONGEST_QUOTED else f"{text[:LONGEST_QUOTED]}…"


def accepted(schema: Schema, root: Schema) -> str:
    """Such as "a whole number from 1 to 200"."""
    forms = list(dict.fromkeys(_form(each, root) for each in _branches(schema, root)))
    if "a number" in forms and "a whole number" in forms:
        forms.remove("a whole number")
    forms.sort(key=lambda form: form != "text")
    if len(forms) > 1 and any(" or " in form for form in forms):
        forms.sort(key=lambda form: " or " in form)
        return f"{', '.join(forms[:-1])}, or {forms[-1]}"
    return listed(forms, "or")


def _form(schema: Schema, root: Schema) -> str:
    if choices := schema.get("enum", [schema["const"]] if "const" in schema else []):
        return listed(map(_choice, choices), "or")
    match schema.get("type"):
        case "boolean":
            return either("True or False", "yes or no")
        case "integer":
            return f"a whole number{_range(schema)}"
        case "number":
            return f"a number{_range(schema)}"
        case "string":
            return "a single letter" if "pattern" in schema else "text"
        case "array" if "prefixItems" in schema:
            return f"a pair of {listed(accepted(it, root) for it in schema['prefixItems'])}"
        case "array":
            return f"a list{_length(schema)}{_each('item', schema.get('items'), root)}"
        case "object" if "properties" in schema:
            return f"{either('a dict', 'a table')} with {listed(schema['properties'])}"
        case "object":
            values = _each("value", schema.get("additionalProperties"), root)
            return f"{either('a dict', 'a table')} by name{values}"
    return "something else"


def _choice(value: object) -> str:
    if isinstance(value, bool):
        return either(str(value), "yes" if value else "no")
    return either(f'"{value}"', value) if isinstance(value, str) else str(value)


def _range(schema: Schema) -> str:
    low, high = schema.get("minimum", schema.get("ge")), schema.get("maximum", schema.get("le"))
    if high is None and "exclusiveMaximum" in schema:
        high = schema["exclusiveMaximum"] - 1
    if low is not None and high is not None:
        return f" from {low:,} to {high:,}"
    if "exclusiveMinimum" in schema:
        return f" above {schema['exclusiveMinimum']:,}"
    if low is not None:
        return f", {low:,} or more"
    return "" if high is None else f", {high:,} or less"


def _length(schema: Schema) -> str:
    fewest, most = schema.get("minItems"), schema.get("maxItems")
    if fewest and most:
        return f" of {fewest}" if fewest == most else f" of {fewest} to {most:,}"
    return f" of at least {fewest}" if fewest else f" of at most {most:,}" if most else ""


def _each(noun: str, schema: object, root: Schema) -> str:
    return f", each {noun} {accepted(schema, root)}" if isinstance(schema, dict) and schema else ""


def _branches(schema: Schema, root: Schema) -> list[Schema]:
    """The forms that a schema allows, other than None."""
    if "$ref" in schema:
        return [root["$defs"][schema["$ref"].rpartition("/")[2]]]
    if "anyOf" in schema:
        return [form for each in schema["anyOf"] for form in _branches(each, root)]
    return [] if schema.get("type") == "null" else [schema]


def _place(root: Schema, location: Sequence[int | str]) -> tuple[list[int | str], Schema]:
    """The keys that lead to the faulty part of a value, and what that part takes."""
    path: list[int | str] = []
    forms, parts = _branches(root, root), iter(location)
    for part in parts:
        # In a union, pydantic first names the form that it tried.
        key = next(parts, None) if len(forms) > 1 else part
        inner = [it for form in forms if key is not None and (it := _inside(form, key)) is not None]
        if key is None or not inner:
            break
        path.append(key)
        forms = _branches(inner[0], root)
    return path, forms[0] if len(forms) == 1 else {"anyOf": forms}


def _inside(schema: Schema, key: int | str) -> Schema | None:
    inner = schema.get("properties", {}).get(key, schema.get("additionalProperties"))
    if isinstance(key, int) and schema.get("type") == "array":
        inner = dict(enumerate(schema.get("prefixItems", ()))).get(key, schema.get("items"))
    return {} if inner is True else inner if isinstance(inner, dict) else None


def _within(subject: str, path: Sequence[int | str]) -> str:
    if not path:
        return subject
    words = [f"item {key + 1}" if isinstance(key, int) else key for key in path]
    on_screen = ", ".join(word.replace("_", " ") for word in words)
    return subject + either(f" ({', '.join(words)})", f" ({on_screen})")

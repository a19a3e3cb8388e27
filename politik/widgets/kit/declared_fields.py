"""Fields made from declarations, so that a form spells nothing that its command already does."""

from collections.abc import Callable, Collection
from dataclasses import replace
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from politik.core.arguments import label_of, parameters
from politik.core.commands import Command
from politik.core.names import heading
from politik.widgets.kit import fields
from politik.widgets.kit.fields import Field


def fields_of(
    method: Callable[..., object], /, without: Collection[str] = (), **own: Field | str
) -> list[Field]:
    """A field for each argument of a handle's command, and for its dice and its reason last.

    `own` gives an argument a placeholder, or a field of another kind. Those come first.
    """
    command: Command = vars(method)["command"]
    takes = parameters(command.run)
    usual = {"rolls": fields.dice, "reason": fields.reason}
    names = [*own, *(name for name in takes.annotations if name not in usual)]
    names += ["rolls"] * command.rolls + ["reason"] * ("reason" in takes.annotations)
    made = []
    for name in dict.fromkeys(name for name in names if name not in without):
        given = own.get(name, "")
        if isinstance(given, Field):
            made.append(given)
        elif name in usual:
            made.append(usual[name]())
        else:
            # In an edit, an emptied box empties the thing. Elsewhere it leaves the default.
            default = {} if command.edits else takes.defaults
            made.append(field_for(name, takes.annotations[name], given, default.get(name, ...)))
    return made


def field_for(name: str, annotation: Any, placeholder: str = "", default: Any = ...) -> Field:
    """The field that suits a type. If it has a `default`, a blank one reads as that."""
    label, plain = label_of(name, annotation), plain_type(annotation)
    if get_origin(plain) is Literal:
        options = {option_words(each): each for each in get_args(plain)}
        field = fields.choice(
            name, label, options, (placeholder or "None") if default is None else None
        )
        if default not in (..., None):
            field.value = default
        return field
    if plain is bool:
        return replace(fields.flag(name, label, default is True), blank=default is True)
    if plain in (int, float):
        field = fields.number(
            name, label, placeholder or str(default if type(default) is int else "")
        )
    else:
        field = fields.text(name, label, placeholder, wide=True)
    if default is not ...:
        parse = field.parse
        field.parse = lambda typed: parse(typed) if typed.strip() else default
    return field


def option_words(option: int | str) -> str:
    """Numbers to choose from are the sides of dice."""
    return f"d{option}" if isinstance(option, int) else heading(option)


def plain_type(annotation: Any) -> Any:
    """A type without its checks, and without None."""
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Annotated or (origin in (Union, UnionType) and inner[1:] == (NoneType,)):
        return plain_type(inner[0])
    return annotation

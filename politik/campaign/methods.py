"""From a command to the method that a GM types, with a real signature and docstring."""

import inspect
from collections.abc import Callable
from inspect import Parameter
from typing import Any, get_type_hints

from politik.campaign.base import Audience
from politik.core.commands import Command, command_of
from politik.core.guards import by_name, yes_or_no
from politik.core.typed_dice import Rolls
from politik.display.reports import Report

Method = Callable[..., Report]


class _Unchanged:
    def __repr__(self) -> str:
        return "unchanged"


UNCHANGED = _Unchanged()
_TO = "\n\nWith `to`, that goes only for those player characters."


def method(rule: Callable[..., object], **defaults: object) -> Method:
    """`defaults` stand in for the rule's own, as a GM would spell them: "d6" for 6."""
    declared = command_of(rule)
    taken = _parameters(declared, defaults)
    in_order = [each.name for each in taken if each.kind is Parameter.POSITIONAL_OR_KEYWORD]

    def call(self: Any, /, *values: object, **named: object) -> Report:
        given = by_name(declared.name, in_order, values, named)
        again = yes_or_no("again", given.pop("again", False))
        report: Report = (
            self._reveal(declared.name, given.pop("to", None), given)
            if declared.reveals
            else self._run(declared.name, again=again, **(defaults | given))
        )
        return report

    own = Parameter("self", Parameter.POSITIONAL_OR_KEYWORD)
    signature = inspect.Signature([own, *taken], return_annotation=Report)
    vars(call).update(__signature__=signature, command=declared)
    call.__name__ = call.__qualname__ = declared.name
    call.__doc__ = f"{inspect.getdoc(rule)}" + _TO * declared.reveals
    call.__annotations__ = {each.name: each.annotation for each in taken} | {"return": Report}
    return call


def _parameters(declared: Command, defaults: dict[str, object]) -> list[Parameter]:
    # Without their extras, annotations say "int" and not how an int is checked.
    hints = get_type_hints(declared.run)
    taken = []
    for each in list(inspect.signature(declared.run).parameters.values())[2:]:
        stays = declared.edits and each.kind is Parameter.KEYWORD_ONLY
        default = UNCHANGED if stays else defaults.get(each.name, each.default)
        taken.append(each.replace(annotation=hints[each.name], default=default))
    rest = [taken.pop()] if taken and taken[-1].kind is Parameter.VAR_KEYWORD else []
    place = [each.name for each in taken].index(declared.before) if declared.before else len(taken)
    kind = taken[place - 1].kind if place else Parameter.POSITIONAL_OR_KEYWORD
    # A number that is given without its name must not be read as `again`.
    kind = Parameter.KEYWORD_ONLY if rest else kind
    if declared.setup:
        taken.insert(place, Parameter("again", kind, default=False, annotation=bool))
    if declared.rolls:
        taken.insert(place, Parameter("rolls", kind, default=None, annotation=Rolls))
    if declared.reveals:
        taken.append(Parameter("to", Parameter.KEYWORD_ONLY, default=None, annotation=Audience))
    if declared.edits and not rest:
        rest = [Parameter("changes", Parameter.VAR_KEYWORD, annotation=Any)]
    return taken + rest

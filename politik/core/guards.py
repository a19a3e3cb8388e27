"""The one door that every public call comes through, so that a slip is refused in words.

A command's arguments are checked by its declaration. This does the like for all other calls: it
fits the values to the signature, and reads each yes or no, and each text, by its annotation.
"""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from inspect import Parameter
from types import UnionType
from typing import Any, ParamSpec, TypeVar, Union, get_args, get_origin

from politik.core.arguments import checked, plain_value, unknown_setting
from politik.core.errors import PolitikError
from politik.core.expectations import broken_text, missing
from politik.core.names import counted, heading, listed
from politik.core.voices import argument

P = ParamSpec("P")
R = TypeVar("R")
Check = Callable[[str, object], object]

# The rest of the surrogates stand for the odd bytes of a file's name.
_HALF_CHARACTER = re.compile("[\\ud800-\\udc7f\\udd00-\\udfff]")
_IN_ORDER = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)


def yes_or_no(name: str, value: object) -> object:
    """True or False, read as a command reads it: "no" is False. None is left as it is."""
    return None if value is None else checked(name, bool, value)


def _yes_no_or_function(name: str, value: object) -> object:
    return value if callable(value) else yes_or_no(name, value)


def _text(name: str, value: object) -> object:
    # A graph's numbered nodes become actors called "1" and "2", whom a number finds.
    return value if isinstance(value, str) or type(value) is int else checked(name, str, value)


def _text_or_none(name: str, value: object) -> object:
    return None if value is None else _text(name, value)


_CHECKS: dict[tuple[str, ...], Check] = {
    ("bool",): yes_or_no,
    ("None", "bool"): yes_or_no,
    ("Callable", "bool"): _yes_no_or_function,
    ("str",): _text,
    ("None", "str"): _text_or_none,
}


def _kinds(annotation: Any) -> tuple[str, ...]:
    """The names of the types in a union. An annotation in text may be one that cannot run."""
    if isinstance(annotation, str):
        return tuple(sorted(part.partition("[")[0] for part in annotation.split(" | ")))
    parts = get_args(annotation) if get_origin(annotation) in (Union, UnionType) else [annotation]
    return tuple(sorted(getattr(part, "__name__", "").removesuffix("Type") for part in parts))


def _legible(name: str, value: object) -> object:
    """No name or path can hold half a character. Pasted text is mended by its reader."""
    if isinstance(value, str) and "\n" not in value and _HALF_CHARACTER.search(value):
        raise PolitikError(broken_text(argument(name, heading(name))))
    return value


def called(name: str, function: Callable[..., R], *values: object) -> R:
    """Call a function of the GM's own. A mistake inside it is theirs to see, with its traceback."""
    try:
        return function(*values)
    except (TypeError, ValueError) as error:
        if error.__traceback__ and error.__traceback__.tb_next:
            raise
        takes = counted(len(values), "value") if values else "nothing"
        raise PolitikError(f"{name} should be a function that takes {takes}: {error}.") from None


def by_name(
    call: str, in_order: Sequence[str], values: Sequence[object], named: Mapping[str, object]
) -> dict[str, object]:
    """A call's values under the names of their parameters."""
    if len(values) > len(in_order):
        most = f"at most {counted(len(in_order), 'value')} ({listed(in_order)})"
        raise PolitikError(
            f"{call} takes {most}. Give any others by name."
            if in_order
            else f"{call} takes no value without a name."
        )
    given = dict(zip(in_order, values, strict=False))
    if twice := [name for name in named if name in given]:
        raise PolitikError(f"{twice[0]} is given twice.")
    return given | dict(named)


def guarded(function: Callable[P, R]) -> Callable[P, R]:
    """Put on a public function. The methods of a `Guarded` class have it already."""
    every = list(inspect.signature(function).parameters.values())
    own = int(bool(every) and every[0].name == "self")
    open_ended = any(each.kind is Parameter.VAR_KEYWORD for each in every)
    taken = {each.name: each for each in every[own:] if each.kind is not Parameter.VAR_KEYWORD}
    in_order = [name for name, each in taken.items() if each.kind in _IN_ORDER]
    unnamed = [name for name, each in taken.items() if each.kind is Parameter.POSITIONAL_ONLY]
    required = [name for name, each in taken.items() if each.default is each.empty]
    checks = {name: _CHECKS.get(_kinds(each.annotation)) for name, each in taken.items()}
    title = function.__qualname__.removesuffix(".__init__").rpartition(".")[2]
    run: Callable[..., R] = function

    @wraps(function)
    def call(*values: P.args, **named: P.kwargs) -> R:
        given = by_name(title, in_order, values[own:], named)
        for name, value in given.items():
            if name not in taken and (name == "self" or not open_ended):
                raise unknown_setting(name, taken)
            value, check = _legible(name, plain_value(value)), checks.get(name)
            given[name] = check(name, value) if check else value
        for name in required:
            if name not in given:
                raise PolitikError(missing(argument(name, heading(name))))
        first = [given.pop(name) for name in unnamed]
        return run(*values[:own], *first, **given)

    return call


class Guarded:
    """A class that a GM can reach. Each of its public methods is `guarded`."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        for name, member in list(vars(cls).items()):
            is_public = inspect.isfunction(member) and not name.startswith("_")
            if is_public and not hasattr(member, "command"):
                setattr(cls, name, guarded(member))

"""Copies that follow the declared fields, so that a new field is never left behind.

Only what can change is copied. Frozen records and tuples are shared, with all that is in them,
so rules replace those and never write into them.
"""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache, partial
from operator import attrgetter, is_
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")
Copier = Callable[[Any], Any]


def copied(record: T) -> T:
    """A copy of a dataclass that shares nothing mutable with it."""
    copy: T = _record_copier(record.__class__)(record)  # type: ignore[arg-type]
    return copy


def is_untouched(copy: Any, original: Any) -> bool:
    """Whether a copy is still as it was made. Unlike with `==`, order and types count."""
    if copy is original:
        return True
    kind = copy.__class__
    if kind is not original.__class__:
        return False
    if kind is dict:
        return list(copy) == list(original) and all(
            map(is_untouched, copy.values(), original.values())
        )
    if kind is list or kind is tuple:
        return len(copy) == len(original) and all(map(is_untouched, copy, original))
    if values := _field_reader(kind):
        own, theirs = values(copy), values(original)
        return all(map(is_, own, theirs)) or all(map(is_untouched, own, theirs))
    return bool(copy == original)


@cache
def _field_reader(record_type: type) -> Callable[[Any], Any] | None:
    """What gives a dataclass's values in order. None for any other type."""
    if not is_dataclass(record_type):
        return None
    names = [each.name for each in fields(record_type)]
    return attrgetter(*names) if names[1:] else lambda it: [getattr(it, name) for name in names]


@cache
def _record_copier(record_type: type) -> Copier:
    hints = get_type_hints(record_type)
    names = [each.name for each in fields(record_type)]
    values = _field_reader(record_type)
    assert values
    mutable = [(place, how) for place, name in enumerate(names) if (how := _copier(hints[name]))]

    def copy(record: Any) -> Any:
        parts = [*values(record)]
        for place, how in mutable:
            parts[place] = how(parts[place])
        return record_type(*parts)

    return copy if mutable else lambda record: record_type(*values(record))


def _copier(hint: Any) -> Copier | None:
    """None if values of this type can be shared."""
    origin, inner = get_origin(hint), get_args(hint)
    if isinstance(hint, type) and is_dataclass(hint):
        return None if vars(hint)["__dataclass_params__"].frozen else _record_copier(hint)
    if origin is dict:
        return partial(_each_value, how) if (how := _copier(inner[1])) else dict.copy
    if origin is list:
        return partial(_each_item, how) if (how := _copier(inner[0])) else list.copy
    if origin in (Union, UnionType, tuple) and any(map(_copier, inner)):
        if origin is tuple or inner[1:] != (NoneType,):
            raise TypeError(f"{hint} cannot be copied. Use a list, or frozen records.")
        return partial(_if_there, _copier(inner[0]))
    return None


def _each_value(how: Copier, mapping: dict[Any, Any]) -> dict[Any, Any]:
    return {key: how(value) for key, value in mapping.items()}


def _each_item(how: Copier, items: list[Any]) -> list[Any]:
    return [*map(how, items)]


def _if_there(how: Any, value: Any) -> Any:
    return None if value is None else how(value)

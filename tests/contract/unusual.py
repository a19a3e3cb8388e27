"""Any declared type, with every field filled with a value that is not its default."""

from dataclasses import MISSING, fields, is_dataclass
from itertools import count
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from politik.core.effects import Steps
from politik.core.visibility import ActorId, mark_of

#: Every text in a field that has no mark starts with this.
SECRET = "hush"


class Filler:
    def __init__(self, actor):
        self.actor, self.numbers = actor, count(1001)

    def record(self, record_type, secret=False, **given):
        """Whatever could hide the record, or one of its fields, is set to show it."""
        hints = get_type_hints(record_type, include_extras=True)
        marks = {name: mark_of(hint) for name, hint in hints.items()}
        for name, mark in marks.items():
            if mark and mark.hides_at is not None:
                given.setdefault(name, not mark.hides_at)
            if mark and (mark.when or mark.unless):
                given.setdefault(mark.when or mark.unless, bool(mark.when))
        for each in fields(record_type):
            if each.name not in given:
                unseen = secret or not marks[each.name]
                given[each.name] = self.value(hints[each.name], unseen, each.default)
        return record_type(**given)

    def value(self, hint, secret, default=MISSING):
        origin, inner = get_origin(hint), get_args(hint)
        if origin is Annotated:
            is_id = get_args(ActorId)[1] in inner[1:]
            if hint == Steps:
                return -97
            return self.actor if is_id else self.value(inner[0], secret, default)
        if origin in (Union, UnionType):
            return self.value(next(it for it in inner if it is not NoneType), secret, default)
        if origin is Literal:
            return next((word for word in reversed(inner) if word != default), default)
        if origin is dict:
            return {self.value(inner[0], secret): self.value(inner[1], secret)}
        if origin is list:
            return [self.value(inner[0], secret)]
        if origin is tuple:
            return tuple(self.value(each, secret) for each in inner if each is not ...)
        if is_dataclass(hint):
            return self.record(hint, secret)
        if hint is bool:
            return default is not True
        assert hint in (int, float, str, Any), f"Teach the filler about {hint}"
        number = next(self.numbers)
        return hint(number) if hint in (int, float) else f"{SECRET if secret else 'ünø'} {number}"


def unmarked(value, path=""):
    """Each field in a value that has no mark but is not blank, and so would tell a secret."""
    if isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from unmarked(each, path)
    elif is_dataclass(value):
        hints = get_type_hints(type(value), include_extras=True)
        for each in fields(value):
            inner, mark = getattr(value, each.name), mark_of(hints[each.name])
            if mark and not mark.whole:
                yield from unmarked(inner, f"{path}.{each.name}")
            elif not mark and inner and inner != each.default:
                yield f"{path}.{each.name}"


def mutable_parts(value):
    """The ids of all that a rule may write into."""
    if isinstance(value, dict | list):
        yield id(value)
        for each in value.values() if isinstance(value, dict) else value:
            yield from mutable_parts(each)
    elif is_dataclass(value) and not value.__dataclass_params__.frozen:
        yield id(value)
        for each in fields(value):
            yield from mutable_parts(getattr(value, each.name))

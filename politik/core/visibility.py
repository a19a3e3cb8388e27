"""Marks that say who may see a field, and the copy of a record that keeps to them.

A field with no mark is secret: in the players' copy it has its default.
"""

from collections.abc import Callable, Collection
from dataclasses import MISSING, Field, dataclass, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Seen:
    """The players see this field, perhaps only `when` or `unless` another field is true."""

    when: str = ""
    unless: str = ""
    #: True if the fields of the records in it need no marks of their own.
    whole: bool = False
    #: For a yes or no: the value that hides the whole record.
    hides_at: bool | None = None

    def applies(self, record: object) -> bool:
        if self.when and not getattr(record, self.when):
            return False
        return not (self.unless and getattr(record, self.unless))


_ACTOR = "an actor's id"

Public = Annotated[T, Seen()]
#: The players see what the system's `conceal` has put in its place.
Disguised = Annotated[T, Seen()]
#: For house rules, which the whole table knows.
WhollyPublic = Annotated[T, Seen(whole=True)]
#: The players see nothing of a record in which this is true, or in which this is false.
HidesRecord = Annotated[bool, Seen(hides_at=True)]
ShowsRecord = Annotated[bool, Seen(hides_at=False)]
#: A hidden actor's id drops out of a collection, becomes None, or else hides its record.
ActorId = Annotated[str, _ACTOR]

_GONE: Any = object()
#: Takes a value and the hidden actors, and gives what is known of the value, or `_GONE`.
_Filter = Callable[[Any, Collection[str]], Any]


def visible_part(record: T, hidden: Collection[str]) -> T:
    """What the marks let the players see of a record, when these actors are hidden from them."""
    known: T = _record_filter(record.__class__)(record, hidden)  # type: ignore[arg-type]
    return known


def mark_of(hint: Any) -> Seen | None:
    return next((each for each in getattr(hint, "__metadata__", ()) if type(each) is Seen), None)


@cache
def _record_filter(record_type: type) -> _Filter:
    hints = get_type_hints(record_type, include_extras=True)
    marked = [
        (name, mark, _as_it_is if mark.whole else _filter(hint))
        for name, hint in hints.items()
        if (mark := mark_of(hint))
    ]
    required = [each for each in fields(record_type) if _has_no_default(each)]

    def known(record: Any, hidden: Collection[str]) -> Any:
        seen = {}
        for name, mark, cut_down in marked:
            if mark.applies(record):
                value = seen[name] = cut_down(getattr(record, name), hidden)
                if value is _GONE or (mark.hides_at is not None and value == mark.hides_at):
                    return _GONE
        blanks = {each.name: _blank(hints[each.name]) for each in required if each.name not in seen}
        return record_type(**seen, **blanks)

    return known


def _has_no_default(declared: Field[Any]) -> bool:
    return declared.default is MISSING and declared.default_factory is MISSING


def _blank(hint: Any) -> Any:
    plain = get_origin(hint) or hint
    if plain is Annotated:
        return _blank(get_args(hint)[0])
    return plain() if plain in (str, int, float, bool, tuple, list, dict) else None


def _as_it_is(value: Any, hidden: Collection[str]) -> Any:
    return value


def _filter(hint: Any) -> _Filter:
    origin, inner = get_origin(hint), get_args(hint)
    if origin is Annotated:
        if _ACTOR in inner[1:]:
            return lambda actor, hidden: _GONE if actor in hidden else actor
        return _filter(inner[0])
    if isinstance(hint, type) and is_dataclass(hint):
        return _record_filter(hint)
    if origin is dict:
        return _mapping_filter(*map(_filter, inner))
    if origin is list or (origin is tuple and inner[-1] is ...):
        return _sequence_filter(_filter(inner[0]))
    if origin in (Union, UnionType) and inner[1:] == (NoneType,):
        return _optional_filter(_filter(inner[0]))
    if origin in (Union, UnionType, tuple) and any(_filter(it) is not _as_it_is for it in inner):
        raise TypeError(f"Marks cannot be followed into {hint}. Make it a record.")
    return _as_it_is


def _mapping_filter(keys: _Filter, values: _Filter) -> _Filter:
    def known(mapping: dict[Any, Any], hidden: Collection[str]) -> Any:
        kept = {k: values(v, hidden) for k, v in mapping.items() if keys(k, hidden) is not _GONE}
        # An emptied table would show that something was taken out of it.
        return {key: value for key, value in kept.items() if value is not _GONE and value != {}}

    return known


def _sequence_filter(items: _Filter) -> _Filter:
    return lambda values, hidden: type(values)(
        known for value in values if (known := items(value, hidden)) is not _GONE
    )


def _optional_filter(inner: _Filter) -> _Filter:
    return lambda value, hidden: (
        None if value is None or (known := inner(value, hidden)) is _GONE else known
    )

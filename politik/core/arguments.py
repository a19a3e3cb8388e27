"""Checking a command's arguments against its annotations, and saying plainly what is wrong."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Annotated, Any, TypeVar, get_args, get_type_hints

from pydantic import BeforeValidator, StringConstraints, TypeAdapter, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import PydanticSerializationError

from politik.core.errors import PolitikError
from politik.core.expectations import Schema, accepted, broken_text, missing, not_accepted, refusal
from politik.core.names import fold, heading, near_match
from politik.core.voices import argument, either

T = TypeVar("T")

LONGEST_NAME = 200
LONGEST_TEXT = 100_000
#: How far lists may lie inside one another. A list may even hold itself.
DEEPEST = 100
#: Python refuses to write out a number much longer than this.
MOST_BITS = 10_000


def _as_word(value: object) -> object:
    return fold(value) if isinstance(value, str) else value


def _as_line(value: object) -> object:
    return " ".join(value.split()) if isinstance(value, str) else value


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


#: Put on a Literal so that " Sway" is "sway".
AnyCase = BeforeValidator(_as_word)
#: Put on a list so that one text stands for a list of one.
OneOrMany = BeforeValidator(_as_list)

Name = Annotated[
    str, StringConstraints(min_length=1, max_length=LONGEST_NAME), BeforeValidator(_as_line)
]
Names = Annotated[tuple[Name, ...], OneOrMany]
Line = Annotated[str, StringConstraints(min_length=1, max_length=2000), BeforeValidator(_as_line)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_TEXT)]


class Headings(tuple[str, ...]):
    """Put on an argument that is a roster's column: the other headings that it goes by."""

    def __new__(cls, *headings: str) -> "Headings":
        return super().__new__(cls, headings)


def declared(annotation: Any, what: str) -> str:
    """The "title" or the "description" that a pydantic `Field` gives an annotation."""
    infos = [each for each in get_args(annotation) if isinstance(each, FieldInfo)]
    return next(filter(None, (getattr(info, what) for info in reversed(infos))), "")


def label_of(name: str, annotation: Any) -> str:
    """What a form calls an argument or a house rule."""
    return declared(annotation, "title") or heading(name)


def none_means(word: str) -> BeforeValidator:
    """Put on an argument of an edit, where None stands for a word and not for "unchanged"."""
    return BeforeValidator(lambda value: word if value is None else value)


@cache
def adapter(annotation: Any) -> TypeAdapter[Any]:
    return TypeAdapter(annotation)


def plain_value(value: Any, depth: int = DEEPEST) -> Any:
    """A value with Python's own numbers, truths and blanks in place of those that tables give."""
    kind = type(value)
    if not depth:
        raise PolitikError("That value has too many lists inside one another.")
    if kind is int and value.bit_length() > MOST_BITS:
        raise PolitikError("That number is too large.")
    if kind.__module__ == "numpy" and hasattr(value, "tolist") and value.dtype.kind in "biufUO":
        return (
            float(value)
            if kind.__name__ == "longdouble"
            else plain_value(value.tolist(), depth - 1)
        )
    if kind.__name__ in ("NAType", "NaTType"):
        return None
    if kind in (list, tuple):
        return kind(plain_value(each, depth - 1) for each in value)
    if kind is dict:
        return {plain_value(key): plain_value(it, depth - 1) for key, it in value.items()}
    return value


def unknown_setting(name: str, known: Iterable[str], what: str = "setting") -> PolitikError:
    """Unlike a cast, settings are not in view, so all are listed even beside a likely one."""
    names = list(known)
    hint = f' Did you mean "{near}"?' if (near := near_match(name, names)) else ""
    choices = f"Choose from: {', '.join(names)}." if names else "It takes none."
    return PolitikError(f'No {what} named "{name}".{hint} {choices}')


def checked(name: str, annotation: Any, value: object) -> Any:
    """`value` as the annotated type, or a refusal.

    `name` is an argument's, a control's label, or a phrase that starts with "The".
    """
    return _validated(name, annotation, adapter(annotation), value)


def _validated(name: str, annotation: Any, validator: TypeAdapter[Any], value: object) -> Any:
    value = plain_value(value)
    try:
        result = validator.validate_python(value)
    except ValidationError as error:
        subject = _subject(name, annotation)
        raise PolitikError(refusal(subject, _schema(validator), error.errors())) from None
    except UnicodeError:
        raise PolitikError(broken_text(_subject(name, annotation))) from None
    if isinstance(value, bool) and type(result) in (int, float):
        wanted = accepted(_schema(validator), _schema(validator))
        raise PolitikError(not_accepted(_subject(name, annotation), value, wanted))
    return result


@cache
def _schema(validator: TypeAdapter[Any]) -> Schema:
    return validator.json_schema()


def _subject(name: str, annotation: Any) -> str:
    if name.startswith("The "):
        return either(name, f"“{heading(name.removeprefix('The '))}”")
    return argument(name, label_of(name, annotation))


class Parameters:
    """The arguments that a rule takes after its state and its table.

    A rule that ends in `**numbers` takes any other name too, and itself refuses those that it
    does not know. The `further` ones are listed among its own.
    """

    def __init__(self, rule: Callable[..., object], further: tuple[str, ...] = ()) -> None:
        hints = get_type_hints(rule, include_extras=True)
        taken = list(inspect.signature(rule).parameters.values())[2:]
        open_ended = bool(taken) and taken[-1].kind is inspect.Parameter.VAR_KEYWORD
        self._any_other = hints[taken.pop().name] if open_ended else None
        self.annotations = {each.name: hints[each.name] for each in taken}
        self.defaults = {
            each.name: each.default for each in taken if each.default is not each.empty
        }
        if open_ended:
            self.annotations |= dict.fromkeys(further, self._any_other)
            self.defaults |= dict.fromkeys(further)
        self._validators = {name: TypeAdapter(hint) for name, hint in self.annotations.items()}

    def annotation(self, name: str) -> Any:
        return self.annotations.get(name, self._any_other)

    def _validator(self, name: str) -> TypeAdapter[Any]:
        return self._validators.get(name) or adapter(self._any_other)

    def label(self, name: str) -> str:
        return label_of(name, self.annotations[name])

    def headings(self, name: str) -> tuple[str, ...]:
        return next((it for it in get_args(self.annotations[name]) if type(it) is Headings), ())

    def check(self, given: Mapping[str, object]) -> dict[str, Any]:
        for name in given:
            if self.annotation(name) is None:
                raise unknown_setting(name, self.annotations)
        for name in self.annotations:
            if name not in given and name not in self.defaults:
                raise PolitikError(missing(argument(name, self.label(name))))
        return {
            name: _validated(name, self.annotation(name), self._validator(name), value)
            for name, value in given.items()
        }

    def plain(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        """Checked arguments as JSON data, without those left at their default."""
        try:
            return {
                name: self._validator(name).dump_python(value, mode="json")
                for name, value in arguments.items()
                if name not in self.defaults or value != self.defaults[name]
            }
        except (ValueError, TypeError, PydanticSerializationError):
            raise PolitikError(
                "That value cannot be kept in a campaign. Give text, numbers, or lists of them."
            ) from None


@cache
def parameters(rule: Callable[..., object], further: tuple[str, ...] = ()) -> Parameters:
    return Parameters(rule, further)

"""The effects that a consequence can have. There is no rules language beyond these six."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar, get_type_hints

from pydantic import AfterValidator, Field

from politik.core.arguments import Line, Name, checked
from politik.core.guards import guarded
from politik.core.names import counted
from politik.core.ties import Sentiment, sentiment_word

T = TypeVar("T", bound=type)
Namer = Callable[[str], str]
#: The form of a singular verb that suits an actor.
Agreeing = Callable[[str, str], str]


def _not_zero(number: int) -> int:
    if not number:
        raise ValueError("Give a number above or below 0, such as 2 or -2")
    return number


Steps = Annotated[int, Field(ge=-100, le=100), AfterValidator(_not_zero)]


def _tag(word: str) -> Any:
    """What tells the effects apart in a save."""
    return field(default=word, repr=False, kw_only=True)


def _guarded(effect: T) -> T:
    effect.__init__ = guarded(effect.__init__)  # type: ignore[misc]
    return effect


@cache
def _hints(effect: type) -> dict[str, Any]:
    return get_type_hints(effect, include_extras=True)


@dataclass(frozen=True)
class _Effect:
    #: The fields that hold an actor: by name as a GM gives it, and by id once it is kept.
    _actors: ClassVar[tuple[str, ...]] = ()

    def __post_init__(self) -> None:
        hints = _hints(self.__class__)  # type: ignore[arg-type]
        for name in (each.name for each in fields(self)):
            object.__setattr__(self, name, checked(name, hints[name], getattr(self, name)))

    def _named(self) -> list[str]:
        return [actor for name in self._actors if (actor := getattr(self, name))]

    def _with_actors(self, convert: Namer) -> Self:
        given = {name: getattr(self, name) for name in self._actors}
        return replace(self, **{name: convert(it) for name, it in given.items() if it})


@_guarded
@dataclass(frozen=True)
class Shift(_Effect):
    """An actor gains so many steps, or with a negative number loses them. See `camp.shift`."""

    actor: Name
    steps: Steps
    does: Literal["shift"] = _tag("shift")
    _actors = ("actor",)


@_guarded
@dataclass(frozen=True)
class Tick(_Effect):
    """A clock fills by so many segments, or with a negative number empties."""

    clock: Name
    segments: Steps = 1
    does: Literal["tick"] = _tag("tick")


@_guarded
@dataclass(frozen=True)
class Feel(_Effect):
    """One actor comes to feel so about another. See `camp.set_feeling`."""

    source: Name
    target: Name
    sentiment: Sentiment
    does: Literal["feel"] = _tag("feel")
    _actors = ("source", "target")


@_guarded
@dataclass(frozen=True)
class Kill(_Effect):
    """An actor dies. The killer, if you name one, is secret."""

    actor: Name
    by: Name | None = None
    does: Literal["kill"] = _tag("kill")
    _actors = ("actor", "by")


@_guarded
@dataclass(frozen=True)
class Retire(_Effect):
    """An actor leaves play alive, with a fate such as "exiled"."""

    actor: Name
    fate: Name = "retired"
    does: Literal["retire"] = _tag("retire")
    _actors = ("actor",)


@_guarded
@dataclass(frozen=True)
class Note(_Effect):
    """A line in the journal, which the players read only with `secret=False`."""

    text: Line
    secret: bool = True
    does: Literal["note"] = _tag("note")


Effect = Annotated[Shift | Tick | Feel | Kill | Retire | Note, Field(discriminator="does")]

_FEELS = {
    "enemy": "becomes an enemy of",
    "negative": "turns cold toward",
    "neutral": "becomes indifferent to",
    "positive": "warms to",
    "ally": "becomes an ally of",
}


def feeling_verb(sentiment: int) -> str:
    return _FEELS[sentiment_word(sentiment)]


def effect_text(effect: Effect, name_of: Namer, agreeing: Agreeing | None = None) -> str:
    """A clause, such as "The Ninth Legion loses 2". Without `agreeing`, every name is singular."""

    def does(actor: str, words: str) -> str:
        verb, *rest = words.split(" ")
        return " ".join([name_of(actor), agreeing(actor, verb) if agreeing else verb, *rest])

    match effect:
        case Shift(actor, steps):
            return f"{does(actor, 'gains' if steps > 0 else 'loses')} {abs(steps)}"
        case Tick(clock, segments):
            verb = "gains" if segments > 0 else "loses"
            return f"“{clock}” {verb} {counted(abs(segments), 'segment')}"
        case Feel(source, target, sentiment):
            return f"{does(source, feeling_verb(sentiment))} {name_of(target)}"
        case Kill(actor, by):
            return f"{does(by, 'kills')} {name_of(actor)}" if by else does(actor, "dies")
        case Retire(actor, fate):
            return f"{does(actor, 'leaves play')} ({fate})"
        case Note(text, secret):
            return f"{'you note' if secret else 'the players hear'} “{text}”"

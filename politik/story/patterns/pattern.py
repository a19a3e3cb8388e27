"""How a pattern is declared."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from politik.story.news import News
from politik.story.situation import Situation


@dataclass(frozen=True, slots=True)
class Match:
    #: Actors' ids by the blanks that they fill. Together with `thing` they make the hook's id.
    roles: Mapping[str, str]
    #: What set it off. It fills the blank {news}.
    news: News | None = None
    facts: Mapping[str, str] = field(default_factory=dict)
    #: A title that tells it from another of the same actors. It fills the blank {thing}.
    thing: str = ""
    #: How much it counts, beside others of its pattern.
    strength: float = 1
    secret: bool = False
    #: Further actors' ids, for the wordings that have a use for them.
    extras: Mapping[str, str] = field(default_factory=dict)
    #: True if earlier news raised the same hook.
    again: bool = False


Finder = Callable[[Situation], Iterable[Match]]


@dataclass(frozen=True, slots=True)
class Pattern:
    kind: str
    weight: float
    #: Each says who wants what from the party, then after " | " the question that it raises.
    #: Any whose blanks can all be filled may be used; see `core.tellings` for how blanks read.
    wordings: tuple[str, ...]
    find: Finder
    #: True if it is about two actors being one, which no other hook may set against each other.
    of_twins: bool = False


PATTERNS: list[Pattern] = []


def pattern(
    kind: str, weight: float, *wordings: str, of_twins: bool = False
) -> Callable[[Finder], Finder]:
    def declare(find: Finder) -> Finder:
        PATTERNS.append(Pattern(kind, weight, wordings, find, of_twins))
        return find

    return declare


def aside(bond: str) -> str:
    """What one actor is to another, between commas, or a plain space that still fills its blank."""
    return f", {bond}," if bond else " "


def rival_of(now: Situation, actor: str) -> dict[str, str]:
    """An actor's worst enemy as an extra, if they have one."""
    return first_as("rival", now.cast.foes_of(actor))


def first_as(role: str, actors: Iterable[str]) -> dict[str, str]:
    return dict(zip([role], actors, strict=False))

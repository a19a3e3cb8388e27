"""The records in which a system says where a text is wanted, and what might be written there."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class SuggestionTable:
    """Lines to suggest from; see `core.suggestion_lines`. A GM may edit a campaign's copy."""

    name: str
    #: How a line should read, for a GM who writes one.
    about: str
    #: One to a line.
    lines: str
    #: The slots that the system fills, besides those of every table, each with what fills it.
    slots: Mapping[str, str] = field(default_factory=dict, hash=False)
    #: Words that may follow a line in brackets. They are for the rules, and no part of its text.
    notes: tuple[str, ...] = ()
    #: True if its texts are for the players to read, and so made only of what they know.
    public: bool = False
    #: For how many turns a happening counts as having just happened.
    turns: int = 1


@dataclass(frozen=True, slots=True)
class Blank:
    """A place that wants a text."""

    table: SuggestionTable
    #: Whose it is, if anyone's.
    actor: str = ""
    #: Texts for the table's own slots. One that is empty rules out the lines that use it.
    words: Mapping[str, str] = field(default_factory=dict)
    #: Actors' ids for the table's own slots.
    actors: Mapping[str, str] = field(default_factory=dict)
    #: Texts in which a line's cues are looked for: desires, traits, a theme.
    traits: tuple[str, ...] = ()
    #: It tells apart an actor's blanks of one table.
    key: str = ""


@dataclass(frozen=True, slots=True)
class Suggested:
    """The mark on a text that `decide_all` wrote."""

    system: str
    actor: str
    text: str
    day: int

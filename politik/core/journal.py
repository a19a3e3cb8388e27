"""Journal entries: what happened, and every die and modifier behind it."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from politik.core.happenings import Happening

Fact = str | int | float | bool | None
Namer = Callable[[str], str]

#: The kind of an entry in the GM's own words.
NOTE = "note"

_BLANK = re.compile(r"\{(\w+)\}")
# Unicode keeps these three for a program's own use, and never for text.
_MENTION = re.compile("\ufdd3(\\S+) (.*?)(?:\ufdd5(.*?))?\ufdd4")


@dataclass(frozen=True, slots=True)
class Roll:
    roller: str
    purpose: str
    sides: int
    faces: tuple[int, ...]
    #: The positions of the faces that the GM typed in.
    typed: tuple[int, ...] = ()

    def text(self) -> str:
        """A throw that was typed in is marked once, and otherwise each face that was."""
        whole, mark = len(self.typed) == len(self.faces), " (typed in)"
        faces = (
            f"{face}{mark * (place in self.typed and not whole)}"
            for place, face in enumerate(self.faces)
        )
        return f"{len(self.faces)}d{self.sides} [{', '.join(faces)}]{mark * whole}"


@dataclass(frozen=True, slots=True)
class Change:
    actor: str | None
    what: str
    before: Fact
    after: Fact


@dataclass(frozen=True, slots=True)
class Entry:
    """One thing that happened.

    `wording` and `public` are templates, in which {0}, {1}... stand for `actors` and {name} for
    one of `facts`. So a rename reaches the past, and a GM's own text is never read as a template.
    """

    wording: str
    day: int = 0
    system: str = ""
    turn: int = 0
    kind: str = ""
    actors: tuple[str, ...] = ()
    facts: dict[str, Fact] = field(default_factory=dict)
    #: What the players learn of it; None if nothing.
    public: str | None = None
    rolls: tuple[Roll, ...] = ()
    modifiers: dict[str, int] = field(default_factory=dict)
    target: int | None = None
    outcome: str = ""
    changes: tuple[Change, ...] = ()
    reason: str = ""
    #: The id of the secret that `public` tells. While that is withheld, so is the entry.
    tells: str = ""
    #: The characters who read `wording`, whatever the party knows.
    known_to: tuple[str, ...] = ()
    happenings: tuple[Happening, ...] = ()
    #: The place in its step, from 1, of the entry that it follows from. Otherwise 0.
    because: int = 0
    #: Only in the players' view, which has no steps to tell it by. See `core.game_nights`.
    part: str = ""

    @property
    def typed(self) -> bool:
        return any(roll.typed for roll in self.rolls)

    def concerns(self, actors: Collection[str]) -> bool:
        return any(each in actors for each in (*self.actors, *(it.actor for it in self.changes)))

    def sentence(self, name_of: Namer) -> str:
        return fill(self.wording, self.actors, self.facts, name_of)

    def dice_text(self) -> str:
        parts = [roll.text() for roll in self.rolls]
        parts += [f"{points:+d} {label}" for label, points in self.modifiers.items()]
        if self.target is not None:
            parts.append(f"against {self.target}")
        return " ".join(parts)

    def changes_text(self, name_of: Namer) -> str:
        return "; ".join(change_text(change, name_of) for change in self.changes)

    def text(self, name_of: Namer) -> str:
        """The sentence with all its working."""
        reason = f"reason: {with_names(self.reason, name_of)}" if self.reason else ""
        working = "; ".join(filter(None, [self.dice_text(), self.changes_text(name_of), reason]))
        return self.sentence(name_of) + (f" ({working})" if working else "")


@dataclass(frozen=True, slots=True)
class Mark:
    """What the GM later added to an entry: a remark, a ruling on who knows, a correction."""

    secret: bool | None = None
    note: str = ""
    #: In place of the entry's own.
    known_to: tuple[str, ...] | None = None
    #: The rest correct a note; see `core.corrections`. `actors` goes with `text`.
    text: str | None = None
    actors: tuple[str, ...] = ()
    day: int | None = None
    removed: bool = False


@dataclass(frozen=True, slots=True)
class Withheld:
    """A secret that the players once could know, and that the GM has hidden since."""

    #: True once the thing itself is gone. A later thing of the same name is another secret.
    gone: bool = False
    #: The system, metric and actor of the readings that tell it.
    reading: tuple[str, str, str] | None = None


@dataclass(frozen=True, slots=True)
class Reading:
    """A system's standings as they were when a turn was over: metric, then actor."""

    system: str
    turn: int
    values: dict[str, dict[str, int | float]]
    #: The metrics that looked otherwise to the players.
    shown: dict[str, dict[str, int | float]] = field(default_factory=dict)
    #: Only as it is saved: whoever it leaves out stands as in the system's reading before.
    partial: bool = False


def fill(wording: str, actors: Sequence[str], facts: Mapping[str, Fact], name_of: Namer) -> str:
    def value(blank: re.Match[str]) -> str:
        key = blank[1]
        return name_of(actors[int(key)]) if key.isdigit() else str(facts[key])

    return with_names(_BLANK.sub(value, wording), name_of)


def mention(actor: str, name: str, written: str = "") -> str:
    """An actor's name inside a fact or a warning, in a form that a rename will reach.

    Until then it reads as it was `written`, if that is otherwise: "the party".
    """
    spelling = f"\ufdd5{written}" if written not in ("", name) else ""
    return f"\ufdd3{actor} {name}{spelling}\ufdd4"


def with_names(text: str, name_of: Namer | None = None) -> str:
    """Each mention as the actor's present name, or else as it was written."""

    def name(found: re.Match[str]) -> str:
        try:
            present = name_of(found[1]) if name_of else found[2]
        except KeyError:
            present = found[2]
        return found[3] if found[3] and present == found[2] else present

    return _MENTION.sub(name, text)


def actors_named(wording: str, actors: Sequence[str]) -> list[str]:
    return [actors[int(key)] for key in _BLANK.findall(wording) if key.isdigit()]


def blanks(count: int, start: int = 0) -> str:
    """A template for a list of actors: blanks(3, 1) is "{1}, {2} and {3}"."""
    *most, last = [f"{{{index}}}" for index in range(start, start + count)] or ["nobody"]
    return f"{', '.join(most)} and {last}" if most else last


def change_text(change: Change, name_of: Namer) -> str:
    def shown(value: Fact) -> str:
        return "none" if value is None or value == "" else str(value)

    owner = f"{name_of(change.actor)}: " if change.actor else ""
    return f"{owner}{change.what} {shown(change.before)} → {shown(change.after)}"

"""The records in which a system declares itself to graphs, forecasts, files and the dashboard."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal

from politik.core.arguments import parameters
from politik.core.blanks import Blank
from politik.core.commands import command_of
from politik.core.decisions import Question
from politik.core.table import Table
from politik.core.world import World

Row = dict[str, Any]
Way = Literal["", "back", "undermine", "fund", "rob", "turn", "kill"]
#: Twists lead a list of secrets. Background comes last, folded away.
Weight = Literal["twist", "plan", "background"]


@dataclass(frozen=True, slots=True)
class DecisionKind:
    #: `resolve(state, table, question, answer)`. Actors in an answer are ids.
    resolve: Callable[[Any, Table, Question, Any], None]
    #: What a forecast's list of assumptions calls it. Empty if the answer changes no standing.
    about: str = ""
    #: Every word that such a decision may offer, for a GM who wants to fix the policy's answer.
    words: tuple[str, ...] = ()
    #: The policy's answer: one of `words`, "random" or "wait".
    assume: str = "random"
    #: The policy's own way to answer, in place of "random". None leaves the decision open.
    choose: Callable[[Any, Table, Question], Any] | None = None
    #: False once its subject or its moment is gone. The decision then lapses.
    stands: Callable[[Any, Table, Question], bool] | None = None
    #: The dice that an answer may roll, in order. With this, its form has a box for them.
    dice: str = ""
    #: `decide_all` answers those of the "gm". It leaves what the "players" choose or play out at
    #: the table, and what the GM has "reserved" for themselves.
    whose: Literal["gm", "players", "reserved"] = "gm"
    #: The answer of `decide_all`, where the policy's would not do for real play.
    usual: Callable[[Any, Table, Question], Any] | None = None
    #: For a text: what its suggestions are made from.
    blank: Callable[[Any, World, Question], Blank] | None = None


@dataclass(frozen=True, slots=True)
class Assumption:
    """Something that a forecast must assume. The first choice is the default."""

    about: str
    #: Each choice, and how it reads after `about`.
    choices: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Metric:
    #: Its column in `table()`, and its name in `history()`.
    name: str
    title: str
    low: float | None = None
    high: float | None = None
    #: True if it is the players' own, such as a shared pool. Its one reading is then the Party's,
    #: and it is no column of `table()`.
    of_party: bool = False
    #: True if a member at 0 is out of play.
    falls_at_zero: bool = False


@dataclass(frozen=True, slots=True)
class Outcome:
    """Something that may be true of a future, in a GM's words: "has fallen"."""

    name: str
    #: `holds(start, state)`: the subjects of whom it is true, as actors' ids or other titles.
    #: None if no state shows it, so that a forecast goes by its happening alone.
    holds: Callable[[Any, Any], Any] | None
    #: `subjects(start)`: those of whom it could be true.
    subjects: Callable[[Any], Any]
    #: True if it counts once it has happened, though it may not last.
    ever: bool = False
    #: True if it happens at a moment, at which the rules tell a happening of the same name.
    #: If it is `ever` too, they always must, since a forecast looks for it only then.
    moment: bool = False
    #: What its subjects are: "actor", or the kind of titled thing, as given to `note_rename`.
    of: str = "actor"


@dataclass(frozen=True, slots=True)
class Move:
    """Something that the players could bring about, as commands with their arguments."""

    label: str
    commands: tuple[tuple[str, Mapping[str, Any]], ...]
    #: If it simply helps or harms an actor: their id, and which. It is then told as a job.
    actor: str = ""
    way: Way = ""
    #: For "turn": the id of the one whom they turn against.
    other: str = ""
    #: True of a move that cannot be taken back, which is listed apart from the small ones.
    drastic: bool = False


@dataclass(frozen=True, slots=True)
class Switch:
    """The `reveal_` command that switches a secret, with the arguments that say which."""

    rule: Callable[..., object]
    which: Mapping[str, Any]

    @property
    def command(self) -> str:
        return command_of(self.rule).name

    def arguments(self, known: bool) -> dict[str, Any]:
        return {**self.which, "secret": not known}


@dataclass(frozen=True, slots=True)
class Topic:
    """The heading under which secrets of one sort are listed."""

    title: str
    weight: Weight = "plan"


# Not frozen, since hundreds are made at every step, and a frozen one is slow to make.
@dataclass(slots=True)
class Secret:
    """Something that can be kept from the players, whether or not it is now."""

    #: It lasts through renames. Entries name it with `tells=`.
    id: str
    #: What it is, in a sentence for the GM.
    text: str
    #: Actors' ids.
    about: tuple[str, ...]
    known: bool
    #: None if only play brings it out.
    switch: Switch | None = None
    #: A metric whose past readings, for the first of `about`, tell it.
    metric: str = ""
    #: True if it is no more than what its entry says, as a rumor is. Hiding the entry hides it.
    hearsay: bool = False
    #: The actor who knows it untold, since it is their own.
    owner: str = ""
    #: Filled in by the caller; empty for the campaign's own.
    system: str = ""
    topic: Topic = Topic("Other secrets")
    #: The id of a secret that comes out first, as a rumor does before its truth.
    follows: str = ""


@dataclass(frozen=True, slots=True)
class Rewrite:
    """The command that gives a plan other words: those go in `argument`, beside `which`."""

    rule: Callable[..., object]
    argument: str
    which: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Plan:
    """One line of what a member is after, for their dossier."""

    #: It tells a member's plans apart, and lasts through a rewording.
    id: str
    label: str
    #: Empty for a line that the GM may still write.
    text: str
    rewrite: Rewrite | None = None


@dataclass(frozen=True, slots=True)
class Written:
    """A text in a system's state that may have been suggested. Its `rewrite` costs nothing."""

    #: Whose it is, if anyone's.
    actor: str
    label: str
    text: str
    rewrite: Rewrite


@dataclass(frozen=True, slots=True)
class Notice:
    """Something for the GM's attention: a running clock, or a gap to fill."""

    kind: Literal["clock", "gap"]
    text: str
    turns_left: int | None = None
    #: Of a clock with a face to draw: the segments that are filled, and how many it has.
    face: tuple[int, int] | None = None
    #: True of a gap that the GM may leave, since `decide_all` or the policy fills it.
    optional: bool = False


@dataclass(frozen=True, slots=True)
class Prospect:
    """Something that may soon happen. It reads "{about}: 40% {event} this week"."""

    about: str
    #: Such as "to fall". Without a `chance`, it reads "{about}, this week: {event}".
    event: str = ""
    chance: Fraction | None = None
    #: In how many of its system's turns, if that is known.
    turns: int | None = None
    #: From 0 to 1: how much it would matter, on the scale of a `Telling`.
    weight: float = 0.3
    #: For hooks: an actor's ruin, a clock that runs out, a plan that may come off, or a vote.
    sort: Literal["", "peril", "clock", "plan", "vote"] = ""
    #: The id of the actor whom it concerns, and the title of the thing.
    actor: str = ""
    title: str = ""


@dataclass(frozen=True, slots=True)
class Sheet:
    """A titled table for the prep packet and the other exports."""

    title: str
    rows: list[Row]


@dataclass(frozen=True, slots=True)
class RollResult:
    #: What to look for on the dice at the table, such as "4, 1-2".
    label: str
    low: int
    high: int
    text: str
    note: str = ""


@dataclass(frozen=True, slots=True)
class RollTable:
    """A table to roll on. `low` and `high` count on `formula`; `dice` is what to throw by hand."""

    title: str
    formula: str
    dice: str
    results: list[RollResult]


@dataclass(frozen=True, slots=True)
class Listing:
    """A roster's cell that lists things, such as Aims. Each rule takes state, table and actor."""

    #: What is in a cell, and the title of the thing that one of those lines tells.
    lines: Callable[[str], list[str]]
    title: Callable[[str], str]
    #: Adds or updates from a line.
    put: Callable[[Any, Table, str, str], object]
    #: These take a title. `release` is for a thing that another member is about to be given.
    drop: Callable[[Any, Table, str, str], object]
    release: Callable[[Any, Table, str, str], object] | None = None
    rename: Callable[[Any, Table, str, str, str], object] | None = None


@dataclass(frozen=True, slots=True)
class Roster:
    """How a row of a GM's sheet becomes a member."""

    #: The set-up command. Its arguments after `name` are the columns, which `edit` takes too.
    add: Callable[..., object]
    #: Further columns, such as Aims, with their other headings. `System.take_extras` reads them.
    extras: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    #: The columns that the GM has named, which `add` and `edit` take as their `**numbers`.
    further: tuple[str, ...] = ()
    #: Those of `extras` that list things, so that an edit to one leaves the others alone.
    lists: Mapping[str, Listing] = field(default_factory=dict)
    #: Empties any other of `extras`: `clear(state, table, actor, column)`.
    clear: Callable[[Any, Table, str, str], object] | None = None

    @property
    def columns(self) -> dict[str, tuple[str, ...]]:
        """Each column, and the other headings that its argument's `Headings` give it."""
        takes = parameters(self.add, self.further)
        return {name: takes.headings(name) for name in takes.annotations if name != "name"}

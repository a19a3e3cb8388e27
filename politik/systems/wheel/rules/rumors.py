"""Rumors: the lettered grid, drawing from it, and writing it."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints

from politik.core.actors import GM_ID
from politik.core.arguments import AnyCase, Line, Name, Text, none_means
from politik.core.commands import command
from politik.core.decisions import Question
from politik.core.declarations import DecisionKind
from politik.core.errors import PolitikError
from politik.core.names import counted, fold, unknown
from politik.core.table import Table
from politik.core.voices import either
from .matters import is_fresh
from .secret_ids import rumor_id
from .state import Court, Rumor

GRID = ("ABCDEF", "GHIJKL", "MNOPQR", "SSTTUU", "VVWWXX", "YYYZZZ")
FIGURE_LETTERS = GRID[0]
SITUATION_LETTERS = "GHIJKLMNOPQRSTUVWXYZ"
#: Takes the rumors of a court that has no situation yet.
GENERAL_TALK = "Affairs of the court"

Letter = Annotated[
    str, StringConstraints(strip_whitespace=True, to_upper=True, pattern=r"^\s*[A-Za-z]\s*$")
]
Truth = bool | Annotated[Literal["undecided"], AnyCase]


def nature(letter: str) -> str:
    for last, words in (
        ("D", "nature or past"),
        ("F", "present doings"),
        ("R", "closed secret"),
        ("X", "open secret"),
    ):
        if letter <= last:
            return words
    return "common talk"


def slots_of(court: Court, subject: str) -> dict[str, Rumor]:
    """`subject` is a Figure's id or a situation's title, here and below."""
    return (court.rumors if subject in court.figures else court.situations).get(subject, {})


def put(court: Court, subject: str, letter: str, rumor: Rumor | None) -> None:
    slots = {**slots_of(court, subject), letter: rumor}
    filled = {key: each for key, each in sorted(slots.items()) if each}
    if subject in court.figures:
        court.rumors = {**court.rumors, subject: filled}
    else:
        court.situations = {**court.situations, subject: filled}


def _about(court: Court, subject: str) -> tuple[str, tuple[str, ...], dict[str, Any]]:
    """How an entry names a subject: its blank, its actors and its facts."""
    if subject in court.figures:
        return "{0}", (subject,), {}
    return "{situation}", (), {"situation": subject}


def subject_named(court: Court, table: Table, about: str) -> str:
    for title in court.situations:
        if fold(title) == fold(about):
            return title
    if (actor := table.world.lookup(about)) in court.figures:
        return str(actor)
    known = [*map(table.name_of, court.figures), *court.situations]
    raise unknown("Figure or situation", about, known)


@command("rumor", rolls=True)
def draw_rumor(court: Court, table: Table, about: Name | None = None) -> None:
    """The players hear a rumor. `rolls` are the row and column; a Figure needs only the column."""
    subject = subject_named(court, table, about) if about else None
    if subject in court.figures:
        if table.typed_ahead(GM_ID) > 1:
            # A Figure has one row, whatever its die shows.
            table.roll(GM_ID, "rumor row", 1, 6)
        return draw_about_figure(court, table, subject)
    row = table.roll(GM_ID, "rumor row", 1, 6)
    while row == 1 and (subject or not court.active()):
        row = table.roll(GM_ID, "rumor row", 1, 6)
    if row == 1:
        return draw_about_figure(court, table)
    subject = subject or table.pick("situation", list(court.situations) or [GENERAL_TALK])
    letter = GRID[row - 1][table.roll(GM_ID, "rumor column", 1, 6) - 1]
    return _hear(court, table, subject, letter)


def draw_about_figure(court: Court, table: Table, actor: str | None = None) -> None:
    actor = actor or table.pick("rumor subject", court.active())
    _hear(court, table, actor, FIGURE_LETTERS[table.roll(GM_ID, "rumor column", 1, 6) - 1])


def _hear(court: Court, table: Table, subject: str, letter: str) -> None:
    blank, actors, facts = _about(court, subject)
    facts |= {"letter": letter, "nature": nature(letter)}
    if (rumor := slots_of(court, subject).get(letter)) is None:
        wording = "Rumor {letter} about " + blank + " ({nature}) is not written yet."
        table.log(wording, *actors, kind="rumor", **facts)
        asked = ((each.actors, each.facts) for each in table.questions("blank rumor"))
        if table.policy is None and (actors, facts) not in asked:
            wording += " What do the players hear?"
            table.ask("blank rumor", wording, *actors, form="text", **facts)
        return
    if not rumor.heard:
        put(court, subject, letter, replace(rumor, heard=True))
    truth = {True: "true", False: "false", None: "truth undecided"}[rumor.true]
    heard = "The players hear of " + blank + ": “{text}”"
    table.log(
        heard + " (rumor {letter}, {truth})",
        *actors,
        public=heard,
        kind="rumor",
        tells=rumor_id(court, table.world, table.system, subject, letter),
        text=rumor.text,
        truth=truth + (", heard before" if rumor.heard else ""),
        **facts,
    )


@command(setup=True)
def add_situation(court: Court, table: Table, title: Name) -> None:
    """Start a rumor table, lettered G to Z, for something that is going on."""
    if table.world.lookup(title) in court.figures or title in court.figures:
        raise PolitikError(f'"{title}" is a Figure. Give the situation another title.')
    if fold(title) in map(fold, court.situations):
        raise PolitikError(f'"{title}" is already a situation.')
    court.situations = {**court.situations, title: {}}
    table.log("A situation arises: {title}.", kind="setup", title=title)


def refuse_situation(court: Court, name: str) -> None:
    """Rumors are found by a Figure's name or a situation's title, so no two may be alike."""
    if fold(name) in map(fold, court.situations):
        raise PolitikError(f'"{name}" is a situation. Give the Figure another name.')


def _situation(court: Court, table: Table, title: str) -> str:
    if (found := subject_named(court, table, title)) in court.figures:
        raise PolitikError(f'"{title}" is a Figure, not a situation.')
    return found


@command()
def rename_situation(
    court: Court,
    table: Table,
    title: Name,
    new_title: Annotated[Name, Field(title="Title")],
    reason: Text = "",
) -> None:
    """Give a situation another title."""
    old = _situation(court, table, title)
    others = [each for each in court.situations if each != old]
    if fold(new_title) in map(fold, others) or table.world.lookup(new_title) in court.figures:
        raise PolitikError(f'"{new_title}" is already a situation or a Figure.')
    table.note_rename("situation", old, new_title)
    court.situations = {new_title if k == old else k: v for k, v in court.situations.items()}
    for question in table.questions("blank rumor"):
        if question.facts.get("situation") == old:
            facts = {**question.facts, "situation": new_title}
            table.world.questions[str(question.id)] = replace(question, facts=facts)
    table.log("{old} is now called {new}.", kind="edit", reason=reason, old=old, new=new_title)


@command()
def remove_situation(court: Court, table: Table, title: Name, reason: Text = "") -> None:
    """End a situation, and with it its rumors."""
    old = _situation(court, table, title)
    if written := len(court.situations[old]):
        table.warn(f"“{old}” is ended with its {counted(written, 'rumor')}. Undo takes that back.")
    court.situations = {key: slots for key, slots in court.situations.items() if key != old}
    table.log("A situation is over: {title}.", kind="edit", reason=reason, title=old)


@command(setup=True)
def add_rumor(
    court: Court,
    table: Table,
    about: Name,
    text: Annotated[Line, Field(title="Rumor")],
    letter: Letter | None = None,
    true: bool | None = None,
    heard: bool = False,
) -> None:
    """Write a rumor about a Figure (A to F) or a situation (G to Z), in the first free slot."""
    subject = subject_named(court, table, about)
    letters = FIGURE_LETTERS if subject in court.figures else SITUATION_LETTERS
    free = [each for each in letters if each not in slots_of(court, subject)]
    if letter and letter not in letters:
        raise PolitikError(f"Rumors about {about} are lettered {letters[0]} to {letters[-1]}.")
    if not free or (letter and letter not in free):
        taken = f"Rumor {letter} about {about} is" if letter else f"All rumors about {about} are"
        raise PolitikError(
            f"{taken} already written. "
            + either("Change one with edit_rumor.", "Type over one in its table.")
        )
    letter = letter or free[0]
    put(court, subject, letter, Rumor(text, true, heard))
    blank, actors, facts = _about(court, subject)
    wording = "Rumor {letter} about " + blank + " is written: “{text}”"
    table.log(wording, *actors, kind="setup", letter=letter, text=text, **facts)


def _written(court: Court, table: Table, about: str, letter: str) -> tuple[str, Rumor]:
    subject = subject_named(court, table, about)
    if letter not in slots_of(court, subject):
        raise PolitikError(
            f"Rumor {letter} about {about} is not written yet. "
            + either("Use add_rumor.", "Type it in its slot first.")
        )
    return subject, slots_of(court, subject)[letter]


@command(edits=True)
def edit_rumor(
    court: Court,
    table: Table,
    about: Name,
    letter: Letter,
    reason: Text = "",
    *,
    text: Annotated[Line | None, Field(title="Rumor")] = None,
    true: Annotated[Truth | None, none_means("undecided")] = None,
    heard: bool | None = None,
    truth_known: bool | None = None,
) -> None:
    """Change a rumor's text, true, heard or truth_known (whether the players know if it is)."""
    subject, old = _written(court, table, about, letter)
    given: dict[str, Any] = {"text": text, "true": true, "heard": heard, "truth_known": truth_known}
    changes = {name: value for name, value in given.items() if value is not None}
    if true == "undecided":
        changes["true"] = None
    new = replace(old, **changes)
    put(court, subject, letter, new)
    for name in changes:
        table.changed(None, name.replace("_", " "), getattr(old, name), getattr(new, name))
    if new != old:
        blank, actors, facts = _about(court, subject)
        wording = "Rumor {letter} about " + blank + " is changed."
        table.log(wording, *actors, kind="edit", reason=reason, letter=letter, **facts)


@command()
def remove_rumor(
    court: Court, table: Table, about: Name, letter: Letter, reason: Text = ""
) -> None:
    """Blank a slot of a rumor table."""
    subject, _ = _written(court, table, about, letter)
    put(court, subject, letter, None)
    blank, actors, facts = _about(court, subject)
    wording = "Rumor {letter} about " + blank + " is struck out."
    table.log(wording, *actors, kind="edit", reason=reason, letter=letter, **facts)


def slot_asked(question: Question) -> tuple[str, str]:
    subject = question.actors[0] if question.actors else question.facts["situation"]
    return str(subject), str(question.facts["letter"])


def _write_blank(court: Court, table: Table, question: Question, answer: str) -> None:
    put(court, *slot_asked(question), Rumor(answer))
    _hear(court, table, *slot_asked(question))


def _still_blank(court: Court, table: Table, question: Question) -> bool:
    subject, letter = slot_asked(question)
    exists = subject in court.figures or subject in court.situations or subject == GENERAL_TALK
    blank = exists and letter not in slots_of(court, subject)
    return blank and is_fresh(court, table, question)


BLANK_RUMOR = DecisionKind(_write_blank, stands=_still_blank)


@command()
def reveal_rumor(
    court: Court, table: Table, about: Name, letter: Letter, secret: bool = False, reason: Text = ""
) -> None:
    """Let the players hear a rumor, though not whether it is true. `secret=True` hides it."""
    edit_rumor(court, table, about, letter, reason, heard=not secret)


@command()
def reveal_truth(
    court: Court, table: Table, about: Name, letter: Letter, secret: bool = False, reason: Text = ""
) -> None:
    """Let the players know whether a rumor is true. `secret=True` hides that."""
    edit_rumor(court, table, about, letter, reason, truth_known=not secret)

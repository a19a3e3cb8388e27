"""Adding, changing and ordering Aims."""

import re
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from politik.core.arguments import AnyCase, Line, Name, OneOrMany, Text, checked, none_means
from politik.core.commands import command
from politik.core.decisions import Question
from politik.core.declarations import DecisionKind
from politik.core.errors import PolitikError
from politik.core.names import fold, match
from politik.core.table import Table
from .house_rules import SPHERES, AimKind, Sphere
from .secret_ids import aim_id
from .state import Aim, Court

Texts = Annotated[tuple[Line, ...], OneOrMany]
Priority = Annotated[int, Field(ge=1)]
SphereOrNone = Annotated[Literal["knowledge", "riches", "sway", "none"], AnyCase]

_TAGS = re.compile(r"(.*\S)\s*\(([^()]*)\)")


def in_play(court: Court, table: Table, name: str) -> str:
    actor = table.find("Figure", name, court.figures)
    if fate := court.figures[actor].fate:
        raise PolitikError(
            f"{table.name_of(actor)} is out of play ({fate.how}). "
            "To bring them back, edit them and give them Influence."
        )
    return actor


def known_aims(court: Court) -> dict[str, Aim]:
    """Every Aim that anyone holds, by key."""
    return {aim.key: aim for figure in court.figures.values() for aim in figure.aims}


@command(setup=True)
def add_aim(
    court: Court,
    table: Table,
    figure: Name,
    text: Line,
    sphere: Sphere | None = None,
    kind: AimKind = "national",
    conflicts_with: Texts = (),
    *,
    priority: Priority | None = None,
    secret: bool = True,
) -> None:
    """Give a Figure an Aim, last unless `priority` says otherwise (1 is the top).

    Aims with equal text are shared. `conflicts_with` lists the texts of opposed Aims.
    """
    actor = in_play(court, table, figure)
    if any(fold(aim.text) == fold(text) for aim in court.figures[actor].aims):
        raise PolitikError(
            f"{table.name_of(actor)} already has the Aim “{text}”. Change it with edit_aim."
        )
    first = not court.figures[actor].aims
    give_aim(court, actor, Aim(text, fold(text), sphere, kind, secret), priority)
    _add_conflicts(court, table, fold(text), conflicts_with)
    table.log(
        "{0} takes up the Aim “{aim}”.",
        actor,
        public=not secret,
        kind="setup",
        tells=aim_id(table.world, table.system, actor, text),
        aim=text,
    )
    if first and not table.turn:
        other = "personal" if kind == "national" else "national"
        table.warn(f"{table.name_of(actor)} should also have a {other} Aim.")


def give_aim(court: Court, actor: str, aim: Aim, priority: int | None = None) -> None:
    """A Figure who joins an Aim without naming a Sphere takes the one that it has."""
    if aim.sphere is None and (shared := known_aims(court).get(aim.key)):
        aim = replace(aim, sphere=shared.sphere)
    aims = list(court.figures[actor].aims)
    aims.insert(len(aims) if priority is None else priority - 1, aim)
    court.figures[actor].aims = tuple(aims)


def _add_conflicts(court: Court, table: Table, key: str, texts: Texts) -> None:
    known = known_aims(court)
    for text in texts:
        if fold(text) == key:
            raise PolitikError(f"“{text}” cannot conflict with itself.")
        if fold(text) not in known:
            table.warn(f"Nobody has the Aim “{text}” yet. The conflict starts when someone does.")
        court.set_conflict(key, fold(text))


def _take_out(court: Court, actor: str, text: str) -> tuple[int, Aim]:
    aims = list(court.figures[actor].aims)
    texts = [aim.text for aim in aims]
    index = texts.index(match("Aim", text, texts))
    aim = aims.pop(index)
    court.figures[actor].aims = tuple(aims)
    return index + 1, aim


@command(edits=True)
def edit_aim(
    court: Court,
    table: Table,
    figure: Name,
    aim: Line,
    reason: Text = "",
    *,
    text: Line | None = None,
    sphere: Annotated[SphereOrNone | None, none_means("none")] = None,
    kind: AimKind | None = None,
    conflicts_with: Texts | None = None,
    priority: Priority | None = None,
    secret: bool | None = None,
) -> None:
    """Change an Aim's text, sphere (or "none"), kind, conflicts_with, priority or secret."""
    actor = table.find("Figure", figure, court.figures)
    place, old = _take_out(court, actor, aim)
    given: dict[str, Any] = {"text": text, "sphere": sphere, "kind": kind, "secret": secret}
    changes = {name: value for name, value in given.items() if value is not None}
    if sphere == "none":
        changes["sphere"] = None
    new = replace(old, **changes, key=fold(text or old.text))
    aims = list(court.figures[actor].aims)
    if any(other.key == new.key for other in aims):
        raise PolitikError(f"{table.name_of(actor)} already has the Aim “{new.text}”.")
    table.note_rename(f"aim/{actor}", old.text, new.text)
    aims.insert((priority or place) - 1, new)
    court.figures[actor].aims = tuple(aims)
    rivals = court.conflicts.get(old.key, ())
    if conflicts_with is None:
        for rival in set(rivals) - {new.key}:
            court.set_conflict(new.key, rival)
    else:
        for rival in court.conflicts.get(new.key, ()):
            court.set_conflict(new.key, rival, False)
        _add_conflicts(court, table, new.key, conflicts_with)
        table.changed(actor, "conflicts", len(rivals), len(conflicts_with))
    for name in changes:
        table.changed(actor, name, getattr(old, name), getattr(new, name))
    table.changed(actor, "priority", place, aims.index(new) + 1)
    table.log(
        "{0} rethinks the Aim “{aim}”." if old.secret == new.secret else "{0} is after “{aim}”.",
        actor,
        public=old.secret and not new.secret,
        kind="edit",
        reason=reason,
        tells=aim_id(table.world, table.system, actor, new.text),
        aim=new.text,
    )


@command()
def remove_aim(court: Court, table: Table, figure: Name, aim: Line, reason: Text = "") -> None:
    """Have a Figure drop an Aim."""
    actor = table.find("Figure", figure, court.figures)
    gone = _take_out(court, actor, aim)[1]
    wording = "{0} drops the Aim “{aim}”."
    table.log(
        wording,
        actor,
        public=not gone.secret,
        kind="edit",
        reason=reason,
        tells=aim_id(table.world, table.system, actor, gone.text),
        aim=gone.text,
    )


def read_aim(line: str) -> Aim:
    """An Aim from one line, which may end in tags: "Buy the mint (riches, personal, public)"."""
    found = _TAGS.fullmatch(line)
    tags = {fold(tag) for tag in found[2].split(",")} if found else set()
    if not found or not tags <= {*SPHERES, "national", "personal", "public", "secret"}:
        return Aim(line, fold(line))
    sphere = next((each for each in SPHERES if each in tags), None)
    kind: AimKind = "personal" if "personal" in tags else "national"
    return Aim(found[1], fold(found[1]), sphere, kind, "public" not in tags)


def write_aim(aim: Aim) -> str:
    """The line that `read_aim` reads back."""
    tags = [aim.sphere, aim.kind, None if aim.secret else "public"]
    return f"{aim.text} ({', '.join(filter(None, tags))})"


def take_listed(court: Court, table: Table, actor: str, cell: str) -> None:
    """Add or retag the Aims in a sheet's cell: one a line, or on one line with semicolons."""
    figure = court.figures[actor]
    if cell.strip() == "\n".join(map(write_aim, figure.aims)):
        return
    for line in filter(str.strip, cell.splitlines() if "\n" in cell.strip() else cell.split(";")):
        aim = read_aim(line := checked("Aim", Line, line))
        held = next((each for each in figure.aims if fold(each.text) == aim.key), None)
        if held is None:
            give_aim(court, actor, aim)
            table.log("{0} takes up the Aim “{aim}”.", actor, kind="setup", aim=aim.text)
        elif line != aim.text and write_aim(held) != write_aim(aim):
            name, sphere = table.name_of(actor), aim.sphere
            edit_aim(court, table, name, held.text, sphere=sphere, kind=aim.kind, secret=aim.secret)


def ask_for_aims(court: Court, table: Table) -> None:
    asked = {question.actors[0] for question in table.questions("new aim")}
    for actor in court.active():
        if not court.figures[actor].aims and actor not in asked:
            table.ask(
                "new aim",
                "{0} has no Aim. What do they want next? To tag a Sphere, end with ({sphere}).",
                actor,
                form="text",
                sphere=court.figures[actor].sphere or "sway",
            )


def _new_aim(court: Court, table: Table, question: Question, answer: str) -> None:
    aim = read_aim(answer)
    name = table.name_of(question.actors[0])
    add_aim(court, table, name, aim.text, aim.sphere, aim.kind, secret=aim.secret)


def _still_aimless(court: Court, table: Table, question: Question) -> bool:
    figure = court.figures[question.actors[0]]
    return figure.active and not figure.aims


NEW_AIM = DecisionKind(_new_aim, stands=_still_aimless)


@command()
def reveal_aim(
    court: Court, table: Table, figure: Name, aim: Line, secret: bool = False, reason: Text = ""
) -> None:
    """Let the players know a Figure's Aim. `secret=True` hides it."""
    edit_aim(court, table, figure, aim, reason, secret=secret)


@command()
def rename_aim(
    court: Court, table: Table, figure: Name, aim: Line, text: Line, reason: Text = ""
) -> None:
    """Reword a Figure's Aim."""
    edit_aim(court, table, figure, aim, reason, text=text)

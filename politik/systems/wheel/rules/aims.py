"""Adding, changing and ordering Aims."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from politik.core.arguments import AnyCase, Line, Name, OneOrMany, Text, none_means
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.journal import blanks
from politik.core.names import fold, listed, match
from politik.core.table import Table
from politik.core.voices import either
from .house_rules import AimKind, Sphere
from .inventions import quoted
from .long_aims import Progress, Successes, set_clock
from .secret_ids import aim_id
from .state import Aim, Court

Texts = Annotated[tuple[Line, ...], OneOrMany]
Priority = Annotated[int, Field(ge=1)]
SphereOrNone = Annotated[Literal["knowledge", "riches", "sway", "none"], AnyCase]


def in_play(court: Court, table: Table, name: str) -> str:
    actor = table.find("Figure", name, court.figures)
    if fate := court.figures[actor].fate:
        raise PolitikError(
            f"{table.name_of(actor)} is out of play ({fate.how}). "
            "To bring them back, "
            + either(
                "edit them and give them Influence.", "give them Influence on the Figures page."
            )
        )
    return actor


def known_aims(court: Court) -> dict[str, Aim]:
    """Every Aim that anyone holds, by key."""
    return {aim.key: aim for figure in court.figures.values() for aim in figure.aims}


@command(setup=True, before="successes")
def add_aim(
    court: Court,
    table: Table,
    figure: Name,
    text: Annotated[Line, Field(title="A new Aim")],
    sphere: Sphere | None = None,
    kind: AimKind = "national",
    conflicts_with: Texts = (),
    *,
    priority: Priority | None = None,
    secret: bool = True,
    successes: Successes | None = None,
) -> None:
    """Give a Figure an Aim, last unless `priority` says otherwise (1 is the top).

    Aims with equal text are shared. `conflicts_with` lists the texts of opposed Aims. With the
    house rule `long_aims`, it may take several `successes`.
    """
    actor = in_play(court, table, figure)
    if any(fold(aim.text) == fold(text) for aim in court.figures[actor].aims):
        raise PolitikError(
            f"{table.name_of(actor)} already has the Aim “{text}”. "
            + either("Change it with edit_aim.", "Change it in their list, above.")
        )
    first = not court.figures[actor].aims
    give_aim(court, actor, Aim(text, fold(text), sphere, kind, secret), priority)
    set_clock(court, table, actor, fold(text), successes, None)
    _add_conflicts(court, table, fold(text), conflicts_with)
    table.log(
        "{0} takes up the Aim “{aim}”.",
        actor,
        public=not secret,
        kind="setup",
        tells=aim_id(table.world, table.system, actor, text),
        aim=quoted(table, text),
    )
    if first and not table.turn:
        other = "personal" if kind == "national" else "national"
        table.warn(f"{table.mention(actor)} should also have a {other} Aim.")


def give_aim(court: Court, actor: str, aim: Aim, priority: int | None = None) -> None:
    """A Figure who joins an Aim takes its Sphere and its clock, unless they bring their own."""
    if shared := known_aims(court).get(aim.key):
        aim = replace(aim, sphere=aim.sphere or shared.sphere)
        if aim.successes == 1:
            aim = replace(aim, successes=shared.successes, progress=shared.progress)
    aims = list(court.figures[actor].aims)
    aims.insert(len(aims) if priority is None else priority - 1, aim)
    court.figures[actor].aims = tuple(aims)


def reword(court: Court, table: Table, key: str, text: str) -> None:
    """Give an Aim other words, for all who have it, and with all its conflicts."""
    for actor, figure in court.figures.items():
        for old in [aim for aim in figure.aims if aim.key == key]:
            table.note_rename(f"aim/{actor}", old.text, text)
            new = replace(old, text=text, key=fold(text))
            figure.aims = tuple(new if aim is old else aim for aim in figure.aims)
    for rival in court.conflicts.get(key, ()):
        court.set_conflict(key, rival, False)
        court.set_conflict(fold(text), rival, rival != fold(text))


def _add_conflicts(court: Court, table: Table, key: str, texts: Texts) -> None:
    known = known_aims(court)
    for text in texts:
        if fold(text) == key:
            raise PolitikError(f"“{text}” cannot conflict with itself.")
        if fold(text) not in known and fold(text) not in court.conflicts.get(key, ()):
            table.warn(f"Nobody has the Aim “{text}” yet. The conflict starts when someone does.")
        court.set_conflict(key, fold(text))


def _holders(court: Court, table: Table, key: str) -> str:
    """Those in play who have an Aim, for a warning. Empty if nobody does."""
    held = [it for it in court.active() if any(aim.key == key for aim in court.figures[it].aims)]
    return listed(map(table.mention, held)) if held else ""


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
    text: Annotated[Line | None, Field(title="Aim")] = None,
    sphere: Annotated[SphereOrNone | None, none_means("none")] = None,
    kind: AimKind | None = None,
    conflicts_with: Texts | None = None,
    priority: Priority | None = None,
    secret: bool | None = None,
    successes: Successes | None = None,
    progress: Progress | None = None,
) -> None:
    """Change an Aim's text, sphere (or "none"), kind, conflicts_with, priority or secret.

    With the house rule `long_aims`, `successes` and `progress` set its clock, for all who share it.
    """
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
    left = _holders(court, table, old.key) if new.key != old.key else ""
    if left:
        table.warn(
            f"{table.mention(actor)} no longer shares this Aim with {left}."
            + either(" To reword it for all of them, use rename_aim with everyone=True.")
        )
    table.note_rename(f"aim/{actor}", old.text, new.text, others_keep_it=bool(left))
    aims.insert((priority or place) - 1, new)
    court.figures[actor].aims = tuple(aims)
    rivals = court.conflicts.get(old.key, ())
    if conflicts_with is None:
        for rival in set(rivals) - {new.key}:
            court.set_conflict(new.key, rival)
    else:
        for rival in set(court.conflicts.get(new.key, ())) - set(map(fold, conflicts_with)):
            court.set_conflict(new.key, rival, False)
        _add_conflicts(court, table, new.key, conflicts_with)
        table.changed(actor, "conflicts", len(rivals), len(conflicts_with))
    for name in changes:
        table.changed(actor, name, getattr(old, name), getattr(new, name))
    table.changed(actor, "priority", place, aims.index(new) + 1)
    set_clock(court, table, actor, new.key, successes, progress)
    table.log(
        "{0} rethinks the Aim “{aim}”." if old.secret == new.secret else "{0} is after “{aim}”.",
        actor,
        public=old.secret and not new.secret,
        kind="edit",
        reason=reason,
        tells=aim_id(table.world, table.system, actor, new.text),
        aim=quoted(table, new.text),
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
        aim=quoted(table, gone.text),
    )


@command()
def reveal_aim(
    court: Court, table: Table, figure: Name, aim: Line, secret: bool = False, reason: Text = ""
) -> None:
    """Let the players know a Figure's Aim. `secret=True` hides it."""
    edit_aim(court, table, figure, aim, reason, secret=secret)


@command()
def rename_aim(
    court: Court,
    table: Table,
    figure: Name,
    aim: Line,
    text: Annotated[Line, Field(title="Aim")],
    reason: Text = "",
    everyone: bool = False,
) -> None:
    """Reword a Figure's Aim. With `everyone`, it is reworded for all who share it."""
    actor = table.find("Figure", figure, court.figures)
    key = fold(match("Aim", aim, [each.text for each in court.figures[actor].aims]))
    held = [it for it, each in court.figures.items() if key in (aim.key for aim in each.aims)]
    if not everyone or len(held) < 2:
        return edit_aim(court, table, figure, aim, reason, text=text)
    for holder in held:
        if fold(text) != key and any(it.key == fold(text) for it in court.figures[holder].aims):
            raise PolitikError(f"{table.name_of(holder)} already has the Aim “{text}”.")
    if (old := known_aims(court)[key].text) != text:
        reword(court, table, key, text)
        table.changed(actor, "text", old, text)
        wording = blanks(len(held)) + " rethink the Aim “{aim}”."
        table.log(wording, *held, kind="edit", reason=reason, aim=quoted(table, text))
    return None

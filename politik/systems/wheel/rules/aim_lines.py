"""An Aim as one line of text: in a sheet's cell, or as the answer to a decision."""

import re

from politik.core.arguments import Line, checked
from politik.core.decisions import Question
from politik.core.declarations import DecisionKind, Listing
from politik.core.names import fold
from politik.core.suggestion_lines import notes_on
from politik.core.table import Table
from politik.core.world import World
from .aims import add_aim, edit_aim, give_aim, remove_aim
from .house_rules import SPHERES, AimKind
from .inventions import quoted
from .long_aims import MOST_SUCCESSES, clock_text, set_clock
from .state import Aim, Court
from .suggestion_tables import AIMS

_TAGS = re.compile(r"(.*\S)\s*\(([^()]*)\)")
_CLOCK = re.compile(r"(?:(\d{1,2}) of )?(\d{1,2}) successes")


def read_aim(line: str) -> Aim:
    """An Aim from one line, which may end in tags: "Buy the mint (riches, personal, public)"."""
    found = _TAGS.fullmatch(line)
    tags = {fold(tag) for tag in found[2].split(",")} if found else set()
    clocks = {tag: clock for tag in sorted(tags) if (clock := _read_clock(tag))}
    tags -= clocks.keys()
    if not found or not tags <= {*SPHERES, "national", "personal", "public", "secret"}:
        return Aim(line, fold(line))
    sphere = next((each for each in SPHERES if each in tags), None)
    kind: AimKind = "personal" if "personal" in tags else "national"
    progress, successes = next(iter(clocks.values()), (0, 1))
    return Aim(found[1], fold(found[1]), sphere, kind, "public" not in tags, successes, progress)


def _read_clock(tag: str) -> tuple[int, int] | None:
    """The successes had and needed, from "3 successes" or "1 of 3 successes"."""
    if found := _CLOCK.fullmatch(tag):
        progress, successes = int(found[1] or 0), int(found[2])
        if progress < successes <= MOST_SUCCESSES:
            return progress, successes
    return None


def write_aim(aim: Aim) -> str:
    """The line that `read_aim` reads back."""
    tags = [aim.sphere, aim.kind, None if aim.secret else "public"]
    if aim.successes > 1:
        tags.append(f"{clock_text(aim) if aim.progress else aim.successes} successes")
    return f"{aim.text} ({', '.join(filter(None, tags))})"


def take_listed(court: Court, table: Table, actor: str, cell: str) -> None:
    """Add or retag the Aims in a sheet's cell: one a line, or on one line with semicolons."""
    figure = court.figures[actor]
    if cell.strip() == "\n".join(map(write_aim, figure.aims)):
        return
    for line in _lines(cell):
        _take_line(court, table, actor, line)


def _lines(cell: str) -> list[str]:
    whole = "\n" in cell.strip()
    return [it.strip() for it in (cell.splitlines() if whole else cell.split(";")) if it.strip()]


def _take_line(court: Court, table: Table, actor: str, line: str) -> None:
    aim = read_aim(line := checked("Aim", Line, line))
    held = next((each for each in court.figures[actor].aims if fold(each.text) == aim.key), None)
    if aim.successes > 1 and not court.rules.long_aims:
        table.warn(f"“{aim.text}” takes one success while the house rule “Long Aims” is off.")
    if held is None:
        give_aim(court, actor, aim)
        table.log("{0} takes up the Aim “{aim}”.", actor, kind="setup", aim=quoted(table, aim.text))
    elif line != aim.text and write_aim(held) != write_aim(aim):
        name, sphere = table.name_of(actor), aim.sphere
        if court.rules.long_aims:
            set_clock(court, table, actor, held.key, aim.successes, aim.progress)
        edit_aim(court, table, name, held.text, sphere=sphere, kind=aim.kind, secret=aim.secret)


def _drop(court: Court, table: Table, actor: str, text: str) -> None:
    remove_aim(court, table, table.name_of(actor), text)


def _reword(court: Court, table: Table, actor: str, old: str, new: str) -> None:
    edit_aim(court, table, table.name_of(actor), old, text=checked("Aim", Line, new))


def _exported_lines(cell: str) -> list[str]:
    """Every Aim that politik writes ends in tags, so a semicolon before them is part of it."""
    return (
        [it.strip() for it in re.split(r"\n|(?<=\));", cell) if it.strip()]
        if ")" in cell
        else _lines(cell)
    )


LISTING = Listing(
    _exported_lines, lambda line: read_aim(line).text, _take_line, _drop, rename=_reword
)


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
    give_line(court, table, question.actors[0], answer)


def tagged(world: World, line: str) -> Aim:
    """A suggested Aim has the tags of the line that it was made from."""
    tags = notes_on(world, AIMS, line)
    return read_aim(f"{line} ({', '.join(tags)})" if tags else line)


def give_line(court: Court, table: Table, actor: str, line: str) -> None:
    aim = read_aim(line)
    aim = tagged(table.world, line) if aim.text == line else aim
    name = table.name_of(actor)
    successes = aim.successes if aim.successes > 1 else None
    add_aim(
        court, table, name, aim.text, aim.sphere, aim.kind, secret=aim.secret, successes=successes
    )


def _still_aimless(court: Court, table: Table, question: Question) -> bool:
    figure = court.figures[question.actors[0]]
    return figure.active and not figure.aims


NEW_AIM = DecisionKind(_new_aim, stands=_still_aimless)

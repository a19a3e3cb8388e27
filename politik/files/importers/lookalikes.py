"""Names that are probably one actor, and making them one where the GM says so."""

import re
from dataclasses import replace
from typing import Any

from rapidfuzz import fuzz, process

from politik.core.actors import id_for
from politik.core.names import fold
from politik.core.world import World
from politik.files.importers.findings import MOST_NEAR_MATCHES, ActorRow, Findings, loose
from politik.files.importers.guesses import Topic

#: How alike two names must be, out of 100, for one to be a likely misspelling of the other.
ALIKE = 85
#: Within one file, where many names share a word.
VERY_ALIKE = 93
APART = "apart"
NAMES = Topic("name", "Names that may be one actor", {APART: "Another actor"})
_NUMBERS = re.compile(r"\d+|\b[IVX]+\b|\b[A-Z]$")
_TITLE = re.compile(
    r"^(lord|lady|sir|ser|dame|king|queen|prince|princess|duke|duchess|count|countess|baron|"
    r"baroness|captain|commander|general|father|mother|brother|sister|master|mayor|dr|mr|mrs)\.? "
)


def settle_lookalikes(findings: Findings, world: World) -> None:
    rows = {fold(row.name): row for row in reversed(findings.actors)}
    cast = world.cast()
    known = {
        loose(it) for one in cast.values() for it in (one.name, *(a.text for a in one.aliases))
    }
    others = [it.name for it in cast.values() if fold(it.name) not in rows]
    new = [
        row
        for row in findings.actors
        if rows[fold(row.name)] is row and loose(row.name) not in known
        if id_for(row.name) not in cast and id_for(row.formerly) not in cast
    ]
    untitled = {loose(row.name): row.name for row in findings.actors}
    earlier: list[str] = []
    # Two rows that an earlier import made one are by now a name and its alias.
    same = {
        fold(alias.text): rows[fold(actor.name)].name
        for actor in cast.values()
        for alias in actor.aliases
        if fold(alias.text) in rows and fold(actor.name) in rows
    }
    for row in new[:MOST_NEAR_MATCHES]:
        near = _lookalike(row.name, others, fuzz.token_set_ratio, ALIKE)
        if not near and row.implied:
            near = _lookalike(row.name, earlier, fuzz.ratio, ALIKE)
        warned = near
        if not (near or row.person.exact):
            bare = _TITLE.sub("", loose(row.name))
            near = untitled.get(bare) if bare != loose(row.name) else None
            near = near or _lookalike(row.name, earlier, fuzz.token_sort_ratio, VERY_ALIKE)
        earlier.append(row.name)
        if not near:
            continue
        if (
            findings.guess(NAMES, row.name, APART, f"like {near}", {near: f"Same as {near}"})
            != APART
        ):
            if fold(near := same.get(fold(near), near)) != fold(row.name):
                same = {old: near if it == row.name else it for old, it in same.items()}
                same[fold(row.name)] = near
        elif warned and not findings.guesses.is_chosen(NAMES, row.name):
            findings.doubts.append(
                f'{row.where}: "{row.name}" is taken for a new actor. Did you mean "{near}"?'
            )
    if same:
        _rename(findings, same)


def _lookalike(name: str, others: list[str], scorer: Any, least: int) -> str | None:
    found = process.extractOne(name, others, scorer=scorer, processor=loose, score_cutoff=least)
    # "Legion 2" is no misspelling of "Legion 1".
    alike = found and _NUMBERS.findall(found[0]) == _NUMBERS.findall(name)
    return str(found[0]) if found and alike else None


def _rename(findings: Findings, same: dict[str, str]) -> None:
    def named(name: str) -> str:
        return same.get(fold(name), name)

    moved = [row for row in findings.actors if fold(row.name) in same]
    findings.actors = [row for row in findings.actors if fold(row.name) not in same]
    kept = {fold(row.name): row for row in findings.actors}
    for row in moved:
        old, row.name = row.name, named(row.name)
        findings.assumed.append(f'"{old}" is {row.name}.')
        if (first := kept.setdefault(fold(row.name), row)) is row:
            findings.actors.append(row)
        else:
            _absorb(first, row)
        # Being one actor may be the very secret.
        first.person.aliases.setdefault(old, row.secret or None)
    findings.ties = [
        replace(it, source=named(it.source), target=named(it.target)) for it in findings.ties
    ]
    findings.links = [
        replace(it, source=named(it.source), target=named(it.target)) for it in findings.links
    ]


def _absorb(first: ActorRow, other: ActorRow) -> None:
    """What either keeps from the players stays kept from them."""
    person, hidden = first.person, other.secret and not first.secret
    notes = [first.notes, other.person.about if hidden or person.about else None, other.notes]
    first.notes = "\n\n".join(filter(None, notes)) or None
    first.secret = first.secret or other.secret
    first.notes_secret = first.notes_secret or (True if other.notes else first.notes_secret)
    first.details, first.cells = other.details | first.details, other.cells | first.cells
    first.system = first.system or other.system
    person.kind, person.portrait = (
        person.kind or other.person.kind,
        person.portrait or other.person.portrait,
    )
    person.about = person.about or (None if hidden else other.person.about)
    person.aliases = other.person.aliases | person.aliases

"""An actor, a member, a tie or a link as cells, in one shape for the file and the campaign."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from politik.core.actors import PARTY_ID, Actor
from politik.core.contract import system_of
from politik.core.links import MEMBER_OF
from politik.core.names import fold
from politik.core.people import kinds_of, links_of
from politik.core.ties import Tie
from politik.core.world import World
from politik.files.importers.cells import as_cell, number_in, text_of
from politik.files.importers.own_words import LONE_PC

Part = Literal["actor", "member", "tie", "link"]
Value = bool | int | float | str

#: Each of an actor's details and aliases has a cell, so that two changes to a list do not clash.
DETAIL, SHOWN, ALIAS = "detail:", "shown:", "alias:"
SECRET, KNOWN = "secret", "known"
ENDS = ("source", "target")


@dataclass(slots=True)
class Record:
    part: Part
    #: A missing cell is empty. Ends are ids, though a file gives names until they are looked up.
    cells: dict[str, Value]
    #: The id of an actor or a member, or the lasting id of a tie.
    key: str = ""
    system: str = ""
    #: Which exported record it is, or is a copy of.
    token: str = ""

    def __getitem__(self, name: str) -> Value:
        return self.cells.get(name, "")

    def text(self, name: str) -> str:
        return str(self[name])


@dataclass(slots=True)
class FileRecord(Record):
    where: str = ""
    #: The stamp of the export that it is in.
    stamp: str = ""
    #: The heading of each cell's column.
    headings: Mapping[str, str] = field(default_factory=dict)
    #: False where every row has a token, so that a row without one is certainly new.
    may_be_any: bool = False
    #: The cells, or sorts of cell such as `ALIAS`, of which the file says nothing.
    silent: frozenset[str] = frozenset()

    def says(self, name: str) -> bool:
        return name not in self.silent and name.partition(":")[0] + ":" not in self.silent


def value_of(value: object) -> Value:
    """As it reads once a spreadsheet has held it."""
    cell = as_cell(float(value) if isinstance(value, Fraction) else value)
    return text_of(cell) if isinstance(cell, tuple) else cell


def same(one: Value, other: Value) -> bool:
    """True also of what a spreadsheet, or a paste, only spells otherwise."""
    if isinstance(one, str) != isinstance(other, str):
        one, other = _as_number(one), _as_number(other)
    return one == other or _spelt(one) == _spelt(other)


def _as_number(value: Value) -> Value:
    # A hex such as 0101 is not the number 101.
    number = None if re.match(r"0\d", str(value)) else number_in(value)
    return value if number is None else number


def _spelt(value: Value) -> str:
    text = f"{value:.14g}" if isinstance(value, float) else str(value).replace("\u00a0", " ")
    return text.lower() if text.lower() in ("true", "false") else text


def filled(cells: Mapping[str, object]) -> dict[str, Value]:
    values = {name: value_of(cell) for name, cell in cells.items()}
    return {name: value for name, value in values.items() if value != ""}


def listed_cells(sort: str, known: Iterable[str], secret: Iterable[str]) -> dict[str, Value]:
    """What is in both lists is secret."""
    hidden = {fold(text): text for text in secret}
    cells: dict[str, Value] = {sort + it: KNOWN for it in known if fold(it) not in hidden}
    return cells | {sort + text: SECRET for text in hidden.values()}


def ties_in_order(world: World) -> list[Tie]:
    name = {key: fold(it.name) for key, it in world.cast().items()}
    ties = (it for it in world.ties.values() if it.source in name and it.target in name)
    return sorted(ties, key=lambda it: (name[it.source], name[it.target], not it.secret))


def records_of(world: World) -> Iterator[Record]:
    links = links_of(world)
    party = {it.source for it in links if (it.words, it.target) == (MEMBER_OF, PARTY_ID)}
    for key, kind in kinds_of(world).items():
        word = LONE_PC if kind == "pc" and key not in party else kind
        yield Record("actor", _actor_cells(world.actors[key], word), key)
    for name, instance in world.systems.items():
        for key, row in system_of(instance).roster_rows(instance.state, world).items():
            yield Record("member", filled({"name": world.name_of(key), **row}), key, name)
    for tie in ties_in_order(world):
        ends = {"source": tie.source, "target": tie.target, "secret": tie.secret}
        cells = filled(ends | {"sentiment": tie.sentiment, "label": tie.label})
        yield Record("tie", cells, world.identity(tie.scope, tie.label))
    for link in links:
        ends = {"source": link.source, "target": link.target, "secret": link.secret}
        yield Record("link", filled(ends | {"link": link.words, "role": link.role}))


def _actor_cells(actor: Actor, kind: str) -> dict[str, Value]:
    own = ("name", "secret", "notes", "notes_secret", "about", "portrait")
    apart = [it for it in actor.details if actor.shows(it) == actor.notes_secret]
    return filled(
        {name: getattr(actor, name) for name in own}
        | {"kind": kind}
        | {DETAIL + label: value for label, value in actor.details.items()}
        | {ALIAS + it.text: SECRET if it.secret else KNOWN for it in actor.aliases}
        | {SHOWN + label: KNOWN if actor.notes_secret else SECRET for label in apart}
    )

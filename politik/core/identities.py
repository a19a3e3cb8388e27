"""Lasting ids for the things that go by a title: an Aim, a Timeline, a tie's label.

As an actor's does, such an id comes from the first name. So only a renamed thing needs a record.
A `scope` says what kind of thing it is and whose, such as "court/aim/1f3a".
"""

from collections.abc import Mapping, MutableMapping
from dataclasses import dataclass

from politik.core.names import fold


@dataclass(frozen=True, slots=True)
class Renamed:
    scope: str
    title: str


def identity(renamed: Mapping[str, Renamed], scope: str, title: str) -> str:
    wanted = fold(title)
    for key, each in renamed.items():
        if each.scope == scope and fold(each.title) == wanted:
            return key
    key = f"{scope}/{wanted}"
    # The thing that first had this title now has another, and keeps the id.
    while key in renamed:
        key += "+"
    return key


def note_rename(renamed: MutableMapping[str, Renamed], scope: str, old: str, new: str) -> None:
    if fold(old) != fold(new):
        key, taken = identity(renamed, scope, old), identity(renamed, scope, new)
        if taken in renamed:
            # It belonged to a thing that has since been removed, and stays that thing's.
            renamed[taken] = Renamed("", "")
        renamed[key] = Renamed(scope, new)

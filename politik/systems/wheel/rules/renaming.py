"""What follows when an actor is renamed."""

from dataclasses import replace
from functools import partial

from politik.core.names import fold
from politik.core.suggestion_lines import renamed_in
from politik.core.table import Table
from .aims import known_aims, reword
from .inventions import FORMER_AMBITIONS
from .rumors import put, refuse_situation
from .state import Court


def follow_rename(court: Court, table: Table, actor: str, old_name: str) -> None:
    """Rolled and suggested texts take the new name. The GM's own are left as they were written."""
    name, known = table.name_of(actor), known_aims(court)
    if actor in court.figures:
        refuse_situation(court, name)
    for ambition in (each for listed in FORMER_AMBITIONS.values() for each in listed):
        old, new = fold(ambition.format(name=old_name)), ambition.format(name=name)
        if old in known and (fold(new) == old or fold(new) not in known):
            reword(court, table, old, new)
    renamed = partial(renamed_in, table.world, actor=actor, old_name=old_name)
    for key, aim in known.items():
        if (text := renamed(aim.text)) != aim.text and (
            fold(text) == key or fold(text) not in known
        ):
            reword(court, table, key, text)
    for subject, slots in (*court.rumors.items(), *court.situations.items()):
        for letter, rumor in slots.items():
            if (text := renamed(rumor.text)) != rumor.text:
                put(court, subject, letter, replace(rumor, text=text))

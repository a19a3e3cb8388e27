"""What follows when an actor is renamed."""

from politik.core.names import fold
from politik.core.table import Table
from .aims import known_aims, reword
from .inventions import AMBITIONS
from .rumors import refuse_situation
from .state import Court


def follow_rename(court: Court, table: Table, actor: str, old_name: str) -> None:
    """Rolled Aims take the new name. Those that the GM wrote are left as they were written."""
    name, known = table.name_of(actor), known_aims(court)
    if actor in court.figures:
        refuse_situation(court, name)
    for ambition in (each for listed in AMBITIONS.values() for each in listed):
        old, new = fold(ambition.format(name=old_name)), ambition.format(name=name)
        if old in known and (fold(new) == old or fold(new) not in known):
            reword(court, table, old, new)

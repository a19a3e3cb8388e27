"""The Death event, whoever dies and at whose hand."""

from politik.core import deeds
from politik.core.happenings import DIES
from politik.core.killings import note_killer
from politik.core.table import Table
from ..deeds import mourn
from ..players import is_player
from ..state import Court, Fate
from ..succession import fill_places, leave_play
from .casting import Event


def death(event: Event) -> None:
    court, table = event.court, event.table
    if (victim := event.first(court.active())) is None:
        return event.fizzle("no Figure is left to die")
    if event.other and (event.is_outsider(event.other) or is_player(table.world, event.other)):
        return murder(court, table, victim, event.other)
    suspect = event.second(court.active(), victim)
    killer = suspect if suspect and event.roll("cause", 6) > 2 else None
    if event.other and not killer:
        table.warn("The death was natural. For a murder, type 3 or more over the d6.")
    if event.is_outsider(victim):
        return deeds.kill(table, victim, killer)
    _die(court, table, victim, killer, Fate("dead", killer))
    if killer:
        event.announce("{0} is dead, and {1} is behind it.", victim, killer, public="{0} is dead.")
    else:
        wording = "{0} dies of {died_of}."
        event.announce(wording, victim, public="{0} is dead.", died_of="natural causes")
    return fill_places(court, table, victim)


def murder(court: Court, table: Table, victim: str, killer: str) -> None:
    """A killing by the players, or from outside the court. It is a deed, so no die can undo it."""
    if victim not in court.figures:
        return deeds.kill(table, victim, killer)
    note_killer(table.world, victim, killer)
    _die(court, table, victim, killer, Fate("dead"))
    deeds.log_deed(table, "{1} kills {0}.", "{0} is dead.", victim, killer, "")
    return fill_places(court, table, victim)


def _die(court: Court, table: Table, victim: str, killer: str | None, fate: Fate) -> None:
    table.world.update_actor(victim, stood_at={table.system: court.figures[victim].base})
    mourn(court, table, victim)
    table.happen(DIES, victim, killer or "")
    leave_play(court, table, victim, fate)


EVENTS = (death,)

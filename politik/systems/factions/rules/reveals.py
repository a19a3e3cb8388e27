"""Letting the players know what drives a Faction."""

from politik.core.announcing import announce
from politik.core.arguments import Name, Text
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.table import Table
from .state import Game, find_faction


def motivation_id(system: str, faction: str) -> str:
    return f"{system}/motivation/{faction}"


@command()
def reveal_motivation(
    game: Game, table: Table, faction: Name, secret: bool = False, reason: Text = ""
) -> None:
    """Let the players know what a Faction wants in the long run. `secret=True` hides it."""
    key, found = find_faction(game, table, faction)
    if found.motivation_known != secret:
        return
    if not (found.motivation or secret):
        raise PolitikError(f"{table.name_of(key)} has no motivation yet.")
    found.motivation_known = not secret
    tells, wording = motivation_id(table.system, key), "What drives {0}: {text}."
    announce(table, secret, tells, wording, reason, key, text=found.motivation.rstrip("."))

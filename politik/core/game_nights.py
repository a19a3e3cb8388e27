"""Game nights: the marks in the story from which "what changed since" is counted."""

from politik.core.arguments import Name
from politik.core.commands import command
from politik.core.table import Table
from politik.core.world import World

#: The command's name in saves, and the kind of its journal entry.
GAME_NIGHT = "game_night"


@command(GAME_NIGHT, setup=True)
def mark_game_night(world: World, table: Table, title: Name | None = None) -> None:
    wording = "Game night: {title}" if title else "Game night"
    table.log(wording, public=True, kind=GAME_NIGHT, title=title)

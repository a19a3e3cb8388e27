"""The campaign's own commands, under the names by which steps are saved."""

from politik.core import (
    cast_commands,
    entry_commands,
    game_nights,
    play,
    system_commands,
    tie_commands,
)
from politik.core.commands import commands_in

CAMPAIGN_COMMANDS = commands_in(
    system_commands, cast_commands, entry_commands, tie_commands, game_nights, play
)

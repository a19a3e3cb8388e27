"""The campaign's own commands, under the names by which steps are saved."""

from politik.core import (
    alias_commands,
    audiences,
    calendar_commands,
    cast_commands,
    consequence_commands,
    deed_commands,
    entry_commands,
    game_nights,
    killings,
    link_commands,
    merging,
    note_commands,
    play,
    suggestion_commands,
    system_commands,
    tie_commands,
)
from politik.core.commands import commands_in

CAMPAIGN_COMMANDS = commands_in(
    system_commands,
    cast_commands,
    entry_commands,
    note_commands,
    tie_commands,
    game_nights,
    play,
    alias_commands,
    link_commands,
    merging,
    audiences,
    calendar_commands,
    deed_commands,
    killings,
    consequence_commands,
    suggestion_commands,
)

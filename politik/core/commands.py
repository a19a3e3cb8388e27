"""The campaign's own commands, under the names by which steps are saved."""

from politik.core import cast_commands, game_nights, play, system_commands
from politik.core.declarations import Command

CAMPAIGN_COMMANDS = {
    "add": Command(system_commands.add_system, setup=True),
    "set_rules": Command(system_commands.set_rules),
    "remove": Command(system_commands.remove_member),
    "remove_system": Command(system_commands.remove_system),
    "add_actor": Command(cast_commands.add_actor, setup=True),
    "edit_actor": Command(cast_commands.edit_actor),
    "rename": Command(cast_commands.rename),
    "remove_actor": Command(cast_commands.remove_actor),
    "relate": Command(cast_commands.relate, setup=True),
    "unrelate": Command(cast_commands.unrelate),
    "reveal_tie": Command(cast_commands.reveal_tie),
    "add_note": Command(cast_commands.note, setup=True),
    "edit_entry": Command(cast_commands.mark_entry),
    game_nights.GAME_NIGHT: Command(game_nights.mark_game_night, setup=True),
    "advance": Command(play.advance),
    "decide": Command(play.decide),
    "dismiss": Command(play.dismiss),
}

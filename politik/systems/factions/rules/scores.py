"""Moving Power within its bounds. The change joins the next entry."""

from politik.core.table import Table
from .happenings import REACHES_FULL_POWER
from .state import Game


def set_power(game: Game, table: Table, key: str, power: int) -> int:
    """Returns the change that fitted. At 0, call `check_deaths` after the cause's entry."""
    faction, most = game.factions[key], game.rules.max_power
    before, faction.power = faction.power, max(0, min(most, power))
    table.changed(key, "Power", before, faction.power)
    if before < most == faction.power:
        table.happen(REACHES_FULL_POWER, key)
    elif before == most > faction.power:
        table.take_back(REACHES_FULL_POWER, key)
    return faction.power - before

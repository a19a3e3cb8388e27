"""The Faction Game's part in what is done to its Factions from outside."""

from politik.core.actors import DEAD
from politik.core.announcing import log_leaving, log_return, log_shift
from politik.core.happenings import IS_DESTROYED
from politik.core.table import Table
from .death import ask_about_vacuum, check_deaths, close_decisions, end_faction
from .scores import set_power
from .state import Game

ARENA = "the Faction Game"


def take_out(game: Game, table: Table, key: str, fate: str) -> int:
    faction = game.factions[key]
    standing = faction.power
    set_power(game, table, key, 0)
    if fate == DEAD and not faction.divine:
        table.happen(IS_DESTROYED, key)
    log_leaving(table, key, ARENA)
    if fate != DEAD:
        end_faction(game, table, key, "retired")
    elif faction.divine:
        check_deaths(game, table)
    else:
        end_faction(game, table, key, "destroyed")
        ask_about_vacuum(game, table, key)
    return standing


def bring_back(game: Game, table: Table, key: str, standing: int) -> None:
    game.factions[key].status = "active"
    set_power(game, table, key, standing or 1)
    log_return(table, key, ARENA)
    close_decisions(table, "return", key)
    close_decisions(table, "vacuum", key)


def shifts(game: Game, key: str) -> bool:
    return key in game.factions and game.factions[key].active


def shift(game: Game, table: Table, key: str, steps: int, reason: str) -> None:
    moved = set_power(game, table, key, game.factions[key].power + steps)
    log_shift(table, key, moved, "Power", reason)
    check_deaths(game, table)

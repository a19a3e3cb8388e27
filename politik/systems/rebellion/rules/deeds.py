"""A war's part in what is done to its affiliations from outside."""

from politik.core.actors import DEAD
from politik.core.announcing import log_leaving, log_return, log_shift
from politik.core.happenings import IS_DESTROYED
from politik.core.table import Table
from .happenings import GROWS, SHRINKS
from .state import War

ARENA = "the war"


def tell_scale(table: Table, actor: str, before: int, after: int) -> None:
    if table.listening and before and after != before:
        table.happen(GROWS if after > before else SHRINKS, actor)
    if before and not after:
        table.happen(IS_DESTROYED, actor)


def take_out(war: War, table: Table, actor: str, fate: str) -> int:
    affiliation = war.affiliations[actor]
    standing = affiliation.scale
    table.edit(actor, affiliation, scale=0)
    affiliation.consolidating, affiliation.adjustment = False, 0
    affiliation.retired = fate != DEAD
    if fate == DEAD:
        tell_scale(table, actor, standing, 0)
    log_leaving(table, actor, ARENA)
    return standing


def bring_back(war: War, table: Table, actor: str, standing: int) -> None:
    affiliation, scale = war.affiliations[actor], min(standing or 1, war.rules.max_scale)
    # With no capital it would come back only to shrink again.
    table.edit(actor, affiliation, scale=scale, capital=None if affiliation.capital > 0 else scale)
    affiliation.retired = False
    log_return(table, actor, ARENA)


def shifts(war: War, actor: str) -> bool:
    return actor in war.affiliations and war.affiliations[actor].active


def shift(war: War, table: Table, actor: str, steps: int, reason: str) -> None:
    affiliation = war.affiliations[actor]
    table.edit(actor, affiliation, capital=affiliation.capital + steps)
    if affiliation.consolidating:
        # Consolidation is about to set its capital anew, so the shift is entered again after it.
        affiliation.adjustment += steps
    log_shift(table, actor, steps, "capital", reason)

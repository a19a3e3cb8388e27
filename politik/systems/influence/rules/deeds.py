"""A city's part in what is done to its organizations from outside."""

from politik.core.actors import DEAD
from politik.core.announcing import log_leaving, log_return, log_shift
from politik.core.happenings import IS_DESTROYED
from politik.core.table import Table
from .members import dissolve, flag_for_dissolution
from .state import City

ARENA = "the city's affairs"


def take_out(city: City, table: Table, actor: str, fate: str) -> int:
    for landmark in city.held_by(actor):
        table.changed(actor, "landmark", landmark, None)
    dissolve(city, actor)
    city.organizations[actor].retired = fate != DEAD
    if fate == DEAD:
        table.happen(IS_DESTROYED, actor)
    log_leaving(table, actor, ARENA)
    return 0


def bring_back(city: City, table: Table, actor: str, standing: int) -> None:
    organization = city.organizations[actor]
    organization.active, organization.retired = True, False
    log_return(table, actor, ARENA)
    if not organization.members:
        flag_for_dissolution(table, actor)


def shifts(city: City, actor: str) -> bool:
    return actor in city.organizations and city.organizations[actor].active


def shift(city: City, table: Table, actor: str, steps: int, reason: str) -> None:
    organization = city.organizations[actor]
    table.edit(actor, organization, influence_points=organization.influence_points + steps)
    log_shift(table, actor, steps, "Influence point" + "s" * (abs(steps) > 1), reason)

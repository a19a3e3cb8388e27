"""The consequences that a forecast of some systems cannot follow from end to end."""

from collections.abc import Collection

from politik.core.consequence_commands import triggers
from politik.core.consequences import Consequence
from politik.core.deeds import clocks_of, shiftable
from politik.core.effects import Effect, Kill, Retire, Shift, Tick
from politik.core.names import fold
from politik.core.people import systems_of
from politik.core.world import World


def reaching_outside(world: World, playing: Collection[str]) -> list[Consequence]:
    """Those that another system's turn could set off, or whose effects land in another."""
    waiting = [each for each in world.consequences.values() if each.is_open]
    if not (waiting and (idle := world.systems.keys() - playing)):
        return []
    elsewhere = {(it.outcome, fold(it.subject)) for it in triggers(world) if it.system in idle}
    return [
        each
        for each in waiting
        if (each.outcome, fold(each.subject)) in elsewhere
        or any(idle.intersection(lands_in(world, effect)) for effect in each.effects)
    ]


def lands_in(world: World, effect: Effect) -> list[str]:
    match effect:
        case Shift(actor):
            return shiftable(world, actor)
        case Kill(actor) | Retire(actor):
            return systems_of(world, actor)
        case Tick(clock):
            return [name for title, name in clocks_of(world).items() if title == clock]
    return []

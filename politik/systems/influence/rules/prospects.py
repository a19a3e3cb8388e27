"""What may soon happen in a city."""

from collections.abc import Iterator

from politik.core.declarations import Prospect
from politik.core.world import World
from .odds import free_roll, reckoning
from .state import City
from .targets import Targets

#: Only so near a season's end, and for so many, are the exact chances quick and worth telling.
LAST_WEEKS, MOST_WEIGHED = 4, 6


def prospects(city: City, world: World, turn: int) -> Iterator[Prospect]:
    active, left = city.active(), city.weeks_left
    if active:
        yield Prospect("The season ends", turns=left, weight=0.25)
    if left > LAST_WEEKS:
        return
    targets = Targets(city)
    for actor in sorted(active, key=lambda it: -abs(active[it].influence_points))[:MOST_WEIGHED]:
        up, down = reckoning(city, actor, free_roll(city, actor, targets), "influence")
        name = world.name_of(actor)
        yield Prospect(name, "to rise a rank", up, left, 0.65, "", actor)
        yield Prospect(name, "to sink a rank", down, left, 0.65, "", actor)

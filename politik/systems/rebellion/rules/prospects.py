"""What may soon happen in a war."""

from collections.abc import Iterator

from politik.core.declarations import Prospect
from politik.core.world import World
from .odds import month_odds
from .state import War

#: Beyond this many, the exact chances are too slow to work out for every brief.
MOST_WEIGHED = 40


def prospects(war: War, world: World, turn: int) -> Iterator[Prospect]:
    active = war.active()
    if war.victors or not 0 < len(active) <= MOST_WEIGHED:
        return
    for (actor, affiliation), row in zip(active.items(), month_odds(war, world), strict=True):
        name, last = world.name_of(actor), affiliation.scale == 1
        if last:
            yield Prospect(name, "to be defeated", row["shrinks"], 1, 0.85, "peril", actor)
        else:
            yield Prospect(name, "to lose ground", row["shrinks"], 1, 0.5, "", actor)
        yield Prospect(name, "to gain ground", row["grows"], 1, 0.45, "", actor)

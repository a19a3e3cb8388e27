"""Ready-made campaigns, each at turn 0."""

from collections.abc import Callable

from politik.campaign.campaign import Campaign
from politik.core.names import match
from politik.examples import realm
from politik.systems.factions import example as factions
from politik.systems.influence import example as city
from politik.systems.moot import example as moot
from politik.systems.rebellion import example as rebellion
from politik.systems.wheel import example as succession

#: Each builds its campaign from a seed.
_BUILDERS: dict[str, Callable[[int], Campaign]] = {
    "succession": succession.build,
    "moot": moot.build,
    "factions": factions.build,
    "city": city.build,
    "rebellion": rebellion.build,
    "realm": realm.build,
}
ABOUT = {
    "succession": "The Wheel: an old queen who will not name her heir.",
    "moot": "The Moot: a small bloc of nobles with a world to save.",
    "factions": "The Faction Game: five Factions, a god and a failing sea wall.",
    "city": "Influence dice: a port whose harbor is silting up.",
    "rebellion": "Rebellion: a rising against a regency.",
    "realm": "A court, its capital and a mutiny, on one calendar.",
}
DEFAULT_SEED = 1


def examples() -> list[str]:
    """The names that `example` takes."""
    return list(_BUILDERS)


def example(name: str, seed: int = DEFAULT_SEED) -> Campaign:
    """A fresh, unsaved copy of an example campaign. Another `seed` gives it other dice."""
    return _BUILDERS[match("example", name, _BUILDERS)](seed)

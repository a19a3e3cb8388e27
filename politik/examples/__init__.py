"""Ready-made campaigns, each at turn 0."""

from collections.abc import Callable

from politik.campaign.campaign import Campaign
from politik.core.names import match
from politik.examples import city, factions, moot, rebellion, succession

#: Each builds its campaign from a seed.
_BUILDERS: dict[str, Callable[[int], Campaign]] = {
    "succession": succession.build,
    "moot": moot.build,
    "factions": factions.build,
    "city": city.build,
    "rebellion": rebellion.build,
}
DEFAULT_SEED = 1


def examples() -> list[str]:
    """The names that `example` takes."""
    return list(_BUILDERS)


def example(name: str, seed: int = DEFAULT_SEED) -> Campaign:
    """A fresh, unsaved copy of an example campaign. Another `seed` gives it other dice."""
    return _BUILDERS[match("example", name, _BUILDERS)](seed)

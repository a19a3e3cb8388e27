"""The ready-made campaigns that are on offer."""

from collections.abc import Callable
from dataclasses import dataclass

from politik.campaign.campaign import Campaign
from politik.core.guards import guarded
from politik.core.names import match


@dataclass(frozen=True, slots=True)
class Example:
    name: str
    about: str
    #: Makes the campaign, at turn 0, from a seed.
    build: Callable[[int], Campaign]
    #: What a GM learns by trying it.
    teaches: str = ""


EXAMPLES: dict[str, Example] = {}


@guarded
def examples() -> list[str]:
    """The names that `example` takes."""
    return list(EXAMPLES)


@guarded
def example(name: str, seed: int = 1) -> Campaign:
    """A fresh, unsaved copy of an example campaign. Another `seed` gives it other dice."""
    return EXAMPLES[match("example", name, EXAMPLES)].build(seed)

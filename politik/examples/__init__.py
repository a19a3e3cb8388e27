"""Example campaigns of several systems. Each system keeps its own example in its folder."""

from politik.campaign.examples import EXAMPLES, Example, example, examples
from politik.examples import realm

__all__ = ["example", "examples"]

EXAMPLES["realm"] = Example(
    "realm",
    "A court, its capital and a mutiny, on one calendar.",
    realm.build,
    "See how one deed spreads through several systems.",
)

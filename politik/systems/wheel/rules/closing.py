"""Ending a matter by hand."""

from politik.core.arguments import Text
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.table import Table
from politik.core.voices import either
from . import listings
from .matters import end_matter
from .state import Court


@command()
def close_matter(court: Court, table: Table, number: int, reason: Text = "") -> None:
    """End one of `matters()`, such as a promise kept. Temporary losses are given back."""
    if (matter := court.matters.get(str(number))) is None:
        raise PolitikError(
            either(
                f"Matter {number} is not open. matters() lists those that are.",
                "That has ended already.",
            )
        )
    wording, facts = listings.matter_wording(matter)
    end_matter(court, table, matter)
    table.log(f"No longer so: {wording}", *matter.actors, kind="edit", reason=reason, **facts)

"""Setting the calendar."""

from typing import Annotated

from pydantic import Field

from politik.core.arguments import Name, Text
from politik.core.calendar import Calendar
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.names import fold, match
from politik.core.table import Table
from politik.core.world import World

Days = Annotated[int, Field(ge=1, le=1000)]
Months = Annotated[dict[Name, Days], Field(min_length=1, max_length=100)]
Year = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]


@command()
def set_calendar(
    world: World,
    table: Table,
    months: Months | None,
    start: tuple[Year, Name, Days] | None = None,
    reason: Text = "",
) -> None:
    """Name the days: `set_calendar({"Thaw": 30, "Seed": 30}, start=(1492, "Thaw", 3))`.

    `start` is the year, month and day of day 0. With None for `months`, days are counted again.
    """
    calendar = calendar_from(months, start) if months else None
    # The months' order is part of a calendar, and dicts are equal without it.
    if repr(calendar) != repr(world.calendar):
        world.calendar = calendar
        table.log("The calendar is set.", kind="edit", reason=reason)


def calendar_from(months: dict[str, int], start: tuple[int, str, int] | None) -> Calendar:
    if len(set(map(fold, months))) < len(months):
        raise PolitikError("Two months have the same name. Give each its own.")
    year, month, day = start or (1, next(iter(months)), 1)
    month = match("month", month, months)
    if not 1 <= day <= months[month]:
        raise PolitikError(f"{month} has {months[month]} days, so there is no {day} {month}.")
    earlier = list(months.values())[: list(months).index(month)]
    return Calendar(months, year, sum(earlier) + day - 1)

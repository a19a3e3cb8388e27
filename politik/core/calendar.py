"""A campaign's own calendar, which gives its days their names."""

from dataclasses import dataclass

from politik.core.visibility import Public


@dataclass(frozen=True, slots=True)
class Calendar:
    #: The days in each month, in order.
    months: Public[dict[str, int]]
    #: The year of day 0, and how many days of it had passed.
    year: Public[int] = 1
    days_passed: Public[int] = 0

    def date(self, day: int) -> str:
        year, month, number = self.parts(day)
        return f"{number} {month} {year}"

    def parts(self, day: int) -> tuple[int, str, int]:
        """A day's year, month, and number in that month."""
        years, left = divmod(self.days_passed + day, sum(self.months.values()))
        for month, days in self.months.items():
            if left < days:
                return self.year + years, month, left + 1
            left -= days
        raise AssertionError("A year holds all its days.")


def date_text(day: int, calendar: Calendar | None, brief: bool = False) -> str:
    if calendar:
        return calendar.date(day)
    return f"Day {day}" if brief or day < 7 else f"Day {day}, week {day // 7}"


def mid_sentence(date: str) -> str:
    """A date as it goes after other words. A month keeps its capital."""
    return date[:1].lower() + date[1:]

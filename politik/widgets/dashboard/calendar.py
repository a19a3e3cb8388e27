"""The form that sets the calendar, from a list of months and today's date."""

import re

from politik.campaign.reading import read
from politik.core.calendar import Calendar
from politik.core.calendar_commands import calendar_from
from politik.core.errors import PolitikError
from politik.core.names import counted
from politik.widgets.kit import Form, ScreenContext, fields

_MONTH = re.compile(r"(.*?[^\s:,=(])[\s:,=(]+(\d{1,9})(?: ?days?)?\)?", re.IGNORECASE)
_DATE = re.compile(r"(\d{1,9})(?:st|nd|rd|th)?\.? (?:of )?(.+?),? (-?\d{1,9})", re.IGNORECASE)


def calendar_form(context: ScreenContext) -> Form:
    camp = context.campaign

    def present() -> dict[str, str]:
        if not (calendar := read(camp).world.calendar):
            return {"months": "", "today": ""}
        lines = (f"{month} {days}" for month, days in calendar.months.items())
        return {"months": "\n".join(lines), "today": camp.date}

    def typed(**edited: str) -> Calendar:
        return _calendar(**present() | edited, day=camp.day)

    def send(**edited: str) -> object:
        if not (present() | edited)["months"] and read(camp).world.calendar:
            return camp.set_calendar(None)
        calendar = typed(**edited)
        return camp.set_calendar(calendar.months, calendar.parts(0))

    def hint(**values: str) -> str:
        calendar = typed(**values)
        year = counted(sum(calendar.months.values()), "day")
        return f"A year has {year}. The campaign began on {calendar.date(0)}."

    return Form(
        context,
        "Your world's calendar",
        [
            fields.paragraph("months", "Months and their days", "Thaw 30\nSeed 30\nSun 31", 4),
            fields.text("today", "Today is", "3 Thaw 1492"),
        ],
        {"Set calendar": send},
        about="It names every day, past ones too. Empty the months to count days again.",
        load=present,
        keys=0,
        hint=hint,
    )


def _calendar(months: str, today: str, day: int) -> Calendar:
    """The calendar in which `day` has today's date."""
    start = None
    if today:
        if not (date := _DATE.fullmatch(" ".join(today.replace("−", "-").split()))):
            raise PolitikError(
                f'Type today as day, month and year, like "3 Thaw 1492", not "{today}".'
            )
        start = int(date[3]), date[2], int(date[1])
    from_today = calendar_from(_months(months), start)
    return calendar_from(from_today.months, from_today.parts(-day))


def _months(text: str) -> dict[str, int]:
    months: dict[str, int] = {}
    for part in re.split(r"\n|(?:(?<=[\d)])|(?<=days))[,;]", text):
        if not (line := " ".join(part.split())):
            continue
        if not (month := _MONTH.fullmatch(line)) or not int(month[2]):
            raise PolitikError(f'Give each month its days, like "Thaw 30", not "{line}".')
        if month[1] in months:
            raise PolitikError(f"{month[1]} is there twice. Give each month a name of its own.")
        months[month[1]] = int(month[2])
    if not months:
        raise PolitikError('List the months first, one to a line, like "Thaw 30".')
    return months

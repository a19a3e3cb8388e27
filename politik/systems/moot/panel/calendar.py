"""The Calendar page: the days, their social events, and random events by the GM's choice."""

from typing import Any

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.errors import PolitikError
from politik.core.names import heading
from politik.display.html import table_html
from politik.display.reports import Report
from politik.widgets.kit import Board, Form, ScreenContext, View, cells, fields, section
from ..handle import Moot
from ..rules import listings, social
from ..rules.events import FIRST_DICE
from ..rules.tables import EVENTS
from . import lists


def page(context: ScreenContext, moot: Moot) -> View:
    def cancel(key: str, _: object) -> Report:
        day, title = key.split(":", 1)
        return moot.cancel_social_event(title, int(day))

    days = Board(context, lambda: _days(moot), {"cancel": cancel})
    about = "A host's rank adds that many meetings. The social calendar is politik's own."
    return View(
        section("The days", days, about=about), _add_form(context, moot), _event_form(context, moot)
    )


def _days(moot: Moot) -> Markup:
    state = read(moot).state
    calendar = listings.calendar(state, read(moot).world)

    def events(day: int, period: str) -> Markup:
        return Markup("<br>").join(
            cells.together(
                row["title"],
                cells.soft(f"{row['host']}, +{row['bonus']}" + ", runs late" * row["runs_late"]),
                cells.press("cancel", f"{day}:{row['title']}", f"Call off {row['title']}", "×")
                if day >= state.day
                else "",
            )
            for row in calendar
            if (row["day"], row["period"]) == (day, period)
        )

    def business(day: int) -> Markup:
        return Markup("<br>").join(
            cells.together(title, cells.soft("vote" if item.vote_day == day else "hearing"))
            for title, item in state.items.items()
            if day in (item.day, item.vote_day)
        )

    rows = [
        {
            "day": Markup('<span style="white-space: nowrap">{}</span>').format(
                cells.together(
                    str(number),
                    cells.tag("today", "good") if number == state.day else cells.soft(day.kind),
                )
            ),
            "business": business(number),
            "evening": events(number, "evening"),
            "night": events(number, "night"),
            "active": number >= state.day,
        }
        for number, day in enumerate(state.days, start=1)
    ]
    return table_html(rows, "Convene the Moot, on the Nobles tab, to draw up its days.")


def _add_form(context: ScreenContext, moot: Moot) -> Form:
    def add(title: str, day: int | None, period: str, **values: Any) -> Report:
        state = read(moot).state
        if taken := social.title_taken(state, day or state.day, title):
            raise PolitikError(
                f"Day {day or state.day} already has {social.described(read(moot).world, taken)}. "
                "Give this one another name, or call that one off with its ×."
            )
        when, late = "evening" if period == "evening" else "night", "late" in period
        return moot.add_social_event(
            title, day=day, period=when, runs_late=late, again=True, **values
        )

    return Form(
        context,
        "Add a social event",
        [
            fields.text("title", "Event", "A regatta"),
            fields.thing("hosts", "Host", lambda: lists.nobles(moot), blank="the Duke"),
            fields.number("day", "On day", "today"),
            fields.choice("period", "In the", ["evening", "night", "night, running late"]),
            fields.thing("honoree", "To acclaim", lambda: lists.nobles(moot), blank="nobody"),
        ],
        {"Add event": add},
        about="An acclamation raises its noble one rank as it ends.",
    )


def _event_form(context: ScreenContext, moot: Moot) -> Form:
    def events() -> dict[str, str]:
        used = read(moot).state.crossed_off
        return {heading(name) + " (crossed off)" * (name in used): name for name in EVENTS}

    def dice_asked(event: str, **_: object) -> Markup:
        if event not in FIRST_DICE:
            return cells.soft("This event needs no dice of yours.")
        count, purpose = FIRST_DICE[event]
        return cells.soft(f"Your own dice, if you like: {count}D for {purpose}.")

    return Form(
        context,
        "Make a random event happen",
        [
            fields.choice("event", "Random event", events),
            fields.thing("character", "To", lambda: lists.characters(moot)),
            fields.thing("noble", "Concerning", lambda: lists.nobles(moot), blank="whoever fits"),
            fields.dice(),
        ],
        {"Make it happen": moot.trigger},
        about="They are checked for unasked, whenever a character's period at a social event ends.",
        hint=dice_asked,
    )

"""The social calendar: dinners, the Ball, acclamations and private parties."""

from dataclasses import replace
from typing import Annotated

from politik.core.arguments import Name, OneOrMany, Text
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.names import fold, match
from politik.core.table import Table
from politik.core.voices import either
from politik.core.world import World
from .agenda import DayNumber
from .inventions import PARTIES
from .nobles import find_noble, raise_to
from .schedule import checked_day
from .state import Day, SocialEvent, State
from .tables import NEXT_RANK, RANK_BONUS
from .words import EVENING, LATE_NIGHT, NIGHT, PERIODS, Gathering, SocialPeriod

Hosts = Annotated[list[Name], OneOrMany]

#: Whom each of the Duke's dinners is for. Knights are at two: no roster says who is hereditary.
GUESTS = {
    "upper house": ("marquis", "viscount", "count", "duke"),
    "lower house": ("knight", "baron", "duke"),
    "honors": ("knight", "baronet", "duke"),
}
BALL, ACCLAMATION = "The Duke's Ball", "Acclamation"
DINNERS = {
    "upper house": "Dinner for the Upper House",
    "lower house": "Dinner for the Lower House",
    "honors": "Dinner for the Honors",
}


def draw_up_calendar(state: State, table: Table) -> None:
    """A private party each evening and night, and the Duke's own events spread among them."""
    # The greater the noble, the likelier to entertain.
    hosts = [
        key
        for key, noble in state.nobles.items()
        if noble.votes and not noble.player
        for _ in range(RANK_BONUS[noble.rank] ** 2)
    ]
    last = len(state.days)
    events: list[list[SocialEvent]] = [[] for _ in state.days]
    for day in events if hosts else ():
        for period in (EVENING, NIGHT):
            title = table.draw("party", PARTIES[PERIODS[period]])
            late = period == NIGHT and table.draw("party runs late", (True, True, False))
            day.append(SocialEvent(title, "party", period, table.draw("host", hosts), late))
    for place, (kind, title) in enumerate(DINNERS.items()):
        events[place * last // 3].append(SocialEvent(title, kind, EVENING))
    events[last // 2].append(SocialEvent(BALL, "ball", NIGHT, runs_late=True))
    for planned, day in zip(state.days, events, strict=True):
        if planned.kind in ("open", "closing"):
            day.append(SocialEvent(ACCLAMATION, "acclamation", EVENING))
    state.days = tuple(_day(day, today) for day, today in zip(state.days, events, strict=True))


def _day(day: Day, events: list[SocialEvent]) -> Day:
    return replace(day, events=tuple(sorted(events, key=lambda event: event.period)))


def host_bonus(state: State, event: SocialEvent) -> int:
    return RANK_BONUS[state.nobles[event.host].rank if event.host else "duke"]


def is_on(event: SocialEvent, period: int) -> bool:
    return event.period == period or (event.runs_late and period == LATE_NIGHT)


def is_invited(event: SocialEvent, rank: str) -> bool:
    return event.kind not in GUESTS or rank in GUESTS[event.kind]


def event_named(events: tuple[SocialEvent, ...], title: str) -> SocialEvent:
    if not events:
        raise PolitikError("The social calendar has nothing on that day.")
    by_title = {event.title: event for event in events}
    return by_title[match("social event", title, by_title)]


def title_taken(state: State, day: int, title: str) -> SocialEvent | None:
    events = state.days[day - 1].events if 0 < day <= len(state.days) else ()
    return next((event for event in events if fold(event.title) == fold(title)), None)


def described(world: World, event: SocialEvent) -> str:
    host = world.name_of(event.host) if event.host else "the Duke"
    return f"“{event.title}”, given by {host} in the {PERIODS[event.period]}"


def own_events(state: State) -> list[tuple[int, SocialEvent]]:
    """The GM's own, with their days. In an old save only the title tells them apart."""
    stock = {BALL, ACCLAMATION, *DINNERS.values()}.union(*PARTIES.values())
    return [
        (number, replace(event, own=True))
        for number, day in enumerate(state.days, start=1)
        for event in day.events
        if event.own or event.honoree or event.title not in stock
    ]


def put_back(state: State, table: Table, events: list[tuple[int, SocialEvent]]) -> None:
    """Enter the GM's own events in a new calendar, which may be shorter."""
    for number, event in events:
        day = min(number, len(state.days))
        if day != number:
            table.warn(
                f"The Moot now ends on day {day}, so {event.title} moves there from day {number}."
            )
        if (taken := title_taken(state, day, event.title)) and taken.own:
            event = replace(event, title=f"{event.title} (from day {number})")
        _set_events(state, day, event.title, event)


@command(setup=True)
def add_social_event(
    state: State,
    table: Table,
    title: Name,
    hosts: Hosts | None = None,
    day: DayNumber | None = None,
    period: SocialPeriod = "evening",
    kind: Gathering = "party",
    runs_late: bool = False,
    honoree: Name | None = None,
) -> None:
    """Put an event on the calendar, today unless you give a `day`. No `hosts` means the Duke.

    With an `honoree` it is an acclamation, which raises that noble one rank.
    """
    if not state.days:
        raise PolitikError("Convene the Moot first: that draws up its social calendar.")
    number = checked_day(state, day or state.day)
    keys = [find_noble(state, table, name) for name in hosts or ()]
    host = max(keys, key=lambda key: RANK_BONUS[state.nobles[key].rank], default=None)
    raised = find_noble(state, table, honoree) if honoree else None
    if raised and state.nobles[raised].rank not in NEXT_RANK:
        raise PolitikError(
            f"An acclamation cannot raise a {state.nobles[raised].rank}. "
            + either("Use promote.", "Set their rank under “Change a noble”, on the Nobles tab.")
        )
    when = PERIODS.index(period)
    kind, late = "acclamation" if raised else kind, runs_late and when == NIGHT
    event = SocialEvent(title, kind, when, host, late, raised, own=True)
    if (taken := title_taken(state, number, title)) and replace(taken, own=True) != event:
        table.warn(f"On day {number}, this replaces {described(table.world, taken)}.")
    _set_events(state, number, title, event)
    wording = "{title} is set for the {period} of day {on}."
    table.log(wording, public=True, kind="setup", title=title, period=period, on=number)


@command()
def cancel_social_event(
    state: State, table: Table, title: Name, day: DayNumber | None = None, reason: Text = ""
) -> None:
    """Take an event off the calendar."""
    number = checked_day(state, day or state.day)
    event = event_named(state.days[number - 1].events if state.days else (), title)
    _set_events(state, number, event.title)
    table.log(
        "{title} on day {on} is called off.",
        public=True,
        reason=reason,
        title=event.title,
        on=number,
    )


def _set_events(state: State, number: int, title: str, *added: SocialEvent) -> None:
    """Put events in the place of the one with this title, if there is one."""
    days = list(state.days)
    kept = [event for event in days[number - 1].events if fold(event.title) != fold(title)]
    days[number - 1] = _day(days[number - 1], [*kept, *added])
    state.days = tuple(days)


def hold_acclamations(state: State, table: Table) -> None:
    """Chance never raises a player character: that is for the GM to name."""
    for event in state.events_today:
        if event.kind == "acclamation" and event.period == state.period:
            eligible = [
                key
                for key, noble in state.nobles.items()
                if noble.rank in NEXT_RANK
                and (key == event.honoree if event.honoree else noble.votes and not noble.player)
            ]
            if eligible:
                key = table.draw("acclamation", eligible)
                raise_to(state, table, key, NEXT_RANK[state.nobles[key].rank])

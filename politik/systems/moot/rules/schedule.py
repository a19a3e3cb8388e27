"""The order of days, and which item is taken on which."""

from collections import Counter

from politik.core.actors import GM_ID
from politik.core.errors import PolitikError
from politik.core.names import counted
from politik.core.table import Table
from .state import Day, Item, State
from .tables import COMMITTEE_DAYS
from .words import LATE_AFTERNOON

OPEN_DAY_EVERY = 6


def draw_up_schedule(state: State, table: Table) -> None:
    """Reviews come first and submissions early, so that their committees have time to meet."""
    coming = [item for item in state.items.values() if item.open]
    loose = [item for item in coming if item.day is None]
    reviews, submissions, majors = (
        [item for item in loose if item.kind == kind] for kind in ("review", "submission", "major")
    )
    days = [Day("opening")]

    def add(day: Day) -> int:
        if (len(days) + 1) % OPEN_DAY_EVERY == 0:
            days.append(Day("open"))
        days.append(day)
        return len(days)

    def fill(day: Day, waiting: list[Item], at_least: int = 0) -> None:
        number = add(day)
        count = (table.roll(GM_ID, f"items on day {number}", 1, 6) + 1) // 2 if waiting else 0
        count -= sum(item.day == number for item in coming)
        for _ in range(min(max(count, at_least), len(waiting))):
            waiting.pop(0).day = number

    business = reviews + majors
    while business and (len(days) < 3 or business[0].kind == "review"):
        fill(Day("business"), business)
    fill(Day("submissions"), submissions, at_least=len(submissions) // 2)
    if submissions:
        fill(Day("submissions"), submissions, at_least=len(submissions))
    while business:
        fill(Day("business"), business)
    for item in coming:
        item.vote_day = (item.day or 1) + COMMITTEE_DAYS[item.kind]
        while len(days) < item.vote_day:
            days.append(Day("business" if (len(days) + 1) % OPEN_DAY_EVERY else "open"))
    state.days = (*days, Day("closing"))
    table.log(
        "The Moot will sit for {days} days, with {items} on its agenda.",
        public=True,
        kind="setup",
        days=len(state.days),
        items=counted(len(state.items), "item"),
    )


def first_free_day(state: State) -> int:
    """Today while the Moot is in session, and tomorrow once it has risen."""
    return state.day + (state.period > LATE_AFTERNOON)


def checked_day(state: State, day: int) -> int:
    if state.days and not state.day <= day <= len(state.days):
        left = f"a day from {state.day} to {len(state.days)}"
        raise PolitikError(
            "The Moot has adjourned." if state.adjourned else f"Choose {left}, not {day}."
        )
    return day


def place(state: State, item: Item, day: int | None) -> None:
    """Put an item down for a day, or for the quietest coming day that suits its kind."""
    if state.adjourned and day is None:
        return
    if day is None and state.days:
        last, wait = len(state.days), COMMITTEE_DAYS[item.kind]
        suits = "submissions" if item.kind == "submission" else "business"
        load = Counter(other.day for other in state.items.values())
        day = min(
            range(min(first_free_day(state), last), last + 1),
            key=lambda n: (n + wait >= last, state.days[n - 1].kind != suits, load[n], n),
        )
    if day is not None:
        item.day = checked_day(state, day)
        item.vote_day = vote_day_after(state, item, day)


def vote_day_after(state: State, item: Item, heard: int) -> int:
    """A committee that would outlast the Moot reports on its last day."""
    due = heard + COMMITTEE_DAYS[item.kind]
    return max(min(due, len(state.days)), heard) if state.days else due


def next_open_day(state: State, after: int) -> int | None:
    """The next open day or, with none left, the closing day."""
    coming = enumerate(state.days[after:], start=after + 1)
    return next((number for number, day in coming if day.kind in ("open", "closing")), None)

"""The passing of periods and days."""

from politik.core.commands import command
from politik.core.table import Table
from . import agenda, schedule
from .appointments import keep_appointments
from .events import check_for_event
from .meetings import begin_day, diary_of, has_appointment
from .social import hold_acclamations
from .state import Diary, State
from .words import LATE_AFTERNOON, LATE_NIGHT, MORNING, NIGHT, PERIODS

PROGRAMME = {
    "opening": "the Grand Promenade, the Duke's address, and the nobles' own",
    "business": "a day of business",
    "submissions": "a day for the nobles' own submissions",
    "open": "an open day, for whatever was tabled",
    "closing": "the closing ceremonies",
}


@command(rolls=True)
def next_period(state: State, table: Table) -> None:
    """End this period. Each character at a social event checks for a random one.

    `rolls` are that 2D, the d66, and the event's own dice. What the day's session did not vote
    on is tabled.
    """
    begin_day(state, table)
    if state.period == LATE_AFTERNOON and not state.adjourned:
        _rise(state, table)
    for each in state.appointments:
        # Whoever accepted an invitation is at that party, even if they met nobody.
        if (each.kind, each.when) == ("party", state.now):
            diary_of(state, each.character)
    staying = {}
    for character, diary in list(state.diaries.items()):
        runs_on = diary.event and diary.event.runs_late and state.period == NIGHT
        if runs_on and not has_appointment(state, character, "liaison", ahead=1):
            staying[character] = Diary(event=diary.event, stayed=True, earlier=diary.meetings)
        else:
            _go_home(state, table, character, diary)
    state.diaries = staying
    if state.period > LATE_AFTERNOON:
        hold_acclamations(state, table)
    if state.period == LATE_NIGHT:
        _next_day(state, table)
    else:
        state.period += 1
        if table.recording:
            table.log("It is {period} on day {on}.", period=PERIODS[state.period], on=state.day)
    if state.appointments:
        keep_appointments(state, table)


def _go_home(state: State, table: Table, character: str, diary: Diary) -> None:
    """One check for each gathering, now that all the swaying there is done."""
    if diary.earlier is not None and not diary.stayed:
        check_for_event(state, table, character, Diary(meetings=diary.earlier))
    due = diary.earlier is not None if diary.stayed else diary.event is not None
    if due or has_appointment(state, character, "party"):
        check_for_event(state, table, character, diary)


def hear_items_due(state: State, table: Table) -> None:
    """Reviews and submissions go to their committees. A major item is debated with its vote."""
    for title, item in state.items.items():
        if item.stage == "scheduled" and item.kind != "major" and _has_come(state, item.day):
            agenda.hear(state, table, title)


def votes_due(state: State) -> list[str]:
    items = state.items.items()
    return [title for title, item in items if _has_come(state, item.vote_day) and item.open]


def _has_come(state: State, day: int | None) -> bool:
    """An item put down for today after the session rose is overdue tomorrow."""
    return day is not None and day <= state.day


def _rise(state: State, table: Table) -> None:
    """The session ends, and what it did not vote on is tabled."""
    hear_items_due(state, table)
    for title in votes_due(state):
        if schedule.next_open_day(state, state.day):
            agenda.table_item(state, table, title)
        elif state.days:
            table.warn(f"The last session ended with no vote on “{title}”. You can still hold it.")


def _next_day(state: State, table: Table) -> None:
    state.day, state.period, state.day_begun = state.day + 1, MORNING, False
    if state.day == len(state.days) + 1:
        table.log("The Moot adjourns.", public=True, kind="event")
    elif state.day > len(state.days):
        table.log("A day passes.")
        table.warn("The Moot has adjourned." if state.days else "The Moot is not convened yet.")
    table.next_turn(reading=False)
    if state.day <= len(state.days):
        programme = PROGRAMME[state.days[state.day - 1].kind]
        table.log(f"Day {{on}} of the Moot: {programme}.", public=True, on=state.day)

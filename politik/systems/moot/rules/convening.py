"""Convening a Moot: who attends, what is on the agenda, and on which day."""

from typing import Annotated

from pydantic import Field

from politik.core.actors import GM_ID
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.inventing import invent_name
from politik.core.names import counted, fold, listed
from politik.core.settling import lapse
from politik.core.table import Table
from politik.core.voices import argument, either
from . import inventions
from .agenda import put_on_agenda
from .leaving import unseat
from .schedule import draw_up_schedule
from .social import draw_up_calendar, own_events, put_back
from .state import HomeWorld, Noble, State
from .tables import SOCIAL_STANDING

#: A subsector of 80 worlds, each of population F.
MOST_POPULATION = 1200
_TWO_DICE = tuple(first + second for first in range(1, 7) for second in range(1, 7))


def agenda_size(population: int) -> int:
    return population // 12


def turnout(face: int) -> int:
    """The percentage of the subsector's nobles who attend."""
    return ((face + 1) // 2 + 5) * 10


@command(setup=True, rolls=True)
def convene(
    state: State,
    table: Table,
    population: Annotated[int, Field(ge=0, le=MOST_POPULATION)] | None = None,
    worlds: Annotated[list[HomeWorld], Field(max_length=1280)] | None = None,
    attendance: Annotated[int, Field(ge=3, le=MOST_POPULATION)] | None = None,
) -> None:
    total = _total(population, worlds, attendance)
    planned = [] if state.adjourned else own_events(state)
    if state.days:
        _clear_the_chamber(
            state, table, {key for _, it in planned for key in (it.host, it.honoree)}
        )
    if (state.day, state.period) != (1, 0):
        _start_the_clock(state, table)
    table.instance.due = table.world.day + table.instance.turn_days
    homes = [w.name for w in worlds or () if w.name for _ in range(w.population or 0)]
    homes = homes or inventions.WORLDS
    _fill_seats(state, table, _seats(state, table, total, attendance), homes)
    table.log(
        "The Moot is convened: {nobles} attend, and {voters} of them vote.",
        public="The Moot is convened.",
        kind="event",
        nobles=counted(sum(noble.seated for noble in state.nobles.values()), "noble"),
        voters=len(state.voters()),
    )
    _fill_agenda(state, table, agenda_size(total), homes)
    if not state.items:
        table.warn("A population under 12 gives no agenda items. Add your own.")
    if not state.characters():
        table.warn("No player character is at the Moot yet. Add a noble who is a player.")
    if unknown := [w.name or "a world" for w in worlds or () if w.population is None]:
        table.warn(f"The population of {listed(unknown[:8])} is unknown, and counts as 0.")
    draw_up_schedule(state, table)
    draw_up_calendar(state, table)
    put_back(state, table, planned)


def _total(population: int | None, worlds: list[HomeWorld] | None, attendance: int | None) -> int:
    if population is not None:
        return population
    if worlds is None and attendance is None:
        raise PolitikError(
            either(
                "Give the subsector's population total, or its worlds.",
                "Paste some UWPs, choose a sector file, or fill in “Or population”.",
            )
        )
    total = sum(world.population or 0 for world in worlds or ())
    if total > MOST_POPULATION:
        raise PolitikError(
            f"These worlds' population digits come to {total:,}, and a Moot takes at most "
            f"{MOST_POPULATION:,}. Choose one subsector."
        )
    return total


def _clear_the_chamber(state: State, table: Table, needed: set[str | None]) -> None:
    """Make way for another convening: the same Moot on other figures, or the next one.

    The nobles in `needed` have a part in the GM's own events, and stay.
    """
    held = state.opened or any(not item.open for item in state.items.values()) or state.day > 1
    if held and not state.adjourned:
        raise PolitikError(
            f"The Moot is sitting until day {len(state.days)}. Play it out to convene the next "
            "one, or undo back to before it began."
        )
    state.days, state.diaries, state.crossed_off = (), {}, ()
    for key in [key for key, noble in state.nobles.items() if noble.rolled and not noble.met]:
        if key not in needed and (not held or state.nobles[key].votes):
            unseat(state, table, key)
    state.items = {t: item for t, item in state.items.items() if item.open and not item.rolled}
    if held:
        state.opened, state.ledger = False, {}
        for noble in state.nobles.values():
            noble.lock, noble.followers, noble.cost_multiplier = "", 0, 1
    for title, item in state.items.items():
        if item.committee:
            table.warn(f"“{title}” loses its committee, and must be heard anew.")
        item.day = None if held or not item.fixed else item.day
        item.stage, item.committee = "scheduled", ()


def _start_the_clock(state: State, table: Table) -> None:
    """Whatever was timed by an earlier Moot, or by the days before this one, is over."""
    for question in table.questions():
        lapse(table, question, "A decision lapses")
    state.earlier_starts += (state.start(table.turn),)
    state.day, state.period, state.diaries, state.appointments = 1, 0, {}, ()
    for noble in state.nobles.values():
        noble.deaf_until = noble.away_until = 0


def _seats(state: State, table: Table, population: int, attendance: int | None) -> int:
    """How many seats are left to fill."""
    seated = sum(noble.seated for noble in state.nobles.values())
    offices = (state.duke() is None) + (state.chair() is None)
    least = max(seated + offices, 3)
    if attendance is None:
        percent = turnout(table.roll(GM_ID, "attendance", 1, 6))
        attendance = (population * percent + 50) // 100
        wording = "{percent}% of about {population} nobles make the journey."
        table.log(wording, kind="setup", percent=percent, population=population)
        if attendance < least:
            table.warn(
                f"The dice bring only {attendance} nobles, so the Moot is held with {least}."
            )
    elif attendance < least:
        raise PolitikError(
            f"The nobles you have entered, the Duke and the chair need {least} seats, so "
            f"{argument('attendance', 'Attendance')} cannot be {attendance}."
        )
    return max(attendance, least) - seated


def _fill_seats(state: State, table: Table, seats: int, homes: list[str]) -> None:
    offices = [("duke", False)] * (state.duke() is None) + [("baron", True)] * (not state.chair())
    for seat in range(seats):
        key = table.world.enrol(invent_name(table, inventions.GIVEN, inventions.HOUSES))
        # Drawn with the odds of 2D, since seven hundred faces would bury the report.
        rank = state.rules.rank_table[table.draw("rank", _TWO_DICE)]
        title, chair = offices[seat] if seat < len(offices) else (rank, False)
        state.nobles[key] = Noble(
            title,
            SOCIAL_STANDING[title],
            state.rules.disposition_table[table.draw("disposition", _TWO_DICE)],
            chair=chair,
            home=table.draw("home", homes),
            rolled=True,
            met=False,
        )


def _fill_agenda(state: State, table: Table, size: int, worlds: list[str]) -> None:
    """About a quarter are reviews and a fifth submissions, up to five and four."""
    for kind, wanted in (
        ("review", min(size // 4, 5)),
        ("submission", min(size // 5, 4)),
        ("major", size),
    ):
        have = sum(item.kind == kind for item in state.items.values())
        for _ in range(min(wanted - have, size - len(state.items))):
            title = inventions.invent_title(table, kind, worlds, set(map(fold, state.items)))
            put_on_agenda(state, table, title, kind).rolled = True

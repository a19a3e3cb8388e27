"""Falls, deaths and the throne."""

from politik.core.happenings import FALLS
from politik.core.table import Table
from .happenings import IS_CROWNED, IS_OVERTHROWN
from .inventions import invent_figure
from .matters import end_matters_of
from .state import Court, Fate

FALLEN = Fate("fallen")


def remove_fallen(court: Court, table: Table, *actors: str) -> None:
    """Take out of play any of these who are at 0. Those who fall together inherit nothing."""
    figures = court.figures
    fallen = [a for a in actors if a in figures and figures[a].base <= 0 and figures[a].active]
    for actor in fallen:
        leave_play(court, table, actor, FALLEN)
        table.log("{0} has no Influence left, and falls.", actor, public=True, kind="event")
    if fallen:
        fill_places(court, table, *fallen)


def leave_play(court: Court, table: Table, actor: str, fate: Fate) -> None:
    """Follow this with an entry, then `fill_places`."""
    figure = court.figures[actor]
    table.changed(actor, "Influence", figure.influence if figure.base else 0, 0)
    figure.fate, figure.base, figure.held = fate, 0, 0
    if fate.is_a_fall:
        table.happen(FALLS, actor)
    end_matters_of(court, table, actor)


def fill_places(court: Court, table: Table, *gone: str) -> None:
    if court.rules.newcomers:
        for _ in gone:
            newcomer = invent_figure(court, table)
            table.log("{0} arrives at court.", newcomer, public=True, kind="event")
    if court.ruler in gone:
        pass_crown(court, table)


def heir(court: Court) -> str | None:
    """The claimant with the most Influence, or else the Figure with the most."""
    figures = court.figures
    others = (actor for actor in court.active() if actor != court.ruler)
    return max(others, key=lambda a: (figures[a].claim, figures[a].influence), default=None)


def pass_crown(court: Court, table: Table) -> None:
    former, court.ruler = court.ruler, heir(court)
    if court.ruler:
        crown(table, court.ruler, former)
    else:
        table.log("Nobody is left to take the throne.", public=True, kind="event")


def crown(table: Table, ruler: str, former: str | None) -> None:
    table.happen(IS_CROWNED, ruler, former or "")
    table.log("{0} takes the throne.", ruler, public=True, kind="event")


def overthrow(court: Court, table: Table, higher: int, subjects: int) -> None:
    assert court.ruler
    table.happen(IS_OVERTHROWN, court.ruler)
    table.log(
        "{0} is overthrown: {higher} of {subjects} subjects have more Influence.",
        court.ruler,
        public="{0} is overthrown.",
        kind="event",
        higher=higher,
        subjects=subjects,
    )
    court.figures[court.ruler].claim = False
    pass_crown(court, table)

"""The Moot, as a GM types it."""

from __future__ import annotations

from typing import Annotated

from pydantic import Field

from politik.campaign.handle import Handle, SystemPlots
from politik.campaign.methods import method
from politik.core.arguments import checked
from politik.core.deferring import deferred
from politik.core.errors import PolitikError
from politik.core.table import find_among
from politik.core.typed_dice import Rolls
from politik.core.voices import either
from politik.display.html import in_cell, render
from politik.display.reports import Report
from .rules import (
    advice,
    agenda,
    autoplay,
    days,
    deeds,
    events,
    listings,
    meetings,
    nobles,
    reveals,
    social,
    voting,
)
from .rules.state import Noble, State
from .rules.system import MOOT
from .rules.words import PERIODS

with deferred():
    import pandas as pd

    from politik.display import frames
    from politik.plots import theme
    from . import display, plots, sector_files


class MootPlots(SystemPlots[State]):
    """The charts of a Moot."""

    def chamber(self) -> theme.Figure:
        """The seating chart: a wedge for each disposition, with the greater ranks in front."""
        return plots.chamber_figure(self._handle._state, self._handle._world)

    def vote(self, title: str) -> theme.Figure:
        """The chance of each share of the vote on an item or, once it is held, its result."""
        state = self._handle._state
        return plots.vote_figure(state, state.item_named(title))


class Moot(Handle[State]):
    """A Traveller Subsector Moot: the players build a bloc among the nobles, and win its votes."""

    _system = MOOT

    # Setting up

    add_noble = method(nobles.add_noble)
    edit = method(nobles.edit)
    roll_cast = method(nobles.roll_cast)

    def convene(
        self,
        population: int | None = None,
        worlds: sector_files.Worlds | None = None,
        attendance: int | None = None,
        subsector: str | None = None,
        rolls: Rolls = None,
        again: bool = False,
    ) -> Report:
        """Fill the remaining seats and the agenda, and draw up the schedule and social calendar.

        Give the subsector's `population` total, or its `worlds`: a sector file (with `subsector`),
        pasted UWPs, or the table from `pk.read_worlds`. `attendance` counts the Duke and the chair,
        and takes the place of the first die. After a Moot adjourns, `again=True` holds the next.
        """
        if worlds is None and subsector is not None:
            raise PolitikError(
                either(
                    "subsector chooses among worlds. Give worlds= too.",
                    "“Subsector” chooses among the worlds of a sector file. Choose the file too.",
                )
            )
        homes, doubts = (
            (None, []) if worlds is None else sector_files.home_worlds(worlds, subsector)
        )
        report = self._run(
            "convene", rolls, again, population=population, worlds=homes, attendance=attendance
        )
        report._warnings += doubts
        return report

    promote = method(nobles.promote)
    reveal_item = method(reveals.reveal_item)
    reveal_noble = method(nobles.reveal_noble)

    # The days

    next_period = method(days.next_period)
    play_period = method(autoplay.play_period)
    play_turn = method(autoplay.play_turn)
    add_social_event = method(social.add_social_event)
    cancel_social_event = method(social.cancel_social_event)
    remove_social_event = cancel_social_event

    # Courting

    attend = method(meetings.attend)
    discuss = method(meetings.discuss)
    sway = method(meetings.sway)
    meetings = method(meetings.meetings)
    trigger = method(events.trigger)
    record_deed = method(deeds.record_deed)

    # Business

    add_item = method(agenda.add_item)
    edit_item = method(agenda.edit_item)
    remove_item = method(agenda.remove_item)
    table_item = method(agenda.table_item)
    hear = method(agenda.hear)
    rename_item = method(agenda.rename_item)
    vote = method(voting.vote)

    def _repr_html_(self) -> str:
        return in_cell(
            render(
                "overview.html",
                branch=self._timeline.name,
                decisions=self.decisions,
                **display.overview(self._name, self._state, self._world),
            )
        )

    # Reading

    @property
    def day(self) -> int:
        """The day of the Moot, counted from 1."""
        return self._state.day

    @property
    def period(self) -> str:
        """The period of the day, from "morning" to "late night"."""
        return PERIODS[self._state.period]

    @property
    def adjourned(self) -> bool:
        """True once its last day is over."""
        return self._state.adjourned

    @property
    def pool(self) -> int:
        """The bloc's Influence Points."""
        return self._state.pool

    @property
    def voters(self) -> int:
        """How many nobles have a vote. The Duke and the chair have none."""
        return voting.count(self._state).voters

    @property
    def bloc_size(self) -> int:
        """How many of the voters are in the bloc."""
        return voting.count(self._state).bloc

    @property
    def bloc_modifier(self) -> int:
        """What the bloc adds to a vote: +1 for each twentieth of the voters."""
        return voting.count(self._state).modifier

    @property
    def nobles_to_next_bonus(self) -> int | None:
        """How many more nobles bring the next +1; None if too few are left."""
        return voting.count(self._state).to_next_modifier

    @property
    def plot(self) -> MootPlots:
        """Its charts."""
        return MootPlots(self)

    def agenda(self) -> pd.DataFrame:
        """The items by title, in order of `day`.

        `chance` is that of the vote going the bloc's way if it were held now. After the vote,
        `share` is the percentage on the bloc's side, and `adopted` is True or False.
        """
        frame = frames.indexed_frame(
            listings.agenda(self._state, self._world), listings.AGENDA_COLUMNS
        )
        whole = dict.fromkeys(["day", "vote_day", "share"], "Int64")
        return frame.astype({**whole, "chance": float, "adopted": "boolean"})

    def schedule(self) -> pd.DataFrame:
        """Each day's kind, hearings, votes and social events."""
        return frames.indexed_frame(listings.schedule(self._state), listings.SCHEDULE_COLUMNS)

    def social_events(self, day: int | None = None) -> pd.DataFrame:
        """What is still on today, or all of another day, by title. `bonus` is extra meetings."""
        state, world = self._state, self._world
        if day is None:
            return frames.indexed_frame(
                listings.events_to_come(state, world), listings.EVENT_COLUMNS
            )
        day = checked("day", Annotated[int, Field(ge=1, le=max(len(state.days), 1))], day)
        rows = [row for row in listings.calendar(state, world) if row["day"] == day]
        return frames.indexed_frame(rows, listings.EVENT_COLUMNS)

    def diary(self, character: str) -> pd.DataFrame:
        """A character's meetings in this period. `stage` is "waiting", "may sway" or "over"."""
        rows = listings.diary(self._state, self._world, self._character(character))
        return frames.indexed_frame(rows, listings.DIARY_COLUMNS)

    def ledger(self) -> pd.DataFrame:
        """Who paid what, and what else moved the pool, which is the sum rounded down."""
        frame = frames.indexed_frame(
            listings.ledger(self._state, self._world), ("entry", "kind", "points")
        )
        return frame.astype({"points": float})

    def meeting_odds(self, character: str, noble: str, exact: bool = False) -> pd.DataFrame:
        """What each `spend` buys: the chance of the discussion, of a sway, and of two levels."""
        state = self._state
        target = state.nobles[find_among(self._world, "noble", noble, state.nobles)]
        return frames.rows_frame(
            advice.spending_odds(state, self._player(character), target), exact
        )

    def prospects(self, character: str, exact: bool = False) -> pd.DataFrame:
        """Whom it pays most to court: the known nobles, by what one more meeting should bring.

        `joins` is the chance of the bloc in that meeting, with no points spent. `worth` counts a
        vote as ten points.
        """
        rows = advice.prospects(self._state, self._world, self._player(character))
        return frames.rows_frame(rows, exact)

    def _character(self, name: str) -> str:
        nobles = self._state.nobles
        key = find_among(self._world, "noble", name, nobles)
        if not nobles[key].player:
            raise PolitikError(f"{self._world.name_of(key)} is not a player character.")
        return key

    def _player(self, name: str) -> Noble:
        return self._state.nobles[self._character(name)]

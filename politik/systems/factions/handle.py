"""The Faction Game, as a GM plays it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated

from politik.campaign.handle import Handle, SystemPlots
from politik.campaign.methods import method
from politik.core.arguments import OneOrMany, checked
from politik.core.declarations import Row
from politik.core.deferring import deferred
from politik.core.table import find_among
from .rules import (
    aftermath,
    agendas,
    allocation,
    death,
    editing,
    founding,
    listings,
    news,
    reveals,
    timelines,
)
from .rules.allocation import coming_allocations
from .rules.lineage import AgendaKey, AgendaRecord, agenda_records
from .rules.state import Game
from .rules.system import FACTIONS

with deferred():
    import pandas as pd

    from politik.display import frames
    from politik.plots import theme
    from . import plots


Places = Annotated[list[str | int], OneOrMany] | None


class FactionPlots(SystemPlots[Game]):
    """The Faction Game's charts."""

    _handle: FactionGame

    def odds(self) -> theme.Figure:
        """Each Agenda's chances in the coming turn."""
        return plots.odds_figure(listings.odds_rows(self._handle._state, self._handle._world))

    def lineage(self) -> theme.Figure:
        """Every Agenda over time, joined to the one that it builds on or responds to."""
        handle = self._handle
        return plots.lineage_figure(handle._agenda_records(), handle._world, handle.turn)


class FactionGame(Handle[Game]):
    """The Faction Game: each week, Factions spend Power on their own Agendas and on others'.

    In `rolls`, a Faction's faces are its Agenda's d20, then the d20 against it. A 20 is followed
    by the face that it explodes into.
    """

    _system = FACTIONS

    # Factions

    add_faction = method(founding.add_faction)
    edit = method(editing.edit)
    roll_cast = method(founding.roll_cast)
    change_traits = method(editing.change_traits)
    split = method(death.split)
    revive = method(death.revive)

    # Agendas

    set_agenda = method(agendas.set_agenda)
    roll_agendas = method(agendas.roll_agendas)
    abandon = method(agendas.abandon)
    remove_agenda = abandon
    reveal_motivation = method(reveals.reveal_motivation)
    reveal_agenda = method(agendas.reveal_agenda)
    explain = method(aftermath.explain)

    # Power

    allocate = method(allocation.allocate)
    clear_allocation = method(allocation.clear_allocation)
    remove_allocation = clear_allocation

    # News of the Week

    add_news = method(news.add_news)
    edit_news = method(news.edit_news)
    remove_news = method(news.remove_news)
    reveal_news = method(news.reveal_news)

    # Timelines

    add_timeline = method(timelines.add_timeline, figures=())
    edit_timeline = method(timelines.edit_timeline)
    delay_timeline = method(timelines.delay_timeline)
    stop_timeline = method(timelines.stop_timeline)
    remove_timeline = method(timelines.remove_timeline)
    reveal_timeline = method(timelines.reveal_timeline)
    rename_timeline = method(timelines.rename_timeline)

    # Reading

    @property
    def plot(self) -> FactionPlots:
        """Its charts: `history()`, `odds()` and `lineage()`."""
        return FactionPlots(self)

    def odds(self, exact: bool = False) -> pd.DataFrame:
        """The points for and against each Agenda, and its chances. `exact=True` keeps Fractions."""
        odds = super().odds(exact)
        return frames.indexed_frame([], listings.ODDS_COLUMNS) if odds.empty else odds

    def allocations(self) -> pd.DataFrame:
        """The coming turn's points: a row for who spends, a column for whose Agenda.

        Hindrance is negative. The policy's choices are included.
        """
        game, world = self._state, self._world
        pursuing = [key for key, faction in game.factions.items() if faction.agenda]
        allocations = coming_allocations(game, world, game.rules.allocation)
        return pd.DataFrame(
            [[each.on(key, other) for other in pursuing] for key, each in allocations.items()],
            index=pd.Index(map(world.name_of, allocations), name="faction"),
            columns=pd.Index(map(world.name_of, pursuing), name="agenda"),
        )

    def agendas(self, faction: str | None = None) -> pd.DataFrame:
        """Every Agenda so far, or one Faction's, with its fate and what it followed from."""
        rows = self._agenda_rows()
        if faction is not None:
            key = find_among(self._world, "Faction", faction, self._state.factions)
            rows = [row for row in rows if row["faction"] == self._world.name_of(key)]
        frame = frames.ProseFrame(rows, columns=list(listings.AGENDA_COLUMNS))
        return frame.astype({"began": "Int64", "ended": "Int64"})

    def status_quo(self) -> pd.DataFrame:
        """What each success has made true, oldest first."""
        rows = listings.status_quo_rows(self._agenda_rows())
        return frames.ProseFrame(rows, columns=["turn", "faction", "status_quo"])

    def news(
        self, place: str | Sequence[str] | None = None, seen: bool | None = None
    ) -> pd.DataFrame:
        """The News of the Week, by number. Name the places that the players mean to visit."""
        places = map(str, checked("place", Places, place) or ())
        rows = listings.news_at(self._state, self._world, places, seen)
        return frames.indexed_frame(rows, listings.NEWS_COLUMNS).astype({"seen": bool})

    def timelines(self) -> pd.DataFrame:
        """Each Timeline, with the turns left until its next Step and its Doom."""
        rows = listings.timeline_rows(self._state, self._world, self.turn)
        return frames.indexed_frame(rows, listings.TIMELINE_COLUMNS).astype(
            {"next_in": "Int64", "doom_in": "Int64"}
        )

    def _agenda_records(self) -> dict[AgendaKey, AgendaRecord]:
        return agenda_records(
            self._state, self._name, self._timeline.entries(), self._world.name_of
        )

    def _agenda_rows(self) -> list[Row]:
        return listings.agenda_rows(self._agenda_records(), self._world)

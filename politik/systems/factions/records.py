"""What a GM reads from a Faction Game: its tables and charts."""

from collections.abc import Sequence

import pandas as pd

from politik.campaign.handle import Handle, SystemPlots
from politik.core.declarations import Row
from politik.core.names import fold
from politik.core.table import find_among
from politik.display.frames import ProseFrame, indexed_frame
from politik.plots.theme import Figure
from .plots import lineage_figure, odds_figure
from .rules import listings
from .rules.allocation import coming_allocations
from .rules.lineage import AgendaKey, AgendaRecord, agenda_records
from .rules.state import Game


class FactionPlots(SystemPlots[Game]):
    """The Faction Game's charts."""

    _handle: "FactionRecords"

    def odds(self) -> Figure:
        """Each Agenda's chances in the coming turn."""
        return odds_figure(listings.odds_rows(self._handle._state, self._handle._world))

    def lineage(self) -> Figure:
        """Every Agenda over time, joined to the one that it builds on or responds to."""
        handle = self._handle
        return lineage_figure(handle._agenda_records(), handle._world, handle.turn)


class FactionRecords(Handle[Game]):
    @property
    def plot(self) -> FactionPlots:
        """Its charts: `history()`, `odds()` and `lineage()`."""
        return FactionPlots(self)

    def odds(self, exact: bool = False) -> pd.DataFrame:
        """The points for and against each Agenda, and its chances. `exact=True` keeps Fractions."""
        odds = super().odds(exact)
        return indexed_frame([], listings.ODDS_COLUMNS) if odds.empty else odds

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
        frame = ProseFrame(rows, columns=list(listings.AGENDA_COLUMNS))
        return frame.astype({"began": "Int64", "ended": "Int64"})

    def status_quo(self) -> pd.DataFrame:
        """What each success has made true, oldest first."""
        rows = listings.status_quo_rows(self._agenda_rows())
        return ProseFrame(rows, columns=["turn", "faction", "status_quo"])

    def news(
        self, place: str | Sequence[str] | None = None, seen: bool | None = None
    ) -> pd.DataFrame:
        """The News of the Week, by number. Name the places that the players mean to visit."""
        return indexed_frame(self._news_rows(place, seen), listings.NEWS_COLUMNS).astype(
            {"seen": bool}
        )

    def timelines(self) -> pd.DataFrame:
        """Each Timeline, with the turns left until its next Step and its Doom."""
        rows = listings.timeline_rows(self._state, self._world, self.turn)
        return indexed_frame(rows, listings.TIMELINE_COLUMNS).astype(
            {"next_in": "Int64", "doom_in": "Int64"}
        )

    def _news_rows(self, place: str | Sequence[str] | None, seen: bool | None) -> list[Row]:
        wanted = [fold(str(each)) for each in ([place] if isinstance(place, str) else place or ())]
        return [
            row
            for row in listings.news_rows(self._state, self._world)
            if seen in (None, row["seen"])
            and (not wanted or any(each in fold(row["place"]) for each in wanted))
        ]

    def _agenda_records(self) -> dict[AgendaKey, AgendaRecord]:
        entries = (entry for _, entry in self._timeline.entries() if entry.system == self._name)
        return agenda_records(self._state, entries)

    def _agenda_rows(self) -> list[Row]:
        return listings.agenda_rows(self._agenda_records(), self._world)

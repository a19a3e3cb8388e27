"""Clocks, as a GM types them."""

from __future__ import annotations

from typing import Annotated

from markupsafe import Markup
from pydantic import Field

from politik.campaign.handle import Handle, SystemPlots
from politik.campaign.methods import method
from politik.core.arguments import checked
from politik.core.deferring import deferred
from .rules import casting, clocks, factions, listings, odds, ticking, tracks
from .rules.state import City
from .rules.system import CLOCKS

with deferred():
    import pandas as pd

    from politik.display import frames
    from politik.plots import theme
    from . import cards, plots


class ClockPlots(SystemPlots[City]):
    """The charts of Clocks."""

    def odds(self, turns: int = odds.AHEAD[-1]) -> theme.Figure:
        """The exact chance that each running clock is full after so many turns."""
        turns = checked("turns", Annotated[int, Field(ge=1, le=100)], turns)
        return plots.odds_figure(self._handle._state, self._handle._world, turns)


class Clocks(Handle[City]):
    """Progress clocks with portents, and factions with numbers of your own. It suits any game."""

    _system = CLOCKS

    @property
    def plot(self) -> ClockPlots:
        """Its charts."""
        return ClockPlots(self)

    add_clock = method(clocks.add_clock)
    edit_clock = method(clocks.edit_clock)
    rename_clock = method(clocks.rename_clock)
    reveal_clock = method(clocks.reveal_clock)
    remove_clock = method(clocks.remove_clock)
    tick = method(ticking.tick)
    play_turn = method(ticking.play_turn)
    add_faction = method(factions.add_faction)
    edit = method(factions.edit)
    roll_cast = method(casting.roll_cast)
    add_track = method(tracks.add_track)
    edit_track = method(tracks.edit_track)
    rename_track = method(tracks.rename_track)
    remove_track = method(tracks.remove_track)

    def clocks(self) -> pd.DataFrame:
        """The clocks, by title: owner, filled, segments, full, secret."""
        return frames.indexed_frame(
            listings.clocks(self._state, self._world), listings.CLOCK_COLUMNS
        )

    def portents(self) -> pd.DataFrame:
        """Every portent: clock, segment, portent, reached."""
        return frames.ProseFrame(listings.portents(self._state), columns=listings.PORTENT_COLUMNS)

    def fortune_odds(self, exact: bool = False) -> pd.DataFrame:
        """The chance of each gain on a fortune roll, by the number of dice."""
        return frames.rows_frame(odds.fortune_odds(self._state), exact)

    def _overview(self) -> Markup:
        style = Markup("<style>{}</style>").format(
            Markup(cards.STYLE_SHEET.read_text(encoding="utf-8"))
        )
        standings = super()._overview() if self._state.factions else ""
        return style + cards.cards_html(self._reader) + standings

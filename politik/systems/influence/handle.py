"""Influence dice, as a GM types them."""

from __future__ import annotations

from politik.campaign.handle import Handle, SystemPlots
from politik.campaign.methods import method
from politik.core.deferring import deferred
from .rules import listings, odds, setup, week
from .rules.state import City
from .rules.system import INFLUENCE

with deferred():
    import pandas as pd

    from politik.display import frames
    from politik.plots import theme
    from . import plots


class InfluencePlots(SystemPlots[City]):
    """The charts of influence dice."""

    def season(self) -> theme.Figure:
        """Each organization's Influence and Wealth points, against the season's thresholds."""
        return plots.season_figure(self._handle._state, self._handle._world)


class InfluenceDice(Handle[City]):
    """Organizations roll an influence die each week, and rise or fall when the season ends."""

    _system = INFLUENCE

    @property
    def season(self) -> int:
        """The season in which the coming week falls, counted from 1."""
        return self._state.season

    @property
    def weeks_left(self) -> int:
        """How many weeks are still to be played before the season's reckoning."""
        return self._state.weeks_left

    @property
    def plot(self) -> InfluencePlots:
        """Its charts."""
        return InfluencePlots(self)

    add_organization = method(setup.add_organization, influence="d6")
    edit = method(setup.edit)
    roll_cast = method(setup.roll_cast)
    play_turn = method(week.play_turn)
    add_landmark = method(setup.add_landmark)
    give_landmark = method(setup.give_landmark)
    rename_landmark = method(setup.rename_landmark)
    remove_landmark = method(setup.remove_landmark)

    def landmarks(self) -> pd.DataFrame:
        """Each landmark and its `holder`, which is "" if it has none."""
        rows = listings.landmarks(self._state, self._world)
        return pd.DataFrame(rows, columns=["landmark", "holder"]).set_index("landmark")

    def board(self) -> pd.DataFrame:
        """The week last played: roll, activity, target, outcome and interacts_with."""
        rows = listings.board(self._state, self._world)
        return frames.indexed_frame(rows, listings.BOARD_COLUMNS)

    def match_odds(self, exact: bool = False) -> pd.DataFrame:
        """The chance that each pair of organizations interacts in the coming week."""
        names = self._reader.names()
        chances = odds.match_chances(self._state)
        frame = pd.DataFrame(chances, index=names, columns=names)
        return frame if exact else frame.astype(float)

    def conflict_odds(self, exact: bool = False) -> pd.DataFrame:
        """The attacker's chance in each Conflict that the coming week could bring."""
        return frames.rows_frame(odds.conflict_odds(self._state, self._world), exact)

    def season_odds(self, exact: bool = False) -> pd.DataFrame:
        """The chance that each track ends this season at or past a threshold, up or down.

        It takes for granted that everyone acts every week, and that nobody new is oppressed.
        """
        return frames.rows_frame(odds.season_odds(self._state, self._world), exact)

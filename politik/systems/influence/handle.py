"""Influence dice, as a GM types them."""

from collections.abc import Mapping, Sequence

import pandas as pd

from politik.campaign.handle import Handle, SystemPlots
from politik.core.typed_dice import Rolls
from politik.display.frames import indexed_frame, rows_frame
from politik.display.reports import Report
from politik.plots.theme import Figure
from politik.systems.influence.plots import season_figure
from politik.systems.influence.rules import listings, odds
from politik.systems.influence.rules.state import City
from politik.systems.influence.rules.system import INFLUENCE


class InfluencePlots(SystemPlots[City]):
    """The charts of influence dice."""

    def season(self) -> Figure:
        """Each organization's Influence and Wealth points, against the season's thresholds."""
        return season_figure(self._handle._state, self._handle._world)


class InfluenceDice(Handle[City]):
    """Organizations roll an influence die each week, and rise or fall when the season ends."""

    _system = INFLUENCE

    @property
    def season(self) -> int:
        """The season in which the coming week falls, counted from 1."""
        return int(self._state.season)

    @property
    def weeks_left(self) -> int:
        """How many weeks are still to be played before the season's reckoning."""
        return int(self._state.weeks_left)

    @property
    def plot(self) -> InfluencePlots:
        """Its charts."""
        return InfluencePlots(self)

    def add_organization(
        self,
        name: str,
        influence: str | int = "d6",
        wealth: str | int | None = None,
        members: int | None = None,
        influence_points: int = 0,
        wealth_points: int = 0,
        again: bool = False,
    ) -> Report:
        """Add a group or a powerful person. Dice are "d4" to "d12", or their sides.

        Unless you say otherwise, its Wealth and Size dice start equal to its influence.
        """
        return self._run(
            "add_organization",
            again=again,
            name=name,
            influence=influence,
            wealth=wealth,
            members=members,
            influence_points=influence_points,
            wealth_points=wealth_points,
        )

    def roll_cast(self, count: int = 6, again: bool = False) -> Report:
        """Add organizations with invented names, spread over the five tiers."""
        return self._run("roll_cast", again=again, count=count)

    def play_turn(
        self,
        rolls: Rolls = None,
        outcomes: Mapping[str, bool | None] | None = None,
        targets: Mapping[str, str | None] | None = None,
        abstain: Sequence[str] = (),
    ) -> Report:
        """Play a week.

        An organization's `rolls` are its activity, its success roll and any Size Die; in a
        Conflict, its activity, its own die, the defender's die and the casualties. `outcomes`
        calls a success (True) or a failure in place of the dice. `targets` aims an activity at an
        organization, or Mastery at a landmark. Those in `abstain` sit the week out.
        """
        return self._run("play_turn", rolls, outcomes=outcomes, targets=targets, abstain=abstain)

    def add_landmark(self, name: str, holder: str | None = None, again: bool = False) -> Report:
        """Add a place that Mastery can win or lose."""
        return self._run("add_landmark", again=again, name=name, holder=holder)

    def give_landmark(self, name: str, holder: str | None, reason: str = "") -> Report:
        """Hand a landmark to an organization, or with None to nobody."""
        return self._run("give_landmark", name=name, holder=holder, reason=reason)

    def rename_landmark(self, name: str, new_name: str) -> Report:
        """Rename a landmark, such as one that the dice invented."""
        return self._run("rename_landmark", name=name, new_name=new_name)

    def remove_landmark(self, name: str, reason: str = "") -> Report:
        """Take a landmark off the map."""
        return self._run("remove_landmark", name=name, reason=reason)

    def landmarks(self) -> pd.DataFrame:
        """Each landmark and its `holder`, which is "" if it has none."""
        rows = listings.landmarks(self._state, self._world)
        return pd.DataFrame(rows, columns=["landmark", "holder"]).set_index("landmark")

    def board(self) -> pd.DataFrame:
        """The week last played: roll, activity, target, outcome and interacts_with."""
        rows = listings.board(self._state, self._world)
        return indexed_frame(rows, listings.BOARD_COLUMNS)

    def match_odds(self, exact: bool = False) -> pd.DataFrame:
        """The chance that each pair of organizations interacts in the coming week."""
        names = self._reader.names()
        chances = odds.match_chances(self._state)
        frame = pd.DataFrame(chances, index=names, columns=names)
        return frame if exact else frame.astype(float)

    def conflict_odds(self, exact: bool = False) -> pd.DataFrame:
        """The attacker's chance in each Conflict that the coming week could bring."""
        return rows_frame(odds.conflict_odds(self._state, self._world), exact)

    def season_odds(self, exact: bool = False) -> pd.DataFrame:
        """The chance that each track ends this season at or past a threshold, up or down.

        It takes for granted that everyone acts every week, and that nobody new is oppressed.
        """
        return rows_frame(odds.season_odds(self._state, self._world), exact)

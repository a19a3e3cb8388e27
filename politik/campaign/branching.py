"""A campaign's branches: fork, compare, adopt and discard."""

from __future__ import annotations

from typing import Annotated, Self

from pydantic import Field

from politik.campaign.base import CampaignBase
from politik.core.arguments import checked
from politik.core.deferring import deferred
from politik.core.errors import PolitikError
from politik.core.expectations import shown
from politik.core.names import listed
from politik.core.table import system_named
from politik.core.voices import either
from politik.display.reports import Report
from politik.storage.records import MAIN
from politik.storage.timeline import Timeline

with deferred():
    import pandas as pd

    from politik.display import side_by_side as comparing
    from politik.whatif import branches


PastTurn = Annotated[int, Field(ge=0, title="From turn")]


class Branching(CampaignBase):
    @property
    def branches(self) -> list[str]:
        """The names of the campaign's what-if branches, oldest first."""
        return [name for name in self._timeline.store.branches if name != MAIN]

    def fork(
        self, name: str, turn: int | None = None, system: str | None = None, again: bool = False
    ) -> Self:
        """A what-if: a campaign on a new branch, in the same file and with the same dice.

        It starts now, or when `turn` had been played (of `system`, if there are several).
        Forking under the same name returns the branch as it is; `again=True` starts it afresh.
        """
        at = None
        if turn is not None:
            at = self._counting_system(system), checked("turn", PastTurn, turn)
        elif system is not None:
            raise PolitikError(
                either(
                    "system says whose turns to count. Give turn= with it.",
                    "Fill in “From turn”, to say which of its turns.",
                )
            )
        return self._on(branches.fork(self._timeline, name, at, again))

    def _counting_system(self, system: str | None) -> str:
        world = self._timeline.world
        if system is not None:
            return system_named(world, system)
        if not world.systems:
            raise PolitikError("No turn has been played: this campaign has no system yet.")
        if len(world.systems) > 1:
            how = either(
                "Add " + listed((f'system="{name}"' for name in world.systems), "or"),
                "Choose one under “Turn of”",
            )
            raise PolitikError(f"Each system counts its own turns. {how}.")
        return next(iter(world.systems))

    def branch(self, name: str) -> Self:
        """A branch that was forked before. "main" is the real campaign."""
        self._timeline.require_writable()
        return self._on(branches.find(self._timeline.store, name))

    def compare(self, other: CampaignBase | str) -> pd.DataFrame:
        """What differs in a branch: system, actor, what, this, other. Empty if nothing does."""
        return self.side_by_side(other).table()

    def side_by_side(self, other: CampaignBase | str) -> comparing.SideBySide:
        """This and a branch: what differs, where the stories part, charts, and the two webs."""
        return comparing.SideBySide(self._timeline, self._timeline_of(other))

    def adopt(self, other: CampaignBase | str, replace: bool = False) -> Report:
        """Make a branch's story this campaign's own, as one step that can be undone.

        If this campaign has played on since the fork, that play is dropped: say `replace=True`.
        """
        adopted = self._timeline_of(other)
        step = branches.adopt(self._timeline, adopted, replace)
        if step is None:
            remark = f'This campaign already has all of "{adopted.name}".'
            return Report(self._timeline, remark=remark)
        return Report(self._timeline, [step], "Adopted")

    def discard(self, other: CampaignBase | str) -> Report:
        """Throw a branch away for good. What was adopted from it stays."""
        doomed = self._timeline_of(other)
        if doomed.name == self.branch_name != MAIN:
            return self.branch(MAIN).discard(other)
        branches.discard(self._timeline, doomed)
        return Report(self._timeline, title=f"Discarded: {doomed.name}")

    def _timeline_of(self, other: CampaignBase | str) -> Timeline:
        if isinstance(other, str):
            return self.branch(other)._timeline
        if not isinstance(other, CampaignBase):
            raise PolitikError(
                either(
                    f"Give a branch or its name, as camp.fork(...) made it: {shown(other)}.",
                    "Choose a branch.",
                )
            )
        return other._timeline

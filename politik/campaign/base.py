"""What all the parts of a campaign share: one branch of one store."""

from typing import Any, Self

from politik.core.guards import Guarded
from politik.core.typed_dice import Rolls
from politik.display.reports import Report, report_of
from politik.storage.timeline import Timeline


class CampaignBase(Guarded):
    _timeline: Timeline

    @classmethod
    def _on(cls, timeline: Timeline) -> Self:
        """A campaign on a timeline that exists: a loaded file, a branch, the players' view."""
        campaign = cls.__new__(cls)
        campaign._timeline = timeline
        return campaign

    @property
    def name(self) -> str:
        """The campaign's name."""
        return self._timeline.store.header.name

    @property
    def branch_name(self) -> str:
        """The branch that this object plays on: "main" for the real campaign."""
        return self._timeline.name

    @property
    def day(self) -> int:
        """Days since the campaign began."""
        return self._timeline.world.day

    def _run(
        self, command: str, /, rolls: Rolls = None, again: bool = False, **arguments: Any
    ) -> Report:
        return report_of(self._timeline, *self._timeline.run(command, "", arguments, rolls, again))

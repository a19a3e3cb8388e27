"""What all the parts of a campaign share: one branch of one store."""

from collections.abc import Sequence
from typing import Any, Self

from politik.core.actors import PARTY_ID
from politik.core.arguments import Names, checked
from politik.core.guards import Guarded
from politik.core.typed_dice import Rolls
from politik.display.reports import Report, report_of
from politik.storage.timeline import Timeline

#: One player character, several, or with None the whole party.
Audience = str | Sequence[str] | None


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

    def _reveal(self, command: str, to: object, arguments: dict[str, Any]) -> Report:
        return reveal_call(self._timeline, "", command, to, arguments)


def reveal_call(
    timeline: Timeline, system: str, command: str, to: object, arguments: dict[str, Any]
) -> Report:
    """A reveal for everyone is its own command. For some, or if some were told, it is a telling."""
    audience = None if to is None else checked("to", Names, to)
    if audience and PARTY_ID in map(timeline.world.lookup, audience):
        audience = None
    hides = checked("secret", bool, arguments.get("secret", False))
    if audience is None and not (hides and timeline.world.known_to):
        return report_of(timeline, *timeline.run(command, system, arguments))
    told = {"system": system, "reveal": command, "arguments": arguments, "to": audience}
    return report_of(timeline, *timeline.run("tell", "", told))

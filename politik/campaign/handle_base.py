"""What all the parts of a handle share: one system of one campaign."""

from typing import Any, ClassVar, Generic

from politik.campaign.base import CampaignBase, reveal_call
from politik.core.contract import State, System
from politik.core.errors import PolitikError
from politik.core.guards import Guarded
from politik.core.typed_dice import Rolls
from politik.core.voices import either
from politik.core.world import SystemInstance, World
from politik.display.reports import Report, report_of
from politik.storage.reading import SystemReader
from politik.storage.timeline import Timeline


class HandleBase(Guarded, Generic[State]):
    #: The rules that this kind of handle plays.
    _system: ClassVar[System[Any]]

    def __init__(self, campaign: CampaignBase | None = None, name: str = "", **_: object) -> None:
        if not isinstance(campaign, CampaignBase):
            kind = type(self).__name__
            raise PolitikError(
                either(
                    f"A system belongs to a campaign. Use camp.add(pk.{kind}).",
                    "Add the system on the “Set up” tab.",
                )
            )
        self._campaign = campaign
        self._name = name

    @property
    def name(self) -> str:
        """Its name in the campaign, as in camp["court"]."""
        return self._name

    @property
    def _timeline(self) -> Timeline:
        return self._campaign._timeline

    @property
    def _reader(self) -> SystemReader[State]:
        return SystemReader(self._timeline, self._name, self._system)

    @property
    def _world(self) -> World:
        return self._timeline.world

    @property
    def _instance(self) -> SystemInstance:
        return self._reader.instance

    @property
    def _state(self) -> State:
        """The present state. It is shared: read it, and change it only through `_run`."""
        return self._reader.state

    def _run(
        self, command: str, /, rolls: Rolls = None, again: bool = False, **arguments: Any
    ) -> Report:
        _ = self._instance
        timeline = self._timeline
        return report_of(timeline, *timeline.run(command, self._name, arguments, rolls, again))

    def _reveal(self, command: str, to: object, arguments: dict[str, Any]) -> Report:
        _ = self._instance
        return reveal_call(self._timeline, self._name, command, to, arguments)

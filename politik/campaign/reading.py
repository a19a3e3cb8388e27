"""The way in for panels and charts: typed, and read-only."""

from typing import Any, overload

from politik.campaign.base import CampaignBase
from politik.campaign.campaign import Campaign
from politik.campaign.handle import Handle
from politik.campaign.handle_base import HandleBase
from politik.core.contract import State
from politik.core.viewers import Viewer
from politik.display.forecast import Forecast
from politik.storage.reading import SystemReader, TimelineReader
from politik.whatif.previewing import scratch_copy
from politik.whatif.replaying import Origin
from politik.whatif.results import ForecastResults
from politik.whatif.scenario import Scenario


@overload
def read(source: CampaignBase) -> TimelineReader: ...
@overload
def read(source: HandleBase[State]) -> SystemReader[State]: ...
def read(source: CampaignBase | HandleBase[Any]) -> TimelineReader | SystemReader[Any]:
    """What lies behind a campaign or a handle. It is no method, since a GM has no use for it."""
    if isinstance(source, CampaignBase):
        return source._timeline.reader
    return SystemReader(source._timeline.reader, source.name, source._system)


def seen_by(campaign: Campaign, viewer: Viewer, journal: bool) -> Campaign:
    return campaign._seen_by(viewer, journal)


def scratch_of(campaign: Campaign) -> Campaign:
    """The same present and the same dice, where nothing that is done is kept."""
    return Campaign._on(scratch_copy(campaign._timeline))


def futures_of(forecast: Forecast) -> ForecastResults:
    return forecast._results


def scenario_of(
    source: Campaign | Handle[Any],
    ahead: int | None,
    policy: dict[str, Any] | None,
    rules: dict[str, Any] | None,
) -> tuple[Origin, Scenario]:
    """What a forecast would play: so many weeks of a campaign, or turns of a system."""
    if isinstance(source, Campaign):
        return source._scenario(ahead or 0, 0, policy, rules)
    return source._scenario(ahead, policy, rules)


def campaign_of(handle: HandleBase[Any]) -> Campaign:
    return Campaign._on(handle._timeline)

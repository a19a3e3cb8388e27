"""The way in for panels and charts: typed, and read-only."""

from typing import Any, overload

from politik.campaign.base import CampaignBase
from politik.campaign.campaign import Campaign
from politik.campaign.handle_base import HandleBase
from politik.core.contract import State
from politik.storage.reading import SystemReader, TimelineReader


@overload
def read(source: CampaignBase) -> TimelineReader: ...
@overload
def read(source: HandleBase[State]) -> SystemReader[State]: ...
def read(source: CampaignBase | HandleBase[Any]) -> TimelineReader | SystemReader[Any]:
    """What lies behind a campaign or a handle. It is no method, since a GM has no use for it."""
    if isinstance(source, CampaignBase):
        return source._timeline.reader
    return SystemReader(source._timeline.reader, source.name, source._system)


def campaign_of(handle: HandleBase[Any]) -> Campaign:
    return Campaign._on(handle._timeline)

"""Branches and forecasts."""

from politik.campaign.base import CampaignBase
from politik.campaign.handle_base import HandleBase


class WhatIf(CampaignBase):
    pass


class SystemWhatIf(HandleBase):
    pass

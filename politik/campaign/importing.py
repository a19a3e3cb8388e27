"""Bringing a campaign in from files."""

from politik.campaign.base import CampaignBase
from politik.campaign.handle_base import HandleBase


class Importing(CampaignBase):
    pass


class SystemImporting(HandleBase):
    pass

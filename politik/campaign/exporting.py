"""Taking prep out to the table."""

from politik.campaign.base import CampaignBase


class Exporting(CampaignBase):
    pass

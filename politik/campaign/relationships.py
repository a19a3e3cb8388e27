"""The web of relationships."""

from politik.campaign.base import CampaignBase


class Relationships(CampaignBase):
    pass

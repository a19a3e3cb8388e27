"""Tug of war: the least that a rule system can be. Nothing outside this folder knows of it."""

from politik import Campaign
from politik.campaign.examples import Example
from politik.widgets.registry import SystemParts
from .handle import TugOfWar
from .panel import TugPanel


def build(seed: int) -> Campaign:
    camp = Campaign("The Fair", seed=seed)
    for name in ("Reds", "Blues", "Greens"):
        camp.add(TugOfWar).add_team(name, trick=f"The {name} grease the rope")
    return camp


PARTS = SystemParts(TugOfWar, lambda: TugPanel, Example("fair", "Tug of war: three teams.", build))

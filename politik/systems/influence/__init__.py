"""Influence dice: organizations roll a die each week, and rise or fall by the season."""

from politik.systems.influence.example import EXAMPLE
from politik.systems.influence.handle import InfluenceDice
from politik.systems.influence.panel.panel import InfluencePanel
from politik.widgets.registry import SystemParts

PARTS = SystemParts(InfluenceDice, InfluencePanel, EXAMPLE)

"""Influence dice: organizations roll a die each week, and rise or fall by the season."""

from politik.widgets.registry import SystemParts
from .example import EXAMPLE
from .handle import InfluenceDice
from .panel.panel import InfluencePanel

PARTS = SystemParts(InfluenceDice, InfluencePanel, EXAMPLE)

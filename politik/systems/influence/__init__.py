"""Influence dice: organizations roll a die each week, and rise or fall by the season."""

from politik.core.deferring import deferred
from politik.widgets.registry import SystemParts
from .example import EXAMPLE
from .handle import InfluenceDice

with deferred():
    from .panel import panel as page

PARTS = SystemParts(InfluenceDice, lambda: page.InfluencePanel, EXAMPLE)

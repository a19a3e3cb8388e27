"""Rebellion: affiliations fight month by month, and their scale follows their capital."""

from politik.systems.rebellion.example import EXAMPLE
from politik.systems.rebellion.handle import Rebellion
from politik.systems.rebellion.panel.panel import RebellionPanel
from politik.widgets.registry import SystemParts

PARTS = SystemParts(Rebellion, RebellionPanel, EXAMPLE)

"""Rebellion: affiliations fight month by month, and their scale follows their capital."""

from politik.widgets.registry import SystemParts
from .example import EXAMPLE
from .handle import Rebellion
from .panel.panel import RebellionPanel

PARTS = SystemParts(Rebellion, RebellionPanel, EXAMPLE)

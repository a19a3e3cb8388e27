"""Rebellion: affiliations fight month by month, and their scale follows their capital."""

from politik.core.deferring import deferred
from politik.widgets.registry import SystemParts
from .example import EXAMPLE
from .handle import Rebellion

with deferred():
    from .panel import panel as page

PARTS = SystemParts(Rebellion, lambda: page.RebellionPanel, EXAMPLE)

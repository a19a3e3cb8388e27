"""Clocks: progress clocks, their portents, and factions with numbers of the GM's own."""

from politik.core.deferring import deferred
from politik.widgets.registry import SystemParts
from .example import EXAMPLE
from .handle import Clocks

with deferred():
    from .panel import panel as page

PARTS = SystemParts(Clocks, lambda: page.ClocksPanel, EXAMPLE)

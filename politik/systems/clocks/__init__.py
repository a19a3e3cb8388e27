"""Clocks: progress clocks, their portents, and factions with numbers of the GM's own."""

from politik.widgets.registry import SystemParts
from .example import EXAMPLE
from .handle import Clocks
from .panel.panel import ClocksPanel

PARTS = SystemParts(Clocks, ClocksPanel, EXAMPLE)

"""The Wheel: Figures at a court chase their Aims, and rise or fall by them."""

from politik.core.deferring import deferred
from politik.widgets.registry import SystemParts
from .example import EXAMPLE
from .handle import Wheel

with deferred():
    from .panel import panel as page

PARTS = SystemParts(Wheel, lambda: page.WheelPanel, EXAMPLE)

"""The Wheel: Figures at a court chase their Aims, and rise or fall by them."""

from politik.widgets.registry import SystemParts
from .example import EXAMPLE
from .handle import Wheel
from .panel.panel import WheelPanel

PARTS = SystemParts(Wheel, WheelPanel, EXAMPLE)

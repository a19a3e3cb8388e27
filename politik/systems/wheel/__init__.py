"""The Wheel: Figures at a court chase their Aims, and rise or fall by them."""

from politik.systems.wheel.example import EXAMPLE
from politik.systems.wheel.handle import Wheel
from politik.systems.wheel.panel.panel import WheelPanel
from politik.widgets.registry import SystemParts

PARTS = SystemParts(Wheel, WheelPanel, EXAMPLE)

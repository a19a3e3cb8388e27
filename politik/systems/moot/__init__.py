"""The Moot: a Traveller subsector's nobles in session, after Matt Frisbee's article."""

from politik.systems.moot.example import EXAMPLE
from politik.systems.moot.handle import Moot
from politik.systems.moot.panel.panel import MootPanel
from politik.widgets.registry import SystemParts

PARTS = SystemParts(Moot, MootPanel, EXAMPLE)

"""The Moot: a Traveller subsector's nobles in session, after Matt Frisbee's article."""

from politik.widgets.registry import SystemParts
from .example import EXAMPLE
from .handle import Moot
from .panel.panel import MootPanel

PARTS = SystemParts(Moot, MootPanel, EXAMPLE)

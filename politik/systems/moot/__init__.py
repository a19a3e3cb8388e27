"""The Moot: a Traveller subsector's nobles in session, after Matt Frisbee's article."""

from politik.core.deferring import deferred
from politik.widgets.registry import SystemParts
from .example import EXAMPLE
from .handle import Moot

with deferred():
    from .panel import panel as page

PARTS = SystemParts(Moot, lambda: page.MootPanel, EXAMPLE)

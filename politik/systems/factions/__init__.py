"""The Faction Game: Factions spend Power on their own Agendas and on one another's."""

from politik.core.deferring import deferred
from politik.widgets.registry import SystemParts
from .example import EXAMPLE
from .handle import FactionGame

with deferred():
    from .panel import panel as page

PARTS = SystemParts(FactionGame, lambda: page.FactionsPanel, EXAMPLE)

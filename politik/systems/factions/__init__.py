"""The Faction Game: Factions spend Power on their own Agendas and on one another's."""

from politik.widgets.registry import SystemParts
from .example import EXAMPLE
from .handle import FactionGame
from .panel.panel import FactionsPanel

PARTS = SystemParts(FactionGame, FactionsPanel, EXAMPLE)

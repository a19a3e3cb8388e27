"""The Faction Game: Factions spend Power on their own Agendas and on one another's."""

from politik.systems.factions.example import EXAMPLE
from politik.systems.factions.handle import FactionGame
from politik.systems.factions.panel.panel import FactionsPanel
from politik.widgets.registry import SystemParts

PARTS = SystemParts(FactionGame, FactionsPanel, EXAMPLE)

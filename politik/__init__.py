"""Run the politics of a tabletop campaign: turns, relationships and what-ifs."""

from politik.campaign.campaign import Campaign
from politik.campaign.loading import load, recover
from politik.core.actors import GM, PARTY
from politik.core.effects import Feel, Kill, Note, Retire, Shift, Tick
from politik.core.errors import PolitikError, PolitikWarning
from politik.display.decisions import Decision
from politik.display.reports import Report
from politik.examples import example, examples
from politik.systems.clocks.handle import Clocks
from politik.systems.factions.handle import FactionGame
from politik.systems.influence.handle import InfluenceDice
from politik.systems.moot.handle import Moot
from politik.systems.moot.sector_files import read_worlds
from politik.systems.rebellion.handle import Rebellion
from politik.systems.wheel.handle import Wheel
from politik.web.frustration import frustration
from politik.widgets.dashboard import dashboard
from politik.widgets.panels import panel

__all__ = [
    "GM",
    "PARTY",
    "Campaign",
    "Clocks",
    "Decision",
    "FactionGame",
    "Feel",
    "InfluenceDice",
    "Kill",
    "Moot",
    "Note",
    "PolitikError",
    "PolitikWarning",
    "Rebellion",
    "Report",
    "Retire",
    "Shift",
    "Tick",
    "Wheel",
    "dashboard",
    "example",
    "examples",
    "frustration",
    "load",
    "panel",
    "read_worlds",
    "recover",
]

"""Run the politics of a tabletop campaign: turns, relationships and what-ifs."""

import importlib as _importlib
import typing as _typing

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
from politik.systems.rebellion.handle import Rebellion
from politik.systems.wheel.handle import Wheel

#: Where to find the names that bring heavy libraries with them, once one is asked for.
_DEFERRED = {
    "read_worlds": "politik.systems.moot.sector_files",
    "frustration": "politik.web.frustration",
    "dashboard": "politik.widgets.dashboard",
    "panel": "politik.widgets.panels",
}

if _typing.TYPE_CHECKING:
    from politik.systems.moot.sector_files import read_worlds
    from politik.web.frustration import frustration
    from politik.widgets.dashboard import dashboard
    from politik.widgets.panels import panel
else:

    def __getattr__(name: str) -> object:
        if name not in _DEFERRED:
            raise AttributeError(f"module 'politik' has no attribute {name!r}")
        return getattr(_importlib.import_module(_DEFERRED[name]), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *_DEFERRED})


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

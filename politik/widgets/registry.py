"""How the shared layers come to know a rule system, which they never import."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from politik.campaign.examples import EXAMPLES, Example
from politik.campaign.handle import HANDLES, Handle
from politik.core.contract import SYSTEMS
from politik.core.deferring import deferred

with deferred():
    from politik.widgets import system_panel

#: What loads the panel of each registered system, by its kind.
PANELS: dict[str, Callable[[], type[system_panel.SystemPanel[Any]]]] = {}


@dataclass(frozen=True, slots=True)
class SystemParts:
    """What a system's folder offers. Its handle brings its rules and its charts."""

    handle: type[Handle[Any]]
    #: A function, so that no widget is loaded until a screen is made.
    panel: Callable[[], type[system_panel.SystemPanel[Any]]] = lambda: system_panel.SystemPanel
    example: Example | None = None

    def register(self) -> None:
        system = self.handle._system
        SYSTEMS[system.kind] = system
        HANDLES[system.kind] = self.handle
        PANELS[system.kind] = self.panel
        if self.example:
            EXAMPLES[self.example.name] = self.example

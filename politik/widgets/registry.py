"""How the shared layers come to know a rule system, which they never import."""

from dataclasses import dataclass
from typing import Any

from politik.campaign.examples import EXAMPLES, Example
from politik.campaign.handle import HANDLES, Handle
from politik.core.contract import SYSTEMS
from politik.widgets.kit.screen import STYLE_SHEETS
from politik.widgets.system_panel import PANELS, SystemPanel


@dataclass(frozen=True, slots=True)
class SystemParts:
    """What a system's folder offers. Its handle brings its rules and its charts."""

    handle: type[Handle[Any]]
    panel: type[SystemPanel[Any]] = SystemPanel
    example: Example | None = None

    def register(self) -> None:
        system = self.handle._system
        SYSTEMS[system.kind] = system
        HANDLES[system.kind] = self.handle
        PANELS[system.kind] = self.panel
        if self.panel.style_sheet:
            STYLE_SHEETS.append(self.panel.style_sheet)
        if self.example:
            EXAMPLES[self.example.name] = self.example

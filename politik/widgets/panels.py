"""`pk.panel`: one system on a screen of its own."""

from typing import Any

import ipywidgets as widgets

from politik.campaign.handle import Handle
from politik.campaign.reading import campaign_of, read
from politik.core.errors import PolitikError
from politik.core.guards import guarded
from politik.core.voices import either
from politik.widgets.header import Header
from politik.widgets.kit import Html, ScreenContext, View
from politik.widgets.kit.screen import Screen
from politik.widgets.registry import PANELS


@guarded
def panel(system: Handle[Any]) -> widgets.Widget:
    """Play and edit one system without code. It stays in step with your cells."""
    if not isinstance(system, Handle):
        raise PolitikError(
            either(
                'panel takes one system, as in pk.panel(camp["wheel"]). '
                "For a whole campaign, use pk.dashboard(camp).",
                "Choose a system first.",
            )
        )
    context = ScreenContext(campaign_of(system))
    return Screen(context, lambda: (Header(context), SystemPage(context, system.name)))


class SystemPage(View):
    """The panel of whichever system has this name, which an undo may take away."""

    def __init__(self, context: ScreenContext, name: str) -> None:
        super().__init__()
        self.context, self._name = context, name
        self._shown: tuple[str, object] | None = None

    def refresh(self) -> None:
        timeline = read(self.context.camp)
        instance = timeline.world.systems.get(self._name)
        kind = instance.kind if instance else ""
        # The players' view is a new campaign after every step.
        if (kind, timeline) != self._shown:
            self._shown = kind, timeline
            if kind:
                made = PANELS[kind]()
                self.replace(made(self.context, self.context.camp[self._name]))
            else:
                self.replace(Html(f'"{self._name}" was undone or removed.'))
        super().refresh()

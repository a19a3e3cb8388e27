"""A result that stays on the page while the campaign plays on."""

import ipywidgets as widgets
from markupsafe import Markup

from politik.campaign.reading import read
from politik.whatif.replaying import Origin
from politik.widgets.kit import Html, ScreenContext, View, show


class Result(View):
    """What was worked out from one moment of the campaign. It says so once that moment is past."""

    def __init__(self, context: ScreenContext, *children: widgets.Widget) -> None:
        self.context = context
        self._origins: list[Origin] = []
        self._stale = Html(self._staleness)
        super().__init__(self._stale, *children)
        show(self, False)

    def present(self, *origins: Origin) -> None:
        self._origins = list(origins)
        super().refresh()
        show(self, True)

    def refresh(self) -> None:
        self._stale.refresh()

    def _staleness(self) -> Markup | str:
        heads = {
            name: each.head for name, each in read(self.context.campaign).store.branches.items()
        }
        if all(heads.get(origin.branch) == origin.step for origin in self._origins):
            return ""
        return Markup(
            '<div class="pk-note pk-warning">The campaign has changed since this was worked out. '
            "Run it again to bring it up to date.</div>"
        )

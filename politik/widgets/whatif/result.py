"""A result that stays on the page while the campaign plays on."""

import ipywidgets as widgets
from markupsafe import Markup

from politik.campaign.reading import read
from politik.whatif.replaying import Origin
from politik.widgets.kit import Html, ScreenContext, View, show
from politik.widgets.whatif.branches import spoken_name


class Result(View):
    """What was worked out from one moment of the campaign. It says so from any other moment."""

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
        note = Markup('<div class="pk-note pk-warning">{}</div>').format
        branches = list(dict.fromkeys(origin.branch for origin in self._origins))
        if branches and self.context.campaign.branch_name not in branches:
            whose = " and ".join(map(spoken_name, branches))
            return note(f"This was worked out for {whose}. Run it again for what is open now.")
        if all(heads.get(origin.branch) == origin.step for origin in self._origins):
            return ""
        return note(
            "The campaign has changed since this was worked out. "
            "Run it again to bring it up to date."
        )

"""The strip above every screen: the date, the branch, undo, and whether all is saved."""

import ipywidgets as widgets
from markupsafe import Markup

from politik.campaign.reading import read
from politik.display.html import date_text
from politik.display.reports import step_title
from politik.widgets.kit import Html, ScreenContext, View, button, row, show


class Header(View):
    def __init__(self, context: ScreenContext, *controls: widgets.Widget) -> None:
        self.context = context
        self._undo = button("Undo", lambda: context.attempt(context.campaign.undo))
        self._redo = button("Redo", lambda: context.attempt(context.campaign.redo))
        for control in (self._undo, self._redo):
            show(control, not context.for_players)
        title = Html(self._title).add_class("pk-spring")
        super().__init__(row(title, *controls, self._undo, self._redo).add_class("pk-centred"))
        self.add_class("pk-header")

    def _title(self) -> Markup:
        campaign = self.context.campaign
        if self.context.for_players:
            tags = [("good", "the players' view")]
        else:
            tags = [
                ("", f"saved in {campaign.path.name}") if campaign.path else ("bad", "not saved")
            ]
            if campaign.branch_name != "main":
                tags.append(("gold", f"what if: {campaign.branch_name}"))
        return Markup('<span class="pk-title">{}</span> &nbsp;{} &nbsp;{}').format(
            campaign.name,
            date_text(campaign.day),
            Markup(" ").join(
                Markup('<span class="pk-tag pk-{}">{}</span>').format(*t) for t in tags
            ),
        )

    def refresh(self) -> None:
        timeline = read(self.context.campaign)
        branch, last = timeline.branch, timeline.last_step
        self._undo.disabled = timeline.viewer.is_player or branch.head == branch.base
        self._undo.tooltip = f"Undo: {step_title(last, timeline.world)}" if last else "Undo"
        self._redo.disabled = branch.head == branch.tip
        super().refresh()

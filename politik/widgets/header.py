"""The strip above every screen: the date, the branch, undo, and whether all is saved."""

from collections.abc import Callable, Sequence
from functools import partial

import ipywidgets as widgets
from markupsafe import Markup

from politik.campaign.campaign import Campaign
from politik.campaign.clicks import (
    click_title,
    click_to_redo,
    click_to_undo,
    redo_click,
    undo_click,
)
from politik.campaign.reading import read
from politik.widgets.kit import Html, Message, ScreenContext, View, button, row, show
from politik.widgets.kit.presence import Presence


class Header(View):
    def __init__(
        self,
        context: ScreenContext,
        *controls: widgets.Widget,
        below: Sequence[widgets.Widget] = (),
    ) -> None:
        self.context = context
        self._said = Message()
        self._undo = button("Undo", partial(self._step, undo_click))
        self._redo = button("Redo", partial(self._step, redo_click))
        for control in (self._undo, self._redo):
            show(control, not context.for_players)
        title = Html(self._title).add_class("pk-spring").add_class("pk-no-names")
        super().__init__(
            row(title, *controls, self._undo, self._redo).add_class("pk-centred"),
            self._said,
            *below,
            Presence(),
        )
        self.add_class("pk-header")

    def _step(self, move: Callable[[Campaign], str]) -> None:
        told: list[str] = []
        if self.context.attempt(lambda: told.append(move(self.context.campaign)), self._said):
            self._said.say(told[0])

    def _title(self) -> Markup:
        campaign = self.context.campaign
        if self.context.for_players:
            tags = [("good", f"{self.context.viewer.whose(read(campaign).world.name_of)} view")]
        else:
            tags = [
                ("", f"saved in {campaign.path.name}") if campaign.path else ("bad", "not saved")
            ]
            if campaign.branch_name != "main":
                tags.append(("gold", f"what if: {campaign.branch_name}"))
        return Markup('<span class="pk-title">{}</span> &nbsp;{} &nbsp;{}').format(
            campaign.name,
            campaign.date,
            Markup(" ").join(
                Markup('<span class="pk-tag pk-{}">{}</span>').format(*t) for t in tags
            ),
        )

    def refresh(self) -> None:
        timeline = read(self.context.campaign)
        for control, step in (
            (self._undo, click_to_undo(timeline)),
            (self._redo, click_to_redo(timeline)),
        ):
            control.disabled = step is None
            told = (
                f": {click_title(timeline, step)}" if step and not self.context.for_players else ""
            )
            control.tooltip = control.description + told
        super().refresh()

"""A screen: the outermost widget, which keeps its views in step with the campaign."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from politik.campaign.reading import read
from politik.core.people import characters
from politik.core.viewers import PARTY_VIEW
from politik.display.html import STYLE
from politik.storage.records import MAIN
from politik.widgets.kit.context import ScreenContext, explained
from politik.widgets.kit.lookahead import Lookahead
from politik.widgets.kit.press_guard import PressGuard
from politik.widgets.kit.views import View, dispose, show
from politik.widgets.registry import PANELS

_BASE = Path(__file__).with_name("screen.css")
# Every page's style is sent at once, because a new sheet makes the browser restyle the notebook.
STYLE_SHEETS = [_BASE, *sorted(set(_BASE.parents[1].glob("*/*.css")) - {_BASE})]


def style_sheet() -> widgets.HTML:
    sheets = [*STYLE_SHEETS, *(panel().style_sheet for panel in PANELS.values())]
    styles = "".join(each.read_text(encoding="utf-8") for each in sheets if each)
    sheet = widgets.HTML(f"<style>{STYLE}{styles}</style>")
    show(sheet, False)
    return sheet


class Screen(View):
    """`build` makes its header and its body: at first, and whenever the context is switched."""

    def __init__(
        self, context: ScreenContext, build: Callable[[], tuple[widgets.Widget, widgets.Widget]]
    ) -> None:
        super().__init__()
        self.add_class("pk-screen")
        self.context = context
        self._build = build
        self._unseen = style_sheet(), PressGuard(), Lookahead(self)
        self._store = read(context.campaign).store
        self._store.listen(self.refresh)
        self._was_shown = False
        self._stale = False
        # Running a cell again leaves its old screen alive but unseen. It should cost nothing.
        self._view_count = 0
        self.observe(self._views_changed, "_view_count")
        context.on_switch = self.rebuild
        self.rebuild()
        self.send_now()

    def rebuild(self) -> None:
        header, body = self._build()
        branched = self.context.campaign.branch_name != "main"
        looks = {"pk-branched": branched, "pk-for-players": self.context.for_players}
        # Held back until the parts are filled in, so that each goes to the browser once.
        with self._drawing(), self.hold_sync():
            self.replace(*self._unseen, header, self.context.message, body)
            for name, on in looks.items():
                (self.add_class if on else self.remove_class)(name)
            self.refresh()

    def refresh(self) -> None:
        self._stale = self._was_shown and not self._view_count
        if self._stale:
            return
        campaign = self.context.campaign
        if campaign.branch_name not in self._store.branches:
            self.context.switch(campaign.branch(MAIN))
            return
        viewer = self.context.viewer
        if viewer.is_character and viewer.actor not in characters(read(campaign).world):
            self.context.switch(viewer=PARTY_VIEW)
            return
        with self._drawing():
            super().refresh()

    @contextmanager
    def _drawing(self) -> Iterator[None]:
        try:
            with self.context.charts_last():
                yield
        except Exception as error:
            # The step is already kept, so a view's failure must not look like the command's.
            self.context.message.say(explained(error), "error")

    def _views_changed(self, _: Any) -> None:
        self._was_shown = True
        if self._stale:
            self.refresh()

    def close(self) -> None:
        if not self.closed:
            self._store.stop_listening(self.refresh)
            for child in self.children:
                dispose(child)
        super().close()

"""Tabs whose pages are built when first opened, and redrawn only while in view."""

from collections.abc import Callable, Mapping
from functools import partial

import ipywidgets as widgets

from politik.widgets.kit.context import ScreenContext
from politik.widgets.kit.views import View, button, dispose, refresh, row, show

Pages = Mapping[str, Callable[[], widgets.Widget]]


class Tabs(View):
    def __init__(self, context: ScreenContext, pages: Pages, selected: str = "") -> None:
        self.context = context
        self._place = context.keeping.place
        self.selected: str = context.keeping.keep(self, "tab", lambda: self.selected) or selected
        self._makers: Pages = {}
        self._buttons: dict[str, widgets.Button] = {}
        self._pages: dict[str, widgets.Widget] = {}
        # Plain buttons, because the keyboard reaches them and they are as wide as their titles.
        self._bar = row().add_class("pk-tabs")
        self._body = View()
        super().__init__(self._bar, self._body)
        self.set_pages(pages)

    def set_pages(self, pages: Pages) -> None:
        """Change which tabs there are. Those that stay keep their pages."""
        self._makers = pages
        gone = [self._buttons.pop(title) for title in list(self._buttons) if title not in pages]
        for title in pages:
            if title not in self._buttons:
                self._buttons[title] = button(title, partial(self._clicked, title))
        self._bar.children = [self._buttons[title] for title in pages]
        show(self._bar, len(pages) > 1)
        for old in gone:
            dispose(old)
        self._pages = {title: page for title, page in self._pages.items() if title in pages}
        self._body.replace(*self._pages.values())
        if self.selected not in pages:
            self.selected = next(iter(pages))

    def select(self, title: str) -> None:
        self.selected = title
        with self.context.charts_last():
            self.refresh()

    def _clicked(self, title: str) -> None:
        self.context.attempt(partial(self.select, title))

    def refresh(self) -> None:
        with self.context.keeping.at((*self._place, self.selected)):
            self._show_selected()

    def _show_selected(self) -> None:
        if self.selected not in self._pages:
            self._pages[self.selected] = self._makers[self.selected]()
        try:
            refresh(self._pages[self.selected])
        finally:
            for title, page in self._pages.items():
                show(page, title == self.selected)
            for title, tab in self._buttons.items():
                (tab.add_class if title == self.selected else tab.remove_class)("pk-selected")
            self._body.replace(*self._pages.values())

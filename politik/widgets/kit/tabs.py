"""Tabs whose pages are built when first opened or just before, and redrawn only while in view."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

import ipywidgets as widgets

from politik.widgets.kit.context import ScreenContext
from politik.widgets.kit.views import View, button, dispose, refresh, row, show

Pages = Mapping[str, Callable[[], widgets.Widget]]

PAGES_AHEAD = 2


class Tabs(View):
    """`selected` is the page to begin on. A function is asked when the tabs are first seen."""

    def __init__(
        self, context: ScreenContext, pages: Pages, selected: str | Callable[[], str] = ""
    ) -> None:
        self.context = context
        self._place = context.keeping.place
        left = context.keeping.keep(self, "tab", lambda: "" if self._first else self.selected)
        self._first = selected if callable(selected) and not left else None
        self.selected: str = left or (selected() if callable(selected) else selected)
        self._makers: Pages = {}
        self._buttons: dict[str, widgets.Button] = {}
        self._pages: dict[str, widgets.Widget] = {}
        #: Pages that the browser has been sent, and that are not on the screen yet.
        self._ahead: dict[str, widgets.Widget] = {}
        self._tried: set[str] = set()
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
        gone += [self._ahead.pop(title) for title in list(self._ahead) if title not in pages]
        self._tried &= pages.keys()
        for old in gone:
            dispose(old)
        self._pages = {title: page for title, page in self._pages.items() if title in pages}
        self._body.replace(*self._pages.values())
        if self.selected not in pages:
            self.selected = next(iter(pages))

    def select(self, title: str) -> None:
        self.selected, self._first = title, None
        with self.context.charts_last():
            self.refresh()

    def _clicked(self, title: str) -> None:
        self.context.attempt(partial(self.select, title))

    def likely_next(self) -> list[str]:
        titles = list(self._makers)
        return titles[titles.index(self.selected) + 1 :][:PAGES_AHEAD]

    def prepare_one(self) -> bool:
        """Build a page that is likely to be opened next. False if all such are ready."""
        for title in self.likely_next():
            if title not in self._pages and title not in self._tried:
                self._tried.add(title)
                # A page that fails will say so when it is opened.
                with suppress(Exception), self.context.ahead((*self._place, title)):
                    page = self._ahead[title] = self._makers[title]()
                    refresh(page)
                    _ = page.model_id  # Reading it sends the page.
                return True
        return False

    def close(self) -> None:
        while self._ahead:
            dispose(self._ahead.popitem()[1])
        super().close()

    def refresh(self) -> None:
        if self._first and not self.context.is_ahead:
            self.selected, self._first = self._first(), None
        with self.context.keeping.at((*self._place, self.selected)):
            self._show_selected()

    def _show_selected(self) -> None:
        if self.selected not in self._pages:
            ready = self._ahead.pop(self.selected, None)
            self._pages[self.selected] = ready or self._makers[self.selected]()
        try:
            refresh(self._pages[self.selected])
        finally:
            for title, page in self._pages.items():
                show(page, title == self.selected)
            for title, tab in self._buttons.items():
                (tab.add_class if title == self.selected else tab.remove_class)("pk-selected")
            self._body.replace(*self._pages.values())

"""The panel's tabs, its Play page and its Odds page."""

from functools import partial

import ipywidgets as widgets

from politik.campaign.reading import read
from politik.display.html import table_html
from politik.widgets.decisions import DecisionsView
from politik.widgets.kit import Chart, Form, Html, View, When, cells, columns, section
from politik.widgets.recent import Recent
from politik.widgets.system_panel import Pages, SystemPanel
from ..cards import STYLE_SHEET, cards_html
from ..handle import Clocks
from ..rules import odds
from . import clock_forms
from .factions_page import factions_page
from .wall import Wall

CLOCKS = "Clocks"
HOW = "Click a segment to fill a clock up to it. Click the last filled one to empty it."


class ClocksPanel(SystemPanel[Clocks]):
    style_sheet = STYLE_SHEET
    own_tables = ("tracks",)
    _editing: Form

    def pages(self) -> Pages:
        return {
            CLOCKS: self._clocks_page,
            "Factions": lambda: factions_page(self.context, self.handle),
        }

    def play_page(self) -> widgets.Widget:
        name = self.handle.name
        return View(
            self.play_bar(),
            self._wall(),
            DecisionsView(self.context, name),
            columns(Recent(self.context, name), self._factions()),
        )

    def players_page(self) -> widgets.Widget:
        return View(Html(partial(cards_html, read(self.handle))), self._factions())

    def _wall(self) -> View:
        how = Html(lambda: cells.soft(HOW) if read(self.handle).state.clocks else "")
        return View(how, Wall(self.context, self.handle, self._edit))

    def _factions(self) -> View:
        return When(
            lambda: bool(read(self.handle).state.factions),
            lambda: section("Factions", Html(self.standings)),
        )

    def _clocks_page(self) -> widgets.Widget:
        changing = When(lambda: bool(read(self.handle).state.clocks), self._edit_form)
        return View(
            columns(clock_forms.add_form(self.context, self.handle), changing), self._wall()
        )

    def _edit_form(self) -> Form:
        self._editing = clock_forms.edit_form(self.context, self.handle)
        return self._editing

    def _edit(self, title: str) -> None:
        self.select(CLOCKS)
        self._editing.fields["title"].value = title
        self._editing.fields["new_title"].widget.focus()

    def odds_page(self) -> widgets.Widget:
        reader = read(self.handle)
        running = Html(
            lambda: table_html(odds.clock_odds(reader.state, reader.world), "No clock has a pace.")
        )
        about = "Exact, so long as owners keep their numbers and nothing else moves a clock."
        fortune = Html(lambda: table_html(odds.fortune_odds(reader.state)))
        return View(
            section("Running clocks", running, about=about),
            columns(
                section("When they fill", Chart(self.context, self.handle.plot.odds)),
                section("The fortune roll", fortune, about="The segments that a turn brings."),
            ),
        )

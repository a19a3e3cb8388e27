"""The panel's tabs, and its Play page."""

import ipywidgets as widgets
from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.names import counted
from politik.plots.theme import Figure
from politik.widgets.decisions import DecisionsView
from politik.widgets.kit import Chart, Html, View, button, cells, columns, section
from politik.widgets.recent import Recent
from politik.widgets.system_panel import Pages, SystemPanel
from ..handle import InfluenceDice
from ..plots import with_thresholds
from . import editing
from .odds_page import odds_page
from .standings import reckoning_html, standings_html
from .week_board import WeekBoard


class InfluencePanel(SystemPanel[InfluenceDice]):
    own_tables = ("size_ladder",)

    def pages(self) -> Pages:
        return {
            "Organizations": lambda: editing.organizations_page(self.context, self.handle),
            "Landmarks": lambda: editing.landmarks_page(self.context, self.handle),
        }

    def play_page(self) -> widgets.Widget:
        context, handle = self.context, self.handle
        finish = button(
            "Finish the season",
            lambda: context.attempt(lambda: handle.play_until(handle.turn + handle.weeks_left)),
            tooltip="Play every week up to the season's reckoning",
        )
        return View(
            self.play_bar(finish),
            Html(lambda: reckoning_html(handle)),
            DecisionsView(context, handle.name),
            section("The week's board", WeekBoard(context, handle)),
            columns(View(*self.overview()), Recent(context, handle.name)),
        )

    def players_page(self) -> widgets.Widget:
        board = section("The week's board", WeekBoard(self.context, self.handle))
        return View(board, columns(*self.overview()))

    def overview(self) -> list[widgets.Widget]:
        return [
            section("The way to the reckoning", Html(self._season), Html(self.standings)),
            section("Influence points over time", Chart(self.context, self._points)),
        ]

    def _points(self) -> Figure:
        history = self.handle.plot.history("influence_points")
        return with_thresholds(history, read(self.handle).state.rules.threshold)

    def _season(self) -> Markup:
        handle = self.handle
        return cells.soft(
            f"Season {handle.season} ends in {counted(handle.weeks_left, 'week')}. "
            f"Then ±{read(handle).state.rules.threshold} points move a die one step."
        )

    def standings(self) -> Markup:
        return standings_html(self.handle)

    def odds_page(self) -> widgets.Widget:
        return odds_page(self.handle)

    def rules_page(self) -> widgets.Widget:
        return View(super().rules_page(), editing.size_ladder_form(self.context, self.handle))

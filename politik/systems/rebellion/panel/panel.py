"""The panel's tabs, and its Play and Odds pages."""

import ipywidgets as widgets
from markupsafe import Markup

from politik.campaign.reading import read
from politik.display.html import table_html
from politik.widgets.decisions import DecisionsView
from politik.widgets.kit import Chart, Form, Html, View, columns, fields, section
from politik.widgets.recent import Recent
from politik.widgets.system_panel import Pages, SystemPanel
from ..handle import Rebellion
from ..rules.odds import power_odds
from . import house_tables
from .affiliations import affiliations_page
from .calls_board import CallsBoard
from .orders_board import OrdersBoard
from .standings import control_html, sides_html


class RebellionPanel(SystemPanel[Rebellion]):
    own_tables = ("powers", "kinds")

    def pages(self) -> Pages:
        return {
            "Affiliations": lambda: affiliations_page(self.context, self.handle),
            "Powers": lambda: house_tables.powers_page(self.context, self.handle),
            "Types": lambda: house_tables.kinds_page(self.context, self.handle),
        }

    def play_page(self) -> widgets.Widget:
        context, handle = self.context, self.handle
        about = "Extra capital is for the players' deeds, or for powers that you settle yourself."
        story = View(Recent(context, handle.name), CallsBoard(context, handle))
        return View(
            self.play_bar(),
            DecisionsView(context, handle.name),
            section("Orders for the coming month", OrdersBoard(context, handle), about=about),
            columns(View(*self.overview()), story),
        )

    def players_page(self) -> widgets.Widget:
        return columns(*self.overview())

    def overview(self) -> list[widgets.Widget]:
        handle = self.handle
        about = "Scale grows when capital is twice as high, and shrinks when none is left."
        return [
            section("Growing and shrinking", Html(self.standings), about=about),
            section(
                "Share of control",
                Html(lambda: sides_html(handle)),
                Chart(self.context, handle.plot.control),
            ),
        ]

    def standings(self) -> Markup:
        return control_html(self.handle)

    def odds_page(self) -> widgets.Widget:
        handle = self.handle

        def each_power(name: str) -> Markup:
            return table_html(
                power_odds(read(handle).state, read(handle).world, read(handle).world.find(name))
            )

        who = fields.thing("name", "Affiliation", read(handle).members)
        return View(
            super().odds_page(), Form(self.context, "Every choice", [who], {}, hint=each_power)
        )

"""The Faction Game's tabs, and its Play page."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import ipywidgets as widgets
from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.names import counted
from politik.display.html import table_html
from politik.widgets.decisions import DecisionsView
from politik.widgets.kit import Chart, Html, ScreenContext, View, columns, section
from politik.widgets.recent import Recent
from politik.widgets.system_panel import Pages, SystemPanel
from ..handle import FactionGame
from ..rules.listings import news_rows
from ..rules.odds import chances
from . import aftermath
from .agendas import AgendasPage, history_page
from .grid import AllocationGrid
from .news import NewsPage
from .roster import roster_html, roster_page
from .timelines import timelines_html, timelines_page

_LEADS = (-10, -5, -3, -1, 0, 1, 3, 5, 10, 15, 20)


class FactionsPanel(SystemPanel[FactionGame]):
    style_sheet = Path(__file__).with_name("panel.css")

    def __init__(self, context: ScreenContext, handle: FactionGame) -> None:
        super().__init__(context, handle)
        self.add_class("pk-factions")

    def pages(self) -> Pages:
        makers = {
            "Factions": roster_page,
            "Agendas": AgendasPage,
            "News": NewsPage,
            "Timelines": timelines_page,
            "History": history_page,
        }
        return {title: partial(self._make, make) for title, make in makers.items()}

    def _make(self, make: Callable[[ScreenContext, FactionGame], widgets.Widget]) -> widgets.Widget:
        return make(self.context, self.handle)

    def play_page(self) -> widgets.Widget:
        context, handle = self.context, self.handle
        about = (
            "Plus helps and minus hinders. Dashed rows follow politik's own policy until you "
            "change them. Points moved to another Agenda come off the Faction's own."
        )
        cards = aftermath.Aftermath(context, handle, self._write_agenda)
        return View(
            section("Power for the coming turn", AllocationGrid(context, handle), about=about),
            self.play_bar(),
            DecisionsView(context, handle.name, without=aftermath.KINDS),
            columns(
                View(section("Aftermath", cards), Html(self.notices), *self.charts()),
                Recent(context, handle.name),
            ),
        )

    def _write_agenda(self, name: str) -> None:
        self.select("Agendas")
        self._pages["Agendas"].turn_to(name)

    def notices(self) -> Markup:
        """Only the clocks: the cards already show who lacks an Agenda."""
        handle = self.handle
        note = Markup('<div class="pk-note pk-warning"><b>In {}</b> {}</div>')
        return Markup("").join(
            note.format(counted(notice.turns_left, "turn"), notice.text)
            for notice in read(handle).system.notices(
                read(handle).state, read(handle).world, handle.turn
            )
            if notice.turns_left is not None
        )

    def players_page(self) -> widgets.Widget:
        game = self.handle

        def news() -> Markup:
            rows = news_rows(read(game).state, read(game).world)[::-1]
            found = [{"turn": r["turn"], "place": r["place"], "news": r["text"]} for r in rows]
            return table_html(found, "No news yet.")

        return View(
            Html(lambda: roster_html(game, ("theme", "traits", "agenda"))),
            columns(
                View(
                    section("News of the Week", Html(news)),
                    section("Timelines", Html(lambda: timelines_html(game, controls=False))),
                ),
                section("Power over time", Chart(self.context, game.plot.history)),
            ),
        )

    def odds_page(self) -> widgets.Widget:
        leads = [
            {"lead": f"{lead:+d}" if lead else "level"}
            | dict(zip(("success", "tie", "failure"), chances(lead), strict=True))
            for lead in _LEADS
        ]
        about = "The Power for an Agenda, less the Power against it. Both d20s explode."
        return columns(
            View(super().odds_page(), Chart(self.context, self.handle.plot.odds)),
            section("What a lead is worth", Html(table_html(leads)), about=about),
        )

"""Forecasts, levers, consequences, branches and previews, on a page each."""

from politik.campaign.reading import read
from politik.widgets.deeds import ConsequencesPage
from politik.widgets.kit import Html, ScreenContext, Tabs, View
from politik.widgets.whatif.branches import BranchesPage
from politik.widgets.whatif.forecast import ForecastPage
from politik.widgets.whatif.levers import LeversPage
from politik.widgets.whatif.preview import PreviewPage


class WhatIfTab(View):
    def __init__(self, context: ScreenContext) -> None:
        if read(context.camp).viewer.is_player:
            super().__init__(Html("What might happen is for the GM's eyes only."))
            return
        pages = {
            "Forecast": lambda: ForecastPage(context),
            "Levers": lambda: LeversPage(context),
            "Consequences": lambda: ConsequencesPage(context),
            "Branches": lambda: BranchesPage(context),
            "Preview": lambda: PreviewPage(context),
        }
        super().__init__(
            Tabs(context, pages, lambda: "Branches" if context.campaign.branches else "Forecast")
        )

"""The dashboard's frame: the switches in its header, and its tabs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import ipywidgets as widgets

from politik.campaign.campaign import Campaign
from politik.campaign.reading import read
from politik.core.names import heading
from politik.core.viewers import GM_VIEW, PARTY_VIEW, Viewer
from politik.storage.records import MAIN
from politik.widgets.cast import CastTab, Finder, Trail
from politik.widgets.dashboard.chronicle import ChroniclePage
from politik.widgets.dashboard.setup import first_steps, setup_page
from politik.widgets.dashboard.viewers import CharacterSwitch, viewer_called, word_for
from politik.widgets.deeds import DeedFold
from politik.widgets.exporting import ExportTab
from politik.widgets.header import Header
from politik.widgets.importing import ImportTab
from politik.widgets.kit import Picker, ScreenContext, Tabs, button, fields, show
from politik.widgets.kit.screen import Screen
from politik.widgets.night import BriefView, NowPage
from politik.widgets.panels import SystemPage
from politik.widgets.secrets import SecretsPage
from politik.widgets.system_panel import Pages
from politik.widgets.web import WebTab
from politik.widgets.whatif import WhatIfTab

PLAYERS_TABS = ("Cast", "Web", "Chronicle", "Export")
SELDOM_OPENED = ("Import", "Export", "Set up")
#: A larger web takes so long to lay out that a click would be kept waiting behind it.
LARGEST_WEB_AHEAD = 120


@dataclass(frozen=True)
class Spot:
    """Where in a campaign a dashboard is, in words that an address can hold."""

    branch: str
    #: "gm", "players", or a character's id.
    view: str
    tab: str


class Dashboard(Screen):
    def __init__(
        self,
        campaign: Campaign,
        on_close: Callable[[], object] | None = None,
        spot: Spot | None = None,
    ) -> None:
        #: Called when `spot` has changed.
        self.on_move: Callable[[], None] = lambda: None
        self.tabs: MainTabs | None = None
        self._on_close = on_close
        self._next_tab = spot.tab if spot else ""
        context = ScreenContext(campaign)
        if spot:
            branch = campaign.branch(spot.branch) if spot.branch in campaign.branches else None
            context.switch(branch)
            context.switch(viewer=viewer_called(spot.view, context))
        super().__init__(context, self._parts)

    @property
    def spot(self) -> Spot:
        view = word_for(self.context.viewer)
        return Spot(
            self.context.campaign.branch_name, view, self.tabs.selected if self.tabs else ""
        )

    def _parts(self) -> tuple[widgets.Widget, widgets.Widget]:
        context = self.context
        self.tabs = MainTabs(context, self._next_tab, lambda: self.on_move())
        self._next_tab = ""
        self.on_move()
        finder = Finder(context, self.tabs.open_dossier, self.tabs.search_chronicle)
        folds = [] if context.for_players else [DeedFold(context)]
        controls = finder, *(fold.opener for fold in folds), *self._switches()
        return Header(context, *controls, below=folds), self.tabs

    def _look_as(self, viewer: Viewer) -> None:
        """Stay on the tab, so that what two characters know can be compared."""
        self._next_tab = self.spot.tab
        self.context.switch(viewer=viewer)

    def _switches(self) -> list[widgets.Widget]:
        context = self.context
        if read(context.campaign).viewer.is_player:
            return []
        other = GM_VIEW if context.for_players else PARTY_VIEW
        flip = partial(context.attempt, lambda: context.switch(viewer=other))
        if context.for_players:
            return [CharacterSwitch(context, self._look_as), button("Back to the GM's view", flip)]
        switches = [
            BranchSwitch(context),
            button("Players' view", flip, tooltip="Hide every secret"),
        ]
        if self._on_close:
            switches.append(button("Close", self._on_close, tooltip="Open another campaign"))
        return switches


class BranchSwitch(Picker):
    """Hidden until there is a branch to go to."""

    def __init__(self, context: ScreenContext) -> None:
        self.context = context
        super().__init__(
            context,
            fields.choice("branch", "", self._branches),
            self._go,
            lambda: context.campaign.branch_name,
        )
        self.field.widget.tooltip = "The real campaign, or one of its what-ifs"

    def _branches(self) -> dict[str, str]:
        what_ifs = {f"What if: {name}": name for name in self.context.campaign.branches}
        return {"The real campaign": MAIN, **what_ifs}

    def _go(self) -> None:
        self.context.switch(self.context.campaign.branch(self.value))

    def refresh(self) -> None:
        super().refresh()
        show(self, bool(self.context.campaign.branches))


class MainTabs(Tabs):
    def __init__(
        self, context: ScreenContext, selected: str, on_select: Callable[[], None]
    ) -> None:
        self._on_select = on_select
        self.context = context
        self._systems: dict[str, str] = {}
        self._trail: Trail = context.keeping.keep(self, "trail", lambda: self._trail) or Trail()
        super().__init__(context, self._all_pages(), selected)
        # One that is asked for goes before the one that this viewer had open last.
        if selected in self._makers:
            self.selected = selected
        self.add_class("pk-main-tabs")

    def _all_pages(self) -> Pages:
        context = self.context
        fixed: Pages = {
            "Cast": lambda: CastTab(context, self._trail, self._return_to),
            "Web": lambda: WebTab(context),
            "Secrets": lambda: SecretsPage(context),
            "Chronicle": lambda: ChroniclePage(context),
            "What if": lambda: WhatIfTab(context),
            "Import": lambda: ImportTab(context),
            "Export": lambda: ExportTab(context),
            "Set up": lambda: setup_page(context, self.open_system),
        }
        self._systems = {}
        for name in context.camp.systems:
            taken = heading(name) in ("Now", "Recap", *fixed)
            self._systems[name] = f"{heading(name)} (system)" if taken else heading(name)
        systems = {
            title: partial(SystemPage, context, name) for name, title in self._systems.items()
        }
        if context.for_players:
            theirs = {title: fixed[title] for title in PLAYERS_TABS}
            return {"Recap": lambda: BriefView(context), **systems, **theirs}
        set_up = partial(first_steps, context, self.open_system)
        return {"Now": lambda: NowPage(context, self.open_system, set_up), **systems, **fixed}

    def likely_next(self) -> list[str]:
        crowded = len(read(self.context.camp).cast()) > LARGEST_WEB_AHEAD
        passed_over = SELDOM_OPENED + ("Web",) * crowded
        return [title for title in self._makers if title not in passed_over]

    def select(self, title: str) -> None:
        super().select(title)
        self._on_select()

    def open_system(self, name: str) -> None:
        self._follow_systems()
        self.select(self._systems[name])

    def open_dossier(self, actor: str) -> None:
        if self.selected != "Cast":
            self._trail.actors.clear()
        self._trail.follow(read(self.context.camp).world, actor, self.selected)
        self.select("Cast")

    def _return_to(self, title: str) -> None:
        """A system's tab may have gone meanwhile."""
        self.select(title if title in self._makers else "Cast")

    def search_chronicle(self, words: str) -> None:
        self.select("Chronicle")
        self._pages["Chronicle"].search(words)

    def _follow_systems(self) -> None:
        if list(self._systems) != self.context.camp.systems:
            self.set_pages(self._all_pages())

    def refresh(self) -> None:
        self._follow_systems()
        super().refresh()

"""What every system's panel shares. A system subclasses it and fills in its own parts."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

import ipywidgets as widgets
from markupsafe import Markup

from politik.campaign.handle import Handle
from politik.campaign.reading import read
from politik.core.names import heading
from politik.display.html import table_html
from politik.widgets.decisions import DecisionsView
from politik.widgets.house_rules import house_rules
from politik.widgets.kit import (
    Chart,
    Html,
    Message,
    ScreenContext,
    Tabs,
    View,
    button,
    columns,
    row,
    section,
)
from politik.widgets.recent import Recent
from politik.widgets.roster_forms import roster_page

H = TypeVar("H", bound=Handle[Any])
Pages = dict[str, Callable[[], widgets.Widget]]


class SystemPanel(Tabs, Generic[H]):
    """Tabs: Play, the system's own `pages`, Odds and House rules."""

    #: CSS for its own pages.
    style_sheet: ClassVar[Path | None] = None
    #: Tables that the system's own pages edit, and the House rules page leaves out.
    own_tables: ClassVar[tuple[str, ...]] = ()

    def __init__(self, context: ScreenContext, handle: H) -> None:
        self.context, self.handle = context, handle
        own = self.pages()
        pages = {"Play": self.play_page, **own, "Odds": self.odds_page}
        pages |= own | {"House rules": self.rules_page}
        if read(handle).timeline.viewer.is_player:
            pages = {"What the players know": self.players_page}

        def first() -> str:
            """With nobody in play, the place to start is the first page of its own: the roster."""
            wanted = own if read(handle).system.is_empty(read(handle).state) else pages
            return next((title for title in wanted if title in pages), next(iter(pages)))

        super().__init__(context, pages, first)

    def pages(self) -> Pages:
        """The system's own tabs, the roster first. One called "Odds" replaces the usual one."""
        return {"Roster": lambda: roster_page(self.context, self.handle)}

    def play_page(self) -> widgets.Widget:
        name = self.handle.name
        story = View(self.play_bar(), DecisionsView(self.context, name), Recent(self.context, name))
        return columns(story, View(*self.overview()))

    def players_page(self) -> widgets.Widget:
        """All that the players' view shows of this system."""
        handle = self.handle
        sheets = read(handle).system.sheets(read(handle).state, read(handle).world, handle.turn)
        return View(
            columns(section("Standings", Html(self.standings)), View(*self.charts())),
            *(section(sheet.title, Html(table_html(sheet.rows))) for sheet in sheets),
        )

    def play_bar(self, *controls: widgets.Widget) -> widgets.Widget:
        handle, message = self.handle, Message()
        word = read(handle).system.turn_word
        play = button(f"Play {word}", lambda: self.context.attempt(handle.play_turn, message), True)
        played = Html(lambda: f"{heading(word)} {handle.turn + 1} is next.")
        return View(row(play, *controls, played).add_class("pk-centred"), message)

    def overview(self) -> list[widgets.Widget]:
        """What stands beside the story on the Play page."""
        return [Html(self.notices), section("Standings", Html(self.standings)), *self.charts()]

    def charts(self) -> list[widgets.Widget]:
        title = read(self.handle).system.metrics_of(read(self.handle).state)[0].title
        return [section(f"{title} over time", Chart(self.context, self.handle.plot.history))]

    def notices(self) -> Markup:
        return notices_html(self.handle)

    def standings(self) -> Markup:
        word = read(self.handle).system.member_word
        return table_html(read(self.handle).standings(background=False), f"No {word} yet.")

    def odds_page(self) -> widgets.Widget:
        handle = self.handle
        odds = Html(
            lambda: table_html(read(handle).system.odds(read(handle).state, read(handle).world))
        )
        about = "Worked out exactly, from the rules and the house rules."
        return section(f"The coming {read(handle).system.turn_word}", odds, about=about)

    def rules_page(self) -> widgets.Widget:
        return house_rules(self.context, self.handle, self.own_tables)


def notices_html(handle: Handle[Any]) -> Markup:
    """Running clocks, the nearest first, then gaps to fill."""
    notices = sorted(
        read(handle).system.notices(read(handle).state, read(handle).world, handle.turn),
        key=lambda notice: (notice.kind, notice.turns_left is None, notice.turns_left or 0),
    )
    line = Markup('<div class="pk-note pk-warning">{}</div>')
    return Markup("").join(line.format(notice.text) for notice in notices)

"""The panel's tabs, and its Play page."""

from collections.abc import Callable
from itertools import accumulate

import ipywidgets as widgets
from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.names import heading
from politik.storage.records import Step
from politik.widgets.decisions import DecisionsView
from politik.widgets.kit import Chart, Form, Html, View, cells, columns, fields, section, show
from politik.widgets.recent import Recent
from politik.widgets.system_panel import Pages, SystemPanel
from .. import display
from ..display import render
from ..handle import Moot
from ..plots import chamber_figure
from ..rules import listings
from ..rules.state import State
from ..rules.words import PERIODS
from . import business, calendar, nobles, purse, tables
from .courting import Courting

MOST_TOLD = 8
POLICIES = {
    "Court, spending with care": ("courting", "careful"),
    "Court, spending freely": ("courting", "lavish"),
    "Court, spending nothing": ("courting", "never"),
    "Meet by chance alone": ("chance", "careful"),
    "Meet nobody": ("idle", "never"),
}


class MootPanel(SystemPanel[Moot]):
    own_tables = tables.NAMES

    def players_page(self) -> widgets.Widget:
        moot = self.handle
        chamber = Chart(self.context, moot.plot.chamber)
        agenda = Html(lambda: display.business_html(read(moot).state, read(moot).world, True))
        hall = columns(section("The chamber", chamber), section("The agenda", agenda))
        return View(Html(lambda: _clock(read(moot).state)), hall)

    def pages(self) -> Pages:
        context, moot = self.context, self.handle
        return {
            "Nobles": lambda: nobles.page(context, moot),
            "Agenda": lambda: business.page(context, moot),
            "Calendar": lambda: calendar.page(context, moot),
            "Pool and deeds": lambda: purse.page(context, moot),
        }

    def play_page(self) -> widgets.Widget:
        context, moot = self.context, self.handle

        def choose(name: str | None) -> None:
            if name is not None:
                courting.choose(name)

        chamber = Chart(
            context,
            lambda: chamber_figure(read(moot).state, read(moot).world, courting.chosen),
            choose,
        )
        courting = Courting(context, moot, on_choice=chamber.refresh)
        story = View(
            DecisionsView(context, moot.name),
            section("Courting", courting),
            _Latest(context, moot.name),
        )
        hall = View(
            section("The chamber", chamber, about="Click a noble to court them."),
            section("Today", business.board(context, moot, everything=False), Html(self._tonight)),
            business.LatestVote(context, moot),
        )
        return View(
            Html(lambda: _clock(read(moot).state)),
            Html(self.notices),
            self.play_bar(),
            columns(story, hall),
        )

    def _tonight(self) -> Markup:
        return Markup("<br>").join(
            cells.together(
                cells.soft(f"{heading(row['period'])}:"),
                row["title"],
                cells.soft(f"{row['host']}, +{row['bonus']} meetings"),
            )
            for row in listings.events_to_come(read(self.handle).state, read(self.handle).world)
        )

    def notices(self) -> Markup:
        state, world = read(self.handle).state, read(self.handle).world
        texts = [
            each.text for each in (*listings.gaps(state), *listings.appointments(state, world))
        ]
        if state.adjourned:
            texts.append("The Moot has adjourned. The next is convened on the Nobles tab.")
        line = Markup('<div class="pk-note pk-warning">{}</div>')
        return Markup("").join(map(line.format, texts))

    def play_bar(self, *controls: widgets.Widget) -> widgets.Widget:
        return _PlayBar(self)

    def odds_page(self) -> widgets.Widget:
        return business.odds_page(self.context, self.handle)

    def rules_page(self) -> widgets.Widget:
        return View(super().rules_page(), *tables.boards(self.context, self.handle))


class _Latest(Recent):
    """A Moot's steps are many and long, so only as many as fit beside the chamber."""

    def _steps(self) -> list[Step]:
        steps = super()._steps()
        told = accumulate(len(step.entries) for step in steps)
        return steps[: max(1, sum(total <= MOST_TOLD for total in told))]


def _clock(state: State) -> Markup:
    return render(
        "clock.html",
        when=display.when(state),
        programme=display.programme(state),
        periods=[] if state.adjourned else list(map(heading, PERIODS)),
        now=state.period,
        figures=display.figures_html(state),
    )


class _PlayBar(Form):
    def __init__(self, panel: MootPanel) -> None:
        moot = self._moot = panel.handle

        def by_policy(play: Callable[..., object]) -> Callable[[tuple[str, str]], object]:
            return lambda policy: play(meetings=policy[0], spending=policy[1])

        super().__init__(
            panel.context,
            "",
            [fields.choice("policy", "When you skip, the characters", POLICIES)],
            {
                "Next period": lambda policy: moot.next_period(),
                "Skip this period": by_policy(moot.play_period),
                "Skip to tomorrow": by_policy(moot.play_turn),
            },
            echo=False,
        )
        self.buttons[0].tooltip = "End the period as it stands. Votes not held are tabled"
        self.buttons[1].tooltip = "Let politik play the rest of this period"
        self.buttons[2].tooltip = "Let politik play the rest of the day, votes included"
        # The buttons are what the GM reaches for, so they come first.
        controls = self.children[0]
        controls.children = controls.children[::-1]

    def refresh(self) -> None:
        super().refresh()
        show(self, not self._moot.adjourned)

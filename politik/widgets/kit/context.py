"""Which campaign a screen shows, and how its views act on it."""

import logging
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar, cast

from markupsafe import Markup

from politik.campaign.campaign import Campaign
from politik.campaign.clicks import one_click
from politik.campaign.reading import read, seen_by
from politik.core.errors import PolitikError, voiced
from politik.core.viewers import Viewer
from politik.core.voices import for_screen
from politik.display.reports import Report
from politik.widgets.kit.keeping import Keeping, Place
from politik.widgets.kit.views import Html

T = TypeVar("T")

MOST_ECHOED = 6


class Message(Html):
    """A line beside a control that says how its last use went. The next change clears it."""

    def say(self, text: Markup | str, tone: str = "") -> None:
        """`tone` is "", "warning" or "error"."""
        role = "alert" if tone == "error" else "status"
        self.put(Markup('<div class="pk-note pk-{}" role="{}">{}</div>').format(tone, role, text))

    def echo(self, report: Report) -> None:
        """A report in brief."""
        lines = report.text.splitlines()
        said = lines[:MOST_ECHOED] or [f"{report.title}. {report._screen_remark}"]
        if len(lines) > MOST_ECHOED:
            said.append(f"And {len(lines) - MOST_ECHOED} more, in the chronicle.")
        said += [f"To decide: {each.prompt}" for each in report.decisions[:MOST_ECHOED]]
        self.say(
            Markup("<br>").join(said + report._screen_warnings),
            "warning" if report._screen_warnings else "",
        )

    def refresh(self) -> None:
        self.put("")


class ScreenContext:
    def __init__(self, campaign: Campaign) -> None:
        #: The campaign or branch being played, secrets and all.
        self.campaign = campaign
        #: Whose eyes the screen shows it through.
        self.viewer = read(campaign).viewer
        #: The screen's own message line, for a view that has none.
        self.message = Message()
        #: Set by the screen, which builds its views anew after a switch.
        self.on_switch: Callable[[], None] = lambda: None
        self.keeping = Keeping(lambda: self.viewer)
        #: True while a page is built that nobody has opened yet.
        self.is_ahead = False
        self._made: dict[Hashable, Any] = {}
        self._made_at = 0, ""
        self._waiting_charts: list[Callable[[], None]] | None = None

    @property
    def for_players(self) -> bool:
        return self.viewer.is_player

    @property
    def camp(self) -> Campaign:
        """What views show: the campaign, or the players' view of it. Read it at each refresh."""
        return self.seen_by(self.viewer, journal=False)

    @property
    def chronicled(self) -> Campaign:
        """As `camp`, which for the players lacks the journal, since that is slow to censor."""
        return self.seen_by(self.viewer)

    def seen_by(self, viewer: Viewer, journal: bool = True) -> Campaign:
        if viewer == read(self.campaign).viewer:
            return self.campaign
        make = partial(seen_by, self.campaign, viewer, journal)
        return self.made_once(("view", viewer, journal), make)

    def made_once(self, what: Hashable, make: Callable[[], T]) -> T:
        """Something slow to make, which is kept for as long as the campaign is unchanged."""
        now = read(self.campaign).store.revision, self.campaign.branch_name
        if now != self._made_at:
            self._made, self._made_at = {}, now
        if what not in self._made:
            self._made[what] = make()
        return cast(T, self._made[what])

    def switch(self, campaign: Campaign | None = None, viewer: Viewer | None = None) -> None:
        """Turn the whole screen to another branch, or to or from the players' view."""
        self.keeping.put_away()
        self.campaign = self.campaign if campaign is None else campaign
        self.viewer = viewer or self.viewer
        self.on_switch()

    @contextmanager
    def ahead(self, place: Place) -> Iterator[None]:
        """Build a page that may never be opened, and so must leave no mark on the campaign."""
        self.is_ahead = True
        try:
            with self.keeping.at(place), read(self.campaign).store.forgetting():
                yield
        finally:
            self.is_ahead = False

    @contextmanager
    def charts_last(self) -> Iterator[None]:
        """Hold charts back until the text has gone out, since a browser is slow to draw them."""
        if self._waiting_charts is not None:
            yield
            return
        waiting = self._waiting_charts = []
        try:
            yield
        finally:
            self._waiting_charts = None
        for draw in waiting:
            draw()

    def draw_chart(self, draw: Callable[[], None]) -> None:
        if self._waiting_charts is None:
            draw()
        else:
            self._waiting_charts.append(draw)

    def attempt(
        self,
        action: Callable[[], object],
        message: Message | None = None,
        echo: bool = False,
        form: Mapping[str, str] | None = None,
    ) -> bool:
        """Do something as one click, and show a refusal in the panel. `echo` shows its report too.

        `form` holds a form's labels by argument, for a refusal to use. A form is one step.
        """
        line = message or self.message
        line.put("")
        try:
            with one_click(self.campaign, one_step=form is not None):
                result = action()
        except Exception as error:
            # A control may have been closed by the very change that it made.
            (self.message if line.closed else line).say(explained(error, form), "error")
            return False
        if echo and isinstance(result, Report):
            (self.message if line.closed else line).echo(result)
        return True


def present(things: Mapping[str, str], key: str) -> str:
    """The name that a thing has now, from the id with which a control was drawn."""
    if key not in things:
        raise PolitikError("What that was for is gone, so nothing was done.")
    return things[key]


def explained(error: Exception, labels: Mapping[str, str] | None = None) -> str:
    if isinstance(error, PolitikError):
        return for_screen(voiced(error), labels)
    logging.getLogger("politik").error("A panel failed.", exc_info=error)
    return f"politik made a mistake ({type(error).__name__}: {error}). Your campaign is intact."

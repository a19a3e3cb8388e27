"""`pk.dashboard`, and the page from which a campaign is created or opened."""

import warnings
from collections.abc import Callable
from itertools import count
from pathlib import Path

import ipywidgets as widgets
from markupsafe import Markup

from politik.campaign.campaign import Campaign
from politik.campaign.examples import EXAMPLES, example
from politik.campaign.loading import load, recover
from politik.campaign.reading import read
from politik.core.errors import PolitikError, PolitikWarning, voiced
from politik.core.guards import guarded
from politik.core.voices import either, for_screen
from politik.files.exporters.destinations import safe_stem
from politik.storage.parsing import DamagedSave
from politik.widgets.dashboard.pages import Dashboard, Spot
from politik.widgets.dashboard.saved_list import CARD, SavedList
from politik.widgets.dashboard.setup import SUFFIX
from politik.widgets.kit import Board, Form, ScreenContext, View, cells, columns, fields, section
from politik.widgets.kit.presence import Presence
from politik.widgets.kit.press_guard import PressGuard
from politik.widgets.kit.screen import style_sheet


@guarded
def dashboard(campaign: Campaign | None = None) -> widgets.Widget:
    """Run a whole campaign without code. With none given, create or open one in this folder."""
    if campaign is None:
        return Launcher(Path.cwd())
    if not isinstance(campaign, Campaign):
        raise PolitikError(
            either(
                'dashboard takes a campaign, as in pk.dashboard(pk.load("ember.politik")). '
                "For one system, use pk.panel(court).",
                "Open a campaign first.",
            )
        )
    return Dashboard(campaign)


class Launcher(View):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.add_class("pk-launcher")
        self.folder = folder
        self._guard = PressGuard()
        self.screen: Dashboard | None = None
        #: What the open example held before it was played.
        self._untouched = b""
        self.show_choices()
        self.send_now()

    def put(self, *parts: widgets.Widget) -> None:
        self.replace(self._guard, *parts)

    def show_choices(self) -> None:
        self.screen, self._untouched = None, b""
        # Forms and boards want a context, though no campaign is open yet.
        context = self.context = ScreenContext(Campaign())
        create = Form(
            context,
            "Start a campaign",
            [fields.text("name", "Name", "The Ember Throne", wide=True)],
            {"Create": self._create},
            about=f"It is kept in {self.folder}, and saves itself at every step.",
        )
        saved = self._list = SavedList(
            context, self.folder, {"open": self._open, "recover": self._recover}
        ).add_class("pk-saved")
        examples = Board(context, _examples, {"try": self._try})
        page = View(
            style_sheet(),
            Presence(),
            context.message,
            columns(
                View(create, section("Open a campaign", saved)),
                section("Try an example", examples, about="Nothing is kept unless you save it."),
            ),
        )
        page.refresh()
        self.put(page.add_class("pk-screen"))
        saved.read_headlines()

    def _new_file(self, name: str) -> Path:
        if not name:
            raise PolitikError("Give the campaign a name first.")
        path = self.folder / (safe_stem(name) + SUFFIX)
        if path.exists():
            raise PolitikError(f"{path.name} is here already. Open it, or choose another name.")
        return path

    def _create(self, name: str) -> None:
        path = self._new_file(name)
        campaign = Campaign(name)
        campaign.save(path)
        self.show(campaign)

    def _try(self, name: str, _: object) -> None:
        campaign = example(name)
        self.show(campaign)
        self._untouched = read(campaign).store.content()

    def _open(self, file: str, _: object) -> None:
        self.open_file(self.folder / file)

    def open_file(self, file: Path, spot: Spot | None = None) -> None:
        try:
            self._show_with_warnings(lambda: load(file), spot)
        except DamagedSave:
            self._list.damaged.add(file.name)
            self._list.refresh()
            raise

    def _recover(self, file: str, _: object) -> None:
        old = self.folder / file
        names = (old.with_stem(f"{old.stem} (recovered {number})") for number in count(1))
        new = next(name for name in names if not name.exists())
        self._show_with_warnings(lambda: recover(old, new))

    def _show_with_warnings(
        self, opening: Callable[[], Campaign], spot: Spot | None = None
    ) -> None:
        # A warning in a widget's callback would go to a log that no GM reads.
        with warnings.catch_warnings(record=True, action="always", category=PolitikWarning) as said:
            campaign = opening()
        screen = self.show(campaign, spot)
        if ours := [
            for_screen(voiced(it.message)) for it in said if isinstance(it.message, PolitikWarning)
        ]:
            screen.context.message.say(" ".join(ours), "warning")

    def show(self, campaign: Campaign, spot: Spot | None = None) -> Dashboard:
        self.screen = Dashboard(campaign, self._close, spot)
        # The question has a place from the start, or the browser would draw the screen again.
        self._above = View().add_class("pk-screen").add_class("pk-above")
        self.put(self._above, self.screen)
        return self.screen

    def _close(self) -> None:
        if not self.screen:
            return
        campaign = self.screen.context.campaign
        if campaign.path or read(campaign).store.content() == self._untouched:
            self.show_choices()
        else:
            self._above.replace(self._question(campaign))

    def _question(self, campaign: Campaign) -> Form:
        def save(name: str) -> None:
            campaign.save(self._new_file(name.removesuffix(SUFFIX) or campaign.name))
            self.show_choices()

        return Form(
            ScreenContext(campaign),
            f"Save “{campaign.name}” before closing it?",
            [fields.text("name", "Save as", campaign.name, wide=True)],
            {
                "Save and close": save,
                "Close without saving": lambda name: self.show_choices(),
                "Keep playing": lambda name: self._above.replace(),
            },
            about="It is not saved, so all that you have played in it would be lost.",
        )


def _examples() -> Markup:
    return Markup("").join(
        CARD.format(
            title=each.about.removesuffix("."),
            beside="",
            line=each.teaches,
            small="",
            button=cells.press("try", name, f"Try {name}", "Try"),
        )
        for name, each in EXAMPLES.items()
    )

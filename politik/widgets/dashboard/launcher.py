"""`pk.dashboard`, and the page from which a campaign is created or opened."""

import warnings
from collections.abc import Callable
from datetime import datetime
from itertools import count
from pathlib import Path

import ipywidgets as widgets
from markupsafe import Markup

from politik.campaign.campaign import Campaign
from politik.campaign.examples import EXAMPLES, example
from politik.campaign.loading import load, recover
from politik.core.errors import PolitikError, PolitikWarning
from politik.display.html import table_html
from politik.files.exporters.destinations import safe_stem
from politik.storage.parsing import DamagedSave
from politik.widgets.dashboard.pages import Dashboard
from politik.widgets.dashboard.setup import SUFFIX
from politik.widgets.kit import Board, Form, ScreenContext, View, cells, columns, fields, section
from politik.widgets.kit.screen import style_sheet


def dashboard(campaign: Campaign | None = None) -> widgets.Widget:
    """Run a whole campaign without code. With none given, create or open one in this folder."""
    if campaign is None:
        return Launcher(Path.cwd())
    if not isinstance(campaign, Campaign):
        raise PolitikError(
            'dashboard takes a campaign, as in pk.dashboard(pk.load("ember.politik")). '
            "For one system, use pk.panel(court)."
        )
    return Dashboard(campaign)


class Launcher(View):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder
        self.show_choices()
        self.send_now()

    def show_choices(self) -> None:
        # Forms and boards want a context, though no campaign is open yet.
        context = ScreenContext(Campaign())
        create = Form(
            context,
            "Start a campaign",
            [fields.text("name", "Name", "The Ember Throne", wide=True)],
            {"Create": self._create},
            about=f"It is kept in {self.folder}, and saves itself at every step.",
        )
        self._damaged: set[str] = set()
        saved = self._list = Board(
            context, self._saved, {"open": self._open, "recover": self._recover}
        )
        examples = Board(context, _examples, {"try": lambda name, _: self._show(example(name))})
        page = View(
            style_sheet(),
            context.message,
            columns(
                View(create, section("Open a campaign", saved)),
                section("Try an example", examples, about="Nothing is kept unless you save it."),
            ),
        )
        page.refresh()
        self.replace(page.add_class("pk-screen"))

    def _saved(self) -> Markup:
        files = {file.name: file.stat().st_mtime for file in self.folder.glob(f"*{SUFFIX}")}
        rows = [
            {
                "file": name,
                "last played": f"{datetime.fromtimestamp(files[name]):%d %b %Y, %H:%M}",
                "": cells.press("recover", name, f"Recover {name}", "Recover")
                if name in self._damaged
                else cells.press("open", name, f"Open {name}", "Open"),
            }
            for name in sorted(files, key=lambda name: -files[name])
        ]
        return table_html(rows, "No campaign is saved in this folder yet.")

    def _create(self, name: str) -> None:
        if not name:
            raise PolitikError("Give the campaign a name first.")
        path = self.folder / (safe_stem(name) + SUFFIX)
        if path.exists():
            raise PolitikError(f"{path.name} is here already. Open it, or choose another name.")
        campaign = Campaign(name)
        campaign.save(path)
        self._show(campaign)

    def _open(self, file: str, _: object) -> None:
        try:
            self._show_with_warnings(lambda: load(self.folder / file))
        except DamagedSave as refusal:
            self._damaged.add(file)
            self._list.refresh()
            hint = "Press Recover to save all that is intact in it as a new campaign."
            raise PolitikError(f"{refusal.cause} {hint}") from None

    def _recover(self, file: str, _: object) -> None:
        old = self.folder / file
        names = (old.with_stem(f"{old.stem} (recovered {number})") for number in count(1))
        new = next(name for name in names if not name.exists())
        self._show_with_warnings(lambda: recover(old, new))

    def _show_with_warnings(self, opening: Callable[[], Campaign]) -> None:
        # A warning in a widget's callback would go to a log that no GM reads.
        with warnings.catch_warnings(record=True, action="always", category=PolitikWarning) as said:
            campaign = opening()
        screen = self._show(campaign)
        if ours := [str(each.message) for each in said if each.category is PolitikWarning]:
            screen.context.message.say(" ".join(ours), "warning")

    def _show(self, campaign: Campaign) -> Dashboard:
        screen = Dashboard(campaign, self.show_choices)
        self.replace(screen)
        return screen


def _examples() -> Markup:
    return table_html(
        {"example": name, "": each.about, " ": cells.press("try", name, f"Try {name}", "Try")}
        for name, each in EXAMPLES.items()
    )

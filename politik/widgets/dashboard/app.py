"""The page of `politik app`. Each has its own kernel, so what it shows is kept in its address."""

import time
from dataclasses import asdict
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

import ipywidgets as widgets
import traitlets
from markupsafe import Markup

from politik.campaign.campaign import Campaign
from politik.campaign.loading import load
from politik.campaign.reading import read
from politik.core.errors import PolitikError
from politik.storage.following import Follower
from politik.storage.records import DRAFT_SUFFIX, MAIN
from politik.widgets.dashboard.drafts import Drafts
from politik.widgets.dashboard.launcher import Launcher
from politik.widgets.dashboard.pages import Dashboard, Spot
from politik.widgets.kit import lazy, show


class Address(lazy.AnyWidget):
    _esm = Path(__file__).with_name("address.js").read_text(encoding="utf-8")
    query = traitlets.Unicode().tag(sync=True)


class AppPage(Launcher):
    def __init__(self, folder: Path, drafts: Path, query: str = "", file: str = "") -> None:
        """`file` is opened unless the address's `query` says what to show."""
        self._drafts = Drafts(drafts.resolve())
        self._address = Address(classes="pk-address")
        self._address.on_msg(lambda *_: self.follow())
        self._alarm = lazy.HTML(classes="pk-above")
        self._warn("")
        self._file: Path | None = None
        self._follower: Follower | None = None
        self._since = 0.0
        super().__init__(folder)
        asked = dict(parse_qsl(query, keep_blank_values=True))
        if name := asked.get("campaign", file):
            spot = Spot(asked.get("branch", MAIN), asked.get("view", ""), asked.get("tab", ""))
            if not self.context.attempt(lambda: self._reopen(name, spot)):
                # A reload tries again, as when the file is put back.
                self._address.query = urlencode({"campaign": name, **asdict(spot)})

    def _reopen(self, name: str, spot: Spot) -> None:
        is_draft = name.endswith(DRAFT_SUFFIX)
        file = self._drafts.folder / Path(name).name if is_draft else self.folder / name
        if is_draft and not file.exists():
            if not (saved := self._drafts.moved_to(file, 0)):
                raise PolitikError("The example that was open here was closed without saving.")
            file = saved
        self.open_file(file, spot)

    def put(self, *parts: widgets.Widget) -> None:
        super().put(self._address, self._alarm, *parts)

    def show_choices(self) -> None:
        if self._file:
            self._drafts.drop(self._file)
        self._file = self._follower = None
        self._warn("")
        self._address.query = "campaign="
        super().show_choices()

    def show(self, campaign: Campaign, spot: Spot | None = None) -> Dashboard:
        store = read(campaign).store
        if not store.file:
            self._drafts.keep(campaign)
        self._file, self._follower = None, Follower(store)
        screen = super().show(campaign, spot)
        screen.on_move = self._write_address
        store.listen(self._write_address)
        self._write_address()
        return screen

    def _track_file(self, screen: Dashboard) -> Path:
        kept_in = read(screen.context.campaign).store.file
        assert kept_in, "`show` gives every campaign a file."
        if kept_in.path != self._file:
            if self._file:
                self._drafts.note_move(self._file, kept_in.path)
            self._file, self._since = kept_in.path, time.time()
        return kept_in.path

    def _write_address(self) -> None:
        if self.screen:
            file = self._track_file(self.screen)
            name = file.name if file.parent in (self.folder, self._drafts.folder) else str(file)
            self._address.query = urlencode({"campaign": name, **asdict(self.screen.spot)})

    def follow(self) -> None:
        """Show what other pages have played, or say why that cannot be done."""
        if not (self.screen and self._file and self._follower):
            return
        try:
            if moved := self._drafts.moved_to(self._file, self._since):
                self.show(load(moved), self.screen.spot)
            self._follower.catch_up()
        except PolitikError as error:
            # A reload would end this kernel, which may hold the only copy of the GM's later play.
            remedy = (
                "Reload the page to see what is saved now."
                if self.screen.context.for_players
                else "Press Close and open it again, or save it from Set up: no play is lost."
            )
            self._warn(f"This page no longer follows the campaign. {error} {remedy}")
        else:
            self._warn("")

    def _warn(self, text: str) -> None:
        self._alarm.value = str(Markup('<div class="pk-alarm" role="alert">{}</div>').format(text))
        show(self._alarm, bool(text))

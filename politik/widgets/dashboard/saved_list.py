"""The campaigns in a folder, each with its name, its date and its headline."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from markupsafe import Markup

from politik.core.errors import PolitikError
from politik.display.brief import Brief
from politik.storage.parsing import store_in
from politik.storage.reading import TimelineReader
from politik.storage.save_file import HEADER_ROOM, Stamp, is_dated, stamp_of
from politik.storage.save_format import numbered_lines, read_header
from politik.widgets.dashboard.setup import SUFFIX
from politik.widgets.kit import Board, ScreenContext, cells
from politik.widgets.kit.board import Handler

#: In seconds. Between two files, the kernel has this long to hear a click.
PAUSE = 0.05
CARD = Markup(
    '<div class="pk-card"><div><b>{title}</b> {beside}<div>{line}</div>'
    '<div class="pk-soft">{small}</div></div>{button}</div>'
)


@dataclass(frozen=True, slots=True)
class Glance:
    date: str = ""
    headline: str = ""


#: What was read of each file, for as long as the file is unchanged.
_GLANCES: dict[tuple[Path, Stamp], Glance] = {}


class SavedList(Board):
    """Names show at once. A headline needs the whole file, so they follow one by one."""

    def __init__(
        self, context: ScreenContext, folder: Path, actions: Mapping[str, Handler]
    ) -> None:
        self._folder = folder
        self.damaged: set[str] = set()
        self._unread: list[tuple[Path, Stamp]] = []
        super().__init__(context, self._html, actions)

    def read_headlines(self) -> None:
        try:
            asyncio.get_running_loop().call_later(PAUSE, self._read_next)
        except RuntimeError:
            while self._unread:  # Outside a kernel, nobody waits to click.
                self._read_one()

    def _read_next(self) -> None:
        if self._unread and not self.closed:
            self._read_one()
            self.read_headlines()

    def _read_one(self) -> None:
        file, stamp = self._unread[0]
        _GLANCES[file, stamp] = _glance_at(file)
        self.redraw()

    def _html(self) -> Markup:
        files = {}
        for file in self._folder.glob(f"*{SUFFIX}"):
            with suppress(OSError):
                files[file] = file.stat()
        order = sorted(files, key=lambda it: (is_dated(it), -files[it].st_mtime))
        stamped = [(file, stamp_of(files[file])) for file in order]
        self._unread = [it for it in stamped if it not in _GLANCES and not is_dated(it[0])]
        cards = (
            self._card(file, _GLANCES.get((file, stamp), Glance()), files[file].st_mtime)
            for file, stamp in stamped
        )
        return Markup("").join(cards) or cells.soft("No campaign is saved in this folder yet.")

    def _card(self, file: Path, glance: Glance, modified: float) -> Markup:
        played = f"last played {datetime.fromtimestamp(modified):%d %b %Y, %H:%M}"
        verb = "Recover" if file.name in self.damaged else "Open"
        return CARD.format(
            title=_name_in(file),
            beside=cells.soft(glance.date),
            # The line is there from the start, so that no button moves under the pointer.
            line="An earlier copy." if is_dated(file) else glance.headline or "\N{NO-BREAK SPACE}",
            small=file.name if is_dated(file) else f"{file.name}, {played}",
            button=cells.press(verb.lower(), file.name, f"{verb} {file.name}", verb),
        )


def _name_in(file: Path) -> str:
    with suppress(OSError, PolitikError), file.open("rb") as opened:
        for _, line in numbered_lines(opened.readline(HEADER_ROOM)):
            if header := read_header(file, line):
                return header.name
    return file.stem


def _glance_at(file: Path) -> Glance:
    """Nothing is opened for play, and so nothing is written. Open says what is wrong, if any."""
    try:
        timeline = TimelineReader(store_in(file.read_bytes(), file)[0])
        return Glance(timeline.world.date(), Brief(timeline).headline or "Not begun yet.")
    except (OSError, PolitikError):
        return Glance(headline="This file cannot be read as it is.")

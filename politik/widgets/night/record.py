"""The page on which a night is recorded: notes, and beside them deeds, clocks and reveals."""

from hashlib import blake2b

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.contract import system_of
from politik.core.deeds import clocks_of
from politik.plots.clock_face import clock_face
from politik.widgets.deeds import DeedControl
from politik.widgets.kit import (
    Board,
    Picker,
    ScreenContext,
    View,
    When,
    columns,
    fields,
    present,
    section,
)
from politik.widgets.night.note_box import NoteBox
from politik.widgets.night.tonight import Tonight, render
from politik.widgets.secrets import SecretList


def record_page(context: ScreenContext, box: NoteBox) -> View:
    clocks = When(
        lambda: bool(clocks_of(read(context.campaign).world)),
        lambda: section("Clocks", ClockBoard(context)),
    )
    beside = View(section("The players…", DeedControl(context)), clocks, _reveals(context))
    return View(columns(View(box, Tonight(context)), beside))


def _reveals(context: ScreenContext) -> View:
    words = fields.text("words", "Find a secret", "a name, or any words", wide=True)
    secrets = SecretList(context, words=lambda: words.value).add_class("pk-reveals")
    return section("They found out…", Picker(context, words, secrets.refresh), secrets)


class ClockBoard(Board):
    """A click on a segment fills the clock that far."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context, self._html, {"fill": self._fill})

    def _clocks(self) -> dict[str, tuple[str, int, int]]:
        """By lasting id: the title, and how many of how many segments are filled."""
        world = read(self.context.campaign).world
        faces = {name: system_of(it).clock_faces(it.state) for name, it in world.systems.items()}
        return {
            _key(world.identity(f"{name}/clock", title)): (title, *faces[name][title])
            for title, name in clocks_of(world).items()
        }

    def _html(self) -> Markup:
        return render("clocks.html", clocks=self._clocks(), face=clock_face)

    def _fill(self, key: str, _: object) -> object:
        clock, _, segment = key.partition(":")
        clocks = self._clocks()
        title = present({each: it[0] for each, it in clocks.items()}, clock)
        # The last segment that is filled is emptied.
        return self.context.campaign.tick(title, int(segment) - clocks[clock][1] or -1)


def _key(identity: str) -> str:
    """An id may hold a GM's words, which a control's key should not."""
    return blake2b(identity.encode(), digest_size=6).hexdigest()

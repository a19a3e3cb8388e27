"""The parts of a preview that are not text: the guesses to correct, and the web."""

from collections.abc import Callable

from markupsafe import Markup
from plotly.graph_objects import Figure

from politik.core.names import counted
from politik.display.import_guesses import guesses_html
from politik.display.import_report import ImportReport
from politik.display.import_web import MOST_DRAWN, imported_scene
from politik.files.importers.guesses import Guesses
from politik.plots.web.graph import graph_figure
from politik.widgets.kit import Board, Chart, Html, ScreenContext, View, section, show

WIDTH, HEIGHT = 560, 420


class GuessBoard(View):
    def __init__(
        self, context: ScreenContext, guesses: Callable[[], Guesses], on_choice: Callable[[], None]
    ) -> None:
        #: What the GM has chosen for this source, and not yet imported.
        self.chosen: dict[str, str] = {}
        self._guesses, self._on_choice = guesses, on_choice
        self.board = Board(
            context, lambda: guesses_html(guesses(), controls=True), {"choose": self._choose}
        )
        super().__init__(section("How it was read", self.board))

    def refresh(self) -> None:
        self.board.refresh()
        show(self, bool(self._guesses().made))

    def _choose(self, key: str, answer: str) -> None:
        self.chosen[key] = answer
        self._on_choice()


class WebPreview(View):
    def __init__(self, context: ScreenContext) -> None:
        self.report: ImportReport | None = None
        self.chart, self._caption = Chart(context, self._figure, width=WIDTH), Html()
        super().__init__(self.chart, self._caption)

    def refresh(self) -> None:
        actors, ties, links = self.report._counts if self.report else (0, 0, 0)
        show(self, bool(ties or links))
        if ties or links:
            self.chart.refresh()
            caption = f"The best connected of {counted(actors, 'actor')}." * (actors > MOST_DRAWN)
            self._caption.put(Markup('<div class="pk-soft">{}</div>').format(caption))

    def _figure(self) -> Figure:
        if self.report is None:
            return Figure()
        scene = imported_scene(self.report._world, self.report._imported)
        return graph_figure(scene, width=self.chart.width, height=HEIGHT)

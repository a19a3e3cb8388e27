"""A plotly figure in a panel.

plotly's own FigureWidget sends 5 MB for each figure, forgets its data on a reload and ignores
its box's width, so this small widget takes its place.
"""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import anywidget
import plotly.graph_objects as go
import traitlets
from plotly.offline import get_plotlyjs

from politik.plots.theme import CONFIG, INK
from politik.widgets.kit.desk import Desk


class Chart(anywidget.AnyWidget):
    """Shows `draw()` at each refresh. A click on a point calls `on_click` with its customdata."""

    _esm = Path(__file__).with_name("figure_view.js").read_text(encoding="utf-8")
    figure = traitlets.Unicode().tag(sync=True)
    config = traitlets.Dict(CONFIG).tag(sync=True)
    ink = traitlets.Unicode(INK).tag(sync=True)

    def __init__(
        self,
        desk: Desk,
        draw: Callable[[], go.Figure],
        on_click: Callable[[Any], object] | None = None,
    ) -> None:
        super().__init__()
        self.desk = desk
        self._draw, self._on_click = draw, on_click
        self.on_msg(self._received)

    def refresh(self) -> None:
        self.figure = self._draw().to_json()

    def _received(self, _: object, content: Mapping[str, Any], __: object) -> None:
        if content["event"] == "library":
            self.send({"event": "library"}, [get_plotlyjs().encode()])
        elif content["event"] == "click" and (on_click := self._on_click):
            self.desk.attempt(lambda: on_click(content["data"]))

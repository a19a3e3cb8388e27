"""A plotly figure in a panel.

plotly's own FigureWidget sends 5 MB for each figure, forgets its data on a reload and ignores
its box's width, so this small widget takes its place.
"""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import plotly.graph_objects as go
import traitlets
from plotly.io.json import to_json_plotly
from plotly.offline import get_plotlyjs

from politik.plots.theme import CONFIG, INK
from politik.widgets.kit import lazy
from politik.widgets.kit.context import ScreenContext


class Chart(lazy.AnyWidget):
    """Shows `draw()` at each refresh. A click on a point calls `on_click` with its customdata.

    The points of a trace whose meta has `lines` can be dragged, and show their lines when pointed
    at. A drop calls `on_drop` with the customdata, x and y. With `on_join`, a drop on another point
    calls that with both customdata instead. A click beside them all calls `on_click` with None.
    """

    _esm = "".join(
        Path(__file__).with_name(name).read_text(encoding="utf-8")
        for name in ("figure_pointer.js", "figure_view.js")
    )
    figure = traitlets.Unicode().tag(sync=True)
    config = traitlets.Dict(CONFIG).tag(sync=True)
    ink = traitlets.Unicode(INK).tag(sync=True)
    joins = traitlets.Bool().tag(sync=True)
    #: The pixels for which the figure is laid out, or 0 for a figure that suits any.
    width = traitlets.Int().tag(sync=True)

    def __init__(
        self,
        context: ScreenContext,
        draw: Callable[[], go.Figure],
        on_click: Callable[[Any], object] | None = None,
        on_drop: Callable[[Any, float, float], object] | None = None,
        width: int = 0,
        on_join: Callable[[Any, Any], object] | None = None,
    ) -> None:
        """`width` is a first guess. In a box that it does not suit, the figure is drawn again."""
        super().__init__(width=width, joins=bool(on_join))
        self.context = context
        self._draw, self._on_click, self._on_drop = draw, on_click, on_drop
        self._on_join = on_join
        self.on_msg(self._received)

    def refresh(self) -> None:
        self.context.draw_chart(self._redraw)

    def _redraw(self) -> None:
        figure = self._draw()
        # Its own to_json first copies every point, which takes longer than drawing it did.
        self.figure = to_json_plotly({"data": figure._data, "layout": figure._layout})

    def _received(self, _: object, content: Mapping[str, Any], __: object) -> None:
        if content["event"] == "library":
            self.send({"event": "library"}, [get_plotlyjs().encode()])
        elif content["event"] == "click" and (on_click := self._on_click):
            self.context.attempt(lambda: on_click(content["data"]))
        elif content["event"] == "drop" and (on_drop := self._on_drop):
            before = self.figure
            self.context.attempt(lambda: on_drop(content["data"], content["x"], content["y"]))
            if self.figure == before:
                self.send({"event": "reset"})
        elif content["event"] == "join" and (on_join := self._on_join):
            self.context.attempt(lambda: on_join(content["data"], content["onto"]))
        elif content["event"] == "resize" and self.figure:
            with self.hold_sync():
                self.width = content["width"]
                self.context.attempt(self._redraw)

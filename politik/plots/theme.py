"""The look of every figure: colours that read on light and dark pages, and no upload button."""

import html
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import plotly.graph_objects as go

from politik.storage.guard import refuse_to_replace_save

#: Text in a bare figure. In a panel, the page's own text colour takes its place.
INK = "#7b828c"
GRID = "rgba(128,134,144,0.2)"
CLEAR = "rgba(0,0,0,0)"
#: Blue against orange tells friend from foe without full colour vision.
FRIEND = "#3b87d6"
FOE = "#dd6b20"
NEUTRAL = "#949ba5"
PALETTE = (
    "#3b87d6",
    "#dd6b20",
    "#1fa583",
    "#c4589f",
    "#c39b12",
    "#8670dd",
    "#3aaec9",
    "#d5484f",
    "#7f9c35",
    "#9b7a5e",
)
#: In characters. A legend beside a chart takes the width of its longest name from the chart.
LONGEST_IN_LEGEND = 22
DASHES = ("solid", "dash", "dot", "dashdot")
FONT = "system-ui, -apple-system, 'Segoe UI', Helvetica, Arial, sans-serif"

# No "responsive": with it, a figure in a JupyterLab cell has no height.
CONFIG = {"showSendToCloud": False, "displaylogo": False}

_AXIS = {"gridcolor": GRID, "linecolor": GRID, "zeroline": False, "automargin": True}
_TEMPLATE = {
    "layout": {
        "paper_bgcolor": CLEAR,
        "plot_bgcolor": CLEAR,
        "font": {"family": FONT, "size": 13, "color": INK},
        "colorway": PALETTE,
        "margin": {"l": 12, "r": 12, "t": 24, "b": 12},
        "title": {"x": 0, "xref": "paper", "font": {"size": 15}},
        "hovermode": "closest",
        "hoverlabel": {"align": "left", "font": {"family": FONT}},
        "modebar": {"bgcolor": CLEAR, "color": NEUTRAL, "activecolor": FRIEND},
        "xaxis": _AXIS,
        "yaxis": _AXIS,
    }
}


class Figure(go.Figure):
    """A plotly figure whose toolbar cannot send the campaign to Plotly's cloud."""

    def show(self, *args: Any, **options: Any) -> Any:
        """Display it. The arguments are plotly's."""
        return super().show(*args, **_configured(options))

    def to_html(self, *args: Any, **options: Any) -> Any:
        """The figure as HTML text. The arguments are plotly's."""
        return super().to_html(*args, **_configured(options))

    def write_html(self, *args: Any, **options: Any) -> Any:
        """Save it as a web page. The arguments are plotly's."""
        return self._guarded(super().write_html, *args, **_configured(options))

    def write_image(self, *args: Any, **options: Any) -> Any:
        """Save it as a picture. The arguments are plotly's."""
        return self._guarded(super().write_image, *args, **options)

    def write_json(self, *args: Any, **options: Any) -> Any:
        """Save it as JSON. The arguments are plotly's."""
        return self._guarded(super().write_json, *args, **options)

    @staticmethod
    def _guarded(write: Callable[..., Any], file: Any, *args: Any, **options: Any) -> Any:
        if isinstance(file, str | Path):
            refuse_to_replace_save(Path(file))
        return write(file, *args, **options)

    def _repr_mimebundle_(self, *args: Any, **options: Any) -> Any:
        return super()._repr_mimebundle_(*args, **_configured(options))

    def _ipython_display_(self) -> None:
        self.show()


def _configured(options: Mapping[str, Any]) -> dict[str, Any]:
    return {**options, "config": CONFIG | (options.get("config") or {})}


def figure(traces: Sequence[Mapping[str, Any]], **layout: Any) -> Figure:
    """A themed figure from plain dicts, nested as in plotly.js. Validation trebles its cost."""
    made = Figure(
        {"data": list(traces), "layout": {"template": _TEMPLATE, **layout}}, _validate=False
    )
    # A GM's own update_layout(title_text=...) needs validation to be understood.
    for part in (made, made.layout, *made.data):
        part._validate = True
    return made


def margin_for_legend(names: Iterable[str]) -> dict[str, int]:
    """Room for two titled axes and a legend. Left to find it, plotly draws everything twice."""
    return {"l": 72, "b": 56, "r": min(64 + 7 * max(map(len, names)), 200)}


def empty_figure(message: str, height: int = 200) -> Figure:
    note = {"text": label(message), "showarrow": False, "xref": "paper", "yref": "paper"}
    hidden = {"visible": False}
    return figure([], annotations=[note], xaxis=hidden, yaxis=hidden, height=height)


def label(text: object) -> str:
    """A GM's text, safe from plotly's HTML, its hover templates and its MathJax."""
    return html.escape(str(text), quote=False).replace("$", "&#36;").replace("%{", "%&#123;")


def shortened(text: str, longest: int = LONGEST_IN_LEGEND) -> str:
    return label(text if len(text) <= longest else f"{text[: longest - 1]}…")


def series_style(position: int) -> dict[str, str]:
    """A line's colour and dash, distinct for the first forty series."""
    lap, place = divmod(position, len(PALETTE))
    return {"color": PALETTE[place], "dash": DASHES[lap % len(DASHES)]}


def translucent(colour: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return f"rgba({red},{green},{blue},{opacity})"

"""Fan charts: the spread of each actor's futures."""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np

from politik.plots.panels import MOST_PANELS, Panel, panels_figure
from politik.plots.theme import FOE, FRIEND, Figure, label, translucent
from politik.whatif.results import Series

QUANTILES = (0.05, 0.25, 0.5, 0.75, 0.95)
#: Each band's name, its edges among the quantiles, and its opacity.
BANDS = (("nine futures in ten", 0, 4, 0.16), ("half of futures", 1, 3, 0.26))


def fan_figure(actors: Sequence[Sequence[Series]], names: Sequence[str] = ("",)) -> Figure:
    """Each actor has one series, or one for each of two named forecasts."""
    panels = []
    for each in actors[:MOST_PANELS]:
        first, watched = each[0], each[0].watched
        traces = [
            trace
            for series, colour, name in zip(each, (FRIEND, FOE), names, strict=False)
            for trace in _fan(series, colour, label(name))
        ]
        word = watched.system.turn_word
        panels.append(
            Panel(first.name, watched.name, word, first.metric.title, watched.turns, traces)
        )
    return panels_figure(panels, len(actors))


def _fan(series: Series, colour: str, name: str) -> list[dict[str, Any]]:
    # numpy warns of a turn on which the actor has no reading in any future.
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        levels = np.nanquantile(series.paths, QUANTILES, axis=0, method="inverted_cdf")
    levels = levels.astype(float).round(3)
    turns = [series.watched.first_turn + turn for turn in range(series.watched.turns + 1)]
    bands = [
        {
            "mode": "lines",
            "x": turns + turns[::-1],
            "y": [*levels[high].tolist(), *levels[low][::-1].tolist()],
            "fill": "toself",
            "fillcolor": translucent(colour, opacity * (0.7 if name else 1)),
            "line": {"width": 0},
            "name": band,
            "legendgroup": name or band,
            "showlegend": not name,
            "hoverinfo": "skip",
        }
        for band, low, high, opacity in BANDS
    ]
    median = {
        "mode": "lines",
        "x": turns,
        "y": levels[2].tolist(),
        "customdata": levels.T.tolist(),
        "line": {"color": colour, "width": 2},
        "name": name or "median",
        "legendgroup": name or "median",
        "hovertemplate": "median %{y}<br>half: %{customdata[1]} to %{customdata[3]}"
        "<br>nine in ten: %{customdata[0]} to %{customdata[4]}<extra></extra>",
    }
    return [*bands, median]

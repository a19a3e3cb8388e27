"""The chart of when clocks will fill."""

from typing import Any

from politik.core.world import World
from politik.plots.theme import (
    Figure,
    empty_figure,
    figure,
    label,
    margin_for_legend,
    series_style,
    shortened,
)
from .rules.odds import fill_chances
from .rules.state import City


def odds_figure(city: City, world: World, turns: int) -> Figure:
    running = {title: clock for title, clock in city.clocks.items() if clock.runs(world)}
    if not running:
        return empty_figure("A clock with a pace will be charted here.")
    traces: list[dict[str, Any]] = [
        {
            "type": "scatter",
            "mode": "lines+markers",
            "name": shortened(title),
            "x": list(range(turns + 1)),
            "y": [0, *map(float, fill_chances(city, clock, turns))],
            "line": {"width": 2, **series_style(position)},
            "marker": {"size": 5},
            "cliponaxis": False,
            "hovertemplate": label(title) + ": %{y:.0%} by turn %{x}<extra></extra>",
        }
        for position, (title, clock) in enumerate(running.items())
    ]
    return figure(
        traces,
        xaxis={
            "title": {"text": "Turns from now"},
            "showgrid": False,
            "dtick": max(1, turns // 6),
        },
        yaxis={
            "title": {"text": "Chance that it is full"},
            "tickformat": ".0%",
            "range": [0, 1.02],
        },
        height=340,
        margin=margin_for_legend(running),
        showlegend=True,
    )

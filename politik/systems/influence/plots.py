"""Each organization's way to the season's thresholds."""

from politik.core.world import World
from politik.plots.theme import (
    FRIEND,
    NEUTRAL,
    PALETTE,
    Figure,
    empty_figure,
    figure,
    label,
    shortened,
)
from .rules.state import City

_COLOURS = {"influence": FRIEND, "wealth": PALETTE[4]}


def with_thresholds(history: Figure, threshold: int) -> Figure:
    """A chart of points over time, with a line at each threshold."""
    line = {"color": NEUTRAL, "width": 1, "dash": "dash"}
    history.update_layout(
        shapes=[
            {"type": "line", "xref": "paper", "x0": 0, "x1": 1, "y0": at, "y1": at, "line": line}
            for at in (-threshold, threshold)
        ]
    )
    return history


def season_figure(city: City, world: World) -> Figure:
    active, threshold = city.active(), city.rules.threshold
    if not active:
        return empty_figure("The season's points will be charted here.")
    names = [label(f"{world.name_of(actor)} (d{each.influence})") for actor, each in active.items()]
    points = {
        track: [getattr(each, f"{track}_points") for each in active.values()] for track in _COLOURS
    }
    traces = [
        {
            "type": "bar",
            "orientation": "h",
            "name": f"{track.title()} points",
            "x": points[track],
            "y": names,
            "marker": {"color": colour},
            "text": [f"{each:+d}" if each else "" for each in points[track]],
            "textposition": "outside",
            "hovertemplate": "%{y}: %{x:+d} %{fullData.name}<extra></extra>",
        }
        for track, colour in _COLOURS.items()
    ]
    short = [f"{shortened(world.name_of(key))} (d{each.influence})" for key, each in active.items()]
    ticks = {"tickvals": names, "ticktext": short}
    reach = max(threshold, *(abs(each) for values in points.values() for each in values)) + 2
    lines = [
        {"type": "line", "x0": at, "x1": at, "yref": "paper", "y0": 0, "y1": 1}
        | {"line": {"color": NEUTRAL, "width": 1, "dash": "dash" if at else "solid"}}
        for at in (-threshold, 0, threshold)
    ]
    return figure(
        traces,
        shapes=lines,
        xaxis={
            "range": [-reach, reach],
            "tickvals": [-threshold, 0, threshold],
            "ticktext": [f"−{threshold}: the die falls", "0", f"+{threshold}: the die rises"],
        },
        yaxis={"autorange": "reversed", "type": "category", "showgrid": False} | ticks,
        legend={"orientation": "h", "y": 1, "yanchor": "bottom"},
        height=90 + 38 * len(active),
    )

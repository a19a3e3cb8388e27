"""A system's standings, turn by turn."""

from typing import Any

from politik.core.contract import system_of
from politik.core.names import match
from politik.plots.theme import (
    Figure,
    empty_figure,
    figure,
    label,
    margin_for_legend,
    series_style,
    shortened,
)
from politik.storage.reading import TimelineReader

#: More lines than this are a tangle, so the weakest wait in the legend until clicked.
MOST_LINES = 16


def history_figure(timeline: TimelineReader, name: str, metric: str | None = None) -> Figure:
    world = timeline.world
    instance = world.systems[name]
    system = system_of(instance)
    metrics = {each.name: each for each in system.metrics_of(instance.state)}
    shown = metrics[match("metric", metric or system.charted or next(iter(metrics)), metrics)]
    readings = timeline.readings(name)
    present = readings[-1].values.get(shown.name, {})
    minor = set(system.background(instance.state))
    actors = [actor for actor in present if actor not in minor]
    if not actors:
        return empty_figure(f"{shown.title} will be charted here.")
    strongest = set(sorted(actors, key=lambda actor: -present[actor])[:MOST_LINES])
    traces: list[dict[str, Any]] = []
    for position, actor in enumerate(actors):
        points = [
            (reading.turn, reading.values[shown.name][actor])
            for reading in readings
            if actor in reading.values.get(shown.name, {})
        ]
        traces.append(
            {
                "type": "scatter",
                "mode": "lines+markers" if len(readings) <= 30 else "lines",
                "name": shortened(world.name_of(actor)),
                "x": [turn for turn, _ in points],
                "y": [value for _, value in points],
                "line": {"width": 2, **series_style(position)},
                "marker": {"size": 5},
                "cliponaxis": False,
                "visible": True if actor in strongest else "legendonly",
                "hovertemplate": label(world.name_of(actor)) + ": %{y}<extra></extra>",
            }
        )
    turns: dict[str, Any] = {"title": {"text": system.turn_word.capitalize()}, "showgrid": False}
    if instance.turn < 12:
        turns |= {"dtick": 1, "range": [-0.2, max(instance.turn, 4) + 0.2]}
    values: dict[str, Any] = {"title": {"text": shown.title}, "rangemode": "tozero"}
    margin = margin_for_legend(map(world.name_of, actors))
    return figure(traces, xaxis=turns, yaxis=values, height=360, margin=margin, showlegend=True)

"""A grid of small charts, one for each actor."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

from politik.plots.theme import Figure, empty_figure, figure, shortened

MOST_PANELS = 24
PANELS_ACROSS = 4
PANEL_HEIGHT, GAP_HEIGHT, TOP, BOTTOM = 130, 58, 62, 48
GAP_WIDTH = 0.05
LONGEST_TITLE = 26


@dataclass(frozen=True, slots=True)
class Panel:
    title: str
    system: str
    turn_word: str
    metric: str
    #: How many turns it spans.
    turns: int
    traces: list[dict[str, Any]]


def panels_figure(panels: Sequence[Panel], total: int) -> Figure:
    """The legend names each kind of trace once. `total` counts the actors left out too."""
    if not panels:
        return empty_figure("There is no actor to chart.")
    across = min(PANELS_ACROSS, len(panels))
    tall = PANEL_HEIGHT if across > 2 else 2 * PANEL_HEIGHT
    height = ceil(len(panels) / across) * (tall + GAP_HEIGHT) - GAP_HEIGHT
    width = (1 + GAP_WIDTH) / across
    traces: list[dict[str, Any]] = []
    layout: dict[str, Any] = {"annotations": []}
    # Panels of one system share their scale, so that they can be compared by eye.
    scales: dict[str, str] = {}
    listed: set[str] = set()
    for index, panel in enumerate(panels):
        row, column = divmod(index, across)
        axis = str(index + 1) if index else ""
        top = 1 - row * (tall + GAP_HEIGHT) / height
        leader = scales.setdefault(panel.system, axis)
        layout[f"xaxis{axis}"] = {
            **_axis(panel.turn_word if index + across >= len(panels) else ""),
            "domain": [column * width, min(1, (column + 1) * width - GAP_WIDTH)],
            "anchor": f"y{axis}",
            "showgrid": False,
            "dtick": max(1, ceil(panel.turns / 6)),
        }
        layout[f"yaxis{axis}"] = {
            **_axis(panel.metric if column == 0 or leader == axis else ""),
            "domain": [max(0, top - tall / height), top],
            "anchor": f"x{axis}",
            "rangemode": "tozero",
            **({} if leader == axis else {"matches": f"y{leader}"}),
        }
        layout["annotations"].append(panel_heading(panel.title, axis, LONGEST_TITLE))
        place = {"xaxis": f"x{axis}", "yaxis": f"y{axis}"}
        for trace in panel.traces:
            listing = trace.get("showlegend", True) and trace["name"] not in listed
            listed.add(trace["name"])
            traces.append({"type": "scatter", **trace, **place, "showlegend": listing})
    if total > len(panels):
        text = f"The first {len(panels)} of {total} actors"
        layout["title"] = {"text": text, "x": 1, "font": {"size": 12}}
    return figure(
        traces,
        **layout,
        height=height + TOP + BOTTOM,
        margin={"l": 50, "r": 12, "t": TOP, "b": BOTTOM},
        legend={"orientation": "h", "x": 0, "y": 1 + 26 / height, "yanchor": "bottom"},
        showlegend=True,
        hovermode="x",
    )


def _axis(title: str) -> dict[str, Any]:
    text = title[:1].upper() + title[1:]
    return {"title": {"text": text, "font": {"size": 11}, "standoff": 4}, "tickfont": {"size": 11}}


def panel_heading(title: str, axis: str, longest: int = 70) -> dict[str, Any]:
    return {
        "text": f"<b>{shortened(title, longest)}</b>",
        "xref": f"x{axis} domain",
        "yref": f"y{axis} domain",
        "x": 0,
        "y": 1,
        "xanchor": "left",
        "yanchor": "bottom",
        "showarrow": False,
        "font": {"size": 12},
    }

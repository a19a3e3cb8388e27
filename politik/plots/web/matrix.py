"""The sentiment matrix: each row's feelings toward each column, ordered by bloc."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from politik.core.world import World
from politik.plots.theme import FOE, FRIEND, GRID, INK, NEUTRAL, Figure, figure, label, translucent
from politik.plots.web.graph import HOVER, USUAL_WIDTH, nothing_to_draw
from politik.plots.web.page import TOOLBAR, Trace, key_entry
from politik.plots.web.shading import bloc_colours
from politik.plots.web.strokes import CHANGED, SECRET, hover_text
from politik.storage.reading import TimelineReader
from politik.web.filters import Filter
from politik.web.scene import Scene, scene_of

#: The smallest cells, in pixels, that hold a number, and a sign or a name.
NUMBER_CELL, SIGN_CELL = 28, 7
LARGEST_CELL = 54
LONGEST_NAME = 22
SCALE = [
    [0, FOE],
    [0.495, translucent(FOE, 0.2)],
    [0.5, translucent(NEUTRAL, 0.3)],
    [0.505, translucent(FRIEND, 0.2)],
    [1, FRIEND],
]


def matrix_figure(source: TimelineReader | World, only: Filter | None = None) -> Figure:
    return draw_matrix(scene_of(source, only))


def matrix_order(scene: Scene) -> list[str]:
    in_blocs = [name for bloc in scene.blocs for name in bloc if name in scene.web.actors]
    return list(dict.fromkeys([*in_blocs, *scene.web.actors]))


def draw_matrix(scene: Scene, chosen: Sequence[str] = (), width: int = USUAL_WIDTH) -> Figure:
    """Rows and columns are numbered as in `matrix_order`. The `chosen` pair's cell is outlined."""
    names = matrix_order(scene)
    if not names:
        return nothing_to_draw(scene)
    index = {name: number for number, name in enumerate(names)}
    short = [
        name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…" for name in names
    ]
    gutter = 40 + (7 if len(names) < 30 else 5.5) * max(map(len, short))
    cell = min(LARGEST_CELL, (min(width, 900) - gutter - 30) / len(names))
    step = int(np.ceil(SIGN_CELL / cell)) + (cell < SIGN_CELL)
    axis = {
        "tickvals": list(range(0, len(names), step)),
        "ticktext": [label(name) for name in short[::step]],
        "tickfont": {"size": float(np.clip(cell * step * 0.9, 8, 12.5).round(1))},
        "ticks": "",
        "showgrid": False,
        "showline": False,
        "constrain": "domain",
        "title": {"font": {"size": 11}, "standoff": 6},
    }
    ends = [-0.6, len(names) - 0.4]
    outlines = [
        _box(index[c[0]], index[c[1]], 1, CHANGED) for c in scene.changes.ties if _has(index, c)
    ]
    pairs = [chosen] if len(chosen) == 2 else [p for p in scene.web.ties if set(p) <= set(chosen)]
    outlines += [_box(index[p[0]], index[p[1]], 1, INK) for p in pairs if _has(index, p)]
    columns = {
        "side": "top",
        "tickangle": -50 if cell >= 18 else -90,
        "range": ends,
        "title": _title("toward"),
    }
    rows = {"range": ends[::-1], "scaleanchor": "x", "title": _title("how this one feels")}
    return figure(
        [*_cells(scene, index, cell), *_marks(scene, index, cell)],
        xaxis=axis | columns,
        yaxis=axis | rows | {"constraintoward": "top"},
        shapes=[*_bloc_boxes(scene, index), *outlines],
        height=round(cell * len(names) + gutter * 0.8 + 46 + TOOLBAR),
        margin={"l": gutter, "t": gutter * 0.8 + TOOLBAR, "r": 30, "b": 46},
        showlegend=True,
        legend={"orientation": "h", "x": 0.5, "xanchor": "center", "y": 0, "yanchor": "top"}
        | {"font": {"size": 11}, "itemclick": False, "itemdoubleclick": False},
        hoverlabel=HOVER,
    )


def _title(text: str) -> dict[str, Any]:
    return {"text": text, "font": {"size": 11, "style": "italic"}, "standoff": 6}


def _has(index: dict[str, int], pair: Sequence[str]) -> bool:
    return pair[0] in index and pair[1] in index


def _cells(scene: Scene, index: dict[str, int], cell: float) -> list[Trace]:
    web, count = scene.web, len(index)
    values = np.full((count, count), np.nan, dtype=np.float32)
    for (source, target), ties in web.ties.items():
        values[index[source], index[target]] = ties[0].sentiment
    gap = 2 if cell >= NUMBER_CELL else 1 if cell >= SIGN_CELL else 0
    grid = {"type": "heatmap", "showscale": False, "xgap": gap, "ygap": gap}
    cells = {"name": "sentiment", "z": values, "zmin": -100, "zmax": 100, "colorscale": SCALE}
    if cell < SIGN_CELL:
        return [grid | cells | {"hoverinfo": "skip"}]
    hover = [
        [
            hover_text(web, (row, column))
            if (row, column) in web.ties
            else f"<b>{label(row)}"
            + ("</b>" if row == column else f" → {label(column)}</b><br>no tie")
            for column in index
        ]
        for row in index
    ]
    blank = {
        "z": np.eye(count, dtype=np.int8),
        "colorscale": [[0, translucent(NEUTRAL, 0.08)], [1, GRID]],
        "hoverinfo": "skip",
    }
    pairs = [[[row, column] for column in index] for row in index]
    return [
        grid | blank,
        grid | cells | {"hovertext": hover, "hoverinfo": "text", "customdata": pairs},
    ]


def _marks(scene: Scene, index: dict[str, int], cell: float) -> list[Trace]:
    """Numbers or signs, so that a cell reads without its colour."""
    web = scene.web
    feelings = [ties[0].sentiment for ties in web.ties.values()]
    at = {
        "type": "scatter",
        "x": [index[target] for _, target in web.ties],
        "y": [index[source] for source, _ in web.ties],
        "showlegend": False,
        "hoverinfo": "skip",
    }
    if cell < SIGN_CELL:
        marker = {
            "symbol": ["x" if each < 0 else "square" for each in feelings],
            "color": [FOE if each < 0 else FRIEND if each else NEUTRAL for each in feelings],
            "size": max(3, round(cell)),
        }
        hover = [hover_text(web, pair) for pair in web.ties]
        marks = at | {"mode": "markers", "marker": marker, "hovertext": hover, "hoverinfo": "text"}
        marks["customdata"] = [list(pair) for pair in web.ties]
    else:
        texts = [f"{each:+d}".replace("-", "−") if each else "0" for each in feelings]
        # Text with no colour of its own takes the page's, which is what a pale cell needs.
        texts = [
            f'<span style="color:white">{shown}</span>' if abs(each) >= 65 else shown
            for each, text in zip(feelings, texts, strict=True)
            for shown in [text if cell >= NUMBER_CELL else text[0]]
        ]
        # "+100" is about three times as wide as its font is tall.
        room = cell / 3.1 if cell >= NUMBER_CELL else cell + 1
        font = {"size": round(min(12, room), 1), "weight": 600}
        marks = at | {"mode": "text", "text": texts, "textfont": font}
    traces = [marks]
    for name, colour in [("Friendly (+)", FRIEND), ("Hostile (−)", FOE)]:
        traces.append(
            key_entry(name, name, marker={"symbol": "square", "size": 11, "color": colour})
        )
    if secret := [pair for pair, ties in web.ties.items() if ties[0].secret]:
        diamond = {"symbol": "diamond", "color": SECRET, "line": {"color": "white", "width": 0.7}}
        corners = {
            "x": [index[target] + 0.31 for _, target in secret],
            "y": [index[source] - 0.31 for source, _ in secret],
            "marker": diamond | {"size": round(np.clip(cell / 5, 3, 8))},
        }
        traces.append(at | corners | {"mode": "markers"})
        traces.append(key_entry("Secret", "Secret", marker=diamond | {"size": 10}))
    return traces


def _bloc_boxes(scene: Scene, index: dict[str, int]) -> list[dict[str, Any]]:
    boxes = []
    for bloc, colour in zip(scene.blocs, bloc_colours(scene.blocs), strict=True):
        rows = [index[name] for name in bloc if name in index]
        if len(rows) > 1:
            boxes.append(_box(rows[0], rows[0], len(rows), colour))
    return boxes


def _box(row: int, column: int, size: int, colour: str) -> dict[str, Any]:
    return {
        "type": "rect",
        "x0": column - 0.5,
        "x1": column - 0.5 + size,
        "y0": row - 0.5,
        "y1": row - 0.5 + size,
        "line": {"color": colour, "width": 2.5},
    }

"""The web's figure as plain SVG, so that the packet needs neither a script nor Chrome.

It traces the lines, markers and texts of the plotly figure, and so looks as it does on screen.
"""

import html
import math
import re
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from markupsafe import Markup

from politik.plots.web.graph import graph_figure
from politik.web.scene import Scene

Trace = Mapping[str, Any]
Point = tuple[float, float]

WIDTH = 860
LINE_HEIGHT = 1.25
#: Each symbol's corners, as (angle in degrees, distance in radii). Any other is a circle.
SYMBOLS: dict[str, list[tuple[int, float]]] = {
    "square": [(angle, 1.41) for angle in range(45, 360, 90)],
    "pentagon": [(angle - 90, 1) for angle in range(0, 360, 72)],
    "diamond": [(angle, 1.3) for angle in range(0, 360, 90)],
    "star": [(36 * n - 90, 0.55 if n % 2 else 1.4) for n in range(10)],
    "triangle-right": [(angle, 1.1) for angle in range(0, 360, 120)],
    "x-thin": [corner for angle in range(45, 360, 90) for corner in [(0, 0), (angle, 1.4)]],
}


def drawing(scene: Scene) -> Markup:
    figure = graph_figure(scene, width=WIDTH).to_dict()
    layout = figure["layout"]
    height = layout["height"] - layout["margin"]["b"] - layout["margin"]["t"]
    (left, right), (bottom, top) = layout["xaxis"]["range"], layout["yaxis"]["range"]
    across, up = WIDTH / (right - left), height / (top - bottom)
    shapes = [
        _tag(
            "image",
            href=it["source"],
            x=float(across * (it["x"] - it["sizex"] / 2 - left)),
            y=float(up * (top - it["y"] - it["sizey"] / 2)),
            width=float(across * it["sizex"]),
            height=float(up * it["sizey"]),
            opacity=it["opacity"],
        )
        for it in layout.get("images", ())
    ]
    key: list[Markup] = []
    for trace in figure["data"]:
        if trace.get("showlegend"):
            key.append(_key_entry(trace))
            continue
        points = [
            None if x is None else (across * (x - left), up * (top - y))
            for x, y in zip(trace["x"], trace["y"], strict=True)
        ]
        shapes += _shapes(trace, points)
    picture = _tag(
        "svg", Markup("\n").join(shapes), viewBox=f"0 0 {WIDTH} {height}", aria_label="The web"
    )
    return picture + _tag("figcaption", Markup(" ").join(key))


def _tag(name: str, content: Markup | str = "", **attributes: object) -> Markup:
    written = Markup("").join(
        Markup(' {}="{}"').format(key.replace("_", "-"), round(it, 2) if type(it) is float else it)
        for key, it in attributes.items()
        if it is not None
    )
    return Markup("<{0}{1}>{2}</{0}>").format(name, written, content)


def _key_entry(trace: Trace) -> Markup:
    points: list[Point | None] = [(0, 8), (24, 8)] if "lines" in trace["mode"] else [(16, 8)]
    sample = _tag("svg", Markup("").join(_shapes(trace, points)), viewBox="0 0 24 16")
    return _tag("span", sample + html.unescape(trace["name"]))


def _shapes(trace: Trace, points: list[Point | None]) -> Iterator[Markup]:
    if "lines" in trace["mode"]:
        yield _lines(trace, points)
    for number, point in enumerate(points):
        marker = _at(trace.get("marker", {}), number)
        if point and "markers" in trace["mode"] and marker.get("size"):
            yield _marker(marker, point, points[number - 1] or point)
    for number, point in enumerate(points if "text" in trace["mode"] else ()):
        if point and trace["text"][number]:
            styles = {part: trace.get(part, {}) for part in ("textfont", "marker", "textposition")}
            yield _text(trace["text"][number], point, _at(styles, number))


def _at(style: Any, number: int) -> Any:
    """One point's style. plotly takes a value for all points, or a list with one for each."""
    if isinstance(style, Mapping):
        return {name: _at(value, number) for name, value in style.items()}
    return style[number] if isinstance(style, list | tuple) else style


def _path(points: list[Point]) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _lines(trace: Trace, points: list[Point | None]) -> Markup:
    line = trace["line"]
    runs = (list(filter(None, run)) for drawn, run in groupby(points, key=bool) if drawn)
    dash = line.get("dash", "solid")
    return _tag(
        "path",
        d="".join(map(_path, runs)),
        fill=trace.get("fillcolor", "none"),
        stroke=line["color"],
        stroke_width=line.get("width", 2),
        stroke_dasharray=None if dash == "solid" else dash,
    )


def _marker(marker: Trace, point: Point, previous: Point) -> Markup:
    (x, y), radius, rim = point, marker["size"] / 2, marker.get("line", {})
    paint = {
        "fill": marker.get("color", "none"),
        "stroke": rim.get("color"),
        "stroke_width": rim.get("width"),
    }
    if marker.get("symbol") == "arrow":
        angle = math.degrees(math.atan2(y - previous[1], x - previous[0]))
        tip, length = -marker.get("standoff", 0), marker["size"] * 0.95
        head = [(tip, 0.0), (tip - length, length / 2.8), (tip - length, -length / 2.8)]
        turned = f"translate({x:.1f} {y:.1f}) rotate({angle:.0f})"
        return _tag("path", d=_path(head) + "Z", transform=turned, **paint)
    if corners := SYMBOLS.get(marker.get("symbol", "")):
        turns = [(math.radians(angle), radius * reach) for angle, reach in corners]
        outline = [(x + far * math.cos(angle), y + far * math.sin(angle)) for angle, far in turns]
        return _tag("path", d=_path(outline) + "Z", **paint)
    return _tag("circle", cx=x, cy=y, r=float(radius), **paint)


def _text(text: str, point: Point, styles: Trace) -> Markup:
    lines = [html.unescape(re.sub("<[^>]*>", "", line)) for line in text.split("<br>")]
    font, side = styles["textfont"], styles["textposition"] or ""
    across, down = ("right" in side) - ("left" in side), ("bottom" in side) - ("top" in side)
    reach, leading = styles["marker"].get("size", 0) / 1.6 + 1, font["size"] * LINE_HEIGHT
    x = point[0] + across * reach
    first = point[1] + down * (reach + leading * len(lines) / 2) - leading * (len(lines) - 1) / 2
    return Markup("").join(
        _tag(
            "text",
            line,
            x=x,
            y=first + number * leading + font["size"] * 0.35,
            text_anchor=("middle", "start", "end")[across],
            font_size=font["size"],
            font_style=font.get("style"),
            font_weight=font.get("weight"),
            fill=font.get("color"),
        )
        for number, line in enumerate(lines)
    )

"""A segmented progress clock, drawn in SVG.

It needs no style sheet, so it is the same in a cell, a panel and a file. Its lines take the
color of the text around it, and a printer keeps its fills, which it would not a background.
"""

from collections.abc import Mapping
from math import cos, sin, tau

from markupsafe import Markup

from politik.display.html import render

RUNNING, FULL, MARKED = "#3b87d6", "#dd6b20", "#c39b12"
RIM = 44


def clock_face(
    filled: int,
    segments: int,
    size: int = 48,
    marks: Mapping[int, str] | None = None,
    action: str = "",
    key: str = "",
) -> Markup:
    """A clock `size` pixels wide. `marks` puts a dot with a tooltip on segments, counted from 1.

    On a `Board`, a click on the third segment calls `action` with the key "`key`:3".
    """
    marks = marks or {}
    wedges = [
        {
            "number": number,
            "path": _wedge(number, segments),
            "mark": marks.get(number, ""),
            "dot": _point((number - 0.5) / segments, 0.74 * RIM),
        }
        for number in range(1, segments + 1)
    ]
    return render(
        "clock_face.html",
        filled=filled,
        wedges=wedges,
        size=size,
        color=FULL if filled >= segments else RUNNING,
        mark_color=MARKED,
        line=round(min(max(2, 110 / size), 40 / segments), 1),
        dot=round(min(4.5, 70 / segments), 1),
        action=action,
        key=key,
    )


def _point(turns: float, radius: float) -> tuple[str, str]:
    """Clockwise from the top."""
    return f"{50 + radius * sin(turns * tau):.1f}", f"{50 - radius * cos(turns * tau):.1f}"


def _wedge(number: int, segments: int) -> str:
    # Two arcs, since one cannot draw the whole circle of a clock with one segment.
    start, middle, end = (" ".join(_point((number - it) / segments, RIM)) for it in (1, 0.5, 0))
    arc = f"A{RIM} {RIM} 0 0 1"
    return f"M{'50 50L' if segments > 1 else ''}{start}{arc} {middle}{arc} {end}Z"

"""A segmented progress clock, drawn in SVG.

It needs no style sheet, so it is the same in a cell, a panel and a file. Its lines take the
color of the text around it, and a printer keeps its fills, which it would not a background.
"""

from collections.abc import Mapping
from math import cos, sin, tau

from markupsafe import Markup

RUNNING, FULL, MARKED = "#3b87d6", "#dd6b20", "#c39b12"
RIM = 44

_FACE = Markup(
    '<svg class="pk-face" viewBox="4 4 92 92" width="{size}" height="{size}" role="img" '
    'aria-label="{filled} of {segments}" style="flex: none; vertical-align: middle">{parts}</svg>'
)
_WEDGE = Markup(
    '<path d="{path}" fill="{color}" fill-opacity="{opacity}" stroke="currentColor" '
    'stroke-width="{line:.1f}" stroke-linejoin="round"{control}>{tip}</path>'
)
_CONTROL = Markup(' data-action="{}" data-key="{}:{}" cursor="pointer"')
_DOT = Markup('<circle cx="{}" cy="{}" r="{:.1f}" fill="{}" pointer-events="none"></circle>')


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
    parts = []
    for number in range(1, segments + 1):
        mark = (marks or {}).get(number, "")
        parts.append(
            _WEDGE.format(
                path=_wedge(number, segments),
                color=FULL if filled >= segments else RUNNING,
                opacity=1 if number <= filled else 0.06,
                line=min(max(2, 110 / size), 40 / segments),
                control=action and _CONTROL.format(action, key, number),
                tip=mark and Markup("<title>{}</title>").format(mark),
            )
        )
        if mark:
            x, y = _point((number - 0.5) / segments, 0.74 * RIM)
            color = "#fff" if number <= filled else MARKED
            parts.append(_DOT.format(x, y, min(4.5, 70 / segments), color))
    return _FACE.format(size=size, filled=filled, segments=segments, parts=Markup().join(parts))


def _point(turns: float, radius: float) -> tuple[str, str]:
    """Clockwise from the top."""
    return f"{50 + radius * sin(turns * tau):.1f}", f"{50 - radius * cos(turns * tau):.1f}"


def _wedge(number: int, segments: int) -> str:
    # Two arcs, since one cannot draw the whole circle of a clock with one segment.
    start, middle, end = (" ".join(_point((number - it) / segments, RIM)) for it in (1, 0.5, 0))
    arc = f"A{RIM} {RIM} 0 0 1"
    return f"M{'50 50L' if segments > 1 else ''}{start}{arc} {middle}{arc} {end}Z"

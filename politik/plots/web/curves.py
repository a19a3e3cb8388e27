"""Lines between actors: where they run, and their traces."""

from collections.abc import Iterable, Sequence

import numpy as np

from politik.plots.web.page import Page, Trace
from politik.web.layout import Array
from politik.web.web import Pair

#: Beyond this many lines, each has only three points.
MOST_SMOOTH = 500


def curves_between(page: Page, pairs: Sequence[Pair], bends: Sequence[int]) -> Array:
    """Points along each line, from rim to rim. A bent one goes to its own right, so that
    opposite ones never meet."""
    sources, targets = ([page.index[pair[end]] for pair in pairs] for end in (0, 1))
    starts, stops = page.pixels[sources], page.pixels[targets]
    along = stops - starts
    lengths = np.linalg.norm(along, axis=1) + 1e-9
    right = along[:, ::-1] * [1, -1] / lengths[:, None]
    depths = np.clip(lengths * 0.09, 6, 26) * bends
    if len(page.pixels) <= 100:
        depths = _clear_of_actors(page, starts, along, right, depths)
    # A portrait lies under the lines, so they stop short of it.
    first, last = (np.minimum(page.radii[ends] / lengths, 0.45) for ends in (sources, targets))
    steps = np.linspace(first, 1 - last, 9 if len(pairs) <= MOST_SMOOTH else 3).T[..., None]
    bulges = 4 * steps * (1 - steps) * (right * depths[:, None])[:, None]
    return np.asarray(starts[:, None] + steps * along[:, None] + bulges)


def _clear_of_actors(page: Page, starts: Array, along: Array, right: Array, bends: Array) -> Array:
    """Bend a line further if it would run under a third actor, and so seem to be theirs."""
    offsets = page.pixels[None] - starts[:, None]
    progress = (offsets @ along[:, :, None])[..., 0] / ((along**2).sum(axis=1)[:, None] + 1e-9)
    aside = (offsets @ right[:, :, None])[..., 0]
    between = (progress > 0.02) & (progress < 0.98)
    bent = bends > 0
    choices = np.array(
        [bends, bends + 14, np.where(bent, 5, -14), bends + 30, np.where(bent, bends + 44, -30)]
    )
    misses = np.abs(aside - 4 * progress * (1 - progress) * choices[:, :, None])
    grazes = (np.maximum(page.radii + 7 - misses, 0) * between).sum(axis=2)
    best = (grazes + np.arange(len(choices))[:, None]).argmin(axis=0)
    return np.asarray(choices[best, np.arange(len(bends))])


def from_the_middle(curve: Array) -> Array:
    """A line's points, the most central first. Its ends are left out, if it has others."""
    order = np.argsort(np.abs(np.arange(len(curve)) - (len(curve) - 1) / 2), kind="stable")
    return np.asarray(curve[order[: max(len(curve) - 2, 1)]])


def line_trace(page: Page, curves: Iterable[Array], group: str, line: Trace) -> Trace:
    gap = np.full((1, 2), np.nan)
    points = page.xy(np.concatenate([part for curve in curves for part in (curve, gap)]))
    style = line | {"shape": "spline", "simplify": False}
    return points | {"name": group, "mode": "lines", "line": style, "legendgroup": group}


def arrowheads(page: Page, curves: Array, group: str, colour: str, size: float) -> Trace:
    # An arrowhead points away from the point before it.
    marker = {
        "symbol": "arrow",
        "angleref": "previous",
        "color": colour,
        "size": [0, round(size, 1)] * len(curves),
        "standoff": 1,
        "line": {"width": 0},
        "opacity": 1,
    }
    return page.xy(curves[:, -2:]) | {"mode": "markers", "marker": marker, "legendgroup": group}

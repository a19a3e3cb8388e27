"""Blocs as tinted islands."""

from collections.abc import Iterator
from zlib import crc32

import numpy as np
from scipy.spatial import ConvexHull

from politik.analysis.layout import Array
from politik.analysis.scene import Scene
from politik.core.names import fold
from politik.plots.theme import translucent
from politik.plots.web.page import Page, Trace

#: None is the blue of friendship or the orange of enmity.
BLOC_COLOURS = (
    "#1fa583",
    "#c4589f",
    "#c9a227",
    "#7d78dc",
    "#35aac4",
    "#d65563",
    "#82a23a",
    "#a8805c",
)
LONER = "#8791a0"

_ANGLES = np.linspace(0, 2 * np.pi, 20, endpoint=False)
_CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])


def bloc_colours(blocs: list[list[str]]) -> list[str]:
    """A colour follows a member's name and not the bloc's rank, so it mostly survives a turn."""
    colours: list[str] = []
    free: list[str] = []
    groups = sum(len(bloc) > 1 for bloc in blocs)
    # The first four are the easiest to tell apart.
    palette = BLOC_COLOURS[: 4 if groups <= 4 else None]
    for bloc in blocs[:groups]:
        free = free or list(palette)
        wish = crc32(min(map(fold, bloc)).encode()) % len(palette)
        colours.append(next(each for each in palette[wish:] + palette[:wish] if each in free))
        free.remove(colours[-1])
    return colours + [LONER] * (len(blocs) - groups)


def shading(scene: Scene, page: Page) -> list[Trace]:
    outlines: dict[str, list[Array]] = {}
    for bloc, colour in zip(scene.blocs, bloc_colours(scene.blocs), strict=True):
        members = np.array([page.index[name] for name in bloc if name in page.index])
        if len(members) > 1:
            strangers = np.delete(page.pixels, members, axis=0)
            for outline in _islands(page, members, strangers):
                outlines.setdefault(colour, []).extend(
                    [outline, outline[:1], np.full((1, 2), np.nan)]
                )
    return [
        page.xy(np.concatenate(parts[:-1]))
        | {
            "name": "blocs",
            "mode": "lines",
            "fill": "toself",
            "fillcolor": translucent(colour, 0.12),
            "line": {"color": translucent(colour, 0.35), "width": 1, "simplify": False},
        }
        for colour, parts in outlines.items()
    ]


def _islands(page: Page, members: Array, strangers: Array) -> Iterator[Array]:
    """One outline round them all, or several if it would take in an outsider.

    Actors stay put when they change sides, so a bloc is not always in one place.
    """
    shore = float(np.clip(page.spacing * 0.3, 5, 22))
    centres = page.pixels[members]
    rims = (centres[:, None] + (page.radii[members] + shore)[:, None, None] * _CIRCLE).reshape(
        -1, 2
    )
    hull = ConvexHull(rims)
    depths = (strangers @ hull.equations[:, :2].T + hull.equations[:, 2]).max(axis=1)
    if len(members) == 1 or not (depths < -shore / 2).any():
        yield rims[hull.vertices]
        return
    spread = centres[:, np.ptp(centres, axis=0).argmax()]
    order = np.argsort(spread, kind="stable")
    sizes = np.arange(1, len(order))
    # Cut at a wide gap, and rather near the middle than at an end.
    cut = 1 + int((np.diff(spread[order]) * np.sqrt(sizes * sizes[::-1])).argmax())
    yield from _islands(page, members[order[:cut]], strangers)
    yield from _islands(page, members[order[cut:]], strangers)

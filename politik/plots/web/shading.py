"""Blocs as tinted islands."""

from collections.abc import Iterator
from zlib import crc32

import numpy as np
from scipy.ndimage import gaussian_filter1d

from politik.core.names import fold
from politik.plots.theme import translucent
from politik.plots.web.page import Page, Trace
from politik.web.layout import Array
from politik.web.scene import Scene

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
#: In steps of `_ANGLES`.
ROUNDING = 1.8

_ANGLES = np.linspace(0, 2 * np.pi, 60, endpoint=False)
_OUTWARD = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])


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
    shore = float(np.clip(page.spacing * 0.27, 6, 20))
    centres = page.pixels[members]
    middle = (centres.min(axis=0) + centres.max(axis=0)) / 2
    # How far the island reaches in each direction. Blurring that rounds its corners.
    needed = ((centres - middle) @ _OUTWARD.T + page.radii[members, None]).max(axis=0)
    reach = gaussian_filter1d(needed, ROUNDING, mode="wrap")
    reach += shore + (needed - reach).max() / 2
    depths = ((strangers - middle) @ _OUTWARD.T - reach).max(axis=1)
    if len(members) == 1 or not (depths < -shore).any():
        slope = (np.roll(reach, -1) - np.roll(reach, 1)) / (2 * np.sin(_ANGLES[1]))
        yield middle + reach[:, None] * _OUTWARD + slope[:, None] * _OUTWARD[:, ::-1] * [-1, 1]
        return
    spread = centres[:, np.ptp(centres, axis=0).argmax()]
    order = np.argsort(spread, kind="stable")
    sizes = np.arange(1, len(order))
    # Cut at a wide gap, and rather near the middle than at an end.
    cut = 1 + int((np.diff(spread[order]) * np.sqrt(sizes * sizes[::-1])).argmax())
    yield from _islands(page, members[order[:cut]], strangers)
    yield from _islands(page, members[order[cut:]], strangers)

"""Blocs as tinted islands."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from zlib import crc32

import numpy as np
from scipy.ndimage import gaussian_filter1d

from politik.core.names import fold
from politik.plots.theme import translucent
from politik.plots.web.page import Page, Trace
from politik.web.blocs import bloc_title
from politik.web.groups import camps_of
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
    for number, bloc in enumerate(blocs[:groups]):
        # The first four are the easiest to tell apart, so the largest blocs have them.
        palette = BLOC_COLOURS[4:] if number // 4 % 2 else BLOC_COLOURS[:4]
        free = free or list(palette)
        wish = crc32(min(map(fold, bloc)).encode()) % len(palette)
        colours.append(next(each for each in palette[wish:] + palette[:wish] if each in free))
        free.remove(colours[-1])
    return colours + [LONER] * (len(blocs) - groups)


@dataclass(frozen=True, slots=True)
class Island:
    """Some actors who sit together, or one alone."""

    names: list[str]
    middle: Array
    #: How far it reaches from its middle in each of the `_OUTWARD` directions.
    reach: Array
    title: str = ""
    #: None for an island that is not shaded.
    colour: str | None = None

    def depth(self, points: Array) -> Array:
        """How far inside it each point is. Outside is negative."""
        return np.asarray((self.reach - (points - self.middle) @ _OUTWARD.T).min(axis=1))

    @property
    def outline(self) -> Array:
        slope = (np.roll(self.reach, -1) - np.roll(self.reach, 1)) / (2 * np.sin(_ANGLES[1]))
        sideways = slope[:, None] * _OUTWARD[:, ::-1] * [-1, 1]
        return np.asarray(self.middle + self.reach[:, None] * _OUTWARD + sideways)


def island_of(page: Page, names: list[str], shore: float) -> Island:
    members = [page.index[name] for name in names]
    centres = page.pixels[members]
    middle = (centres.min(axis=0) + centres.max(axis=0)) / 2
    needed = ((centres - middle) @ _OUTWARD.T + page.radii[members, None]).max(axis=0)
    # Blurring the reach rounds its corners.
    reach = gaussian_filter1d(needed, ROUNDING, mode="wrap")
    return Island(names, middle, reach + shore + (needed - reach).max() / 2, names[0])


def islands_of(scene: Scene, page: Page) -> list[Island]:
    """Every actor is on one. Those of a bloc have its colour."""
    shore = float(np.clip(page.spacing * 0.27, 6, 20))
    looks = zip(scene.blocs, bloc_colours(scene.blocs), strict=True)
    islands = []
    for camp in camps_of(scene.cast, scene.blocs):
        bloc, colour = next(looks, ([], LONER))
        names = [name for name in camp if name in page.index]
        if len(names) > 1:
            strangers = np.delete(page.pixels, [page.index[name] for name in names], axis=0)
            for island in _parted(page, names, strangers, shore):
                title = bloc_title(bloc) if bloc and len(island.names) > 1 else island.title
                islands.append(replace(island, title=title, colour=colour if bloc[1:] else None))
    housed = {name for island in islands for name in island.names}
    return islands + [island_of(page, [name], 3) for name in page.index if name not in housed]


def shading(islands: list[Island], page: Page) -> list[Trace]:
    outlines: dict[str, list[Array]] = {}
    for island in islands:
        if island.colour:
            outlines.setdefault(island.colour, []).append(island.outline)
    return [
        area_trace(
            page, own, translucent(tint, 0.12), {"color": translucent(tint, 0.35), "width": 1}
        )
        | {"name": "blocs"}
        for tint, own in outlines.items()
    ]


def area_trace(page: Page, outlines: list[Array], fill: str, line: Trace) -> Trace:
    parts = [part for each in outlines for part in (each, each[:1], np.full((1, 2), np.nan))]
    area = {"mode": "lines", "fill": "toself", "fillcolor": fill}
    return page.xy(np.concatenate(parts[:-1])) | area | {"line": line | {"simplify": False}}


def _parted(page: Page, names: list[str], strangers: Array, shore: float) -> Iterator[Island]:
    """One island for them all, or several if it would take in an outsider.

    Actors stay put when they change sides, so a bloc is not always in one place.
    """
    island = island_of(page, names, shore)
    if len(names) == 1 or not (island.depth(strangers) > shore).any():
        yield island
        return
    centres = page.pixels[[page.index[name] for name in names]]
    spread = centres[:, np.ptp(centres, axis=0).argmax()]
    order = np.argsort(spread, kind="stable")
    sizes = np.arange(1, len(order))
    # Cut at a wide gap, and rather near the middle than at an end.
    cut = 1 + int((np.diff(spread[order]) * np.sqrt(sizes * sizes[::-1])).argmax())
    for part in (order[:cut], order[cut:]):
        yield from _parted(page, [names[number] for number in part], strangers, shore)

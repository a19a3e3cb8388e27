"""The page on which a web is drawn. Curves, shading and labels are worked out in its pixels."""

from math import ceil
from typing import Any

import numpy as np

from politik.web.layout import HEIGHT, WIDTH, Array
from politik.web.scene import Scene

Trace = dict[str, Any]

#: Pixels kept free around the layout for names.
SIDE, TOP = 72, 44
#: The longest key needs rows of this height, and of this length in all.
KEY_ROW, KEY_LENGTH = 20, 1280
#: plotly's toolbar has these pixels above the page to itself.
TOOLBAR = 24
#: As a power. A shape must be large enough to be told from a circle.
LEAST_SIZE = {"person": 0, "pc": 0.6, "group": 0.2, "place": 0.5}
#: A filtered web is magnified up to this many times.
MOST_ZOOM = 2.5


class Page:
    def __init__(self, scene: Scene, width: int, height: int | None) -> None:
        web = scene.web
        self.width = width = max(width, 4 * SIDE)
        self.height = height or _height_for(len(web.actors))
        #: The pixels below the page that the key has to itself.
        self.key = 14 + KEY_ROW * ceil(KEY_LENGTH / width)
        self.size = np.array([width, self.height - self.key - TOOLBAR])
        self.index = {name: number for number, name in enumerate(web.actors)}
        self.places = np.array([scene.places[name] for name in web.actors])
        low, high = self._frame(zoom=len(web.actors) < len(scene.cast.actors))
        margin = np.array([SIDE, TOP])
        self._scale = (self.size - 2 * margin) / (high - low)
        self._corner = low - margin / self._scale
        # An actor dragged into the margin must not shift all the others.
        inner = np.minimum(self._corner, self.places.min(axis=0) - 8 / self._scale)
        outer = np.maximum(high + margin / self._scale, self.places.max(axis=0) + 8 / self._scale)
        self._corner, self._scale = inner, self.size / (outer - inner)
        self.pixels = (self.places - self._corner) * self._scale
        #: About how many pixels part one actor from the next.
        self.spacing = float(np.sqrt(self.size.prod() / (len(web.actors) + 3))) * 0.62
        largest = float(np.interp(self.spacing, [18, 60, 100], [6.5, 13, 21]))
        powers = np.array([max(it.power, LEAST_SIZE[it.kind]) for it in web.actors.values()])
        self.radii = largest * (0.36 + 0.64 * powers)
        # A face needs room, and so does a group that stands for its members.
        large = [name in scene.portraits or bool(it.folded) for name, it in web.actors.items()]
        self.radii = np.where(large, largest * (1 + 0.3 * powers), self.radii)

    def _frame(self, zoom: bool) -> tuple[Array, Array]:
        whole = np.array([WIDTH, HEIGHT])
        if not zoom:
            return np.zeros(2), whole
        low, high = self.places.min(axis=0), self.places.max(axis=0)
        half = np.maximum(high - low, whole / MOST_ZOOM) / 2
        return (low + high) / 2 - half, (low + high) / 2 + half

    def xy(self, pixels: Array) -> Trace:
        """A trace's coordinates. NaN breaks a line."""
        x, y = (pixels.reshape(-1, 2) / self._scale + self._corner).round(4).T.tolist()
        return {"type": "scatter", "x": _with_gaps(x), "y": _with_gaps(y)}

    def box(self, number: int) -> Trace:
        """Where a picture goes that covers an actor."""
        (x, y), (width, height) = self.places[number].tolist(), 2 * self.radii[number] / self._scale
        return {"x": x, "y": y, "sizex": round(width, 4), "sizey": round(height, 4)}

    def axes(self) -> dict[str, Any]:
        ranges = np.column_stack([self._corner, self._corner + self.size / self._scale])
        x, y = ranges.round(4).tolist()
        return {"xaxis": {"visible": False, "range": x}, "yaxis": {"visible": False, "range": y}}


def _with_gaps(values: list[float]) -> list[float | None]:
    return [value if value == value else None for value in values]


def _height_for(actors: int) -> int:
    return 550 if actors <= 10 else 680 if actors <= 35 else 780 if actors <= 150 else 850


def key_entry(name: str, group: str, **style: Any) -> Trace:
    """A line of the key. Clicking it hides the traces of its group."""
    mode = "+".join(
        mode for part, mode in [("line", "lines"), ("marker", "markers")] if part in style
    )
    entry = {"name": name, "legendgroup": group, "showlegend": True, "mode": mode}
    return {"type": "scatter", "x": [None], "y": [None], **entry, **style}

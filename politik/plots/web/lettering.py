"""Placing names so that they can be read, and leaving them out where they cannot."""

import textwrap
from dataclasses import dataclass

import numpy as np

from politik.plots.theme import label
from politik.plots.web.page import Page
from politik.web.layout import Array

#: Up to this many actors, every name is written, however tight the fit.
ALL_NAMED = 80
MOST_NAMED = 60
#: Beyond that, so many of the foremost are still named even if it covers a lesser actor.
FOREMOST = 14
#: A rim of the page's own colour keeps lines from running through letters.
HALO = ", ".join(
    f"{x}px {y}px 1px var(--jp-layout-color0, white)"
    for x, y in [(1, 1), (-1, 1), (1, -1), (-1, -1), (2, 0), (-2, 0), (0, 2), (0, -2)]
)
#: plotly's name for each side of a point, best first.
SIDES = {
    "bottom center": (0, -1),
    "top center": (0, 1),
    "middle right": (1, 0),
    "middle left": (-1, 0),
    "bottom right": (1, -1),
    "bottom left": (-1, -1),
    "top right": (1, 1),
    "top left": (-1, 1),
}
_DIRECTIONS = np.array(list(SIDES.values()))
_AWKWARDNESS = np.array([0, 4, 8, 10, 40, 42, 44, 46])


@dataclass(frozen=True, slots=True)
class Caption:
    lines: list[str]
    font_size: float

    @classmethod
    def of(cls, text: str, font_size: float, columns: int) -> "Caption":
        lines = textwrap.wrap(text[: 2 * columns + 1], columns)
        if len(lines) > 2 or len(text) > 2 * columns + 1:
            lines = [*lines[:1], f"{' '.join(lines[1:])[: columns - 1].rstrip()}…"]
        return cls(lines, font_size)

    def rebroken(self) -> "Caption | None":
        """One line as two even ones, if it can be."""
        if len(self.lines) > 1:
            return None
        text = self.lines[0]
        gaps = [at for at, letter in enumerate(text) if letter == " "]
        at = min(gaps, key=lambda gap: abs(2 * gap - len(text)), default=0)
        return Caption([text[:at], text[at + 1 :]], self.font_size) if at else None

    @property
    def html(self) -> str:
        return "<br>".join(map(label, self.lines))

    @property
    def half(self) -> Array:
        """Half its width and height in pixels, as near as can be told without a browser."""
        widest = max(sum(map(_letter_width, line)) for line in self.lines)
        scale = self.font_size / 2
        return np.array([(widest + 0.3) * scale, 1.25 * len(self.lines) * scale])


def _letter_width(letter: str) -> float:
    if letter in " iljtfr.,'-":
        return 0.36
    return 1.0 if letter in "mwMW" or letter >= "\u2e80" else 0.7 if letter.isupper() else 0.61


@dataclass(frozen=True, slots=True)
class _Options:
    """Where a name could go: its centre on each side, and how awkward that would be."""

    caption: Caption
    centres: Array
    half: Array
    dislike: Array


class Lettering:
    """Keeps track of the boxes that actors and texts take up."""

    def __init__(self, page: Page, ink: Array) -> None:
        """`ink` is points along the lines, which a name would rather not cover."""
        self.page = page
        self.ink = ink
        self.centres = page.pixels.copy()
        self.halves = np.column_stack([page.radii, page.radii])

    def place_names(self, captions: dict[int, Caption]) -> dict[int, tuple[Caption, str]]:
        """How each actor's name is written, and on which side. The first have first choice."""
        everyone = len(captions) <= ALL_NAMED
        options: dict[int, _Options] = {}
        chosen: dict[int, int] = {}
        for actor, caption in list(captions.items())[: 4 * MOST_NAMED]:
            options[actor] = own = self._options(actor, caption)
            clashes = self._clashes(own.centres, own.half if everyone else own.half + 4)
            side = int((clashes * 4 + own.dislike).argmin())
            bearable = 450 if len(chosen) < FOREMOST else 110
            if everyone or (clashes[side] < bearable and len(chosen) < MOST_NAMED):
                chosen[actor] = side
                self._take(own.centres[side], own.half)
        # Those who chose early did not know what later names would need.
        for _ in range(3 if everyone else 0):
            for box, actor in enumerate(chosen, start=len(self.page.pixels)):
                self.centres[box] = -1e6
                options[actor], chosen[actor] = own, side = self._best(actor, options[actor])
                self.centres[box], self.halves[box] = own.centres[side], own.half
        return {actor: (options[actor].caption, list(SIDES)[it]) for actor, it in chosen.items()}

    def _options(self, actor: int, caption: Caption) -> _Options:
        half, reach = caption.half, self.page.radii[actor] / 0.8 + 1
        centres = self.page.pixels[actor] + _DIRECTIONS * (half + reach)
        dislike = _AWKWARDNESS + 4 * self._inked(centres, half) + self._doubt(actor, centres, half)
        return _Options(caption, centres, half, dislike)

    def _best(self, actor: int, own: _Options) -> tuple[_Options, int]:
        """A name that has no free side is broken in two, if that fits better."""
        clashes = self._clashes(own.centres, own.half)
        costs = 12 * clashes + own.dislike
        if clashes[costs.argmin()] and (caption := own.caption.rebroken()):
            other = self._options(actor, caption)
            other_costs = 12 * self._clashes(other.centres, other.half) + other.dislike
            if other_costs.min() < costs.min():
                own, costs = other, other_costs
        return own, int(costs.argmin())

    def place_if_free(self, caption: Caption, spots: Array) -> Array | None:
        """Of the spots where the caption covers no actor or text, the first with least ink."""
        free = np.flatnonzero(self._clashes(spots, caption.half + 2) == 0)
        if not free.size:
            return None
        best = free[(self._inked(spots[free], caption.half) + free / 2).argmin()]
        self._take(spots[best], caption.half)
        return np.asarray(spots[best])

    def place_mark(self, spots: Array, radius: float) -> Array:
        """The first of the spots where a mark covers nothing, or else where it covers least."""
        half = np.full(2, radius)
        best = spots[self._clashes(spots, half).argmin()]
        self._take(best, half)
        return np.asarray(best)

    def _take(self, centres: Array, halves: Array) -> None:
        self.centres = np.vstack([self.centres, centres])
        self.halves = np.vstack([self.halves, halves])

    def _clashes(self, centres: Array, half: Array) -> Array:
        """For each centre, the area of a box there that is covered or off the page."""
        overlap = half + self.halves - np.abs(centres[:, None] - self.centres)
        covered = np.clip(overlap, 0, 2 * np.minimum(half, self.halves)).prod(axis=2).sum(axis=1)
        outside = np.maximum(half - centres, 0) + np.maximum(centres + half - self.page.size, 0)
        return np.asarray(covered + 4 * outside @ half[::-1])

    def _doubt(self, actor: int, centres: Array, half: Array) -> Array:
        """For each centre, how much a name there would seem to be a neighbour's."""
        beyond = np.maximum(np.abs(centres[:, None] - self.page.pixels) - half, 0)
        gaps = np.linalg.norm(beyond, axis=2) - self.page.radii
        nearer = np.clip(gaps[:, [actor]] + 6 - gaps, 0, 12)
        return np.asarray(12 * (nearer.sum(axis=1) - nearer[:, actor]))

    def _inked(self, centres: Array, half: Array) -> Array:
        return np.asarray((np.abs(centres[:, None] - self.ink) < half + 2).all(axis=2).sum(axis=1))

"""Many ties between two camps, drawn as one band."""

from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

from politik.core.names import counted
from politik.plots.theme import label, translucent
from politik.plots.web.curves import from_the_middle, line_trace
from politik.plots.web.lettering import Caption, Lettering
from politik.plots.web.page import Page, Trace, key_entry
from politik.plots.web.shading import Island
from politik.plots.web.strokes import LOOKS, Stroke
from politik.web.layout import Array

#: A web of up to this many lines can be read line by line.
MOST_UNBANDED = 30
FEWEST_IN_A_BAND = 3
MOST_LISTED = 6
#: With more bands than this, only the larger ones have their number written.
MOST_COUNTED = 12
#: As shares of a band's length.
BENDS = (0, 0.12, -0.12, 0.25, -0.25, 0.4, -0.4)
_STEPS = np.linspace(0, 1, 33)[:, None]


@dataclass(frozen=True, slots=True)
class Band:
    ends: tuple[Island, Island]
    #: By sign. Each sign is a stripe of the band.
    stripes: dict[int, list[Stroke]]

    @property
    def strokes(self) -> list[Stroke]:
        return [stroke for stripe in self.stripes.values() for stroke in stripe]


def bands_of(strokes: list[Stroke], islands: list[Island]) -> list[Band]:
    """The largest first. A few ties against the grain stay lines, since they are the story."""
    island_of = {name: number for number, each in enumerate(islands) for name in each.names}
    between = defaultdict(list)
    for stroke in strokes:
        first, second = sorted((island_of[stroke.source], island_of[stroke.target]))
        if first != second:
            between[first, second, stroke.sign].append(stroke)
    stripes: dict[tuple[int, int], dict[int, list[Stroke]]] = defaultdict(dict)
    for (first, second, sign), own in sorted(between.items()):
        if len(own) >= FEWEST_IN_A_BAND:
            stripes[first, second][sign] = own
    bands = [Band((islands[a], islands[b]), own) for (a, b), own in stripes.items()]
    return sorted(bands, key=lambda band: -len(band.strokes))


class Bands:
    def __init__(self, page: Page, bands: list[Band], faded: bool) -> None:
        self.page, self.bands, self.faded = page, bands, faded
        self.curves: list[Array] = []
        for band in bands:
            self.curves.append(self._route(band))

    def _route(self, band: Band) -> Array:
        """From shore to shore, by the way that passes over the fewest actors."""
        first, second = band.ends
        along = second.middle - first.middle
        aside = along[::-1] * [1, -1]
        best, least = first.middle + _STEPS * along, np.inf
        # Many bands that all went round would be a tangle of their own.
        for bend in BENDS[: None if len(self.bands) <= MOST_COUNTED else 3]:
            curve = first.middle + _STEPS * along + 4 * _STEPS * (1 - _STEPS) * bend * aside
            afloat = np.flatnonzero((first.depth(curve) < 3) & (second.depth(curve) < 3))
            # Islands that touch are still joined by a stub.
            middle = np.abs(first.depth(curve) - second.depth(curve)).argmin()
            low, high = (afloat[0], afloat[-1]) if len(afloat) else (middle, middle)
            curve = curve[max(low - 1, 0) : high + 2]
            grazes = (cdist(curve, self.page.pixels) < self.page.radii + 16).any(axis=1).sum()
            astray = ((curve < 10) | (curve > self.page.size - 10)).sum()
            cost = grazes + 3 * astray + 10 * abs(bend)
            if cost < least:
                best, least = curve, cost
        return np.asarray(
            best[np.linspace(0, len(best) - 1, min(len(best), 9)).round().astype(int)]
        )

    def traces(self) -> list[Trace]:
        most = max((len(own) for band in self.bands for own in band.stripes.values()), default=0)
        widest = float(np.interp(len(self.bands), [6, 30], [20, 6]))
        opacity = 0.12 if self.faded else round(np.interp(len(self.bands), [6, 30], [0.6, 0.35]), 2)
        groups = defaultdict(list)
        for band, curve in zip(self.bands, self.curves, strict=True):
            sizes = np.array([len(own) for own in band.stripes.values()])
            widths = np.maximum(widest * (sizes / max(most, 16)) ** 0.7, widest / 5).round()
            along = np.gradient(curve, axis=0)
            aside = along[:, ::-1] * [1, -1] / (np.linalg.norm(along, axis=1)[:, None] + 1e-9)
            offsets = widths.cumsum() - widths / 2 - widths.sum() / 2
            for sign, width, offset in zip(band.stripes, widths.tolist(), offsets, strict=True):
                groups[sign, width].append(curve + offset * aside)
        traces = []
        for (sign, width), curves in sorted(groups.items()):
            name, colour, _ = LOOKS[sign]
            dash = "solid" if sign > 0 else "5px,2px"
            line = {"color": translucent(colour, opacity), "width": width, "dash": dash}
            traces.append(line_trace(self.page, curves, name, line) | {"name": "bands"})
        sample = {"color": translucent(LOOKS[0][1], 0.6), "width": 5}
        return [*traces, key_entry("Many ties", "Many ties", line=sample)] if traces else []

    def captions(self, lettering: Lettering) -> list[Trace]:
        """How many ties each band holds. Pointing at that lists the strongest."""
        spots, texts, colours = [], [], []
        for number, (band, curve) in enumerate(zip(self.bands, self.curves, strict=True)):
            caption = Caption([str(len(band.strokes)).center(3)], 13)
            along = from_the_middle(curve)
            written = number < MOST_COUNTED and not self.faded
            spot = lettering.place_if_free(caption, along) if written else None
            spots.append(along[0] if spot is None else spot)
            texts.append("" if spot is None else str(len(band.strokes)))
            colours.append(LOOKS[max(band.stripes, key=lambda s: len(band.stripes[s]))][1])
        trace = {
            "name": "band sizes",
            "mode": "markers+text",
            "marker": {"size": [20 * bool(it) for it in texts], "color": colours, "opacity": 1}
            | {"line": {"width": 0}},
            "text": texts,
            "textfont": {"size": 11, "weight": 700, "color": "white"},
            "hovertext": [_hover_text(band) for band in self.bands],
            "hoverinfo": "text",
            "legendgroup": "Many ties",
        }
        return [self.page.xy(np.array(spots)) | trace] if spots else []


def _hover_text(band: Band) -> str:
    strokes = sorted(band.strokes, key=lambda stroke: -abs(stroke.sentiment))
    signs = Counter(LOOKS[stroke.sign][0].lower() for stroke in strokes)
    lines = [
        ", ".join(counted(count, f"{word} tie") for word, count in signs.most_common()),
        *(stroke.text for stroke in strokes[:MOST_LISTED]),
        *[f"and {len(strokes) - MOST_LISTED} more"] * (len(strokes) > MOST_LISTED),
    ]
    heading = " and ".join(end.title for end in band.ends)
    return "<br>".join([f"<b>{label(heading)}</b>", *map(label, lines)])

"""Ties as lines: solid for friendship, dashed for enmity, and arrows where feelings differ."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from politik.plots.theme import FOE, FRIEND, NEUTRAL, label, translucent
from politik.plots.web.page import AT_REST, Page, Trace, key_entry
from politik.web.layout import Array
from politik.web.scene import Scene
from politik.web.web import Web, tie_text

SECRET = "#9b6fe0"
CHANGED = "#e8b923"
#: By sign: the name in the key, the colour and the dashes.
LOOKS = {
    1: ("Friendly", FRIEND, "solid"),
    -1: ("Hostile", FOE, "7px,4px"),
    0: ("Neutral", NEUTRAL, "2px,4px"),
}
#: Beyond this many lines, arrowheads are a blur unless an actor is chosen.
MOST_ARROWS = 500
LONGEST_HOVER = 90


@dataclass(frozen=True, slots=True)
class Stroke:
    source: str
    target: str
    sentiment: float
    #: One direction of a pair. Feelings that are the same both ways share one line.
    arrow: bool

    @property
    def sign(self) -> int:
        return (self.sentiment > 0) - (self.sentiment < 0)

    def directions(self, web: Web) -> list[tuple[str, str]]:
        both = [(self.source, self.target), (self.target, self.source)]
        return [pair for pair in both[: 1 if self.arrow else 2] if pair in web.ties]


def sentiment_strokes(web: Web) -> list[Stroke]:
    strokes = []
    for (source, target), (tie, *_) in web.ties.items():
        back = web.ties.get((target, source))
        mutual = back and (back[0].sentiment, back[0].secret) == (tie.sentiment, tie.secret)
        if not mutual or source < target:
            strokes.append(Stroke(source, target, tie.sentiment, arrow=not mutual))
    return strokes


def alliance_strokes(web: Web) -> list[Stroke]:
    return [Stroke(*pair, mean, arrow=False) for pair, mean in web.pairs().items() if mean]


class Lines:
    def __init__(self, scene: Scene, page: Page, strokes: list[Stroke], chosen: list[str]) -> None:
        self.scene, self.page, self.strokes = scene, page, strokes
        self.curves = _curves(page, [(each.source, each.target, each.arrow) for each in strokes])
        self.middles = self.curves[:, self.curves.shape[1] // 2]
        #: The ties that stand out: all, or one chosen actor's, or those among several.
        self.lit = [
            (each.source in chosen) + (each.target in chosen) >= min(len(chosen), 2)
            for each in strokes
        ]
        self.crowd = sum(self.lit)
        self.secret = [
            any(scene.web.ties[pair][0].secret for pair in stroke.directions(scene.web))
            for stroke in strokes
        ]

    def traces(self) -> list[Trace]:
        groups = defaultdict(list)
        # In a throng, the lines that cross the page would drown those between neighbours.
        lengths = np.linalg.norm(self.curves[:, -1] - self.curves[:, 0], axis=1)
        nears = (lengths < self.page.width / 4) | (self.crowd <= MOST_ARROWS)
        for number, (stroke, near) in enumerate(zip(self.strokes, nears.tolist(), strict=True)):
            strength = (abs(stroke.sentiment) > 33) + (abs(stroke.sentiment) > 66)
            groups[self.lit[number], near, strength, stroke.sign].append(number)
        lines, heads = [], []
        for (lit, near, strength, sign), numbers in sorted(groups.items()):
            name, colour, dash = LOOKS[sign]
            crowd = self.crowd if lit else len(self.strokes)
            width = (1.1, 1.8, 2.9)[strength] * np.interp(crowd, [25, 200, 3000], [1, 0.55, 0.3])
            opacity = np.interp(crowd, [25, 200, 3000], [0.9, 0.55, 0.32])
            opacity *= (1 if lit else 0.16) * (1 if near else 0.45)
            # Dashes leave a third of a line blank, so they get that much more ink.
            ink = min(1, float(opacity) * (1.2 if sign < 0 else 1))
            line = {"color": translucent(colour, round(ink, 2)), "width": round(width, 2)}
            lines.append(_line(self.page, self.curves[numbers], name, line | {"dash": dash}))
            arrows = [number for number in numbers if self.strokes[number].arrow]
            if arrows and lit and crowd <= MOST_ARROWS:
                heads.append(self._arrowheads(arrows, name, colour, 5.5 + 3.4 * width))
        return [*self._changes(), *lines, *heads, *self._secrets(), self._hover(), *self._key()]

    def _arrowheads(self, numbers: list[int], group: str, colour: str, size: float) -> Trace:
        page, curves = self.page, self.curves[numbers]
        gaps = page.radii[[page.index[self.strokes[number].target] for number in numbers]] + 2
        # An arrowhead points away from the point before it, here the last one clear of the actor.
        far = np.linalg.norm(curves - curves[:, -1:], axis=2) > (gaps + size / 2)[:, None]
        tails = curves[np.arange(len(curves)), np.maximum(far.sum(axis=1) - 1, 0)]
        marker = {
            "symbol": "arrow",
            "angleref": "previous",
            "color": colour,
            "size": [0, round(size, 1)] * len(numbers),
            "standoff": np.repeat(gaps, 2).round(1).tolist(),
            "line": {"width": 0},
            "opacity": 1,
        }
        points = page.xy(np.stack([tails, curves[:, -1]], axis=1))
        return points | AT_REST | {"mode": "markers", "marker": marker, "legendgroup": group}

    def _secrets(self) -> list[Trace]:
        numbers = [n for n, secret in enumerate(self.secret) if secret and self.lit[n]]
        size = round(np.interp(self.crowd, [25, 200, 3000], [10, 7, 3]))
        marker = {"symbol": "diamond", "size": size, "color": SECRET}
        points = self.page.xy(self.middles[numbers])
        trace = points | AT_REST | {"mode": "markers", "marker": marker, "legendgroup": "Secret"}
        return [trace] if numbers else []

    def _changes(self) -> list[Trace]:
        """A glow under each tie that the turn changed, and a cross on each that it ended."""
        changed, page = self.scene.changes.ties, self.page
        numbers = [
            number
            for number, each in enumerate(self.strokes)
            if (each.source, each.target) in changed
            or (not each.arrow and (each.target, each.source) in changed)
        ]
        ended = [
            (source, target, True)
            for (source, target), (_, after) in changed.items()
            if after is None and source in page.index and target in page.index
        ]
        traces = []
        if numbers:
            glow = {"color": translucent(CHANGED, 0.4), "width": 9 if self.crowd < 80 else 6}
            traces.append(_line(page, self.curves[numbers], "Changed", glow))
            traces.append(key_entry("Changed", "Changed", line=glow, legendrank=1010))
        if ended:
            curves = _curves(page, ended)
            faint = {"color": translucent(CHANGED, 0.75), "width": 1.2, "dash": "1px,3px"}
            cross = {"symbol": "x", "size": 9, "color": CHANGED}
            crosses = page.xy(curves[:, curves.shape[1] // 2])
            traces.append(_line(page, curves, "Ended", faint))
            traces.append(crosses | {"mode": "markers", "marker": cross, "legendgroup": "Ended"})
            traces.append(key_entry("Ended", "Ended", marker=cross, legendrank=1011))
        return traces

    def _hover(self) -> Trace:
        web = self.scene.web
        shown = [number for number, lit in enumerate(self.lit) if lit]
        texts = [
            "<br>".join(hover_text(web, pair) for pair in self.strokes[number].directions(web))
            for number in shown
        ]
        return self.page.xy(self.middles[shown]) | {
            "name": "ties",
            "mode": "none",
            "hovertext": texts,
            "hoverinfo": "text",
            "customdata": [[self.strokes[n].source, self.strokes[n].target] for n in shown],
        }

    def _key(self) -> list[Trace]:
        signs = {stroke.sign for stroke in self.strokes}
        key = [
            key_entry(name, name, line={"color": colour, "dash": dash, "width": 2.5})
            for sign, (name, colour, dash) in LOOKS.items()
            if sign in signs
        ]
        if any(stroke.arrow for stroke in self.strokes) and self.crowd <= MOST_ARROWS:
            marker = {"symbol": "triangle-right", "size": 10, "color": NEUTRAL}
            key.append(key_entry("One way", "One way", marker=marker))
        if any(self.secret) or any(node.secret for node in self.scene.web.actors.values()):
            marker = {"symbol": "diamond", "size": 10, "color": SECRET}
            key.append(key_entry("Secret", "Secret", marker=marker))
        return key


def hover_text(web: Web, pair: tuple[str, str]) -> str:
    heading = f"<b>{label(pair[0])} → {label(pair[1])}</b>"
    texts = [tie_text(tie) for tie in web.ties[pair]]
    half = LONGEST_HOVER // 2
    # The end says where the tie came from, so a long label is cut in the middle.
    cut = [t if len(t) <= LONGEST_HOVER else f"{t[:half]}…{t[-half:]}" for t in texts]
    return "<br>".join([heading, *map(label, cut)])


def _line(page: Page, curves: Array, group: str, line: Trace) -> Trace:
    gaps = np.full((len(curves), 1, 2), np.nan)
    points = page.xy(np.concatenate([curves, gaps], axis=1))
    style = line | {"shape": "spline", "simplify": False}
    return points | {"name": group, "mode": "lines", "line": style, "legendgroup": group}


def _curves(page: Page, ends: list[tuple[str, str, bool]]) -> Array:
    """Points along each line. An arrow bends to its own right, so opposite ones never meet."""
    starts = page.pixels[[page.index[source] for source, _, _ in ends]].reshape(-1, 2)
    stops = page.pixels[[page.index[target] for _, target, _ in ends]].reshape(-1, 2)
    along = stops - starts
    lengths = np.linalg.norm(along, axis=1) + 1e-9
    right = along[:, ::-1] * [1, -1] / lengths[:, None]
    bends = np.clip(lengths * 0.09, 6, 26) * [arrow for _, _, arrow in ends]
    if len(page.pixels) <= 100:
        bends = _clear_of_actors(page, starts, along, right, bends, ends)
    steps = np.linspace(0, 1, 9 if len(ends) <= MOST_ARROWS else 3)[None, :, None]
    bulges = 4 * steps * (1 - steps) * (right * bends[:, None])[:, None]
    return np.asarray(starts[:, None] + steps * along[:, None] + bulges)


def _clear_of_actors(
    page: Page,
    starts: Array,
    along: Array,
    right: Array,
    bends: Array,
    ends: list[tuple[str, str, bool]],
) -> Array:
    """Bend a line further if it would run under a third actor, and so seem to be theirs."""
    offsets = page.pixels[None] - starts[:, None]
    progress = (offsets @ along[:, :, None])[..., 0] / ((along**2).sum(axis=1)[:, None] + 1e-9)
    aside = (offsets @ right[:, :, None])[..., 0]
    between = (progress > 0.02) & (progress < 0.98)
    arrows = np.array([arrow for _, _, arrow in ends], dtype=bool)
    choices = np.array(
        [bends, bends + 14, np.where(arrows, 5, -14), bends + 30, np.where(arrows, bends + 44, -30)]
    )
    misses = np.abs(aside - 4 * progress * (1 - progress) * choices[:, :, None])
    grazes = (np.maximum(page.radii + 7 - misses, 0) * between).sum(axis=2)
    best = (grazes + np.arange(len(choices))[:, None]).argmin(axis=0)
    return np.asarray(choices[best, np.arange(len(bends))])

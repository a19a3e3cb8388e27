"""Ties as lines: solid for friendship, dashed for enmity, and arrows where feelings differ."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from politik.plots.theme import FOE, FRIEND, NEUTRAL, label, translucent
from politik.plots.web.curves import arrowheads, curves_between, line_trace
from politik.plots.web.page import Page, Trace, key_entry
from politik.web.groups import SUMMED
from politik.web.scene import Scene
from politik.web.web import Web, feeling_text, tie_text

SECRET = "#9b6fe0"
SECRET_MARK = {"symbol": "diamond", "size": 10, "color": SECRET}
CHANGED = "#e8b923"
#: By sign: the name in the key, the colour and the dashes.
LOOKS = {
    1: ("Friendly", FRIEND, "solid"),
    -1: ("Hostile", FOE, "7px,4px"),
    0: ("Neutral", NEUTRAL, "2px,4px"),
}
#: Beyond this many lines, arrowheads are a blur unless an actor is chosen.
MOST_ARROWS = 70
#: Beyond this many, the lines that cross the page would drown those between neighbours.
THRONG = 500
#: By strength.
WIDTHS = (1.1, 1.8, 2.9)
LONGEST_HOVER = 90
MOST_SUMMANDS = 9


@dataclass(frozen=True, slots=True)
class Stroke:
    source: str
    target: str
    sentiment: float
    #: One direction of a pair. Feelings that are the same both ways share one line.
    arrow: bool

    @property
    def pair(self) -> tuple[str, str]:
        return self.source, self.target

    @property
    def sign(self) -> int:
        return (self.sentiment > 0) - (self.sentiment < 0)

    @property
    def strength(self) -> int:
        return (abs(self.sentiment) > 33) + (abs(self.sentiment) > 66)

    @property
    def text(self) -> str:
        arrow = "→" if self.arrow else "↔"
        return f"{self.source} {arrow} {self.target}: {feeling_text(self.sentiment)}"

    def secret(self, web: Web) -> bool:
        return any(web.ties[pair][0].secret for pair in self.directions(web))

    def stands_out(self, chosen: list[str]) -> bool:
        """All do, or one chosen actor's, or those among several."""
        return (self.source in chosen) + (self.target in chosen) >= min(len(chosen), 2)

    def changed(self, scene: Scene) -> bool:
        ties = scene.changes.ties
        return any(pair in ties for pair in [self.pair, self.pair[::-1]][: 1 if self.arrow else 2])

    def directions(self, web: Web) -> list[tuple[str, str]]:
        both = [self.pair, self.pair[::-1]]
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
        self.curves = curves_between(
            page, [it.pair for it in strokes], [it.arrow for it in strokes]
        )
        #: Where each line has its mark and its hover text.
        self.middles = self.curves[:, self.curves.shape[1] // 2].copy()
        self.lit = [stroke.stands_out(chosen) for stroke in strokes]
        self.crowd = sum(self.lit)
        self.secret = [stroke.secret(scene.web) for stroke in strokes]

    def traces(self, island_of: dict[str, int], banded: int) -> list[Trace]:
        """With many ties `banded`, the lines are lighter, so that the bands lead the eye."""
        groups = defaultdict(list)
        whole = self.crowd + banded * all(self.lit)
        busy = whole > MOST_ARROWS or (banded > 0 and all(self.lit))
        lengths = np.linalg.norm(self.curves[:, -1] - self.curves[:, 0], axis=1)
        nears = (lengths < self.page.width / 4) | (self.crowd <= THRONG)
        for number, (stroke, near) in enumerate(zip(self.strokes, nears.tolist(), strict=True)):
            # In a crowd, the island already says that its people are friends.
            expected = stroke.sign > 0 and island_of[stroke.source] == island_of[stroke.target]
            telling = near and not (expected and busy)
            groups[self.lit[number], telling, stroke.strength, stroke.sign].append(number)
        lines, heads = [], []
        for (lit, telling, strength, sign), numbers in sorted(groups.items()):
            name, colour, dash = LOOKS[sign]
            crowd = whole if lit else len(self.strokes) + banded
            width = WIDTHS[strength] * np.interp(crowd, [25, 200, 3000], [1, 0.55, 0.3])
            opacity = np.interp(crowd, [25, 200, 3000], [0.9, 0.55, 0.32])
            opacity *= (1 if lit else 0.16) * (1 if telling else 0.5)
            # Dashes leave a third of a line blank, so they get that much more ink.
            ink = min(1, float(opacity) * (1.2 if sign < 0 else 1))
            line = {"color": translucent(colour, round(ink, 2)), "width": round(width, 2)}
            lines.append(line_trace(self.page, self.curves[numbers], name, line | {"dash": dash}))
            arrows = [number for number in numbers if self.strokes[number].arrow]
            if arrows and lit and self.crowd <= MOST_ARROWS:
                size, paint = 5.5 + 3 * width, translucent(colour, 1 if telling else 0.5)
                heads.append(arrowheads(self.page, self.curves[arrows], name, paint, size))
        return [*self._changes(), *lines, *heads, *self._secrets(), self._hover()]

    def _secrets(self) -> list[Trace]:
        numbers = [n for n, secret in enumerate(self.secret) if secret and self.lit[n]]
        size = round(np.interp(self.crowd, [25, 200, 3000], [10, 7, 3]))
        marker = SECRET_MARK | {"size": size}
        points = self.page.xy(self.middles[numbers])
        trace = points | {"mode": "markers", "marker": marker, "legendgroup": "Secret"}
        return [trace] if numbers else []

    def _changes(self) -> list[Trace]:
        """A glow under each tie that the turn changed, and a cross on each that it ended."""
        changed, page = self.scene.changes.ties, self.page
        numbers = [n for n, stroke in enumerate(self.strokes) if stroke.changed(self.scene)]
        ended = [
            (source, target)
            for (source, target), (_, after) in changed.items()
            if after is None and source in page.index and target in page.index
        ]
        traces = []
        if numbers:
            glow = {"color": translucent(CHANGED, 0.4), "width": 9 if self.crowd < 80 else 6}
            traces.append(line_trace(page, self.curves[numbers], "Changed", glow))
            traces.append(key_entry("Changed", "Changed", line=glow, legendrank=1010))
        if ended:
            curves = curves_between(page, ended, [1] * len(ended))
            faint = {"color": translucent(CHANGED, 0.75), "width": 1.2, "dash": "1px,3px"}
            cross = {"symbol": "x", "size": 9, "color": CHANGED}
            crosses = page.xy(curves[:, curves.shape[1] // 2])
            traces.append(line_trace(page, curves, "Ended", faint))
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

    def key(self, banded: list[Stroke]) -> list[Trace]:
        web, signs = self.scene.web, {stroke.sign for stroke in (*self.strokes, *banded)}
        key = [
            key_entry(name, name, line={"color": colour, "dash": dash, "width": 2.5})
            for sign, (name, colour, dash) in LOOKS.items()
            if sign in signs
        ]
        if any(stroke.arrow for stroke in self.strokes) and self.crowd <= MOST_ARROWS:
            marker = {"symbol": "triangle-right", "size": 10, "color": NEUTRAL}
            key.append(key_entry("One way", "One way", marker=marker))
        secrets = [it.secret for it in web.actors.values()]
        secrets += [link.secret for _, link in web.every_link()]
        if any(self.secret) or any(secrets):
            key.append(key_entry("Secret", "Secret", marker=SECRET_MARK))
        return key


def hover_text(web: Web, pair: tuple[str, str]) -> str:
    heading = f"<b>{label(pair[0])} → {label(pair[1])}</b>"
    first = web.ties[pair][0]
    texts = [tie_text(tie) for tie in web.ties[pair]]
    if first.origin == SUMMED:
        texts[0] = f"{feeling_text(first.sentiment)} in all, from:"
        texts[MOST_SUMMANDS:] = ["…"] * bool(texts[MOST_SUMMANDS:])
    half = LONGEST_HOVER // 2
    # The end says where the tie came from, so a long label is cut in the middle.
    cut = [t if len(t) <= LONGEST_HOVER else f"{t[:half]}…{t[-half:]}" for t in texts]
    return "<br>".join([heading, *map(label, cut)])

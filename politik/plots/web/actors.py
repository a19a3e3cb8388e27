"""Actors as dots: shaped by kind, sized by power, tinted by bloc, and named."""

from collections import defaultdict

import numpy as np

from politik.core.actors import Kind
from politik.core.names import counted
from politik.plots.theme import CLEAR, NEUTRAL, label, shortened, translucent
from politik.plots.web.lettering import HALO, Caption, Lettering
from politik.plots.web.page import Page, Trace, key_entry
from politik.plots.web.portraits import framed
from politik.plots.web.shading import LONER, bloc_colours
from politik.plots.web.strokes import CHANGED, SECRET, SECRET_MARK, Stroke
from politik.web.blocs import bloc_numbers, bloc_title
from politik.web.groups import camps_of, households_of
from politik.web.scene import Scene
from politik.web.web import Node

FADED = 0.3
#: By kind: the name in the key, and plotly's symbol.
KINDS: dict[Kind, tuple[str, str]] = {
    "person": ("Person", "circle"),
    "pc": ("Players", "star"),
    "group": ("Group", "square"),
    "place": ("Place", "pentagon"),
}
MOST_LISTED = 6


class Dots:
    """Making it places the names, which have first choice of the room."""

    def __init__(self, scene: Scene, page: Page, lettering: Lettering, chosen: list[str]) -> None:
        self.scene, self.page, self.chosen = scene, page, chosen
        web = scene.web
        self.nodes = list(web.actors.values())
        circle = set(chosen)
        if len(chosen) == 1:
            circle.update(name for pair in web.joined() if chosen[0] in pair for name in pair)
        self.lit = [not chosen or name in circle for name in web.actors]
        colours = dict(enumerate(bloc_colours(scene.blocs)))
        # A group that feels nothing itself has the colour of most of its members.
        seated = bloc_numbers(camps_of(scene.cast, scene.blocs))
        groups = {name: seated[name] for name in households_of(scene.cast)}
        bloc_of = groups | bloc_numbers(scene.blocs)
        self.tints = [colours.get(bloc_of.get(name, -1), LONER) for name in web.actors]
        self.names = lettering.place_names(_captions(scene, page, self.lit, chosen))

    def traces(self, pointing: Trace, banded: list[Stroke]) -> list[Trace]:
        scene, page, numbers = self.scene, self.page, range(len(self.nodes))
        texts = [self.names[n][0].html if n in self.names else "" for n in numbers]
        dots = page.xy(page.pixels) | {
            "name": "actors",
            "meta": pointing,
            "mode": "markers+text",
            "marker": self._marker(),
            "text": [
                text if shine or not text else f'<span style="opacity:0.4">{text}</span>'
                for text, shine in zip(texts, self.lit, strict=True)
            ],
            "textposition": [
                self.names[n][1] if n in self.names else "top center" for n in numbers
            ],
            "textfont": {"size": _font_size(page), "shadow": HALO, "weight": 500},
            "customdata": list(scene.web.actors),
            "hovertext": _hover_texts(scene, banded),
            "hoverinfo": "text",
            "cliponaxis": False,
        }
        return [*_rings(scene, page, self.chosen), dots, *_badges(scene, page), *self._key()]

    def _marker(self) -> Trace:
        looks = [self._look(node, tint) for node, tint in zip(self.nodes, self.tints, strict=True)]
        symbols, fills, rims = map(list, zip(*looks, strict=True))
        thin = min(1, self.page.spacing / 50)
        return {
            "size": (2 * self.page.radii).round(1).tolist(),
            "symbol": symbols,
            "color": fills,
            "opacity": [1 if each else FADED for each in self.lit],
            "line": {
                "color": rims,
                "width": [(2.5 if it == SECRET else 1.2) * thin for it in rims],
            },
        }

    def _look(self, node: Node, tint: str) -> tuple[str, str, str]:
        """Its symbol, fill and rim."""
        if node.name in self.scene.portraits:
            return "circle", CLEAR, CLEAR
        rim = SECRET if node.secret else "rgba(255,255,255,0.85)" if node.active else NEUTRAL
        return KINDS[_kind(node)][1], tint if node.active else translucent(NEUTRAL, 0.15), rim

    def portraits(self) -> list[Trace]:
        """They lie under the traces, so that zooming in never spreads one over a name."""
        return [
            self.page.box(number)
            | {
                "source": framed(address, node.kind, SECRET if node.secret else self.tints[number]),
                "opacity": 1 if self.lit[number] and node.active else FADED,
                "xref": "x",
                "yref": "y",
                "xanchor": "center",
                "yanchor": "middle",
                "layer": "below",
            }
            for number, node in enumerate(self.nodes)
            if (address := self.scene.portraits.get(node.name))
        ]

    def _key(self) -> list[Trace]:
        kinds = {_kind(node) for node in self.nodes}
        return [
            key_entry(name, name, marker={"symbol": symbol, "size": 9, "color": LONER})
            for kind, (name, symbol) in KINDS.items()
            if kind in kinds and kind != "person"
        ]


def _kind(node: Node) -> Kind:
    return "pc" if node.party else node.kind


def _font_size(page: Page) -> float:
    return round(float(np.interp(page.spacing, [55, 110], [11, 13])), 1)


def _captions(scene: Scene, page: Page, lit: list[bool], chosen: list[str]) -> dict[int, Caption]:
    """Each actor's name, those who matter most first."""
    nodes = list(scene.web.actors.values())
    leaders = {bloc[0] for bloc in scene.blocs if len(bloc) > 1}
    ranks = [
        (node.name in chosen, shine, _kind(node) != "person", node.name in leaders, node.power)
        for node, shine in zip(nodes, lit, strict=True)
    ]
    order = sorted(range(len(nodes)), key=ranks.__getitem__, reverse=True)
    columns = 20 if page.spacing > 80 else 14
    captions = {}
    for number in order:
        node = nodes[number]
        caption = Caption.of(node.name, _font_size(page), columns)
        if node.folded:
            caption.lines[-1] += f" +{len(node.folded)}"
        if change := scene.changes.power.get(node.name):
            caption.lines[-1] += (
                f" {'▲' if change[2] > change[1] else '▼'}{abs(change[2] - change[1]):g}"
            )
        captions[number] = caption
    return captions


def _hover_texts(scene: Scene, banded: list[Stroke]) -> list[str]:
    """A figure in a cell cannot open its bands, so each actor's part of them is listed."""
    web = scene.cast
    friends, foes = dict.fromkeys(web.actors, 0), dict.fromkeys(web.actors, 0)
    for pair, mean in web.pairs().items():
        for name in pair if mean else ():
            (friends if mean > 0 else foes)[name] += 1
    titles = {name: bloc_title(bloc) for bloc in scene.blocs if len(bloc) > 1 for name in bloc}
    facts = defaultdict(list)
    for (source, _), link in scene.web.every_link():
        member = f"{link.source} " * (link.source != source)
        facts[source].append(shortened(f"{member}{link.words} {link.target}", 60))
    feelings = defaultdict(list)
    for stroke in sorted(banded, key=lambda it: -abs(it.sentiment)):
        for name in stroke.pair:
            feelings[name].append(stroke)
    texts = []
    for name, node in scene.web.actors.items():
        marks = [
            "secret" * node.secret,
            node.fate or "out of play" * (not node.active),
            titles.get(name, ""),
        ]
        lines = [
            ", ".join(filter(None, marks)),
            *(f"{each.system}: {each.metric} {each.value:g}" for each in node.standings),
            f"with {counted(len(node.folded), 'member')} folded in"
            if node.folded
            else f"{counted(friends[name], 'friend')}, {counted(foes[name], 'foe')}"
            * (node.kind != "place"),
        ]
        written = [*map(label, filter(None, lines)), *facts[name][:MOST_LISTED]]
        written += [shortened(stroke.text, 90) for stroke in feelings[name][:MOST_LISTED]]
        written += ["…"] * bool(feelings[name][MOST_LISTED:] or facts[name][MOST_LISTED:])
        texts.append("<br>".join([f"<b>{label(name)}</b>", *written]))
    return texts


def _rings(scene: Scene, page: Page, chosen: list[str]) -> list[Trace]:
    changes = scene.changes
    rings = [
        ([*changes.arrived, *changes.left], translucent(CHANGED, 0.45), CLEAR),
        (chosen, translucent(NEUTRAL, 0.2), NEUTRAL),
    ]
    traces = []
    for names, fill, rim in rings:
        if numbers := [page.index[name] for name in names if name in page.index]:
            sizes = (2.5 * page.radii[numbers] + 4).round(1).tolist()
            marker = {
                "size": sizes,
                "color": fill,
                "opacity": 1,
                "line": {"color": rim, "width": 1.5},
            }
            traces.append(page.xy(page.pixels[numbers]) | {"mode": "markers", "marker": marker})
    return traces


def _badges(scene: Scene, page: Page) -> list[Trace]:
    actors = scene.web.actors
    traces = []
    if pinned := [page.index[name] for name in actors if name in scene.pinned]:
        head = {"size": 5, "color": "white", "line": {"color": "rgba(0,0,0,0.5)", "width": 1}}
        pins = page.xy(page.pixels[pinned])
        traces.append(pins | {"name": "pins", "mode": "markers", "marker": head})
    star = {"symbol": "star", "size": 9, "color": CHANGED, "line": {"color": "white", "width": 0.5}}
    diamond = SECRET_MARK | {"size": 8, "line": {"color": "white", "width": 1}}
    faces = [
        name for name, node in actors.items() if _kind(node) == "pc" and name in scene.portraits
    ]
    secret = [name for name, node in actors.items() if node.secret]
    for names, corner, badge in [(faces, -0.8, star), (secret, 0.8, diamond)]:
        if numbers := [page.index[name] for name in names]:
            spots = page.pixels[numbers] + page.radii[numbers, None] * [corner, 0.8]
            traces.append(page.xy(spots) | {"mode": "markers", "marker": badge | {"opacity": 1}})
    if fallen := [page.index[name] for name, node in actors.items() if not node.active]:
        cross = {"symbol": "x-thin", "size": 6, "line": {"color": NEUTRAL, "width": 1.5}}
        crosses = page.xy(page.pixels[fallen])
        traces.append(crosses | {"mode": "markers", "marker": cross, "legendgroup": "Out"})
        traces.append(key_entry("Out of play", "Out", marker=cross))
    return traces

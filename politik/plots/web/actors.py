"""Actors as dots: sized by power, tinted by bloc, and named."""

import numpy as np

from politik.core.names import counted
from politik.plots.theme import CLEAR, NEUTRAL, label, translucent
from politik.plots.web.lettering import HALO, Caption, Lettering
from politik.plots.web.page import Page, Trace, key_entry
from politik.plots.web.shading import LONER, bloc_colours
from politik.plots.web.strokes import CHANGED, SECRET
from politik.web.blocs import bloc_numbers, bloc_title
from politik.web.scene import Scene

FADED = 0.3


def actor_traces(scene: Scene, page: Page, lettering: Lettering, chosen: list[str]) -> list[Trace]:
    web = scene.web
    nodes = list(web.actors.values())
    circle = set(chosen)
    if len(chosen) == 1:
        circle.update(name for pair in web.ties if chosen[0] in pair for name in pair)
    lit = [not chosen or node.name in circle for node in nodes]
    colours, bloc_of = bloc_colours(scene.blocs), bloc_numbers(scene.blocs)
    tints = [colours[bloc_of[node.name]] if node.name in bloc_of else LONER for node in nodes]
    captions = _captions(scene, page, lit, chosen)
    sides = lettering.place_names(captions)
    marker = {
        "size": (2 * page.radii).round(1).tolist(),
        "symbol": ["star" if n.party else "diamond" if n.secret else "circle" for n in nodes],
        "color": [
            tint if node.active else translucent(NEUTRAL, 0.15)
            for node, tint in zip(nodes, tints, strict=True)
        ],
        "opacity": [1 if each else FADED for each in lit],
        "line": {
            "color": [
                SECRET if node.secret else "rgba(255,255,255,0.85)" if node.active else NEUTRAL
                for node in nodes
            ],
            "width": [(2.5 if node.secret else 1.2) * min(1, page.spacing / 50) for node in nodes],
        },
    }
    texts = [captions[number].html if number in sides else "" for number in range(len(nodes))]
    dots = page.xy(page.pixels) | {
        "name": "actors",
        # The widget lets the points of a trace with this mark be dragged.
        "meta": "draggable",
        "mode": "markers+text",
        "marker": marker,
        "text": [
            text if shine or not text else f'<span style="opacity:0.4">{text}</span>'
            for text, shine in zip(texts, lit, strict=True)
        ],
        "textposition": [sides.get(number, "top center") for number in range(len(nodes))],
        "textfont": {"size": _font_size(page), "shadow": HALO, "weight": 500},
        "customdata": list(web.actors),
        "hovertext": _hover_texts(scene),
        "hoverinfo": "text",
        "cliponaxis": False,
    }
    return [*_rings(scene, page, chosen), dots, *_badges(scene, page)]


def _font_size(page: Page) -> float:
    return round(float(np.interp(page.spacing, [55, 110], [11, 13])), 1)


def _captions(scene: Scene, page: Page, lit: list[bool], chosen: list[str]) -> dict[int, Caption]:
    """Each actor's name, those who matter most first."""
    nodes = list(scene.web.actors.values())
    leaders = {bloc[0] for bloc in scene.blocs if len(bloc) > 1}
    ranks = [
        (node.name in chosen, shine, node.party, node.name in leaders, node.power)
        for node, shine in zip(nodes, lit, strict=True)
    ]
    order = sorted(range(len(nodes)), key=ranks.__getitem__, reverse=True)
    columns = 20 if page.spacing > 80 else 14
    captions = {}
    for number in order:
        node = nodes[number]
        caption = Caption.of(node.name, _font_size(page), columns)
        if change := scene.changes.power.get(node.name):
            caption.lines[-1] += (
                f" {'▲' if change[2] > change[1] else '▼'}{abs(change[2] - change[1]):g}"
            )
        captions[number] = caption
    return captions


def _hover_texts(scene: Scene) -> list[str]:
    web = scene.cast
    friends, foes = dict.fromkeys(web.actors, 0), dict.fromkeys(web.actors, 0)
    for pair, mean in web.pairs().items():
        for name in pair if mean else ():
            (friends if mean > 0 else foes)[name] += 1
    titles = {name: bloc_title(bloc) for bloc in scene.blocs if len(bloc) > 1 for name in bloc}
    texts = []
    for name, node in scene.web.actors.items():
        marks = ["secret" * node.secret, "out of play" * (not node.active), titles.get(name, "")]
        lines = [
            ", ".join(filter(None, marks)),
            *(f"{each.system}: {each.metric} {each.value:g}" for each in node.standings),
            f"{counted(friends[name], 'friend')}, {counted(foes[name], 'foe')}",
        ]
        texts.append("<br>".join([f"<b>{label(name)}</b>", *map(label, filter(None, lines))]))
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
            sizes = (2.2 * page.radii[numbers] + 11).round(1).tolist()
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
    if fallen := [page.index[name] for name, node in actors.items() if not node.active]:
        cross = {"symbol": "x-thin", "size": 6, "line": {"color": NEUTRAL, "width": 1.5}}
        crosses = page.xy(page.pixels[fallen])
        traces.append(crosses | {"mode": "markers", "marker": cross, "legendgroup": "Out"})
        traces.append(key_entry("Out of play", "Out", marker=cross))
    return traces

"""The sentiment and alliance graphs, put together from shading, lines, dots and names."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from politik.core.ties import BY_GM, SENTIMENT_WORDS
from politik.core.world import World
from politik.plots.theme import Figure, empty_figure, figure
from politik.plots.web.actors import actor_traces
from politik.plots.web.lettering import HALO, Caption, Lettering
from politik.plots.web.page import AT_REST, KEY, Page, Trace
from politik.plots.web.shading import shading
from politik.plots.web.strokes import LOOKS, Lines, alliance_strokes, sentiment_strokes
from politik.storage.reading import TimelineReader
from politik.web.filters import Filter
from politik.web.scene import Scene, scene_of

#: The width for which names are placed, when the real one is not known.
USUAL_WIDTH = 860
#: Ties carry their labels when no more than this many stand out.
MOST_CAPTIONED = 30
MOST_REPEATED = 3
HOVER = {"bgcolor": "#2b303a", "bordercolor": "#59616e", "font": {"color": "#f3f4f6", "size": 12}}


def sentiment_figure(source: TimelineReader | World, only: Filter | None = None) -> Figure:
    return graph_figure(scene_of(source, only))


def alliance_figure(source: TimelineReader | World, only: Filter | None = None) -> Figure:
    return graph_figure(scene_of(source, only), alliances=True)


def graph_figure(
    scene: Scene,
    alliances: bool = False,
    chosen: Sequence[str] = (),
    width: int = USUAL_WIDTH,
    height: int | None = None,
) -> Figure:
    """One `chosen` actor's ties stand out; of several, the ties among them.

    The figure fills its box, whatever `width` is.
    """
    if not scene.web.actors:
        return nothing_to_draw(scene)
    chosen = [name for name in chosen if name in scene.web.actors]
    page = Page(scene, width, height)
    strokes = alliance_strokes(scene.web) if alliances else sentiment_strokes(scene.web)
    lines = Lines(scene, page, strokes, chosen)
    few = lines.crowd <= MOST_CAPTIONED
    lettering = Lettering(page, _ink(lines) if few else np.zeros((0, 2)))
    traces = [
        *shading(scene, page),
        *lines.traces(),
        *actor_traces(scene, page, lettering, chosen),
        *(_tie_captions(lines, lettering) if few else []),
    ]
    return figure(
        [{"hoverinfo": "skip", "showlegend": False} | trace for trace in traces],
        **page.axes(),
        height=page.height,
        margin={"l": 0, "r": 0, "t": 0, "b": KEY, "autoexpand": False},
        showlegend=True,
        legend={
            "orientation": "h",
            "x": 0.5,
            "xanchor": "center",
            "y": 0,
            "yanchor": "top",
            "font": {"size": 11},
            "tracegroupgap": 0,
            "itemdoubleclick": False,
        },
        hoverlabel=HOVER,
        hoverdistance=8,
        dragmode="pan",
        modebar={"remove": ["select", "lasso", "autoscale"]},
        # A zoom, and a line hidden through the key, outlast a redraw.
        uirevision="web",
    )


def nothing_to_draw(scene: Scene) -> Figure:
    if scene.cast.actors:
        return empty_figure("No tie fits these filters.")
    return empty_figure("Nobody here yet. Add actors, then relate them.")


def _ink(lines: Lines) -> np.ndarray:
    curves = lines.curves[lines.lit]
    between = [curves[:, :-1] * share + curves[:, 1:] * (1 - share) for share in (0, 1 / 3, 2 / 3)]
    return np.concatenate(between).reshape(-1, 2)


def _tie_words(lines: Lines) -> dict[int, str]:
    """The labels worth writing, by line. One that a system gives to many ties says little."""
    web = lines.scene.web
    ties = {
        number: [web.ties[pair][0] for pair in stroke.directions(web)]
        for number, stroke in enumerate(lines.strokes)
        if lines.lit[number]
    }
    uses = Counter(label for own in ties.values() for label in {tie.label for tie in own})
    words = {}
    for number, own in ties.items():
        labelled = [tie for tie in own if tie.label and tie.label not in SENTIMENT_WORDS]
        if written := dict.fromkeys(tie.label for tie in labelled if tie.origin == BY_GM):
            words[number] = " / ".join(written)
        elif rare := [tie.label for tie in labelled if uses[tie.label] <= MOST_REPEATED]:
            # Of "shared Aim: Free the serfs", the line itself says the first part.
            words[number] = rare[0].split(": ", 1)[-1]
    return words


def _tie_captions(lines: Lines, lettering: Lettering) -> list[Trace]:
    marked = [n for n, secret in enumerate(lines.secret) if secret and lines.lit[n]]
    lettering.reserve(lines.middles[marked], 5)
    spots, texts, colours = [], [], []
    for number, words in _tie_words(lines).items():
        caption, curve = Caption.of(words, 11, 20), lines.curves[number]
        along = curve.take(len(curve) // 2 + np.array([0, -1, 1, -2, 2]), axis=0, mode="clip")
        spot = lettering.place_if_free(caption, along)
        if spot is None:
            lift = np.array([0, caption.half[1] + 8])
            spot = lettering.place_if_free(caption, along[0] + np.array([lift, -lift]))
        if spot is not None:
            spots.append(spot)
            texts.append(caption.html)
            colours.append(LOOKS[lines.strokes[number].sign][1])
    font = {"size": 11, "color": colours, "shadow": HALO, "style": "italic"}
    trace = {"name": "labels", "mode": "text", "text": texts, "textfont": font}
    return [lines.page.xy(np.array(spots)) | AT_REST | trace] if spots else []

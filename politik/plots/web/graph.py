"""The sentiment and alliance graphs, put together from shading, lines, dots and names."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from politik.core.ties import BY_GM, SENTIMENT_WORDS
from politik.core.world import World
from politik.plots.theme import Figure, empty_figure, figure
from politik.plots.web.actors import Dots
from politik.plots.web.bands import MOST_UNBANDED, Bands, bands_of
from politik.plots.web.curves import from_the_middle
from politik.plots.web.lettering import HALO, Caption, Lettering
from politik.plots.web.links import LINK, Links
from politik.plots.web.page import TOOLBAR, Page, Trace
from politik.plots.web.shading import islands_of, shading
from politik.plots.web.strokes import (
    LOOKS,
    SECRET,
    WIDTHS,
    Lines,
    Stroke,
    alliance_strokes,
    sentiment_strokes,
)
from politik.storage.reading import TimelineReader
from politik.web.blocs import bloc_numbers
from politik.web.filters import Filter
from politik.web.layout import Array
from politik.web.scene import Scene, scene_of
from politik.web.web import Web

#: The width for which names are placed, when the real one is not known.
USUAL_WIDTH = 860
#: Ties carry their labels when no more than this many stand out.
MOST_CAPTIONED = 20
MOST_REPEATED = 3
#: Marks are moved off the names when no more than this many stand out.
MOST_AVOIDED = 150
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
    bands: bool = True,
) -> Figure:
    """One `chosen` actor's ties stand out; of several, the ties among them.

    The figure fills its box, whatever `width` is.
    """
    if not scene.web.actors:
        return nothing_to_draw(scene)
    chosen = [name for name in chosen if name in scene.web.actors]
    page = Page(scene, width, height)
    strokes = alliance_strokes(scene.web) if alliances else sentiment_strokes(scene.web)
    islands = islands_of(scene, page)
    # What was asked for, and what a turn changed, is never lost in a band.
    plain = [it for it in strokes if not ((chosen and it.stands_out(chosen)) or it.changed(scene))]
    bundles = bands_of(plain, islands) if bands and len(strokes) > MOST_UNBANDED else []
    banded = dict.fromkeys(stroke for band in bundles for stroke in band.strokes)
    ribbons = Bands(page, bundles, faded=bool(chosen))
    lines = Lines(scene, page, [it for it in strokes if it not in banded], chosen)
    links = Links(scene.web, page, chosen)
    lettering = Lettering(page, _ink(lines, links, ribbons))
    dots = Dots(scene, page, lettering, chosen)
    captions = [*ribbons.captions(lettering), *_line_captions(lines, links, lettering)]
    island_of = bloc_numbers(island.names for island in islands)
    traces = [
        *shading(islands, page),
        *links.areas(),
        *lines.key(list(banded)),
        *ribbons.traces(),
        *lines.traces(island_of, len(banded)),
        *links.traces(),
        *dots.traces(_pointing(scene.web, page, strokes), list(banded)),
        *captions,
    ]
    return figure(
        [{"hoverinfo": "skip", "showlegend": False} | trace for trace in traces],
        **page.axes(),
        images=dots.portraits(),
        height=page.height,
        margin={"l": 0, "r": 0, "t": TOOLBAR, "b": page.key, "autoexpand": False},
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


def _pointing(web: Web, page: Page, strokes: list[Stroke]) -> Trace:
    """With this, the widget lets actors be dragged, and draws the lines of one pointed at."""
    looks: dict[tuple[object, ...], int] = {}
    lines = []

    def add(source: str, target: str, *look: object) -> None:
        lines.append([page.index[source], page.index[target], looks.setdefault(look, len(looks))])

    for it in strokes:
        mark = SECRET if it.secret(web) else None
        add(*it.pair, *LOOKS[it.sign][1:], WIDTHS[it.strength], it.arrow, mark)
    for pair, link in web.every_link():
        add(*pair, LINK, "double", 1, True, SECRET if link.secret else None)
    parts = ("colour", "dash", "width", "arrow", "mark")
    return {"lines": lines, "looks": [dict(zip(parts, look, strict=True)) for look in looks]}


def _ink(lines: Lines, links: Links, ribbons: Bands) -> Array:
    """Points along what a name would rather not lie on. A band counts for several lines."""
    curves = [*ribbons.curves * 4]
    for each in (lines, links):
        if sum(each.lit) <= 2 * MOST_CAPTIONED:
            curves += list(each.curves[each.lit])
    between = [
        it[:-1] * share + it[1:] * (1 - share) for it in curves for share in (0, 1 / 3, 2 / 3)
    ]
    return np.concatenate([np.zeros((0, 2)), *between])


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


def _line_captions(lines: Lines, links: Links, lettering: Lettering) -> list[Trace]:
    """Move the marks of secrecy off the names, and then write on the lines where there is room."""
    for each in (lines, links):
        for number in np.flatnonzero(each.secret) if sum(each.lit) <= MOST_AVOIDED else ():
            if each.lit[number]:
                each.middles[number] = lettering.place_mark(from_the_middle(each.curves[number]), 6)
    wanted = []
    if sum(links.lit) <= MOST_CAPTIONED:
        wanted += [(words, links.curves[number], LINK) for number, words in links.words().items()]
    if lines.crowd <= MOST_CAPTIONED:
        wanted += [
            (words, lines.curves[number], LOOKS[lines.strokes[number].sign][1])
            for number, words in _tie_words(lines).items()
        ]
    spots, texts, colours = [], [], []
    for words, curve, colour in wanted:
        caption, along = Caption.of(words, 11, 20), from_the_middle(curve)[:5]
        spot = lettering.place_if_free(caption, along)
        if spot is None:
            lift = np.array([0, caption.half[1] + 8])
            spot = lettering.place_if_free(caption, along[0] + np.array([lift, -lift]))
        if spot is not None:
            spots.append(spot)
            texts.append(caption.html)
            colours.append(colour)
    font = {"size": 11, "color": colours, "shadow": HALO, "style": "italic"}
    trace = {"name": "labels", "mode": "text", "text": texts, "textfont": font}
    return [lines.page.xy(np.array(spots)) | trace] if spots else []

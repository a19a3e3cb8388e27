"""The web as a JSON Canvas, with each actor's note where the graph has the actor."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from scipy.spatial import KDTree

from politik.core.links import Link
from politik.files.exporters.people import link_label
from politik.plots.web.shading import bloc_colours
from politik.plots.web.strokes import Stroke, sentiment_strokes
from politik.web.blocs import bloc_numbers
from politik.web.scene import Scene

CARD = np.array([260, 140])
#: The room that a card wants, with its title and the labels of its lines.
BERTH = np.array([400, 250])
#: Pixels to a unit of the layout. The upper bound is for two actors pinned on one spot.
SCALES = (1000, 30_000)
GREEN, RED, PURPLE = "4", "1", "6"


def canvas(scene: Scene, notes: Mapping[str, str], links: Iterable[Link]) -> str:
    names = list(scene.web.actors)
    centres = dict(zip(names, _centres(scene), strict=True))
    # An actor's own id comes from their first name, which may be a secret.
    ids = {name: f"actor-{number}" for number, name in enumerate(names, start=1)}
    colours, bloc_of = bloc_colours(scene.blocs), bloc_numbers(scene.blocs)
    nodes = [
        {"id": ids[name], "type": "file", "file": notes[name]}
        | dict(zip(("x", "y"), (centres[name] - CARD // 2).tolist(), strict=True))
        | dict(zip(("width", "height"), CARD.tolist(), strict=True))
        | ({"color": colours[bloc_of[name]]} if name in bloc_of else {})
        for name in names
    ]
    edges = [
        {"id": f"tie-{number}", "fromNode": ids[stroke.source], "toNode": ids[stroke.target]}
        | _sides(centres[stroke.target] - centres[stroke.source])
        | _look(scene, stroke)
        for number, stroke in enumerate(sentiment_strokes(scene.web), start=1)
    ]
    edges += [
        {"id": f"link-{number}", "fromNode": ids[link.source], "toNode": ids[link.target]}
        | _sides(centres[link.target] - centres[link.source])
        | {"color": PURPLE, "label": link_label(link)}
        for number, link in enumerate(links, start=1)
        if link.source in ids and link.target in ids
    ]
    return json.dumps({"nodes": nodes, "edges": edges}, ensure_ascii=False, indent="\t") + "\n"


def _centres(scene: Scene) -> np.ndarray:
    """The graph's places, magnified until no two cards touch. On a Canvas, y runs down."""
    places = np.array([scene.places[name] for name in scene.web.actors]).reshape(-1, 2) * [1, -1]
    if len(places) < 2:
        return np.zeros_like(places, dtype=int)
    berths = places / BERTH
    closest = KDTree(berths).query(berths, k=2, p=np.inf)[0][:, 1].min()
    scale = np.clip(1 / max(closest, 1e-9), *SCALES)
    return np.asarray(((places - places.mean(axis=0)) * scale).round(), dtype=int)


def _sides(offset: np.ndarray) -> dict[str, str]:
    across, down = offset / CARD
    sides = ("right", "left") if abs(across) > abs(down) else ("bottom", "top")
    forward = bool(max(across, down, key=abs) > 0)
    return {"fromSide": sides[not forward], "toSide": sides[forward]}


def _look(scene: Scene, stroke: Stroke) -> dict[str, Any]:
    ties = [scene.web.ties[pair][0] for pair in stroke.directions(scene.web)]
    words = " / ".join(dict.fromkeys(tie.label for tie in ties if tie.label))
    look = {
        "fromEnd": "" if stroke.arrow else "arrow",
        "color": {1: GREEN, -1: RED, 0: ""}[stroke.sign],
        "label": f"{words} (secret)".strip() if ties[0].secret else words,
    }
    return {key: value for key, value in look.items() if value}

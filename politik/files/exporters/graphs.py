"""GraphML and GEXF: the sentiment graph for Gephi, yEd and networkx."""

from __future__ import annotations

import io
import json
import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import networkx as nx

from politik.core.links import Link
from politik.core.ties import BY_GM, Tie
from politik.files.exporters.people import link_label, named_links, people_of
from politik.files.importers.headings import DETAIL_PREFIX, detail_heading
from politik.plots.theme import FOE, FRIEND, NEUTRAL
from politik.plots.web.shading import LONER, bloc_colours
from politik.storage.reading import TimelineReader
from politik.web.blocs import bloc_numbers
from politik.web.filters import Filter
from politik.web.scene import Scene, scene_of
from politik.web.web import tie_text

Attributes = dict[str, Any]

#: Gephi's units to one of the layout.
SCALE = 600
LINK_WEIGHT = 0.5
#: Attributes that mean something to Gephi or to networkx's writers.
RESERVED = {"x", "y", "z", "r", "g", "b", "size", "color", "viz", "pid", "start", "end", "parents"}
RESERVED |= {"spells", "slices"}

_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def graphml(timeline: TimelineReader) -> bytes:
    graph = _graph(timeline, scene_of(timeline, Filter(everyone=True)))
    content = io.BytesIO()
    nx.write_graphml_xml(graph, content, infer_numeric_types=True)
    return content.getvalue()


def gexf(timeline: TimelineReader) -> bytes:
    scene = scene_of(timeline, Filter(everyone=True))
    graph = _graph(timeline, scene)
    colours = [LONER, *bloc_colours(scene.blocs)]
    for node in graph.nodes.values():
        position = {"x": node.pop("x"), "y": node.pop("y"), "z": 0.0}
        colour = _rgb(colours[node["politik_bloc"]])
        node["viz"] = {"position": position, "size": node.pop("size"), "color": colour}
    for edge in graph.edges.values():
        edge["viz"] = {"color": _rgb({1: FRIEND, -1: FOE, 0: NEUTRAL}[edge.get("sign", 0)])}
    content = io.BytesIO()
    nx.write_gexf(graph, content)
    # networkx gives the graph a name, which the schema does not allow.
    return re.sub(rb'(<graph [^<>]*?) name="[^"]*"', rb"\1", content.getvalue(), count=1)


def _graph(timeline: TimelineReader, scene: Scene) -> nx.DiGraph[str]:
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.graph |= {"name": _legal(timeline.store.header.name), "generator": "politik"}
    bloc_of, people = bloc_numbers(scene.blocs), people_of(timeline)
    for name, node in scene.web.actors.items():
        actor = timeline.world.actors[node.id]
        x, y = (round(SCALE * float(each), 1) for each in scene.places[name])
        attributes = {
            "label": name,
            "secret": actor.secret,
            "notes": actor.notes,
            "notes_secret": actor.notes_secret,
            **{_detail_key(label): value for label, value in actor.details.items()},
            "politik_power": float(node.power),
            "politik_active": node.active,
            "politik_bloc": bloc_of.get(name, -1) + 1,
            "politik_systems": ", ".join(standing.system for standing in node.standings),
            **{f"politik_{field}": cell for field, cell in people[node.id].cells.items()},
        }
        place = {"x": x, "y": y, "size": round(10 + 20.0 * node.power, 1)}
        graph.add_nodes_from([(_legal(name), _legal_all(attributes) | place)])
    _give_one_type(graph.nodes.values())
    graph.add_edges_from(
        (_legal(source), _legal(target), _legal_all(_edge(ties)))
        for (source, target), ties in scene.web.ties.items()
    )
    links: dict[tuple[str, str], list[Link]] = defaultdict(list)
    for link in named_links(timeline.world):
        links[_legal(link.source), _legal(link.target)].append(link)
    for pair, each in links.items():
        # Links ride on a tie's edge, where there is one. An edge of their own has no sentiment.
        alone = {"label": "; ".join(map(link_label, each)), "secret": all(it.secret for it in each)}
        plain = {} if graph.has_edge(*pair) else alone | {"weight": LINK_WEIGHT}
        records = [{"link": it.words, "role": it.role, "secret": it.secret} for it in each]
        told = {"politik_links": json.dumps(records, ensure_ascii=False)}
        graph.add_edges_from([(*pair, _legal_all(plain | told))])
    return graph


def _edge(ties: tuple[Tie, ...]) -> Attributes:
    """The tie that sets the sentiment. Gephi adds parallel edges up, so the rest ride on it."""
    tie = ties[0]
    edge = {
        "sentiment": tie.sentiment,
        "sign": (tie.sentiment > 0) - (tie.sentiment < 0),
        # Gephi drops an edge that weighs nothing.
        "weight": max(abs(tie.sentiment), 1) / 100,
        "label": tie.label,
        "secret": tie.secret,
        "derived": tie.origin != BY_GM,
        "politik_why": "; ".join(map(tie_text, ties)),
    }
    own = [
        {"sentiment": each.sentiment, "label": each.label, "secret": each.secret}
        for each in ties
        if each.origin == BY_GM
    ]
    several = own and len(ties) > 1
    return edge | ({"politik_ties": json.dumps(own, ensure_ascii=False)} if several else {})


def _detail_key(label: str) -> str:
    return DETAIL_PREFIX + label if label.lower() in RESERVED else detail_heading(label)


def _give_one_type(nodes: Iterable[Attributes]) -> None:
    """A column has one type in these formats, though a Tier may be 3 here and "IV" there."""
    holders = defaultdict(list)
    for node in nodes:
        for key in node:
            holders[key].append(node)
    for key, each in holders.items():
        types = {type(node[key]) for node in each}
        for node in each if len(types) > 1 else ():
            node[key] = float(node[key]) if types == {int, float} else str(node[key])


def _legal_all(attributes: Attributes) -> Attributes:
    return {
        _legal(key): _legal(value) if isinstance(value, str) else value
        for key, value in attributes.items()
        if value != ""
    }


def _legal(text: str) -> str:
    """XML cannot hold a control character, so each becomes its picture, such as ␇."""
    return _NOT_XML.sub(lambda letter: chr(0x2400 + ord(letter[0]) % 0x21), text)


def _rgb(colour: str) -> dict[str, float]:
    return {**dict(zip("rgb", bytes.fromhex(colour[1:]), strict=True)), "a": 1.0}

"""GraphML, GEXF and networkx graphs, as a table of nodes and a table of edges."""

from __future__ import annotations

import io
import re
from collections.abc import Iterable, Mapping
from typing import Any
from xml.parsers import expat

import networkx as nx

from politik.core.errors import PolitikError
from politik.files.importers.findings import Findings
from politik.files.importers.gexf import in_one_dialect
from politik.files.importers.grids import Grid
from politik.files.importers.headings import NODES
from politik.files.importers.limits import (
    MOST_ACTORS,
    MOST_TIES,
    Upload,
    check_nesting,
    check_shape,
    parse_json,
    within,
)
from politik.files.importers.own_words import LINK_HEADINGS, OWN_FIELDS, own_heading

EDGES = "edges"
#: What says where and how a node is drawn, and what politik works out for itself.
_DRAWING = {"x", "y", "z", "r", "g", "b", "size", "viz", "pos", "shape_type"}
_WORKED_OUT = {"power", "systems", "active"}
_EDGE_EXTRAS = {"id", "key", "networkx_key", "why", "origin", "viz", "source", "target"}
#: networkx reports a malformed file as whatever happened to go wrong.
_MALFORMED = (
    *(expat.ExpatError, nx.NetworkXError, SyntaxError, LookupError),
    *(ValueError, TypeError, AttributeError, RuntimeError),
)


def is_graph_file(file: Upload) -> bool:
    start = file.data[:4000].replace(b"\0", b"")
    return bool(re.match(rb"[^<,\n]{0,8}\s*<", start) and re.search(rb"<(graphml|gexf)\b", start))


def read_graph_file(findings: Findings, file: Upload) -> list[Grid]:
    try:
        root = _inspect(file)
        if root == "gexf":
            graph = nx.read_gexf(io.BytesIO(in_one_dialect(file.data)))
        else:
            graph = nx.read_graphml(io.BytesIO(file.data), force_multigraph=True)
    except _MALFORMED as error:
        raise PolitikError(f"{file.name} cannot be read as a graph: {error}.") from None
    return graph_tables(findings, graph)


def _inspect(file: Upload) -> str:
    """Count before anything is built, and return the name of the root element."""
    path: list[str] = []
    counts: dict[str, int] = {}

    def start(tag: str, _: object) -> None:
        path.append(tag)
        check_nesting(file.name, len(path))
        counts[tag] = counts.get(tag, 0) + 1
        within(file.name, counts.get("node", 0), MOST_ACTORS, "actors")
        within(file.name, counts.get("edge", 0), MOST_TIES, "ties")

    def refuse_entities(*_: object) -> None:
        raise PolitikError(f"{file.name} declares XML entities, which no graph needs.")

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: path.pop()
    parser.EntityDeclHandler = refuse_entities
    parser.Parse(file.data, True)
    return next(iter(counts))


def graph_tables(findings: Findings, graph: nx.Graph[Any]) -> list[Grid]:
    within(findings.source, len(graph), MOST_ACTORS, "actors")
    within(findings.source, graph.number_of_edges(), MOST_TIES, "ties")
    drawn = any(data.keys() >= _WORKED_OUT for _, data in graph.nodes(data=True))
    exported = any("politik_power" in data for _, data in graph.nodes(data=True))
    findings.ours = drawn or exported
    dropped = _DRAWING | (_WORKED_OUT if drawn else set()) | {"id"}
    # Ids are numbered afresh, since a graph keeps "a" and "A" apart and a table does not.
    numbers = {node: number for number, node in enumerate(graph)}
    nodes = []
    for node, own in graph.nodes(data=True):
        data = {**graph.graph.get("node_default", {}), **own}
        keys = {str(key).lower(): key for key in data}
        names = [data.pop(keys[key]) for key in ("name", "label") if key in keys]
        name = next((it for it in names if it not in (None, "")), node)
        nodes.append({"id": numbers[node], "name": name, **_without(data, dropped)})
    if any("politik_kind" in data for _, data in graph.nodes(data=True)):
        _take_people(findings, graph, nodes)
    both_ways = {} if graph.is_directed() else {"mutual": True}
    edges = [
        {"source": numbers[source], "target": numbers[target], **both_ways}
        | _without(graph.graph.get("edge_default", {}) | tie, _EDGE_EXTRAS)
        for source, target, data in graph.edges(data=True)
        for tie in _ties_on(findings, data)
    ]
    return [
        _table(findings, EDGES, "edge", edges, ["source", "target"]),
        _table(findings, NODES, "node", nodes, ["id", "name"]),
    ]


def _take_people(findings: Findings, graph: nx.Graph[Any], nodes: list[dict[str, Any]]) -> None:
    """Of a graph of ours: give its nodes the columns of an Actors sheet, and table its links."""
    details = {key for node in nodes for key in node}
    headings = {field: own_heading(field, details) for field in OWN_FIELDS}
    names = {}
    for node, (key, data) in zip(nodes, graph.nodes(data=True), strict=True):
        node |= {heading: data.get(f"politik_{field}") for field, heading in headings.items()}
        names[key] = node["name"]
    links = [
        {"Source": names[source], "Target": names[target]}
        | {key.capitalize(): value for key, value in link.items()}
        for source, target, data in graph.edges(data=True)
        for link in _records(findings, data, "politik_links")
    ]
    findings.link_tables = [_table(findings, "links", "link", links, LINK_HEADINGS)]


def _ties_on(findings: Findings, edge: dict[str, Any]) -> list[dict[str, Any]]:
    """An edge that politik exported carries all the ties of its direction."""
    if "politik_ties" in edge:
        return _records(findings, edge, "politik_ties")
    return [] if "politik_links" in edge and "sentiment" not in edge else [edge]


def _records(findings: Findings, edge: dict[str, Any], key: str) -> list[dict[str, Any]]:
    records = parse_json(f'{findings.source}, "{key}"', str(edge.get(key, "[]")))
    if not isinstance(records, list) or not all(isinstance(it, dict) for it in records):
        what = key.removeprefix("politik_")
        raise PolitikError(f'{findings.source}: "{key}" is not a list of {what}.')
    return records


def _without(data: Mapping[Any, Any], keys: set[str]) -> dict[str, Any]:
    kept = {str(key): value for key, value in data.items() if key not in keys}
    return {key: value for key, value in kept.items() if not key.startswith("politik_")}


def _table(
    findings: Findings, title: str, word: str, records: list[dict[str, Any]], first: Iterable[str]
) -> Grid:
    headings = list(dict.fromkeys([*first, *(key for record in records for key in record)]))
    check_shape(findings.source, len(records), len(headings))
    rows = ([record.get(heading) for heading in headings] for record in records)
    return Grid(findings.source, title, row_word=word, headed=True).fill(
        enumerate([headings, *rows])
    )

"""The web as networkx graphs. Attributes are scalars, so any graph format can hold them."""

from __future__ import annotations

from typing import Any

import networkx as nx

from politik.web.web import Node, Web, tie_text


def sentiment_graph(web: Web) -> nx.DiGraph[str]:
    """Who feels what toward whom. An edge has the prevailing tie, and `why` lists them all."""
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from((name, _attributes(node)) for name, node in web.actors.items())
    for (source, target), ties in web.ties.items():
        graph.add_edge(
            source,
            target,
            sentiment=ties[0].sentiment,
            label=ties[0].label,
            secret=ties[0].secret,
            origin=ties[0].origin,
            why="; ".join(map(tie_text, ties)),
        )
    return graph


def alliance_graph(web: Web) -> nx.Graph[str]:
    """Friends and enemies. A pair whose feelings cancel out has no edge."""
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from((name, _attributes(node)) for name, node in web.actors.items())
    for (first, second), mean in web.pairs().items():
        if mean:
            graph.add_edge(first, second, **_alliance(web, first, second, mean))
    return graph


def _alliance(web: Web, first: str, second: str, mean: float) -> dict[str, Any]:
    given = [web.ties[pair] for pair in [(first, second), (second, first)] if pair in web.ties]
    return {
        "sign": 1 if mean > 0 else -1,
        "weight": abs(mean),
        "label": ", ".join(dict.fromkeys(ties[0].label for ties in given if ties[0].label)),
        "secret": any(ties[0].secret for ties in given),
        "origin": ", ".join(dict.fromkeys(ties[0].origin for ties in given)),
        "why": "; ".join(
            f"{tie.source} toward {tie.target}: {tie_text(tie)}" for ties in given for tie in ties
        ),
    }


def _attributes(node: Node) -> dict[str, Any]:
    return {
        "power": node.power,
        "systems": ", ".join(standing.system for standing in node.standings),
        "active": node.active,
        "secret": node.secret,
    }

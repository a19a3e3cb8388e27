"""Frustration: how far a signed graph is from two camps of friends who hate each other."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Mapping
from numbers import Real
from time import monotonic
from typing import Annotated, Any, Self

import networkx as nx
import numpy as np
from pydantic import Field

from politik.core.arguments import checked
from politik.core.errors import PolitikError, warn
from politik.core.guards import guarded
from politik.core.voices import either
from politik.web.two_camps import best_split

SIGN_ATTRIBUTES = ("sign", "sentiment", "weight")


class Frustration(int):
    """A number of ties. If `exact` is False, the truth lies between `at_least` and this number."""

    at_least: int

    def __new__(cls, found: int, at_least: int | None = None) -> Self:
        number = super().__new__(cls, found)
        number.at_least = found if at_least is None else at_least
        return number

    @property
    def exact(self) -> bool:
        return self.at_least == self

    def __repr__(self) -> str:
        return f"{self:d}" if self.exact else f"at most {self:d} (and at least {self.at_least})"


@guarded
def frustration(graph: nx.Graph[Any], time_limit: float = 10) -> Frustration:
    """The fewest signed edges that any split into two camps violates.

    A friendship across the camps is violated, and so is an enmity inside one. Give it
    `camp.alliance_graph()`, or any networkx graph with `sign`, `sentiment` or a signed `weight`
    on its edges. The answer is an int. If it cannot be proved in `time_limit` seconds, it is the
    best split found: you get a warning, `.exact` is False, and `.at_least` is the lower bound.
    """
    if not isinstance(graph, nx.Graph):
        raise PolitikError(
            either(
                "frustration takes a networkx graph, such as camp.alliance_graph().",
                "There is no web to split.",
            )
        )
    seconds = checked("time_limit", Annotated[float, Field(gt=0, allow_inf_nan=False)], time_limit)
    deadline = monotonic() + seconds
    net, found = _net_signs(graph)
    at_least = found
    # Parts that share one actor at most can each choose their camps alone.
    for part in sorted(nx.biconnected_component_edges(net), key=len):
        if len(part) > 2:
            ends = np.unique(np.array(part), return_inverse=True)[1].reshape(-1, 2)
            signs = np.array([net.edges[edge]["sign"] for edge in part])
            low, high = best_split(ends, signs, deadline)
            at_least, found = at_least + low, found + high
    if at_least < found:
        warn(
            f"The frustration is between {at_least} and {found}: {seconds:g} s was too short to "
            "settle it." + either(" A larger time_limit may.")
        )
    return Frustration(found, at_least)


def _net_signs(graph: nx.Graph[Any]) -> tuple[nx.Graph[int], int]:
    """One edge for each pair, and the number of edges that are violated whatever the split."""
    index = {node: number for number, node in enumerate(graph)}
    signs = defaultdict(list)
    for source, target, attributes in graph.edges(data=True):
        first, second = sorted((index[source], index[target]))
        signs[first, second].append(_sign(source, target, attributes))
    net: nx.Graph[int] = nx.Graph()
    unavoidable = 0
    for (first, second), given in signs.items():
        friendly, hostile = given.count(1), given.count(-1)
        unavoidable += hostile if first == second else min(friendly, hostile)
        if first != second and friendly != hostile:
            net.add_edge(first, second, sign=friendly - hostile)
    return net, unavoidable


def _sign(source: Hashable, target: Hashable, attributes: Mapping[str, Any]) -> int:
    value = next((attributes[name] for name in SIGN_ATTRIBUTES if name in attributes), None)
    if not isinstance(value, Real) or value != value:
        raise PolitikError(
            f"The edge between {source} and {target} has no sign. "
            "Give every edge a `sign` of +1 or -1."
        )
    return int(np.sign(float(value)))

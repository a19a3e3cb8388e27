"""Ties from any source: telling an edge list from a matrix, and finding the table of actors."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import networkx as nx

from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.files.importers.cells import text_of
from politik.files.importers.column_memory import map_as_before
from politik.files.importers.columns import ColumnMap, Layout, Matcher
from politik.files.importers.edge_lists import EdgeReader, no_table_of_ties
from politik.files.importers.findings import Findings
from politik.files.importers.graphs import graph_tables, is_graph_file, read_graph_file
from politik.files.importers.grids import Grid, Row
from politik.files.importers.headings import ACTORS_SHEET, EDGE_HEADINGS, IGNORE, TIES_SHEET
from politik.files.importers.limits import Upload
from politik.files.importers.link_tables import read_links
from politik.files.importers.matrices import Matrix, find_matrix, read_matrix
from politik.files.importers.name_resolver import NameResolver
from politik.files.importers.obsidian.canvases import is_canvas
from politik.files.importers.rosters import report_unread
from politik.files.importers.sentiments import (
    Gauge,
    Scale,
    Words,
    checked_scale,
    is_number_or_sign,
    vocabulary,
    word_key,
)
from politik.files.importers.sources import GRAPH, Source, is_file, opened, read_grids
from politik.files.importers.vaults import read_canvas

ACTOR_TITLES = {fold(ACTORS_SHEET), "nodes", "vertices"}
TIE_TITLES = {fold(TIES_SHEET), "edges", "links", "relations", "relationships"}


def read_ties(
    findings: Findings,
    source: Source | nx.Graph[Any],
    actors: Source | Mapping[Any, str] | None = None,
    scale: Scale | None = None,
    columns: ColumnMap | None = None,
    sheet: str | None = None,
    words: Words | None = None,
    mutual: bool = False,
) -> None:
    source = opened(source) if is_file(source) else source
    if isinstance(source, Upload) and is_canvas(source):
        read_canvas(findings, source, words, mutual)
        return
    gauge = Gauge(findings, checked_scale(scale), vocabulary(words))
    grids = _grids(findings, source, sheet)
    cast = (
        [it for it in grids if fold(it.title) in ACTOR_TITLES] if len(grids) > 1 else findings.cast
    )
    table = _choose(findings, [it for it in grids if it not in cast] or grids, columns, gauge.words)
    resolver, used = NameResolver(findings), [table.grid]
    if actors is not None:
        resolver.read_actors(_actor_grids(findings, actors))
    elif cast:
        used += resolver.read_actors(cast)
    gauge.decimal_comma = table.grid.decimal_comma
    if isinstance(table, Matrix):
        read_matrix(table, resolver, gauge, mutual)
    else:
        EdgeReader(table, resolver, gauge, mutual).read()
    if not findings.actors:
        raise PolitikError(f"{table.grid.name} has headings, but no ties under them.")
    read_links(findings)
    resolver.report_bare_ids()
    resolver.report_lists()
    report_unread(findings, grids, used)


def _grids(findings: Findings, source: Source | nx.Graph[Any], sheet: str | None) -> list[Grid]:
    if isinstance(source, nx.Graph):
        findings.source = GRAPH
        return graph_tables(findings, source)
    if is_file(source):
        source = opened(source)
        if is_graph_file(source):
            findings.source = source.name
            return read_graph_file(findings, source)
    return read_grids(findings, source, sheet)


def _actor_grids(findings: Findings, actors: Source | Mapping[Any, str]) -> list[Grid]:
    if isinstance(actors, Mapping):
        actors = [{"id": key, "name": name} for key, name in actors.items()]
    return read_grids(Findings(findings.names, doubts=findings.doubts), actors)


def _choose(
    findings: Findings, grids: list[Grid], columns: ColumnMap | None, words: dict[str, int]
) -> Layout | Matrix:
    """The table that is most surely one of ties."""
    matcher = Matcher(EDGE_HEADINGS, ("source", "target"), columns)
    map_as_before(findings, matcher, grids, "ties")
    grids = sorted(grids, key=lambda grid: fold(grid.title) not in TIE_TITLES)
    layouts = [matcher.layout(grid) for grid in grids]
    mapped = bool(columns) or any(it.mapped and matcher.fits(it) for it in layouts)
    matrices = [None if mapped else find_matrix(grid, words) for grid in grids]
    for layout, matrix in zip(layouts, matrices, strict=True):
        # Actors called A and B look like the headings of an edge list.
        if matrix and matrix.agreement > 0.5:
            return matrix
        lettered = list(map(fold, layout.headings.values()))[:2] == ["a", "b"]
        bare = lettered and not mapped and _has_no_headings(layout.grid, words)
        if matcher.fits(layout):
            return _with_headings(findings, layout.grid, matcher) if bare else layout
    if found := [matrix for matrix in matrices if matrix]:
        return max(found, key=lambda matrix: len(matrix.labels))
    layout = max(layouts, key=lambda each: len(each.grid.rows))
    if not mapped and _has_no_headings(layout.grid, words):
        return _with_headings(findings, layout.grid, matcher)
    layout.offer(findings, EDGE_HEADINGS, IGNORE)
    raise no_table_of_ties(layout)


def _with_headings(findings: Findings, grid: Grid, matcher: Matcher) -> Layout:
    findings.assumed.append("There are no headings, so a row is source, target and sentiment.")
    grid.rows.insert(0, Row(0, ["Source", "Target", "Sentiment"]))
    return matcher.layout(grid)


def _has_no_headings(grid: Grid, words: dict[str, int]) -> bool:
    first = grid.rows[0]
    valued = is_number_or_sign(first[2]) or word_key(text_of(first[2])) in words
    return valued and list(first.filled()) == [0, 1, 2]

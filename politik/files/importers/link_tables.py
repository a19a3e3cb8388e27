"""The Links sheet of a workbook of ours."""

from politik.core.names import counted, fold
from politik.files.importers.cells import line_of, text_of
from politik.files.importers.findings import Findings, LinkRow
from politik.files.importers.grids import Grid
from politik.files.importers.headings import ACTORS_SHEET
from politik.files.importers.own_words import LINK_HEADINGS
from politik.files.importers.secrecy import secret_mark

_HEADINGS = [fold(heading) for heading in LINK_HEADINGS]


def set_links_aside(findings: Findings, grids: list[Grid]) -> list[Grid]:
    """The other tables. To many a GM, a sheet called Links holds ties, so its headings tell."""
    if any(grid.title == ACTORS_SHEET for grid in grids):
        findings.link_tables = [it for it in grids if set(_HEADINGS) <= _columns(it).keys()]
    return [grid for grid in grids if grid not in findings.link_tables]


def _columns(grid: Grid) -> dict[str, int]:
    return {fold(heading): column for column, heading in grid.rows[0].filled().items()}


def read_links(findings: Findings) -> None:
    """Call it once the actors are read."""
    for grid in findings.link_tables:
        columns, before = _columns(grid), len(findings.links)
        for row in grid.rows[1:]:
            source, words, target, role, secrecy = (row[columns[it]] for it in _HEADINGS)
            where = grid.where(row)
            if "" in (source, words, target):
                findings.left_out.append(f"{where}: a link needs a source, words and a target.")
                continue
            secret = secret_mark(findings, grid.where(row, "Secret"), secrecy)
            one, other = (findings.refer(where, line_of(end)) for end in (source, target))
            if one and other:
                link = LinkRow(where, one, line_of(words), other, text_of(role) or None, secret)
                findings.links.append(link)
        if read := len(findings.links) - before:
            findings.read.append(f"{grid.name}: {counted(read, 'link')}.")

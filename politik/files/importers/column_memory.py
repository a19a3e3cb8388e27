"""The columns that the GM mapped at earlier imports of a source."""

from politik.core.names import fold, listed
from politik.files.importers.columns import Matcher
from politik.files.importers.findings import Findings
from politik.files.importers.grids import Grid
from politik.files.importers.headings import IGNORE, KEEP

_AS_BEFORE = {KEEP: "is only kept", IGNORE: "is left out"}


def map_as_before(findings: Findings, matcher: Matcher, grids: list[Grid], reading: str) -> None:
    """Prepare `matcher` with the earlier mapping too, and have the whole of it remembered.

    One file may be read as ties, for each system, and a sheet at a time. Each has its own mapping.
    """
    titles = {grid.title for grid in grids}
    sheet = fold(titles.pop()) if findings.sheets and len(titles) == 1 else ""
    prefix = f"columns/{reading}/{sheet}/"
    earlier = findings.guesses.recalled(findings.source, prefix)
    matcher.prepare(grids)
    taken, displaced = matcher.recall(grids, earlier)
    findings.guesses.noted |= {prefix + heading: None for heading in displaced}
    findings.guesses.noted |= {prefix + key: field for key, (_, field) in matcher.chosen.items()}
    if told := [f'"{it}" {_AS_BEFORE.get(to, f"is read as {to}")}' for it, to in taken.items()]:
        findings.assumed.append(f"As you chose at an earlier import, {listed(told)}.")

"""Pages as HTML: the packet as one file with no script, and bare fragments for Foundry."""

from collections.abc import Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from politik.files.exporters.document import Grid, Listing, Section, signed
from politik.files.exporters.drawing import drawing
from politik.files.exporters.packet import Packet
from politik.plots.clock_face import clock_face

SPARK_WIDTH, SPARK_HEIGHT = 64, 14
#: Widths in letters: of a printed line, of a trend, and of a cell that is more than a word or two.
LINE_LETTERS, TREND_LETTERS, WORDY = 92, 10, 14
FEW_COLUMNS, MANY_LINES = 5, 24


def _spark(values: Sequence[float]) -> list[tuple[float, float]]:
    low, span = min(values), max(values) - min(values)
    return [
        (
            round(SPARK_WIDTH * position / max(len(values) - 1, 1), 1),
            round(SPARK_HEIGHT * (1 - (value - low) / span if span else 0.5), 1),
        )
        for position, value in enumerate(values)
    ]


def _below(table: Grid) -> list[int]:
    """The wordiest columns of a table too wide for the page. They go under each row instead."""
    longest = [max(map(len, cells)) for cells in zip(*table.rows, strict=True)]
    # A cell may wrap over two lines, but a heading's words are never broken.
    widths = [
        max(length if length < WORDY else length // 2, *map(len, title.split() or [""])) + 2
        for title, length in zip(table.columns, longest, strict=True)
    ]
    wordy = [column for column in range(1, len(widths)) if longest[column] >= WORDY]
    # One that is often empty goes first, since it adds the fewest lines.
    wordy.sort(key=lambda column: (sum(not row[column] for row in table.rows), widths[column]))
    room = LINE_LETTERS - (TREND_LETTERS if table.trends else 0)
    moved = []
    while len(widths) > FEW_COLUMNS and wordy and sum(widths) > room:
        moved.append(wordy.pop())
        widths[moved[-1]] = 0
    return sorted(moved)


def _is_narrow(section: Section) -> bool:
    """True for many short lines, which waste less paper in two columns."""
    lines = []
    for block in section.blocks:
        if isinstance(block, Grid):
            lines += [sum(map(len, row)) + 8 * len(row) for row in block.rows]
        elif isinstance(block, Listing) and block.look == "plain":
            lines += [len(item.lead + item.text) for item in block.items]
    short = sum(lines) < len(lines) * LINE_LETTERS * 0.7
    tables = [block for block in section.blocks if isinstance(block, Grid)]
    return len(lines) > MANY_LINES and short and all(len(it.columns) <= 3 for it in tables)


_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters |= {"spark": _spark, "signed": signed, "drawing": drawing, "below": _below}
_TEMPLATES.globals["clock_face"] = clock_face
_TEMPLATES.tests["narrow"] = _is_narrow
_TEMPLATES.tests["grid"] = lambda block: isinstance(block, Grid)
_TEMPLATES.tests["listing"] = lambda block: isinstance(block, Listing)


def page(packet: Packet) -> str:
    return _TEMPLATES.get_template("packet.html").render(packet=packet)


def fragment(section: Section) -> str:
    return _TEMPLATES.get_template("fragment.html").render(section=section)

"""Pages as HTML: the packet as one file with no script, and bare fragments for Foundry."""

from collections.abc import Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from politik.files.exporters.document import Grid, Listing, Section, signed
from politik.files.exporters.drawing import drawing
from politik.files.exporters.packet import Packet

SPARK_WIDTH, SPARK_HEIGHT = 64, 14


def _spark(values: Sequence[float]) -> list[tuple[float, float]]:
    low, span = min(values), max(values) - min(values)
    return [
        (
            round(SPARK_WIDTH * position / max(len(values) - 1, 1), 1),
            round(SPARK_HEIGHT * (1 - (value - low) / span if span else 0.5), 1),
        )
        for position, value in enumerate(values)
    ]


_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters |= {"spark": _spark, "signed": signed, "drawing": drawing}
_TEMPLATES.tests["grid"] = lambda block: isinstance(block, Grid)
_TEMPLATES.tests["listing"] = lambda block: isinstance(block, Listing)


def page(packet: Packet) -> str:
    return _TEMPLATES.get_template("packet.html").render(packet=packet)


def fragment(section: Section) -> str:
    return _TEMPLATES.get_template("fragment.html").render(section=section)

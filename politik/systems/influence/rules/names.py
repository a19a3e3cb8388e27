"""Names for rolled organizations and for landmarks that the GM has not named."""

from collections.abc import Collection
from itertools import count

from politik.core.inventing import invent_name
from politik.core.names import fold
from politik.core.table import Table

QUARTERS = [
    "Ashgate",
    "Bellmarket",
    "Brinewater",
    "Candlewick",
    "Cinder",
    "Copperside",
    "Dyeworks",
    "Eastwall",
    "Fenside",
    "Gallowsgreen",
    "Highbridge",
    "Lantern",
    "Millrace",
    "Netherquay",
    "Oldcourt",
    "Ropewalk",
    "Saltmarsh",
    "Tallow",
    "Thornhill",
    "Weirside",
]
#: What an organization of each tier is called.
BODIES = {
    4: ("Rats", "Watch", "Runners", "Mission"),
    6: ("Society", "Circle", "Almoners", "Clan"),
    8: ("League", "Chapel", "Lodge", "Compact"),
    10: ("Militia", "Temple", "Deputies", "Assembly"),
    12: ("Guild", "Council", "Guard", "Company"),
}
PLACES = [
    "Bridge",
    "Granary",
    "Baths",
    "Tower",
    "Market",
    "Wharf",
    "Shrine",
    "Gatehouse",
    "Cistern",
    "Playhouse",
]


def invent_organization(table: Table, influence: int) -> str:
    return invent_name(table, QUARTERS, BODIES[influence])


def invent_landmark(table: Table, actor: str, taken: Collection[str]) -> str:
    """A name that is not among the folded names in `taken`."""
    name = f"{table.draw('quarter', QUARTERS, actor)} {table.draw('place', PLACES, actor)}"
    variants = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(variant for variant in variants if fold(variant) not in taken)

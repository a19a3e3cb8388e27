"""Names for actors whom the dice bring in."""

from collections.abc import Sequence

from politik.core.table import Table

GIVEN = [
    "Adair", "Aldith", "Ansel", "Averil", "Bastian", "Berrin", "Briony", "Cassia", "Corwin",
    "Dagna", "Delphine", "Edric", "Elowen", "Emeric", "Fenna", "Florian", "Garrick", "Giselle",
    "Hadrian", "Hesper", "Idris", "Ilsa", "Jorund", "Junia", "Kester", "Leofric", "Linnet", "Lucan",
    "Maren", "Merrick", "Nerys", "Odile", "Osric", "Perrin", "Quilla", "Rosamund", "Rowan",
    "Sabine", "Severin", "Tamsin", "Torvald", "Una", "Valen", "Wystan", "Yorick", "Zelie",
]  # fmt: skip
FAMILY = [
    "Achterberg", "Amberley", "Blackmere", "Brandt", "Calloway", "Carrow", "Dunmore", "Eastlake",
    "Everard", "Fairweather", "Falk", "Greaves", "Hallam", "Harrowgate", "Ingram", "Jessop",
    "Kestrel", "Lacklan", "Larkin", "Marchbank", "Mordaunt", "Northcote", "Okonne", "Pellam",
    "Quarrie", "Ravenel", "Redfern", "Sallow", "Stroud", "Tarrant", "Thackery", "Underhay",
    "Vantongeren", "Verrall", "Whitlock", "Winslade", "Yarrow", "Zabel",
]  # fmt: skip


def counterpart(name: str, which: int) -> str:
    """Another name for each one from our lists, with no dice. No two share the same `which`."""
    given, family, *number = name.split()
    first, last = GIVEN.index(given), FAMILY.index(family)
    return " ".join([GIVEN[first - 17 - which], FAMILY[last - 11 - which], *number])


def invent_name(table: Table, firsts: Sequence[str] = GIVEN, lasts: Sequence[str] = FAMILY) -> str:
    """A two-part name that no actor has."""
    name = ""
    for _ in range(20):
        name = f"{table.draw('first name', firsts)} {table.draw('last name', lasts)}"
        if not table.world.lookup(name):
            return name
    number = 2
    while table.world.lookup(f"{name} {number}"):
        number += 1
    return f"{name} {number}"

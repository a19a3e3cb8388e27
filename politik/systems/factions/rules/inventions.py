"""Names and Agendas for rolled Factions. They are politik's own, and meant to be rewritten."""

from politik.core.inventing import invent_name
from politik.core.table import Table

_EPITHETS = (  # noqa: SIM905
    "Amber Barrow Bitter Brass Cinder Copper Drowned Gallows Gilded Hollow Iron Ivory Lantern "
    "Midnight Moth Pale Quiet Rook Salt Scarlet Tallow Thorn Veiled Winter"
).split()
_BODIES = (  # noqa: SIM905
    "Assembly Band Brethren Chapter Choir Circle Company Compact Court Crew Fellowship Guild "
    "Hand Kin League Lodge Society Syndicate Wardens Watch"
).split()

#: Each theme, with a Motivation that suits it.
CALLINGS = (
    ("smugglers", "to move anything, untaxed and unasked"),
    ("old money", "to keep what their grandparents took"),
    ("zealots", "to be proved right before everyone"),
    ("mercenaries", "to be needed, and paid"),
    ("scholars", "to know what was buried, and why"),
    ("exiles", "to have a home that nobody can take"),
    ("artisans", "to set their own prices"),
    ("lawkeepers", "to see order kept at any cost"),
    ("burrowing things", "to feed the brood"),
    ("spies", "to hold a secret over everyone who matters"),
    ("common folk", "to be left in peace"),
    ("the restless dead", "to finish what they began"),
)
TRAITS = (  # noqa: SIM905
    "bold cautious cruel devout fractious generous greedy honorable inventive loyal paranoid "
    "patient proud reckless secretive stubborn superstitious vengeful"
).split()
PLACES = (  # noqa: SIM905
    "the docks,the market,the old gate,the temple steps,the cisterns,the mill,the barrows,"
    "the high street,the quarry,the toll bridge,the deep stair,the common"
).split(",")
#: What a rolled Faction is to two of those already in play, and how strongly.
TIES = (("rivals", -60), ("friends", 40))

_OBJECTIVES = (
    "to control the only safe road",
    "to put their own candidate on the council",
    "to recover a stolen relic",
    "to corner the winter's grain",
    "to open a sealed vault",
    "to drive a rival from its stronghold",
    "to win over the garrison",
    "to free a captured leader",
    "to bury an old scandal",
    "to double their numbers",
    "to collect a long-owed debt",
    "to build a refuge that cannot be stormed",
    "to own the one clean well",
    "to have a hated tax repealed",
    "to marry into a great family",
    "to reopen an abandoned mine",
    "to plant a spy among the watch",
    "to lift a curse from their founder's line",
    "to seize the arsenal",
    "to turn two neighbors against each other",
    "to win a charter from the crown",
    "to silence a troublesome preacher",
    "to map the tunnels below",
    "to tame the beast that haunts the outskirts",
    "to take over the yearly fair",
    "to unmask an impostor in high office",
    "to smuggle an exile home",
    "to wake something that has long slept",
    "to buy up a whole street",
    "to forge a pact with a distant power",
)
#: Each obstacle, with a scheme that answers it.
_PLOTS = (
    ("the official who could allow it cannot be bought", "they are digging into his past"),
    ("they lack the coin", "they are planning a robbery"),
    ("they are watched day and night", "they are staging a quarrel to draw eyes away"),
    ("the townsfolk distrust them", "they are paying for a festival"),
    ("only one old woman knows how it can be done", "they are searching for her"),
    ("someone within is selling their plans", "they are feeding each suspect a different lie"),
    ("they have too few fighters", "they are hiring outsiders"),
    ("an old oath forbids it", "they are forging a release"),
    ("something has nested in the way", "they are luring it elsewhere"),
    ("their leaders cannot agree", "the boldest is acting alone"),
    ("the law is against them", "they are courting the magistrate"),
    ("a rival is nearly there already", "they are spoiling its supplies"),
)
_AGENDAS = [(objective, *plot) for objective in _OBJECTIVES for plot in _PLOTS]


def faction_name(table: Table) -> str:
    return invent_name(table, _EPITHETS, _BODIES)


def agenda_parts(table: Table, faction: str) -> tuple[str, str, str]:
    """An objective, an obstacle and a scheme."""
    return table.draw("new Agenda", _AGENDAS, faction)

"""Emberwick, a city of lamps on the eve of a hard winter, run with clocks."""

from typing import Any

from politik.campaign.campaign import Campaign
from politik.campaign.examples import Example
from politik.core.actors import PARTY
from politik.core.effects import Feel, Kill, Note, Shift, Tick
from .handle import Clocks

# Name, tier, status, and what anyone could know.
FACTIONS = [
    ("Lamplighters", 2, -1, "They decide which streets are dark, and have begun to charge for it."),
    ("The Regency", 4, 0, "Governs for a prince whom nobody has seen since the spring."),
    ("Tallow Company", 3, -2, "Owns every drop of lamp oil between here and the sea."),
    ("Ash Sisters", 1, 2, "They sweep the city's hearths, and feed whoever is cold."),
    ("Wharf Rats", 0, 1, "Porters without a charter, and with nothing left to lose."),
]
# Name, kind, and what anyone could know.
CAST: list[tuple[str, Any, str]] = [
    ("Wren Halloway", "pc", "Lit lamps for nine years, until she read what she was signalling."),
    ("Brother Tobit", "pc", "A cook with a soldier's hands."),
    ("Regent Maud", "person", "The prince's aunt. She signs everything twice."),
    ("Captain Ferrow", "person", "Commands the gates, and has not been paid since harvest."),
    ("Silas Crake", "person", "Master of the Tallow Company. He is never cold."),
    ("Old Nan Wick", "person", "Has carried the Lamplighters' pole for forty winters."),
    ("The Docks", "place", "Where the oil comes in, while the river is open."),
    ("The Granary", "place", "Sealed by order, and said to be full."),
]
LINKS = [
    ("Regent Maud", "leads", "The Regency", ""),
    ("Captain Ferrow", "member of", "The Regency", "captain of the gates"),
    ("Silas Crake", "leads", "Tallow Company", ""),
    ("Old Nan Wick", "leads", "Lamplighters", ""),
    ("Wren Halloway", "kin of", "Old Nan Wick", "granddaughter"),
    ("Brother Tobit", "serves", "Ash Sisters", "in the soup kitchen"),
    ("Wharf Rats", "holds", "The Docks", ""),
    ("The Regency", "holds", "The Granary", ""),
]
MUTUAL_TIES = [
    ("Lamplighters", "Wharf Rats", -70, "both want the docks"),
    ("Tallow Company", "The Regency", 50, "the oil monopoly"),
    ("Ash Sisters", "Wharf Rats", 70, "one soup pot"),
    ("Ash Sisters", "Tallow Company", -60, "the price of warmth"),
]


def build(seed: int) -> Campaign:
    camp = Campaign("Emberwick", seed=seed)
    city = camp.add(Clocks, tracks={"tier": (0, 6), "status": (-3, 3)})
    for name, tier, status, about in FACTIONS:
        camp.add_actor(name, about=about)
        city.add_faction(name, tier=tier, status=status)
    for name, kind, about in CAST:
        camp.add_actor(name, kind=kind, about=about)
    for source, words, target, role in LINKS:
        camp.link(source, words, target, role=role)
    for first, second, sentiment, label in MUTUAL_TIES:
        camp.relate(first, second, sentiment, label, mutual=True)
    camp.relate("Lamplighters", "Tallow Company", 40, "buy their oil on credit")
    camp.relate("Captain Ferrow", "Regent Maud", -70, "means to replace her", secret=True)
    camp.link("Captain Ferrow", "owes", "Silas Crake", role="his men's wages", secret=True)
    camp.link("Wren Halloway", "has a hold on", "Silas Crake", role="his signals", secret=True)
    _wind_up(city)
    camp.when("fills", "Seize the docks", then=[Shift("Lamplighters", 1), Tick("Civil war", 2)])
    camp.when("fills", "Corner the oil", then=[Shift("The Regency", -1), Tick("Civil war", 3)])
    camp.when("fills", "Open the granary", then=[Tick("Civil war", -2)])
    camp.when("fills", "Civil war", then=[Kill("Regent Maud", by="Captain Ferrow")], ask=True)
    camp.when(
        "fills",
        "Find the prince",
        then=[
            Tick("Civil war", -3),
            Feel("The Regency", PARTY, -100),
            Note("The prince is seen at a window, alive.", secret=False),
        ],
    )
    return camp


def _wind_up(city: Clocks) -> None:
    city.add_clock(
        "Civil war",
        6,
        portents={2: "Bread riots", 4: "The watch takes sides", 6: "The gates close"},
        filled=1,
        notes="Tick it whenever the party humiliates the Regency in public.",
        secret=False,
    )
    city.add_clock(
        "Seize the docks",
        8,
        owner="Lamplighters",
        pace="fortune",
        portents={3: "The wharf lamps go out", 6: "A porter is found in the river"},
        filled=2,
    )
    city.add_clock(
        "Corner the oil",
        12,
        owner="Tallow Company",
        pace="fortune",
        portents={4: "Oil doubles in price", 8: "The poor quarter goes dark"},
        notes="The barrels are under the old bathhouse.",
    )
    city.add_clock(
        "Open the granary",
        10,
        owner="Ash Sisters",
        pace="fortune",
        portents={5: "A vigil at the granary door"},
        filled=1,
        secret=False,
    )
    city.add_clock(
        "The river freezes",
        10,
        pace=1,
        portents={5: "Ice at the piers", 8: "The last barge leaves"},
        filled=3,
        secret=False,
    )
    city.add_clock(
        "Find the prince",
        4,
        owner=PARTY,
        portents={2: "Someone still orders his favorite cakes"},
        notes="He ran away, and sweeps hearths for the Ash Sisters.",
        secret=False,
    )


EXAMPLE = Example(
    "clocks",
    "Clocks: a city of lamps on the eve of a hard winter.",
    build,
    "See how to run your own game with clocks, and no other rules.",
)

"""The Ashen Spring, a rising against a regency, with a neighbor's money behind it."""

from politik.campaign.campaign import Campaign
from politik.campaign.examples import Example
from politik.core.actors import PARTY
from .handle import Rebellion

CROWN, RISING = "The Crown", "The Rising"

# Name, type, scale, powers, side.
AFFILIATIONS = [
    ("The Regency", "government", 6, ["war", "mint", "terrorize"], CROWN),
    ("The Quiet Office", "spy ring", 3, ["assassinate", "shadow war", "research"], CROWN),
    ("Hill Clans", "tribe", 4, ["raid", "plunder", "harvest"], RISING),
    ("Ash Brethren", "temple", 4, ["excommunicate", "crusade", "holiday"], RISING),
]
NOTES = {
    "The Regency": "Rules for a queen of nine, and has doubled the hearth tax to do it.",
    "The Quiet Office": "Serves the Crown, which it does not think is the same as the Regent.",
    "Hill Clans": "Burned the tax rolls at Karn Ford, and cannot go home until they win.",
    "Ash Brethren": "Want the little queen crowned at once, by their own hands.",
    "Bank of Orvenne": "Holds the Regent's debts, and would like to hold the silver mines.",
}


def build(seed: int) -> Campaign:
    camp = Campaign("The Ashen Spring", seed=seed)
    war = camp.add(Rebellion, victory_share=75)
    for name, notes in NOTES.items():
        camp.add_actor(name, notes=notes)
    for name, kind, scale, powers, side in AFFILIATIONS:
        war.add_affiliation(name, kind, scale, powers=powers, side=side)
    war.add_affiliation(
        "Bank of Orvenne",
        "business",
        2,
        powers=["gift", "trade", "craft"],
        side=RISING,
        outside=True,
    )
    camp.relate("The Regency", "Hill Clans", -90, "Karn Ford", mutual=True)
    camp.relate("The Regency", "Ash Brethren", -60, "who crowns the queen", mutual=True)
    camp.relate("The Quiet Office", "Ash Brethren", -70, "hunts their preachers")
    camp.relate("The Quiet Office", "Hill Clans", -50, "has a price on the chiefs")
    camp.relate("The Quiet Office", "The Regency", -40, "keeps a file on the Regent", secret=True)
    camp.relate("Hill Clans", "The Quiet Office", -60, "hang its informers")
    camp.relate("Hill Clans", "Bank of Orvenne", -30, "distrust foreign silver")
    camp.relate("Bank of Orvenne", "The Regency", 30, "lends to both sides", secret=True)
    camp.relate("Hill Clans", PARTY, 60, "guest-right")
    camp.relate("The Quiet Office", PARTY, -50, "has them followed", secret=True)
    camp.add_actor("Una of Karn", kind="pc", about="Carried the torch at the ford.")
    camp.add_actor("Ferrant", kind="pc", about="A tax clerk who changed his mind.")
    camp.add_actor("The Silver Mines", kind="place")
    camp.link("Una of Karn", "member of", "Hill Clans", role="a chief's daughter")
    camp.link("Ferrant", "serves", "The Quiet Office", role="one letter a month", secret=True)
    camp.link("The Regency", "holds", "The Silver Mines")
    camp.link("The Regency", "owes", "Bank of Orvenne", role="six years of hearth tax")
    return camp


EXAMPLE = Example(
    "rebellion",
    "Rebellion: a rising against a regency.",
    build,
    "See how a war runs in the background, month by month.",
)

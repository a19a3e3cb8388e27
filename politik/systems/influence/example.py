"""Saltmere, a port whose harbor is silting up, run with influence dice."""

from politik.campaign.campaign import Campaign
from politik.campaign.examples import Example
from politik.core.actors import PARTY
from .handle import InfluenceDice

# Name, influence, wealth, members, Influence points, Wealth points.
ORGANIZATIONS = [
    ("Harbor Council", "d12", "d10", 120, -5, -3),
    ("Salters' Guild", "d12", "d12", 105, 0, 2),
    ("Dike Militia", "d10", "d6", 80, 7, -2),
    ("Tide Temple", "d10", "d8", 55, 0, 0),
    ("Undercroft", "d8", "d6", 40, 5, 0),
    ("House Verrall", "d8", "d10", 14, -2, -6),
    ("Lamplighters", "d6", "d6", 22, 6, 0),
    ("Mudlarks", "d4", "d4", 7, 0, 7),
]
NOTES = {
    "Harbor Council": "Nine aldermen who have sold the dredging contract three times over.",
    "Salters' Guild": "Gains from every yard of silt, since dry flats make salt pans.",
    "Dike Militia": "Held the sea wall in the spring flood, and has not been paid since.",
    "Tide Temple": "Preaches that the sea is leaving because the city broke a promise.",
    "Undercroft": "A second town in the drained cisterns. It sells passage and silence.",
    "House Verrall": "Ruled until the old mayor was voted out. The silver is being sold.",
    "Lamplighters": "Walk every street at dusk, and write down what they see.",
    "Mudlarks": "Children who comb the flats. They have found something with a seal on it.",
}
LANDMARKS = {
    "The Customs House": "Harbor Council",
    "The Salt Pans": "Salters' Guild",
    "The Sea Wall": "Dike Militia",
    "The Drowned Bell": "Tide Temple",
    "The Cisterns": "Undercroft",
    "The Old Lighthouse": None,
    "The Fish Market": None,
    "The Ferry Stairs": None,
}
MUTUAL_TIES = [
    ("Harbor Council", "Salters' Guild", 60, "share three aldermen"),
    ("Harbor Council", "House Verrall", -80, "the stolen election"),
    ("Dike Militia", "Tide Temple", 70, "stood together in the flood"),
    ("Tide Temple", "Salters' Guild", -70, "the pans defile holy flats"),
    ("Undercroft", "Mudlarks", 60, "shelter for salvage"),
    ("Undercroft", "Lamplighters", -50, "too much light"),
]


def build(seed: int) -> Campaign:
    camp = Campaign("Saltmere", seed=seed)
    city = camp.add(InfluenceDice)
    for standing in ORGANIZATIONS:
        camp.add_actor(standing[0], notes=NOTES[standing[0]])
        city.add_organization(*standing)
    for landmark, holder in LANDMARKS.items():
        city.add_landmark(landmark, holder)
    for first, second, sentiment, label in MUTUAL_TIES:
        camp.relate(first, second, sentiment, label, mutual=True)
    camp.relate("Dike Militia", "Harbor Council", -60, "a year of back pay")
    camp.relate("House Verrall", "Dike Militia", 50, "promises them their wages")
    camp.relate("Lamplighters", "Harbor Council", 50, "hold the Council's charter")
    camp.relate("Lamplighters", "House Verrall", 80, "report to the old mayor", secret=True)
    camp.relate("Salters' Guild", "Undercroft", 60, "pays to wreck the dredgers", secret=True)
    camp.relate("Mudlarks", PARTY, 70, "were pulled out of the tide")
    camp.relate("Salters' Guild", PARTY, -40, "ask too many questions")
    camp.add_actor("Pim Tarry", kind="pc", about="Grew up on the flats, and still has the cough.")
    camp.add_actor(
        "Captain Osk", kind="pc", about="Held the wall, and keeps the list of the unpaid."
    )
    camp.add_actor("The Flats", kind="place", about="A mile of mud where the harbor was.")
    camp.link("Pim Tarry", "member of", "Mudlarks", role="the eldest")
    camp.link("Captain Osk", "member of", "Dike Militia", role="captain")
    camp.link("Pim Tarry", "owes", "Undercroft", role="a passage, unpaid", secret=True)
    camp.link("Salters' Guild", "holds", "The Flats")
    return camp


EXAMPLE = Example(
    "city",
    "Influence dice: a port whose harbor is silting up.",
    build,
    "See how a city shifts by itself, from a few dice a week.",
)

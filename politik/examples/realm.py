"""Cindral: the court of The Ember Throne, its capital, and a war on its border."""

from politik.campaign.campaign import Campaign
from politik.core.effects import Retire, Shift
from politik.systems.influence.handle import InfluenceDice
from politik.systems.rebellion.handle import Rebellion
from politik.systems.wheel import example as succession
from politik.systems.wheel.example import BANKER, DUKE, MARSHAL, PRELATE, PRINCESS, QUEEN

TEMPLE, MINT, LANCES = "The Ember Temple", "The Mint", "The Free Lances"
CROWN, NINTH, VEYRA = "The Crown", "The Ninth Legion", "Veyra"
DOCKS, GUILDS = "The Dock Preachers", "The Guildhall"

# Name, influence, wealth, members, Influence points, Wealth points.
ORGANIZATIONS = [
    (TEMPLE, "d12", "d8", 110, -4, 0),
    (GUILDS, "d10", "d10", 70, 6, 2),
    (MINT, "d8", "d12", 30, 0, -6),
    (LANCES, "d8", "d6", 45, 5, 0),
    (DUKE, "d6", "d10", 12, 4, 0),
    (DOCKS, "d4", "d4", 8, 7, 0),
]
LANDMARKS = {"The Hall of the Ember": TEMPLE, "The River Gate": LANCES, "The Corn Exchange": None}

# Name, type, scale, powers, side.
AFFILIATIONS = [
    (CROWN, "government", 6, ["war", "mint", "law"], "Loyalists"),
    (TEMPLE, "temple", 3, ["excommunicate", "holiday", "gift"], "Loyalists"),
    (NINTH, "fighting company", 4, ["raid", "plunder", "war"], "Mutineers"),
    (VEYRA, "spy ring", 3, ["shadow war", "assassinate", "research"], "Mutineers"),
]

TIES = [
    (QUEEN, CROWN, 100, "is the Crown"),
    (PRELATE, TEMPLE, 100, "leads"),
    (BANKER, MINT, 90, "runs"),
    (DUKE, LANCES, 60, "paymaster"),
    (PRINCESS, GUILDS, 70, "the charter"),
    (MARSHAL, NINTH, 50, "her old command"),
    (TEMPLE, DOCKS, -80, "heresy"),
    (CROWN, NINTH, -80, "mutiny"),
    (CROWN, VEYRA, -50, "the strait tolls"),
]


def build(seed: int) -> Campaign:
    camp = Campaign("Cindral", seed=seed)
    succession.add_court(camp)
    city = camp.add(InfluenceDice)
    for standing in ORGANIZATIONS:
        city.add_organization(*standing)
    for landmark, holder in LANDMARKS.items():
        city.add_landmark(landmark, holder)
    war = camp.add(Rebellion)
    for name, kind, scale, powers, side in AFFILIATIONS:
        war.add_affiliation(name, kind, scale, powers=powers, side=side, outside=name == VEYRA)
    for first, second, sentiment, label in TIES:
        camp.relate(first, second, sentiment, label, mutual=True)
    camp.relate(VEYRA, NINTH, 60, "pays the mutineers", secret=True)
    camp.relate(succession.SPY, VEYRA, 100, "serves", secret=True)
    succession.add_knights(camp)
    for leader, group in (QUEEN, CROWN), (PRELATE, TEMPLE), (BANKER, MINT):
        camp.link(leader, "leads", group)
    camp.link(LANCES, "serves", DUKE, role="for pay")
    camp.link(succession.SPY, "member of", VEYRA, secret=True)
    # The Duke's gold keeps the Lances in the city, and the mutiny in the field.
    camp.when("has fallen", DUKE, [Shift(LANCES, -15), Shift(NINTH, -4), Shift(CROWN, 3)])
    camp.when("is destroyed", NINTH, [Shift(MARSHAL, -3), Retire(VEYRA, "at peace")], ask=True)
    camp.when("is demoted", TEMPLE, [Shift(PRELATE, -2), Shift(DOCKS, 5)], repeat=True)
    return camp

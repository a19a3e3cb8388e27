"""The Moot of the Lantern Deep, where a small bloc has a world to save from interdiction."""

from politik.campaign.campaign import Campaign
from politik.campaign.examples import Example
from .handle import Moot

WORLDS = """
Aurelia A867956-D, Brack C430614-9, Candlewick B564887-B, Dunnage D200435-8, Evenfall A788A74-E
Fathom B69A721-B, Gallowglass C553763-8, Hearth B776855-A, Isling E310366-7, Jessamy A665947-C
Kittiwake C79A532-9, Lantern A8749A9-F, Mirrin B642778-9, Noonday C540864-7, Ossuary D100267-9
Pale B433656-B, Quarrel C758977-8, Rushlight B000615-C, Sconce C562741-8, Tallow D886863-5
Ursa A674A87-D, Vigil B210588-C, Wick C867720-6, Xanthe B585885-A, Yule C473652-8
Zircon A401736-D, Anvers B767942-B, Bittern D69A556-7, Cresset C350877-9, Dray B555764-A
Eider C788830-7, Flint B420965-B, Glim E544645-4, Hob C636859-8
"""

IMKE, TEODOR = "Imke Sarrazin", "Teodor Achebe"
DUKE, CHAIR, RIVAL = "Casimir Oduya", "Livia Oduya", "Severine Thal"

# Name, rank, disposition, home.
NOBLES = [
    ("Bram Okoro", "knight", "bloc", "Tallow"),
    ("Nell Castellan", "knight", "bloc", "Wick"),
    ("Ravi Stroud", "knight", "bloc", "Dray"),
    ("Oona Petrakis", "baron", "bloc", "Hearth"),
    ("Jun Maddox", "baron", "bloc", "Mirrin"),
    ("Hollis Amari", "marquis", "bloc", "Candlewick"),
    ("Pia Lindgren", "knight", "favorable", "Sconce"),
    ("Anselm Roake", "baron", "favorable", "Fathom"),
    ("Ysabeau Kerr", "marquis", "favorable", "Xanthe"),
    ("Dario Venn", "count", "favorable", "Ursa"),
    ("Marit Solano", "count", "neutral", "Jessamy"),
    ("Corvin Hale", "marquis", "unfavorable", "Flint"),
    (RIVAL, "count", "negative", "Evenfall"),
    (DUKE, "duke", "neutral", "Lantern"),
]
# Title, the Moot's disposition, the bloc's stance, kind, day.
ITEMS = [
    ("Grain for Noonday", "favorable", "for", "major", 2),
    ("Navy budget", "neutral", "for", "review", 2),
    ("A pardon for Captain Reyes", "unfavorable", "for", "submission", 4),
    ("Interdiction of Tallow", "very favorable", "against", "major", 5),
]


def build(seed: int) -> Campaign:
    camp = Campaign("The Moot of the Lantern Deep", seed=seed)
    moot = camp.add(Moot)
    moot.add_noble(IMKE, "baronet", player=True, service="navy", home="Tallow")
    camp.add_actor(TEODOR, notes="Her pilot. No title, and welcome in every kitchen.")
    camp.add_actor(RIVAL, notes="Wants Tallow closed, so that her own ships alone may call there.")
    for name, rank, disposition, home in NOBLES:
        moot.add_noble(name, rank, disposition, home=home)
    moot.add_noble(CHAIR, "baron", "favorable", chair=True, home="Lantern")
    for title, disposition, stance, kind, day in ITEMS:
        moot.add_item(title, disposition, stance, kind, day)
    moot.convene(worlds=WORLDS, attendance=181)
    camp.relate(DUKE, CHAIR, "ally", "married", mutual=True)
    camp.relate(IMKE, TEODOR, "ally", "shipmates", mutual=True)
    camp.relate(RIVAL, IMKE, -90, "the Tallow trade", mutual=True)
    camp.relate(RIVAL, "Dario Venn", -60, "rivals for the Duke's ear", mutual=True)
    camp.relate("Corvin Hale", RIVAL, 70, "in her debt")
    camp.relate("Marit Solano", "Hollis Amari", 60, "cousins", mutual=True)
    camp.relate("Anselm Roake", RIVAL, 80, "reports to her", secret=True)
    camp.relate(CHAIR, RIVAL, -50, "has read her letters", secret=True)
    camp.edit_actor(TEODOR, kind="pc")
    camp.add_actor("Tallow", kind="place", about="Eight hundred million people, and one starport.")
    camp.link(IMKE, "holds", "Tallow", role="her fief")
    camp.link(CHAIR, "kin of", DUKE, role="spouse")
    camp.link("Corvin Hale", "owes", RIVAL, role="the mortgage on Flint")
    return camp


EXAMPLE = Example(
    "moot",
    "The Moot: a small bloc of nobles with a world to save.",
    build,
    "See how the players court votes, one day at a time.",
)

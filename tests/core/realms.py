"""A small realm in which one man, Orrin, has a part in every system. No die is left to chance."""

import politik as pk


def small_realm():
    camp = pk.Campaign("Small", seed=1)
    camp.add_actor("Nico", kind="pc")
    camp.add_actor("Rocco", kind="pc")
    court = camp.add(pk.Wheel, events=False, party_influence=7)
    court.add_figure("Ysolde", 12, status="ruler", sentiment=7)
    court.add_figure("Orrin", 9, status="claimant", sentiment=7)
    court.add_figure("Quill", 3, sentiment=7)
    game = camp.add(pk.FactionGame)
    for name, power in (("Orrin", 4), ("Bank", 5), ("Guild", 2), ("Watch", 3), ("Temple", 3)):
        game.add_faction(name, power)
    city = camp.add(pk.InfluenceDice)
    city.add_organization("Orrin")
    city.add_organization("Bank")
    war = camp.add(pk.Rebellion)
    war.add_affiliation("Orrin", "cabal", 3)
    war.add_affiliation("Legion", "fighting company", 4)
    moot = camp.add(pk.Moot)
    moot.add_noble("Orrin", "baron", "neutral")
    moot.add_noble("Corwin", "baron", "neutral")
    return camp


def standing(camp, system, name, column="active"):
    return camp[system].table().loc[name, column]


def in_play(camp, name):
    return [it for it in camp.systems if camp[it].table()["active"].get(name, False)]


def told(camp):
    return list(camp.journal()["text"])

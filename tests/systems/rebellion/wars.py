"""Small wars, and months in which only some affiliations act."""

import politik as pk

POWERS = ["law", "raid", "gift"]


def war_of(seed=1, rules=None, **scales):
    """A campaign and its war between governments, which rest unless they are given orders."""
    camp = pk.Campaign("Test", seed=seed)
    war = camp.add(pk.Rebellion, **{"policy": "rest", **(rules or {})})
    for name, scale in scales.items():
        war.add_affiliation(name, "government", scale, powers=POWERS)
    return camp, war


def standing(war, name):
    """Its scale and its capital."""
    return tuple(war.table().loc[name, ["scale", "capital"]])

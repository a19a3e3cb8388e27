"""Small cities, and weeks in which only some organizations act."""

import politik as pk

#: Faces of the success die.
WIN, LOSE = 4, 3


def city_of(seed=1, rules=None, **dice):
    """A campaign and its city, as in city_of(Guild=12, Gang=4)."""
    camp = pk.Campaign("Test", seed=seed)
    city = camp.add(pk.InfluenceDice, **(rules or {}))
    for name, die in dice.items():
        city.add_organization(name, die)
    return camp, city


def week(city, outcomes=None, targets=None, **rolls):
    """Play a week on these faces. Everyone who is given none abstains."""
    table = city.table()
    idle = [name for name in table.index[table.active] if name not in rolls]
    return city.play_turn(rolls=rolls, outcomes=outcomes, targets=targets, abstain=idle)


def cell(city, name, column):
    return city.table().loc[name, column]

"""Small Moots, and short ways to reach a moment in one."""

import politik as pk

PC = "Ada"
#: A discussion's four faces.
WIN, LOSE = [6, 6, 1, 1], [1, 1, 6, 6]
#: A baron's sway, at +2.
MISS, ONE, TWO = [1, 1], [3, 3], [5, 5]
#: The event check's faces.
NO_EVENT, EVENT = [3, 4], [4, 4]


def chamber(seed=1, rules=None, attendance=None, **nobles):
    """Ada, a baron of the Navy, and others, as in chamber(Vey="favorable count")."""
    camp = pk.Campaign("Test", seed=seed)
    moot = camp.add(pk.Moot, **(rules or {}))
    moot.add_noble(PC, "baron", player=True, service="navy")
    for name, words in nobles.items():
        disposition, rank = words.split()
        moot.add_noble(name, rank, disposition)
    if attendance:
        moot.convene(population=60, attendance=attendance)
    return camp, moot


def seat(moot, count, rank="knight", disposition="neutral"):
    for _ in range(count):
        moot.add_noble(f"Noble {len(moot._state.nobles)}", rank, disposition)


def go_to(moot, period, day=None):
    while moot.period != period or moot.day < (day or 0):
        moot.next_period()


def court(moot, noble, sway=MISS, spend=0):
    moot.discuss(PC, noble, rolls=WIN)
    return moot.sway(PC, noble, spend=spend, rolls=sway)


def cell(moot, name, column="disposition"):
    return moot.table().loc[name, column]


def paid(moot, name):
    return moot.ledger().points.get(name, 0)


def balances(moot):
    return moot.pool == int(moot.ledger().points.sum()) >= 0

"""A small city in which nothing happens but what a test does."""

import politik as pk


def quiet_city():
    camp = pk.Campaign("Lagoon", seed=5)
    for name in ("Nico", "Rocco"):
        camp.add_actor(name, kind="pc")
    court = camp.add(pk.Wheel, events=False, target=7)
    for name, influence, status in [
        ("Ercole", 12, "ruler"),
        ("Bianca", 9, "claimant"),
        ("Orsini", 6, "subject"),
        ("Lucrezia", 5, "subject"),
    ]:
        court.add_figure(name, influence, status=status, sentiment=7)
    game = camp.add(pk.FactionGame, allocation="own")
    for name, power in (("Bardi Bank", 7), ("The Boatmen", 3), ("The Holy Office", 4)):
        game.add_faction(name, power)
    camp.add_actor("Piero")
    camp.link("Piero", "kin of", "Lucrezia", role="brother")
    camp.link("Lucrezia", "leads", "Bardi Bank")
    camp.link("Nico", "owes", "Orsini", role="forty ducats")
    return camp


def hooks_of(camp, kind):
    hooks = camp.hooks()
    return hooks[hooks.kind == kind]


def part(camp, lead):
    """The paragraph of the brief that opens so, or nothing."""
    return next((it for it in camp.brief().text.splitlines() if it.startswith(lead)), "")

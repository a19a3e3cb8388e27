"""Small courts whose every number is given, so that a test scripts every die."""

import politik as pk


def court_of(party=7, events=False, **figures_and_rules):
    """Keywords that start with a capital are Figures: Influence, or add_figure's arguments."""
    rules = {key: value for key, value in figures_and_rules.items() if key.islower()}
    camp = pk.Campaign("Test", seed=1)
    court = camp.add(pk.Wheel, party_influence=party, events=events, **rules)
    for name, given in figures_and_rules.items():
        if name not in rules:
            given = given if isinstance(given, dict) else {"influence": given}
            court.add_figure(name, **{"influence": 9, "sentiment": 7} | given)
    return camp, court


def influence(court):
    return court.table()["influence"].to_dict()


def sentiment(court):
    return court.table()["sentiment"].to_dict()


def aims_of(court, figure):
    return court.aims().query("figure == @figure")["aim"].tolist()


def open_decision(camp, kind):
    (decision,) = [each for each in camp.decisions if each.kind == kind]
    return decision


def answer(camp, kind, reply, rolls=None):
    return camp.decide(open_decision(camp, kind), reply, rolls=rolls)


def kinds(camp):
    return [each.kind for each in camp.decisions if each.kind not in ("new aim", "blank rumor")]


ALLY, ENEMY = {"sentiment": 12}, {"sentiment": 2}
#: Sits at the top and takes the leader's loss, so that the others show a rule's effect alone.
TOP = 18

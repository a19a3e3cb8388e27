import pytest

import politik as pk
from politik.campaign.reading import read


def emberwick(tier=2, **rules):
    camp = pk.Campaign("Test", seed=1)
    city = camp.add(pk.Clocks, tracks={"tier": (0, 6), "status": (-3, 3)}, **rules)
    city.add_faction("Lamplighters", tier=tier, status=-1)
    city.add_clock("Docks", 8, owner="Lamplighters", pace="fortune")
    city.add_clock("War", 6, portents={2: "Bread riots", 6: "The gates close"}, notes="Ferrow")
    return camp, city


def filled(city, title):
    return city.clocks().loc[title, "filled"]


def happenings(camp):
    """Those of the last step."""
    entries = read(camp).last_step.entries
    return [(it.what, it.subject, it.text) for entry in entries for it in entry.happenings]


def refused(camp, words, call):
    before = read(camp).world
    with pytest.raises(pk.PolitikError, match=words):
        call()
    assert read(camp).world == before

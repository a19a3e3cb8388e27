import pytest

import politik as pk


@pytest.fixture
def camp():
    """Three organizations. Each rolls a d6; after a 1, one more d6 succeeds on 4 or more."""
    camp = pk.Campaign("Saltmere", seed=7)
    city = camp.add(pk.InfluenceDice, name="city")
    for name in ("Guild", "Temple", "Watch"):
        city.add_organization(name, "d6", members=30)
    return camp


@pytest.fixture
def city(camp):
    return camp["city"]

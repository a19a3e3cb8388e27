import pytest

import politik as pk


@pytest.fixture(params=pk.examples())
def camp(request):
    return pk.example(request.param)


@pytest.fixture
def city():
    """A small campaign in which nobody's points depend on anybody else's in the first week."""
    camp = pk.Campaign("Three Guilds", seed=5)
    guilds = camp.add(pk.InfluenceDice, name="guilds", season_weeks=4, threshold=3)
    for name in ("Dyers", "Coopers", "Tanners"):
        guilds.add_organization(name, "d4")
    return camp

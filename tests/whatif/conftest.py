import pytest

import politik as pk
from politik.whatif import kept


@pytest.fixture(autouse=True)
def nothing_kept(monkeypatch):
    """A test that forecasts twice means to play twice."""
    monkeypatch.setattr(kept, "_latest", [])
    monkeypatch.setattr(kept, "MOST_FORECASTS", 0)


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

import pytest

import politik as pk


@pytest.fixture
def path(tmp_path):
    return tmp_path / "ember.politik"


@pytest.fixture
def camp(path):
    """A saved court with two turns behind it."""
    camp = pk.example("succession")
    camp.save(path)
    camp["wheel"].play_until(2)
    return camp

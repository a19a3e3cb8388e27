import pytest

from tests.files.round_trip.editing import reed_court


@pytest.fixture
def camp():
    return reed_court()


@pytest.fixture
def book(camp, tmp_path):
    return camp.export.excel(tmp_path / "reeds.xlsx").path


@pytest.fixture
def vault(camp, tmp_path):
    return camp.export.vault(tmp_path / "vault").path

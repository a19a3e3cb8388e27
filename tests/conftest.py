import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.browser.finding import find_chromium

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile(
    "politik",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("politik")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow and browser tests")


def pytest_configure(config):
    if config.getoption("quick"):
        config.option.markexpr = "not slow and not browser"


@pytest.fixture(scope="session")
def reference_data():
    """A folder of other people's files, which the project tests against but does not carry."""
    folder = os.environ.get("POLITIK_REFERENCE_DATA")
    if not folder:
        pytest.skip("POLITIK_REFERENCE_DATA does not name a folder of reference files")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def has_chromium():
    """For a test that opens a page, or has plotly save a picture."""
    if not find_chromium():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")

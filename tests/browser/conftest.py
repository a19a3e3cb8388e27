from contextlib import closing
from pathlib import Path

import pytest

from tests.browser.pages import Notebook, chromium, offline_page
from tests.browser.servers import jupyterlab


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="package")
def browser(has_chromium):
    with chromium() as running:
        yield running


@pytest.fixture(scope="package")
def lab_server(browser, tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("jupyter")) as server:
        yield server


@pytest.fixture
def page(browser):
    with offline_page(browser) as opened:
        yield opened


@pytest.fixture
def lab(page, lab_server):
    """A tab of JupyterLab. Begin with `lab.open(cell, ...)` or `lab.open_shipped(name)`."""
    with closing(Notebook(page, lab_server)) as notebook:
        yield notebook

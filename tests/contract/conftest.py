from unittest.mock import patch

import pytest

import politik as pk
from politik.campaign.examples import EXAMPLES
from politik.campaign.handle import HANDLES
from politik.core.contract import SYSTEMS
from politik.widgets.registry import PANELS
from tests.contract import toy


@pytest.fixture
def with_toy():
    """The toy is known only to the tests that ask for it."""
    with patch.dict(SYSTEMS), patch.dict(HANDLES), patch.dict(PANELS), patch.dict(EXAMPLES):
        toy.PARTS.register()
        yield


@pytest.fixture(params=[*SYSTEMS, "tug"])
def build(request, with_toy):
    """Makes each system's own example afresh, and gives the campaign and the system."""
    # Each system brings one example, so the two lists begin in the same order.
    name = "fair" if request.param == "tug" else pk.examples()[list(SYSTEMS).index(request.param)]

    def build():
        camp = pk.example(name)
        return camp, camp[request.param]

    return build

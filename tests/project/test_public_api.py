"""GMs' notebooks are written against the public API, so it changes only on purpose."""

from tests.fixtures.public_api import SNAPSHOT, public_api
from tests.fixtures.reference import PAGE, reference


def test_the_public_api_is_as_written_down():
    kept, found = set(SNAPSHOT.read_text("utf-8").splitlines()), set(public_api())
    assert not kept - found, "Gone or changed, which breaks notebooks that use it"
    assert not found - kept, "New. To keep it for good, run: python -m tests.fixtures.public_api"


def test_the_reference_is_current():
    assert PAGE.read_text("utf-8") == reference(), "Run: python -m tests.fixtures.reference"

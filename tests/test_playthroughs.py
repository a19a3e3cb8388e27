"""Each example plays as it was recorded, die for die and word for word."""

import pytest

import politik as pk
from tests.fixtures.playthrough import FOLDER, playthrough


@pytest.mark.parametrize("example", pk.examples())
def test_an_example_plays_as_recorded(example):
    recorded = (FOLDER / f"{example}.txt").read_text(encoding="utf-8")
    assert playthrough(example).splitlines() == recorded.splitlines(), (
        "If the change is meant, run: python -m tests.fixtures.playthrough"
    )

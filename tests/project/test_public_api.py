"""GMs' notebooks are written against the public API, so it changes only on purpose."""

import pytest

from tests.fixtures.public_api import SNAPSHOT, broken, public_api
from tests.fixtures.reference import PAGE, reference


def test_a_program_written_against_the_last_release_still_works():
    assert broken(SNAPSHOT.read_text("utf-8").splitlines(), public_api()) == []


RELEASED = "Wheel.add(name, kind='lord', *, secret=True, **details)"


@pytest.mark.parametrize(
    "present",
    [
        RELEASED,
        "Wheel.add(name, kind='lord', reason='', *, secret=True, **details)",
        "Wheel.add(name, kind='lord', *, to=None, secret=True, **details)",
        "Wheel.add(name=None, kind='lord', *, secret=True, **details)",
    ],
)
def test_a_new_optional_parameter_or_name_breaks_nothing(present):
    assert broken([RELEASED], [present, "Wheel.new()"]) == []


@pytest.mark.parametrize(
    "present",
    [
        "Wheel.append(name, kind='lord', *, secret=True, **details)",
        "Wheel.add",
        "Wheel.add(name, *, secret=True, **details)",
        "Wheel.add(name, kind='lord', **details)",
        "Wheel.add(name, kind='lord', *, secret=True)",
        "Wheel.add(name, sort='lord', *, secret=True, **details)",
        "Wheel.add(name, reason='', kind='lord', *, secret=True, **details)",
        "Wheel.add(name, *, kind='lord', secret=True, **details)",
        "Wheel.add(name, kind, *, secret=True, **details)",
        "Wheel.add(name, kind='lord', *, secret=True, to, **details)",
        "Wheel.add(name, kind='lady', *, secret=True, **details)",
    ],
)
def test_one_removed_renamed_reordered_newly_required_or_otherwise_changed_does(present):
    assert broken([RELEASED], [present]) == [RELEASED]


def test_the_reference_is_current():
    assert PAGE.read_text("utf-8") == reference(), "Run: python -m tests.fixtures.reference"

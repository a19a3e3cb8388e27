"""A thing keeps its id through any renames, and no other thing takes it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from politik.core.world import World

TITLES = st.sampled_from(["Toll", "Peace", "War", "Tax"])


@pytest.mark.slow
@given(st.lists(st.tuples(st.sampled_from(["add", "rename", "remove"]), TITLES, TITLES)))
def test_ids_last_and_differ(acts):
    world, ids = World(), {}
    for act, title, other in acts:
        if act == "add":
            ids.setdefault(title, world.identity("item", title))
        elif act == "remove":
            ids.pop(title, None)
        elif title in ids and other not in ids:
            world.note_rename("item", title, other)
            ids[other] = ids.pop(title)
        assert {each: world.identity("item", each.upper()) for each in ids} == ids
        assert len(set(ids.values())) == len(ids)

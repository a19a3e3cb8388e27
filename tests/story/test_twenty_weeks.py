"""A rolled cast, left to `advance` and `decide_all`, keeps giving the GM something new."""

import re

import pytest

import politik as pk
from politik.campaign.handle import HANDLES


@pytest.mark.slow
@pytest.mark.parametrize("kind", list(HANDLES))
def test_at_least_ten_different_hooks_lead(kind):
    camp = pk.Campaign(seed=2026)
    camp.add(HANDLES[kind]).roll_cast()
    leading = set()
    for _ in range(20):
        camp.advance(weeks=1)
        camp.decide_all()
        leading.add(camp.hooks().id[0])
        for text in (camp.brief().text, camp.player_view().brief().text):
            assert len(text.split()) <= 500
            assert not re.search(r"\dd\d|[{}]|  | [,.]|\.\.|\bNone\b", text), text
    assert len(leading) >= 10

"""Whatever the cast, the policy and the dice, the bounds hold and play goes on."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.systems.rebellion.wars import war_of

KINDS = war_of()[1].rules["kinds"]

casts = st.lists(
    st.tuples(
        st.sampled_from(list(KINDS)), st.integers(1, 6), st.sampled_from(["", "Red", "Blue"])
    ),
    max_size=5,
)
house_rules = st.fixed_dictionaries(
    {
        "max_scale": st.integers(6, 20),
        "policy": st.sampled_from(["balanced", "warlike", "peaceful"]),
    }
)


def mustered(seed, cast, rules):
    camp, war = war_of(seed, rules)
    for number, (kind, scale, side) in enumerate(cast):
        war.add_affiliation(f"Group {number}", kind, scale, side=side)
    return camp, war


@pytest.mark.slow
@settings(max_examples=12)
@given(st.integers(0, 999), casts, house_rules)
@example(0, [], {"max_scale": 20})
@example(0, [("fighting company", 1, "")], {"max_scale": 20, "policy": "warlike"})
@example(0, [("tribe", 1, ""), ("cabal", 1, "")], {"max_scale": 6, "policy": "warlike"})
def test_each_month_keeps_to_the_rules(seed, cast, rules):
    camp, war = mustered(seed, cast, rules)
    after = war.table().to_dict("index")
    for month in range(30):
        before = after
        for name, was in list(before.items())[month % 7 :: 7]:
            if was["active"] and not was["consolidating"]:
                take = min(set(KINDS[was["kind"]]["powers"]) - set(was["powers"]))
                war.order(name, "restructuring", drop=was["powers"][month % 3], take=take)
        text = war.play_turn().text
        after = war.table().to_dict("index")
        for name, now in after.items():
            was = before[name]
            if not was["active"]:
                assert now == was
                continue
            step = (now["capital"] >= 2 * was["scale"]) - (now["capital"] <= 0)
            assert now["scale"] == min(was["scale"] + step, rules["max_scale"])
            assert now["consolidating"] == (0 < now["scale"] != was["scale"])
            assert (f"{name} spends the month on Consolidation" in text) == was["consolidating"]
            assert not (was["consolidating"] and f"{name} uses" in text)
            assert len(set(now["powers"]) & set(KINDS[now["kind"]]["powers"])) == 3
        for decision in camp.decisions:
            camp.decide(decision, decision.options[month % 2])
    assert war.turn == 30


@pytest.mark.slow
@settings(max_examples=15)
@given(st.integers(0, 999), casts.filter(bool), house_rules)
def test_forty_years_stay_within_the_bounds(seed, cast, rules):
    _, war = mustered(seed, cast, rules)
    future = war.forecast(turns=480, runs=2, progress=False)
    for name in war.table().index:
        path = future.future(1).path(name)
        assert 0 <= min(path) <= max(path) <= rules["max_scale"]
        assert 0 not in path or not any(path[path.index(0) :])

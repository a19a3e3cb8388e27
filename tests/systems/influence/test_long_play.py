"""Whatever the cast, the rules and the dice, the bounds hold and play goes on."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.systems.influence.cities import city_of

DICE = (4, 6, 8, 10, 12)
TOWARD = {6: 1, 7: -1, 9: 0, 11: -1}

casts = st.lists(st.tuples(st.sampled_from(DICE), st.integers(0, 120)), max_size=6)
house_rules = st.fixed_dictionaries(
    {
        "season_weeks": st.integers(1, 13),
        "threshold": st.integers(1, 10),
        "carry_points": st.booleans(),
        "success_target": st.integers(1, 7),
        "casualty_dice": st.integers(1, 4),
    }
)


def founded(seed, cast, rules):
    camp, city = city_of(seed, rules)
    city.add_landmark("The Well")
    for number, (die, members) in enumerate(cast):
        city.add_organization(f"Group {number}", die, members=members)
    return camp, city


@pytest.mark.slow
@settings(max_examples=12)
@given(st.integers(0, 999), casts, house_rules)
@example(0, [], {})
@example(0, [(12, 3)], {"success_target": 7})
@example(0, [(12, 5), (12, 5)], {"threshold": 1, "season_weeks": 2})
def test_each_week_keeps_to_the_rules(seed, cast, rules):
    camp, city = founded(seed, cast, rules)
    for number in range(30):
        before, season = city.table().to_dict("index"), city.season
        city.play_turn()
        after = city.table().to_dict("index")
        board = city.board().to_dict("index")
        assert list(board) == [name for name in before if before[name]["active"]]
        for name, line in board.items():
            was = before[name]
            assert line["roll"] <= (4 if was["oppressed"] else was["influence"])
            if line["roll"] in TOWARD:
                target = before[line["target"]]
                gap = target["influence"] - was["influence"]
                assert target["active"] and line["target"] != name
                assert (gap > 0) - (gap < 0) == TOWARD[line["roll"]]
        for name, now in after.items():
            assert now["members"] >= 0
            assert now["active"] or not now["landmarks"]
            assert not (now["oppressed"] and city.season > season)
            for track in ("influence", "wealth"):
                assert now[track] in DICE
                assert abs(now[track] - before[name][track]) <= 2 * (city.season - season)
        for decision in camp.decisions:
            camp.decide(decision, decision.options[number % 2])
    assert city.turn == 30


@settings(max_examples=15)
@given(st.integers(0, 999), casts.filter(bool), house_rules)
def test_ten_years_stay_on_the_ladder(seed, cast, rules):
    _, city = founded(seed, cast, rules)
    future = city.forecast(turns=520, runs=2, progress=False)
    for track in ("influence", "wealth", "size"):
        assert future.final(track).isin(DICE).all(axis=None)
    assert (future.final("members") >= 0).all(axis=None)

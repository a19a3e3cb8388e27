"""Ties and odds grow in step with the cast, up to stated limits. Counted, not timed."""

from itertools import permutations

import pytest

import politik as pk
from politik.core import limits
from politik.core.ties import LARGEST_CLIQUE, pairs_between, pairs_within
from politik.systems.rebellion.rules import blows, policy


def cast_of(system, actors):
    camp = pk.Campaign("Crowd", seed=1)
    game = camp.add(system)
    for done in range(0, actors, 200):
        game.roll_cast(min(200, actors - done), again=True)
    return camp, game


def test_in_a_small_group_everyone_is_tied_to_everyone():
    group = range(LARGEST_CLIQUE)
    assert list(pairs_within(group)) == list(permutations(group, 2))


@pytest.mark.parametrize("size", [LARGEST_CLIQUE + 1, 52, 500])
def test_in_a_crowd_each_is_tied_both_ways_to_six(size):
    pairs = set(pairs_within(range(size)))
    assert len(pairs) == 6 * size
    assert pairs == {(other, actor) for actor, other in pairs if actor != other}


@pytest.mark.parametrize("sizes", [(40, 40), (31, 200), (1, 1000), (2, 3)])
def test_two_crowds_agree_on_who_faces_whom(sizes):
    one, other = ([f"{side}{n}" for n in range(size)] for side, size in enumerate(sizes))
    pairs = set(pairs_between(one, other))
    assert pairs == {pair[::-1] for pair in pairs_between(other, one)}
    assert {name for pair in pairs for name in pair} == {*one, *other}
    assert len(pairs) <= 3 * max(sizes)


@pytest.mark.parametrize("system", [pk.InfluenceDice, pk.Wheel])
def test_the_web_of_a_large_cast_has_few_ties_for_each(system):
    camp, game = cast_of(system, 400)
    game.play_turn()
    assert 400 < camp.sentiment_graph().number_of_edges() < 30 * 400


def test_a_large_side_is_still_one_bloc():
    camp, war = cast_of(pk.Rebellion, 60)
    names = set(war.table().index)
    for name in names:
        war.edit(name, side="Crown")
    assert camp.sentiment_graph().number_of_edges() == 6 * 60
    assert camp.blocs() == [names]


@pytest.mark.parametrize(("owner", "work"), [(blows, "_added"), (policy.Policy, "_options")])
def test_four_times_the_affiliations_are_not_sixteen_times_the_odds(owner, work, monkeypatch):
    calls, original, counts = [], getattr(owner, work), []
    monkeypatch.setattr(owner, work, lambda *given: calls.append(1) or original(*given))
    for actors in (30, 120):
        calls.clear()
        cast_of(pk.Rebellion, actors)[1].odds()
        counts.append(len(calls))
    assert 0 < counts[1] < 7 * counts[0]


def test_a_cast_past_the_limit_is_refused_and_one_already_there_plays_on(monkeypatch):
    camp, city = cast_of(pk.InfluenceDice, 6)
    monkeypatch.setattr(limits, "MOST_IN_PLAY", 5)
    with pytest.raises(pk.PolitikError, match="at most 5 in play"):
        city.roll_cast(1)
    city.play_turn()
    assert len(camp.actors()) == 6


def test_actors_and_ties_past_the_limits_are_refused(monkeypatch):
    camp = pk.Campaign("Crowd", seed=1)
    camp.add_actor("Ash")
    camp.add_actor("Elm")
    monkeypatch.setattr(limits, "MOST_ACTORS_EVER", 2)
    monkeypatch.setattr(limits, "MOST_TIES_MADE", 0)
    with pytest.raises(pk.PolitikError, match="at most 2 actors"):
        camp.add_actor("Oak")
    with pytest.raises(pk.PolitikError, match="at most 0 ties"):
        camp.relate("Ash", "Elm", "ally")


@pytest.mark.parametrize(
    ("system", "odds"),
    [(pk.Rebellion, "odds"), (pk.InfluenceDice, "match_odds"), (pk.InfluenceDice, "conflict_odds")],
)
def test_odds_of_everyone_against_everyone_have_a_limit(system, odds, monkeypatch):
    monkeypatch.setattr(limits, "MOST_WEIGHED", 5)
    with pytest.raises(pk.PolitikError, match="at most 5 in play, and there are 6"):
        getattr(cast_of(system, 6)[1], odds)()

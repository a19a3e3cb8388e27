import csv
from itertools import combinations, product
from random import Random

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import politik as pk
from tests.web.casts import campaign_of, two_houses


@pytest.fixture(scope="module")
def tribes(reference_data):
    with (reference_data / "tribes" / "ties.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    return campaign_of(*((row["source"], row["target"], 100 * int(row["sign"])) for row in rows))


def test_the_tribes_fall_into_their_three_known_blocs(tribes):
    second = {"Nagam", "Notoh", "Kohik", "Uheto", "Seuve"}
    third = {"Gavev", "Kotun", "Nagad", "Gama"}
    assert tribes.blocs() == [set(tribes.actors().index) - second - third, second, third]


def test_the_tribes_have_frustration_seven(tribes):
    found = pk.frustration(tribes.alliance_graph())
    assert (found, found.exact) == (7, True)


def test_masil_is_the_broker_among_the_tribes(tribes):
    assert tribes.hooks().query("kind == 'broker'").actors.iloc[0].startswith("Masil")


@pytest.mark.parametrize("count", [1, 2, 5, 9])
def test_there_are_as_many_blocs_as_the_ties_make(count):
    camps = [[f"{rank} {number}" for rank in ("Lord", "Squire", "Page")] for number in range(count)]
    friends = [(*pair, 50) for camp in camps for pair in combinations(camp, 2)]
    foes = [(first[0], second[0], -100) for first, second in combinations(camps, 2)]
    assert campaign_of(*friends, *foes).blocs() == list(map(set, camps))


def test_a_friendless_foe_is_a_bloc_and_a_stranger_is_in_none():
    camp = two_houses()
    camp.add_actor("Hermit")
    camp.add_actor("Outlaw")
    camp.relate("Outlaw", "Ada", "enemy")
    assert camp.blocs() == [{"Ada", "Bo", "Cy"}, {"Xan", "Yara", "Zed"}, {"Outlaw"}]


def test_a_mutual_sixty_outweighs_an_unreturned_seventy():
    camp = campaign_of(("Ada", "Xan", -100), ("Bo", "Ada", 60))
    camp.relate("Bo", "Xan", 70)
    assert camp.blocs() == [{"Ada", "Bo"}, {"Xan"}]
    camp.relate("Xan", "Bo", 70)
    assert camp.blocs() == [{"Bo", "Xan"}, {"Ada"}]


def test_a_place_is_in_no_bloc():
    camp = two_houses()
    camp.add_actor("The Docks", kind="place")
    camp.relate("Ada", "The Docks", 100)
    assert camp.blocs() == [{"Ada", "Bo", "Cy"}, {"Xan", "Yara", "Zed"}]


def signed_edges(most):
    pairs = st.sampled_from(list(combinations("ABCDEFGHIJ"[:most], 2)))
    return st.dictionaries(pairs, st.sampled_from([-1, 1]), min_size=8)


@settings(max_examples=15)
@given(signed_edges(8), st.randoms())
def test_blocs_do_not_depend_on_the_order_of_entry(edges, luck):
    ties = [(*pair, 100 * sign) for pair, sign in edges.items()]
    assert campaign_of(*ties).blocs() == campaign_of(*luck.sample(ties, len(ties))).blocs()


def signed(edges, kind=nx.Graph):
    return kind([(*pair, {"sign": sign}) for pair, sign in edges])


def by_trying_every_split(graph):
    splits = (dict(zip(graph, sides, strict=True)) for sides in product([1, -1], repeat=len(graph)))
    edges = list(graph.edges(data="sign"))
    return min(sum(side[a] * side[b] != sign for a, b, sign in edges) for side in splits)


@settings(max_examples=40)
@given(signed_edges(9))
def test_frustration_agrees_with_trying_every_split(edges):
    graph = signed(edges.items())
    found = pk.frustration(graph)
    assert (found, found.exact) == (by_trying_every_split(graph), True)


@settings(max_examples=20)
@given(st.lists(st.tuples(st.tuples(*[st.integers(0, 4)] * 2), st.sampled_from([-1, 1]))))
def test_frustration_counts_parallel_edges_and_loops(edges):
    graph = signed(edges, nx.MultiDiGraph)
    assert pk.frustration(graph) == by_trying_every_split(graph)


@pytest.mark.parametrize("size", [3, 5, 8])
def test_when_all_are_enemies_the_best_split_is_down_the_middle(size):
    graph = signed((pair, -1) for pair in combinations(range(size), 2))
    assert pk.frustration(graph, time_limit=120) == (size - 1) ** 2 // 4


def test_frustration_says_when_it_is_only_a_bound():
    luck = Random(1)
    graph = signed((pair, luck.choice([-1, 1])) for pair in combinations(range(60), 2))
    with pytest.warns(pk.PolitikWarning, match="between"):
        found = pk.frustration(graph, time_limit=0.05)
    assert not found.exact
    assert 0 < found.at_least < found
    assert "at most" in repr(found)


@pytest.mark.parametrize(
    ("graph", "limit", "cause"),
    [
        (nx.Graph([("Ada", "Bo")]), 1, "Ada and Bo has no sign"),
        (pk.Campaign(), 1, "networkx graph"),
        (nx.Graph(), 0, "time_limit"),
    ],
)
def test_frustration_refuses_what_it_cannot_read(graph, limit, cause):
    with pytest.raises(pk.PolitikError, match=cause):
        pk.frustration(graph, time_limit=limit)

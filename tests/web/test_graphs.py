import networkx as nx
import pytest

import politik as pk
from tests.web.casts import campaign_of


def test_a_one_sided_feeling_is_one_edge_that_says_where_it_came_from():
    graph = campaign_of(("Ada", "Bo", "enemy", "old feud"), mutual=False).sentiment_graph()
    assert type(graph) is nx.DiGraph
    assert list(graph.edges) == [("Ada", "Bo")]
    edge = graph.edges["Ada", "Bo"]
    assert (edge["sentiment"], edge["label"], edge["origin"]) == (-100, "old feud", "GM")


@pytest.mark.parametrize(
    ("ties", "sentiment"),
    [
        ([(100, "friend", False), (-10, "doubt", True)], -10),
        ([(30, "kin", False), (80, "sworn", False)], 80),
        ([(50, "kin", False), (-50, "rival", False)], -50),
    ],
    ids=["secret first", "then the strongest", "then the hostile"],
)
def test_which_of_several_ties_sets_the_sentiment(ties, sentiment):
    camp = campaign_of(alone=["Ada", "Bo"])
    for points, label, secret in ties:
        camp.relate("Ada", "Bo", points, label, secret=secret)
    edge = camp.sentiment_graph().edges["Ada", "Bo"]
    assert edge["sentiment"] == sentiment
    assert all(label in edge["why"] for _, label, _ in ties)


def test_an_alliance_is_the_mean_of_the_directions_given():
    camp = campaign_of(
        ("Ada", "Bo", 50),
        ("Bo", "Ada", -100),
        ("Ada", "Cy", 40),
        ("Bo", "Cy", 50),
        ("Cy", "Bo", -50),
        mutual=False,
    )
    graph = camp.alliance_graph()
    assert type(graph) is nx.Graph
    found = {(a, b): (edge["sign"], edge["weight"]) for a, b, edge in graph.edges(data=True)}
    assert found == {("Ada", "Bo"): (-1, 25), ("Ada", "Cy"): (1, 40)}


def test_changing_a_graph_leaves_the_campaign_alone():
    camp = campaign_of(("Ada", "Bo", 50))
    camp.sentiment_graph().edges["Ada", "Bo"]["sentiment"] = 0
    assert camp.sentiment_graph().edges["Ada", "Bo"]["sentiment"] == 50


@pytest.mark.parametrize("example", pk.examples())
def test_play_makes_ties_that_yield_to_the_gms(example):
    camp = pk.example(example)
    for name in camp.systems:
        camp[name].play_until(3)
    edges = camp.sentiment_graph().edges(data=True)
    source, target, derived = next(each for each in edges if each[2]["origin"] in camp.systems)
    assert f"from {derived['origin']}" in derived["why"]
    camp.relate(source, target, 7, secret=True)
    edge = camp.sentiment_graph().edges[source, target]
    assert (edge["sentiment"], edge["origin"]) == (7, "GM")

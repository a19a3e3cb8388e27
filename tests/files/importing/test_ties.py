import json

import networkx as nx
import pandas as pd
import pytest

import politik as pk
from tests.files.importing.support import SAMPLES, names, ties, warned


def test_the_highland_tribes(camp, reference_data):
    report = camp.import_ties(reference_data / "tribes" / "ties.csv")
    graph = camp.alliance_graph()
    signs = [sign for *_, sign in graph.edges(data="sign")]
    assert (len(graph), signs.count(1), signs.count(-1)) == (16, 29, 29)
    assert pk.frustration(graph) == 7
    assert report.warnings == []


def test_a_markdown_matrix_below_its_legend(camp):
    report = camp.import_ties(SAMPLES / "matrix.md")
    eelers, watch, court = names(camp)
    assert (eelers, watch, court) == ("The Eelers", "The Harbor Watch", "Salt Court")
    assert ties(camp) == {
        (eelers, watch): 33,
        (eelers, court): -100,
        (watch, eelers): 0,
        (watch, court): 67,
        (court, eelers): -100,
        (court, watch): 100,
    }
    assert warned(report, "-3 to 3")


def test_a_matrix_of_words(camp):
    camp.import_ties(SAMPLES / "matrix-words.csv")
    assert ties(camp) == {
        ("Varn", "Ostrel"): 100,
        ("Varn", "Kesh"): -100,
        ("Ostrel", "Varn"): 50,
        ("Kesh", "Varn"): -50,
        ("Kesh", "Ostrel"): 0,
    }


MATRICES = [
    ",Varn,Ostrel,Kesh\nVarn,,1,−2\nOstrel,2,,\nKesh,-1,,\n",
    "Relations\n\nFrom/To;varn;OSTREL;Kesh\nVarn;x;+1;-2,0\n;;;\nOstrel;2;x;?\nKesh;-1;;x\n",
    "Varn\tOstrel\tKesh\nVarn\t-\t1\t-2\nOstrel\t2\t-\t-\nKesh\t-1\t-\t-\n",
    ",Kesh,Varn,Ostrel,Remarks\nVarn,-2,,1,old\nOstrel,,2,,\nKesh,,-1,,new\nSee page 4\n",
    ",V,O,K\nVarn,,+,--\nOstrel,++,,\nKesh,-,,\n",
    ",1,2,3\nVarn,,1,-2\nOstrel,2,,\nKesh,-1,,\n",
    pd.DataFrame(
        [[None, 1, -2], [2, None, None], [-1, None, None]],
        index=["Varn", "Ostrel", "Kesh"],
        columns=["Varn", "Ostrel", "Kesh"],
    ),
]
EDGE_LISTS = [
    "From,To,Attitude\nVarn,Ostrel,1\nVarn,Kesh,−2\nOstrel,Varn,2\nKesh,Varn,-1\n",
    "Varn,Ostrel,1\nVarn,Kesh,-2\nOstrel,Varn,2\nKesh,Varn,-1\n",
    "source,target,sign,weight\nVarn,Ostrel,+,1\nVarn,Kesh,-,2\nOstrel,Varn,+,2\nKesh,Varn,-,1\n",
    "A,B,Stance\nVarn,Ostrel,Friendly\nVarn,Kesh,at war\nOstrel,varn,ALLY\nKesh,Varn,rival\n",
    "Source,Target,Mood\nVarn,Ostrel,1\nVarn,Kesh,-2\nOstrel,Varn,2\nKesh,Varn,-1\n",
    [("Varn", "Ostrel", 1), ("Varn", "Kesh", -2), ("Ostrel", "Varn", 2), ("Kesh", "Varn", -1)],
]
WEB = {
    ("Varn", "Ostrel"): 50,
    ("Varn", "Kesh"): -100,
    ("Ostrel", "Varn"): 100,
    ("Kesh", "Varn"): -50,
}


@pytest.mark.parametrize("source", MATRICES + EDGE_LISTS)
def test_many_ways_to_write_one_web(camp, source):
    camp.import_ties(source)
    assert ties(camp) == WEB
    assert sorted(names(camp)) == ["Kesh", "Ostrel", "Varn"]


@pytest.mark.parametrize("write", [None, nx.write_graphml, nx.write_gexf])
def test_graphs_and_graph_files(camp, tmp_path, write):
    graph = nx.DiGraph()
    ids = {"Varn": "n0", "Ostrel": "n1", "Kesh": "n2", "Lonely": "n3"}
    graph.add_nodes_from((key, {"label": name, "tier": 2}) for name, key in ids.items())
    graph.add_edges_from((ids[a], ids[b], {"sentiment": it}) for (a, b), it in WEB.items())
    if write:
        write(graph, tmp_path / "web.xml")
    camp.import_ties(tmp_path / "web.xml" if write else graph)
    assert ties(camp) == WEB
    assert camp.actors().tier.to_dict() == dict.fromkeys(ids, 2)


def test_an_undirected_graph_runs_both_ways(camp):
    camp.import_ties(nx.Graph([("A", "B", {"sign": -1})]))
    assert ties(camp) == {("A", "B"): -100, ("B", "A"): -100}


def test_its_own_tables_and_graphs_come_back_unscaled(camp):
    camp.add_actor("A"), camp.add_actor("B", secret=True)
    camp.relate("A", "B", 3, label="debt", secret=True), camp.relate("B", "A", 2)
    for source in (camp.ties(), camp.sentiment_graph()):
        other = pk.Campaign()
        assert other.import_ties(source).warnings == []
        assert other.ties().equals(camp.ties())
    assert names(other.player_view()) == ["A"]


def test_ids_with_a_file_of_names(camp):
    report = camp.import_ties(SAMPLES / "edges-by-id.csv", actors=SAMPLES / "people.csv")
    assert ties(camp) == {
        ("Ysolde", "Orrin"): -100,
        ("Orrin", "Ysolde"): -100,
        ("Ysolde", "Vey"): 100,
    }
    assert warned(report, "row 5", "repeats") and warned(report, "row 6", "themselves")


def test_ids_without_one_are_queried(camp):
    assert warned(camp.import_ties(SAMPLES / "edges-by-id.csv", preview=True), "actors=")
    report = camp.import_ties(SAMPLES / "edges-by-id.csv", actors={0: "Ysolde", 1: "Orrin"})
    assert warned(report, 'row 4, column "target"', '"2" is unknown')
    assert names(camp) == ["Ysolde", "Orrin"]


def test_gephis_two_tables(camp):
    edges = "Source,Target,Type,Id,Label,timeset,Weight\n1,2,Undirected,0,feud,,-1.0\n"
    camp.import_ties(edges, actors="Id,Label,timeset\n1,Vey,\n2,Tam,\n")
    assert ties(camp) == {("Vey", "Tam", "feud"): -100, ("Tam", "Vey", "feud"): -100}


def test_nodes_and_links_in_json(camp):
    nodes = [{"id": 7, "name": "Vey"}, {"id": 8, "name": "Tam"}]
    camp.import_ties(json.dumps({"nodes": nodes, "links": [{"source": 7, "target": 8, "sign": 1}]}))
    assert ties(camp) == {("Vey", "Tam"): 100}


def test_weights_without_signs_are_queried(camp):
    report = camp.import_ties(SAMPLES / "edges-unsigned.csv")
    assert ties(camp) == {("Ysolde", "Orrin"): 100, ("Orrin", "Vey"): round(100 * 5 / 31)}
    assert warned(report, "no signs", "31, is 100")


def test_a_given_scale(camp, file):
    path = file("t.csv", "From,To,Rating\nA,B,1\nB,A,3\nA,C,4\n")
    assert camp.import_ties(path, scale=(1, 5)).warnings == []
    assert ties(camp) == {("A", "B"): -100, ("B", "A"): 0, ("A", "C"): 50}
    with pytest.raises(pk.PolitikError, match=r't\.csv, row 4, column "Rating": 4 is outside'):
        camp.import_ties(path, scale=(-3, 3))
    with pytest.raises(pk.PolitikError, match="lowest and highest"):
        camp.import_ties(path, scale=(3, -3))


def test_an_unknown_sentiment_is_refused_until_it_is_explained(camp, file):
    path = file("t.csv", ",A,B\nA,,Frendly\nB,sworn,\nC,ally,enemy\n")
    with pytest.raises(pk.PolitikError, match=r'row 2, column "B": .*Did you mean "friendly"'):
        camp.import_ties(path)
    assert names(camp) == []
    camp.import_ties(path, words={"frendly": 40, "Sworn": "ally"})
    assert ties(camp)[("A", "B", "frendly")] == 40 and ties(camp)[("B", "A", "sworn")] == 100


def test_an_unknown_label_is_neutral_and_queried(camp):
    report = camp.import_ties("From,To,Relationship\nA,B,enemy\nB,A,owes money\nA,C,\n")
    assert ties(camp) == {("A", "B", "enemy"): -100, ("B", "A", "owes money"): 0}
    assert warned(report, "row 3", "owes money") and warned(report, "row 4", "no sentiment")


def test_half_a_matrix_is_not_mirrored_unasked(camp):
    half = ",A,B,C\nA,,1,-1\nB,,,1\nC,,,\n"
    assert warned(camp.import_ties(half), "mutual=True")
    assert len(ties(camp)) == 3
    camp.import_ties(half, mutual=True)
    assert len(ties(camp)) == 6 and ties(camp)[("C", "A")] == -100


def test_a_matrix_of_some_actors_toward_others(camp):
    camp.import_ties(",Guild,Watch\nVey,-2,1\nTam,,2\n")
    assert ties(camp) == {("Vey", "Guild"): -100, ("Vey", "Watch"): 50, ("Tam", "Watch"): 100}


def test_names_meet_the_cast_and_lookalikes_are_queried(camp):
    camp.import_roster("Name\nThe Eelers\nQueen Ysolde\nLegion 1\n")
    report = camp.import_ties("From,To,Sign\neelers,Ysolde,+\nLegion 2,the party,-\n")
    assert ties(camp) == {("The Eelers", "Ysolde"): 100, ("Legion 2", pk.PARTY): -100}
    assert len(report.warnings) == 1 and warned(report, 'Did you mean "Queen Ysolde"')


def test_a_table_of_something_else_is_refused(camp):
    with pytest.raises(pk.PolitikError, match="neither an edge list nor a matrix"):
        camp.import_ties(SAMPLES / "figures.csv")


def test_a_column_of_known_words_gives_the_sentiment_beside_a_label(camp):
    camp.import_ties("Source,Target,Type,Label\nA,B,ally,old pact\nB,A,enemy,a debt\n")
    assert ties(camp) == {("A", "B", "old pact"): 100, ("B", "A", "a debt"): -100}


def test_a_malformed_graph_file_is_refused(camp, file):
    text = "\n".join(nx.generate_gexf(nx.Graph([("A", "B", {"sign": 1})])))
    for damaged in (text[:-9], text.replace('class="edge"', 'class="x"')):
        with pytest.raises(pk.PolitikError, match="cannot be read as a graph"):
            camp.import_ties(file("web.gexf", damaged))

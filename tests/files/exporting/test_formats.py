"""Each file is as the program that reads it expects."""

import json
import struct
from itertools import combinations

import networkx as nx
import openpyxl
import pytest

import politik as pk
from tests.files.exporting.campaigns import court, hostile_campaign, played

pytestmark = pytest.mark.slow


def load(path):
    return json.loads(path.read_text(encoding="utf-8"))


def test_the_canvas_is_laid_out_like_the_graph(tmp_path):
    camp = court()
    camp.pin("Orrin", 0, 1)
    camp.pin("Brann", 1, 0)
    (tmp_path / ".obsidian").mkdir()
    camp.export.vault(tmp_path / "Politics")
    canvas = load(tmp_path / "Politics" / "Ember.canvas")
    assert all((tmp_path / node["file"]).is_file() for node in canvas["nodes"])
    names = {node["id"]: (tmp_path / node["file"]).stem for node in canvas["nodes"]}
    cards = {names[node["id"]]: node for node in canvas["nodes"]}
    assert cards.keys() == set(camp.actors().index)
    assert cards["Orrin"]["x"] < cards["Brann"]["x"]
    assert cards["Orrin"]["y"] < cards["Brann"]["y"]
    edges = {(names[it["fromNode"]], names[it["toNode"]]): it for it in canvas["edges"]}
    assert edges["Orrin", "Ysolde"].items() >= {"color": "1", "label": "hush plot (secret)"}.items()
    assert edges["Brann", "Ysolde"].items() >= {"color": "4", "fromEnd": "arrow"}.items()


def test_no_cards_of_a_crowded_canvas_overlap(tmp_path):
    hostile_campaign().export.vault(tmp_path)
    cards = load(next(tmp_path.glob("*.canvas")))["nodes"]
    assert {type(card[key]) for card in cards for key in ("x", "y", "width", "height")} == {int}
    for one, other in combinations(cards, 2):
        apart = abs(one["x"] - other["x"]), abs(one["y"] - other["y"])
        assert apart[0] > one["width"] or apart[1] > one["height"]


@pytest.mark.parametrize("example", pk.examples())
def test_foundry_documents_have_their_fields_and_tables_cover_their_dice(example, tmp_path):
    camp = played(example)
    for view, ownership in [(camp, 0), (camp.player_view(), 2)]:
        for document in map(load, view.export.foundry(tmp_path / str(ownership)).files):
            assert document["name"]
            assert document["ownership"] == {"default": ownership}
            for page in document.get("pages", ()):
                assert (page["type"], page["text"]["format"]) == ("text", 1)
                assert page["name"]
            if "formula" in document:
                dice, sides = map(int, document["formula"].split("d"))
                ranges = [result["range"] for result in document["results"]]
                faces = sorted(face for low, high in ranges for face in range(low, high + 1))
                assert faces == list(range(dice, dice * sides + 1))


def test_a_rumor_rolled_in_foundry_does_not_say_whether_it_is_true(tmp_path):
    pk.example("succession").export.foundry(tmp_path)
    results = [it for file in tmp_path.glob("Table - Rumors*") for it in load(file)["results"]]
    assert results
    assert all(result["name"] and not result["description"] for result in results)


@pytest.mark.parametrize(("kind", "read"), [("graphml", nx.read_graphml), ("gexf", nx.read_gexf)])
def test_a_graph_file_is_the_sentiment_graph_with_positive_weights(kind, read, tmp_path):
    for camp in (court(), played("city")):
        graph = read(getattr(camp.export, kind)(tmp_path / f"web.{kind}").path)
        expected = camp.sentiment_graph()
        assert set(graph) == set(expected)
        assert all(edge["weight"] > 0 for edge in graph.edges.values())
        unfelt = [pair for pair, edge in graph.edges.items() if "sentiment" not in edge]
        assert set(unfelt) <= set(zip(camp.links().source, camp.links().target, strict=True))
        graph.remove_edges_from(unfelt)
        assert set(graph.edges(data="sentiment")) == set(expected.edges(data="sentiment"))
        for edge in graph.edges.values():
            assert round(100 * edge["weight"]) * edge["sign"] == edge["sentiment"]


def test_a_note_too_long_for_a_cell_is_left_out_whole_and_reported(tmp_path):
    camp = pk.Campaign()
    camp.add_actor("Orrin", notes="word " * 8000)
    report = camp.export.excel(tmp_path / "book.xlsx")
    assert 'Sheet "Actors", cell C2 is left empty' in report.warnings[0]
    assert openpyxl.load_workbook(report.path)["Actors"]["C2"].value is None


def test_systems_whose_long_names_begin_alike_get_a_sheet_each(tmp_path):
    camp = pk.Campaign()
    for side in ("north", "south"):
        camp.add(pk.FactionGame, name=f"the quarrels of the harbor towns, {side}")
    report = camp.export.excel(tmp_path / "book.xlsx")
    titles = openpyxl.load_workbook(report.path).sheetnames
    assert len(set(titles[1:3])) == 2
    assert max(map(len, titles)) <= 31
    assert f'sheet="{titles[2]}"' in report.warnings[0]


def test_any_figure_becomes_a_png_of_the_size_asked_for(tmp_path, has_chromium):
    camp = played("city")
    path = camp.export.png(tmp_path / "x.png", camp["influence"].plot.history(), 400, 300).path
    assert struct.unpack(">4s12x2I", path.read_bytes()[:24]) == (b"\x89PNG", 800, 600)


def test_a_picture_needs_a_figure_and_a_sane_size(tmp_path):
    camp = court()
    with pytest.raises(pk.PolitikError, match="Give the file, then the figure"):
        camp.export.png(camp.plot.sentiment(), "web.png")
    with pytest.raises(pk.PolitikError, match="width"):
        camp.export.svg(tmp_path / "web.svg", width=10**6)

from xml.etree import ElementTree

import pytest

import politik as pk
from tests.files.exporting.campaigns import hostile_campaign
from tests.files.importing.support import ties

#: For each element that we write, what GEXF 1.2 requires, what more it allows, and its children.
SCHEMA = {
    "gexf": ("version", "schemaLocation", "meta graph"),
    "meta": ("", "lastmodifieddate", "creator"),
    "creator": ("", "", ""),
    "graph": ("", "defaultedgetype mode idtype", "attributes nodes edges"),
    "attributes": ("class", "mode", "attribute"),
    "attribute": ("id title type", "", ""),
    "nodes": ("", "count", "node"),
    "node": ("id", "label", "attvalues color size position"),
    "edges": ("", "count", "edge"),
    "edge": ("id source target", "label weight type", "attvalues color"),
    "attvalues": ("", "", "attvalue"),
    "attvalue": ("for value", "", ""),
    "color": ("r g b", "a", ""),
    "size": ("value", "", ""),
    "position": ("x y z", "", ""),
}

#: The RELAX NG schema has these in a namespace of their own, and so have Gephi's samples.
VIZ = {"color", "size", "position"}


def bare(name):
    return name.rpartition("}")[2]


@pytest.mark.parametrize("build", [hostile_campaign, lambda: pk.example("city")])
def test_we_write_only_what_the_schema_allows(build, tmp_path):
    for element in ElementTree.parse(build().export.gexf(tmp_path / "web.gexf").path).iter():
        required, allowed, children = (set(it.split()) for it in SCHEMA[bare(element.tag)])
        assert required <= set(map(bare, element.attrib)) <= required | allowed
        space = "http://www.gexf.net/1.2draft" + "/viz" * (bare(element.tag) in VIZ)
        assert element.tag.startswith(f"{{{space}}}")
        assert {bare(child.tag) for child in element} <= children


@pytest.mark.parametrize("space", ["gexf.net/1.2", "www.gexf.net/1.2draft", "gexf.net/1.3"])
@pytest.mark.parametrize(
    ("usual", "other"), [("directed", "undirected"), ("undirected", "directed")]
)
def test_any_namespace_and_mixed_edges_are_read(space, usual, other, tmp_path):
    nodes = "".join(f'<node id="{it}" label="{it}"/>' for it in ("Hesk", "Molla", "Tibb"))
    (path := tmp_path / "web.gexf").write_text(
        f'<gexf xmlns="http://{space}" version="1.3"><graph defaultedgetype="{usual}">'
        f'<nodes>{nodes}</nodes><edges><edge source="Hesk" target="Molla"/>'
        f'<edge source="Hesk" target="Tibb" type="{other}"/></edges></graph></gexf>'
    )
    camp = pk.Campaign()
    camp.import_ties(path)
    back = "Molla" if usual == "undirected" else "Tibb"
    assert set(ties(camp)) == {("Hesk", "Molla"), ("Hesk", "Tibb"), (back, "Hesk")}

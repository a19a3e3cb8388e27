"""Bringing any GEXF to the one dialect that networkx reads."""

from xml.etree import ElementTree

_DIALECT = "http://www.gexf.net/1.2draft"
_TYPES = {"integer", "long", "float", "double", "boolean", "string"}


def in_one_dialect(data: bytes) -> bytes:
    """GEXF has had several namespaces, and lets a graph mix edges with and without a direction."""
    root = ElementTree.fromstring(data)
    root.set("version", "1.2")
    for element in root.iter():
        space, _, tag = element.tag.rpartition("}")
        element.tag = f"{{{_DIALECT}{'/viz' * space.endswith('viz')}}}{tag}"
        if tag == "attribute" and element.get("type") not in _TYPES:
            element.set("type", "integer" if element.get("type") in ("short", "byte") else "string")
    for graph in root.iter(f"{{{_DIALECT}}}graph"):
        usual = graph.get("defaultedgetype", "undirected")
        edges = list(graph.iter(f"{{{_DIALECT}}}edge"))
        if {usual, *(edge.get("type", usual) for edge in edges)} != {"undirected"}:
            graph.set("defaultedgetype", "directed")
            for edge in edges:
                edge.set("type", "directed" if edge.get("type", usual) == "directed" else "mutual")
    return bytes(ElementTree.tostring(root))

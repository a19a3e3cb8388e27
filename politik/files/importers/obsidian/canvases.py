"""A JSON Canvas: its cards name actors, and its arrows say how they stand."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from politik.core.errors import PolitikError
from politik.files.importers.limits import MOST_TIES, Upload, decode, parse_json, within
from politik.files.importers.obsidian.marks import marks_remark, marks_title
from politik.files.importers.obsidian.mentions import Mention
from politik.files.importers.obsidian.statements import Statement
from politik.files.importers.obsidian.wikilinks import WIKILINK, as_wikilinks, plain

_COLOURS = {"1": "enemy", "4": "ally"}
UNLABELLED = "unlabelled arrows"
MOST_SECRET_FRAMES = 200


@dataclass(frozen=True, slots=True)
class Arrow:
    source: Mention
    said: Statement


def is_canvas(file: Upload) -> bool:
    looks = file.data.lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"{") and b'"fromNode"' in file.data
    return looks or file.name.lower().endswith(".canvas")


def arrows_in(file: Upload) -> Iterator[Arrow]:
    canvas = parse_json(file.name, decode(file).lstrip("\ufeff") or "{}")
    if not isinstance(canvas, dict):
        raise PolitikError(f"{file.name} is no canvas.")
    nodes, edges = (_records(canvas.get(part)) for part in ("nodes", "edges"))
    within(file.name, len(edges), MOST_TIES, "arrows")
    frames = [it for it in nodes if it.get("type") == "group" and marks_title(str(it.get("label")))]
    hidden = marks_title(file.name) or len(frames) > MOST_SECRET_FRAMES
    cards = {str(node.get("id")): card for node in nodes if (card := _card(node))}
    covered = {
        str(node.get("id"))
        for node in nodes
        if hidden
        or marks_remark(str(node.get("text", "")))
        or any(_inside(node, it) for it in frames)
    }
    for number, edge in enumerate(edges, start=1):
        ends = [str(edge.get(end)) for end in ("fromNode", "toNode")]
        if not all(end in cards for end in ends):
            continue
        label = str(edge.get("label") or _COLOURS.get(str(edge.get("color")), ""))
        secret = marks_remark(label) or not covered.isdisjoint(ends)
        heads = edge.get("toEnd", "arrow") == "arrow", edge.get("fromEnd") == "arrow"
        # A line with no head, or with two, runs both ways.
        for (source, target), runs in zip((ends, ends[::-1]), heads, strict=True):
            both = heads[0] == heads[1]
            if runs or both:
                of = bool(re.search(r" (of|to)$", label))
                mention = Mention(cards[target].name, cards[target].linked, label, of)
                word = "relationships" if label else UNLABELLED
                said = Statement(
                    f"{file.name}, arrow {number}",
                    word,
                    mention,
                    secret,
                    not both or source == ends[0],
                )
                yield Arrow(cards[source], said)


def _records(value: object) -> list[dict[str, Any]]:
    return [it for it in value if isinstance(it, dict)] if isinstance(value, list) else []


def _card(node: dict[str, Any]) -> Mention | None:
    if node.get("type") == "file":
        path = str(node.get("file", ""))
        return Mention(path, True) if path.lower().endswith(".md") else None
    text = str(node.get("text") or node.get("label") or "").strip()
    first = as_wikilinks(text.partition("\n")[0].lstrip("#! "))
    if link := WIKILINK.search(first):
        return Mention(link[1], True)
    return Mention(name, False) if (name := plain(first).partition(" (")[0]) else None


def _inside(node: dict[str, Any], frame: dict[str, Any]) -> bool:
    """Whether they overlap at all. A card whose place cannot be read might."""
    try:
        return all(
            node[at] < frame[at] + frame[size] and frame[at] < node[at] + node[size]
            for at, size in (("x", "width"), ("y", "height"))
        )
    except (KeyError, TypeError):
        return True

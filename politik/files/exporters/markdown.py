"""Pages as Markdown, in which a GM's text stays text for Obsidian, GitHub and JupyterLab alike."""

import re
from collections.abc import Iterable, Iterator

from politik.files.exporters.document import Block, Grid, Item, Listing
from politik.files.exporters.packet import Packet

_MARKUP = re.compile(r"[\\`*_\[\]|#~$^]|(?<==)=|(?<=%)%|(?<=:):|^[-+](?![^ -])")
_NUMBERED = re.compile(r"^(\d+)([.)])(?= |$)")
_ENTITY = re.compile(r"&(?=#?\w+;)")


def escape(text: str) -> str:
    """Text that reads as it was typed, on one line of Markdown."""
    lines = (" ".join(line.split()) for line in text.splitlines())
    escaped = _ENTITY.sub("&amp;", "\n".join(lines)).replace("<", "&lt;").replace(">", "&gt;")
    escaped = _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", escaped))
    return escaped.replace("\n", "<br>")


def for_chat(text: str) -> str:
    """Text that reads as it was typed in Discord and its like, and that calls nobody by an @."""
    return re.sub(r"[\\`*_~|\[\]<>#]", r"\\\g<0>", " ".join(text.split())).replace("@", "@\u200b")


def page(packet: Packet) -> str:
    paragraphs = [f"# {escape(packet.name)}", escape(f"{packet.label} · {packet.subtitle}")]
    for section in packet.sections:
        paragraphs += [f"## {escape(section.title)}", escape(section.note)]
        paragraphs += blocks(section.blocks, level=3)
    return joined(paragraphs)


def joined(paragraphs: Iterable[str]) -> str:
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def blocks(content: Iterable[Block], level: int) -> Iterator[str]:
    for block in content:
        if block.title:
            yield f"{'#' * level} {escape(block.title)}"
        if isinstance(block, Grid):
            yield from (escape(block.caption), _table(block), escape(block.footnote))
        elif isinstance(block, Listing) and block.look == "brief":
            yield from map(_paragraph, block.items)
        elif isinstance(block, Listing):
            yield from (escape(block.caption), "\n".join(map(_item, block.items)))
        else:
            yield from map(escape, block.text.split("\n\n"))


def _paragraph(item: Item) -> str:
    lead, question = escape(item.lead), escape(item.question)
    return " ".join(
        filter(None, [lead and f"**{lead}**", escape(item.text), question and f"*{question}*"])
    )


def _item(item: Item) -> str:
    parts = [
        item.lead and f"**{escape(item.lead)}**" + ":" * bool(item.text),
        escape(item.text),
        item.aside and f"({escape(item.aside)})",
    ]
    boxes = [f"    - [ ] {escape(choice)}" for choice in item.choices]
    lines = [f"    {_item(line)}" for line in item.lines]
    return "\n".join([f"- {' '.join(filter(None, parts))}", *lines, *boxes])


def _table(table: Grid) -> str:
    rule = ["---:" if column in table.numeric else "---" for column in range(len(table.columns))]
    head, *body = ([escape(cell) for cell in row] for row in [table.columns, *table.rows])
    return "\n".join(f"| {' | '.join(cells)} |" for cells in [head, rule, *body])

"""A cell that lists actors, as a GM writes it."""

import re
from collections.abc import Iterator

from politik.files.importers.cells import Cell, line_of, text_of
from politik.files.importers.findings import Directory

#: The most commas that a name in a list of names may have.
MOST_COMMAS = 3


def names_in(names: Directory, cell: Cell) -> Iterator[str]:
    """The names in a list. A known name is not split, though it has a comma or an "and"."""
    find = names.find
    if isinstance(cell, tuple) or find(line_of(cell)):
        yield from cell if isinstance(cell, tuple) else [line_of(cell)]
        return
    for part in re.split(r"[;\n]|\|(?![^\[]*\]\])", text_of(cell)):
        # A comma in brackets is part of a remark.
        pieces = re.split(r",(?![^()]{0,200}\))", part)
        while pieces:
            lengths = range(min(len(pieces), MOST_COMMAS + 1), 1, -1)
            length = next((n for n in lengths if find(",".join(pieces[:n]))), 1)
            text, pieces = line_of(",".join(pieces[:length])), pieces[length:]
            if find(text):
                yield text
                continue
            text = re.sub(r"^(?:[-•*]|and) |\[\[|(\|[^\[\]]*)?\]\]", "", text)
            text = text if find(text) else re.sub(r"(?<=[\w)]{2})\.$", "", text)
            joined = re.split(r"(?: and | & | ?/ ?)(?![^()]{0,200}\))", text)
            apart = not find(text) and any(find(remarked(names, it)[0]) for it in joined)
            yield from filter(None, joined if apart else [text])


def remarked(names: Directory, text: str) -> tuple[str, str]:
    """A name, and what is said of it in brackets."""
    if not names.find(text) and text.endswith(")") and (start := text.rfind(" (")) > 0:
        return text[:start], text[start + 2 : -1]
    return text, ""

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
        pieces = part.split(",")
        while pieces:
            lengths = range(min(len(pieces), MOST_COMMAS + 1), 1, -1)
            length = next((n for n in lengths if find(",".join(pieces[:n]))), 1)
            text, pieces = line_of(",".join(pieces[:length])), pieces[length:]
            if find(text):
                yield text
                continue
            text = re.sub(r"^(?:[-•*]|and) |\[\[|(\|[^\[\]]*)?\]\]", "", text)
            joined = re.split(r" and | & | ?/ ?", text)
            apart = not find(text) and any(map(find, joined))
            yield from filter(None, joined if apart else [text])

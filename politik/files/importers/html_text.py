"""The HTML in which Kanka and Foundry keep their texts, as it reads."""

import re
from html.parser import HTMLParser

from politik.files.importers.obsidian.marks import marks_title

_LINES = {"p", "div", "br", "li", "tr", "section", "blockquote", "details", "summary", "hr"}
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_UNSEEN = {"script", "style"}
_VOID = {"br", "hr", "img", "input", "col", "source", "wbr"}


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        #: Each piece of text, and whether it is for the GM alone.
        self.pieces: list[tuple[str, bool]] = []
        #: The element that hides its content, and how many of its name are open.
        self._hiding, self._depth = "", 0
        self._heading = self._secret_heading = self._heading_start = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        marks = " ".join(it or "" for name, it in attrs if name in ("class", "data-visibility"))
        self._depth += tag == self._hiding
        hides = marks_title(marks) or "owner" in marks or ("hidden", None) in attrs
        if not self._hiding and tag not in _VOID and (hides or tag in _UNSEEN):
            self._hiding, self._depth = tag, 1
        if tag in _HEADINGS:
            self._heading, self._heading_start = _HEADINGS[tag], len(self.pieces)
            self._secret_heading *= self._heading > self._secret_heading
        self.pieces.append(("\n" if tag in _LINES or tag in _HEADINGS else "", False))

    def handle_endtag(self, tag: str) -> None:
        if tag in _HEADINGS and self._heading:
            title = "".join(text for text, _ in self.pieces[self._heading_start :])
            if not self._secret_heading and marks_title(title):
                self._secret_heading = self._heading
                self.pieces[self._heading_start :] = [(title, True)]
            self._heading = 0
        if tag == self._hiding:
            self._depth -= 1
            self._hiding *= self._depth > 0
        ends_line = tag in _LINES or tag in _HEADINGS
        self.pieces.append(("\n" if ends_line else "\t" if tag in ("td", "th") else "", False))

    def handle_data(self, data: str) -> None:
        if self._hiding not in _UNSEEN:
            self.pieces.append((data, bool(self._hiding or self._secret_heading)))


def text_in(markup: str, secret: bool | None = None) -> str:
    """All of it, or only what is marked `secret`, or only what is not."""
    reader = _Reader()
    reader.feed(markup.replace("<![", "&lt;!["))
    reader.close()
    text = "".join(it for it, hidden in reader.pieces if secret in (None, hidden) or it.isspace())
    lines = (" | ".join(filter(None, map(_spaced, line.split("\t")))) for line in text.split("\n"))
    return "\n".join(filter(None, lines))


def _spaced(text: str) -> str:
    return re.sub(r"\s+", " ", text).strip()

"""Links between notes, and Markdown as plain words."""

import html
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from urllib.parse import unquote

from politik.core.names import fold
from politik.files.importers.findings import loose
from politik.files.importers.notes import Note

WIKILINK = re.compile(r"(?<!!)\[\[([^\[\]|#^\n]*)([^\[\]\n]*)\]\]")
_EMBED = re.compile(r"!\[\[[^\[\]\n]*\]\]|!\[[^\[\]\n]*\]\([^()\n]*\)")
_MARKDOWN_LINK = re.compile(
    r"(?<![!\[])\[([^\[\]\n]*)\]\(<?((?:[^()<>\n]|\([^()\n]*\)){1,400})>?\)"
)
_MARKUP = re.compile(
    r"</?[a-zA-Z][^<>\n]*>|:[A-Z]\w{2,30}:|\*+|==|~~|(?<!\w)_+|_+(?!\w)|(?<=\s)\^[\w-]+$"
)
_ANY_MARKUP = re.compile(r"[!<*=~_^]|:[A-Z]")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")
#: What a template leaves for its user to fill in.
PLACEHOLDER = re.compile(r"<%|\{\{|`[=$]|INPUT\[|VIEW\[|BUTTON\[")


def as_wikilinks(text: str) -> str:
    """With each Markdown link to a note written as Obsidian's own kind."""

    def wikilink(link: re.Match[str]) -> str:
        if re.match(r"\w+:|#", link[2]):
            return link[1]
        path = unquote(link[2].partition("#")[0].partition(' "')[0])
        return f"[[{path}|{link[1]}]]"

    return _MARKDOWN_LINK.sub(wikilink, text) if "](" in text else text


def target_name(link: str) -> str:
    return link.strip().rstrip("\\/").removesuffix(".md").rsplit("/", 1)[-1].strip()


def unmarked(text: str) -> str:
    """Without emphasis, tags of HTML and pictures. Links stay."""
    if not _ANY_MARKUP.search(text):
        return text.strip()
    parts = re.split(r"(\[\[[^\[\]\n]*\]\])", _EMBED.sub("", text))
    return "".join(it if n % 2 else _MARKUP.sub("", it) for n, it in enumerate(parts)).strip()


def plain(text: str) -> str:
    """As a reader sees it."""

    def shown(link: re.Match[str]) -> str:
        return link[2].partition("|")[2].strip() or target_name(link[1])

    seen = WIKILINK.sub(shown, unmarked(as_wikilinks(text))) if "[" in text else unmarked(text)
    return html.unescape(seen).strip() if ";" in seen else seen


@lru_cache(maxsize=65536)
def words_of(text: str) -> str:
    """The form in which keys, headings and folders are compared: "02_Key NPC's" is "key npcs"."""
    spaced = _CAMEL.sub(" ", text[:200]).replace("(s)", "s").replace("'", "").replace("’", "")
    return " ".join(re.findall(r"[^\W\d_]+", fold(spaced)))


@lru_cache(maxsize=65536)
def slug(text: str) -> str:
    """The same for "Amélie's Rest" and "amelies-rest"."""
    spaced = unicodedata.normalize("NFKD", loose(re.sub(r"[-_]", " ", text)))
    return re.sub(r"\W", "", spaced)


class NoteIndex:
    """As in Obsidian, a link is to a file's name or the end of its path, or to an alias."""

    def __init__(self, notes: list[Note]) -> None:
        self._exact: dict[str, Note] = {}
        self._loose: dict[str, Note] = {}
        for note in sorted(notes, key=lambda note: note.path.count("/")):
            parts = fold(note.path[:-3]).split("/")
            for start in range(len(parts)):
                self._exact.setdefault("/".join(parts[start:]), note)
            self._loose.setdefault(slug(note.stem), note)
        for note in notes:
            self.add_names(note, note.get("aliases", "alias"))

    def add_names(self, note: Note, names: Iterable[str]) -> None:
        for name in names:
            self._exact.setdefault(fold(name), note)
            self._loose.setdefault(slug(name), note)

    def find(self, link: str) -> Note | None:
        if found := self._exact.get(fold(link)):
            return found
        path = fold(link).rstrip("\\").removesuffix(".md").lstrip("./")
        name = target_name(path)
        found = self._exact.get(path) or self._exact.get(name)
        return found or (self._loose.get(slug(name)) if slug(name) else None)

"""A GM's note, with all that is worked out about it on the way to being an actor."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from politik.files.importers.cells import text_of
from politik.files.importers.guesses import LEFT_OUT
from politik.files.importers.notes import Note
from politik.files.importers.obsidian.kind_words import ACTORS, KINDS
from politik.files.importers.obsidian.marks import TAG
from politik.files.importers.obsidian.outline import Outline, outline_of
from politik.files.importers.obsidian.wikilinks import plain, slug, words_of

_CODE = re.compile(
    r"^(```|~~~).*?(?:^ {0,3}\1|\Z)|^> ?(?:from|where) [^\n]*|`[^`\n]*`",
    re.MULTILINE | re.DOTALL | re.IGNORECASE,
)
_MAY_BE_TAG = re.compile(r"#[^\s#]")
_ONLY_TAGS = re.compile(r"^[-* \t]*(?:tags?[*:]+[ \t]*)?(?:#[^\s#]+[ \t,]*)+$", re.MULTILINE | re.I)
_INLINE_TYPE = re.compile(r"^[-*> ]{0,6}(?:note ?)?type\**::(.*)", re.MULTILINE | re.IGNORECASE)
_MEMBERS = re.compile(r"^#+ \W*members\W*$", re.MULTILINE | re.IGNORECASE)
_PREFIX = re.compile(r"(\w+?)(?: ?[-–:] |_)(?=\w)")


@dataclass(eq=False)
class Page:
    note: Note
    #: From the top of the vault.
    folders: tuple[str, ...]
    #: One of `kind_words`' kinds, or empty; the folder that it is sorted with; and its own reason.
    kind: str = ""
    group: str = ""
    why: str = ""
    #: False if it is a person only for want of any sign.
    kind_is_sure: bool = True
    #: Its actor's name, once it has one.
    name: str = ""
    #: True for a GM's second note on an actor, all of which is secret.
    is_annex: bool = False

    @property
    def answer(self) -> str:
        return self.kind if self.kind in ACTORS else LEFT_OUT

    @property
    def is_folder_note(self) -> bool:
        return bool(self.folders) and slug(self.folders[-1]) == slug(self.note.stem)

    @property
    def lists_members(self) -> bool:
        return "members" in map(words_of, self.note.front) or bool(_MEMBERS.search(self.note.text))

    @property
    def kind_prefix(self) -> str:
        """The "npc" of a file called "NPC - Hesk"."""
        word = words_of(found[1]) if (found := _PREFIX.match(self.note.stem)) else ""
        return word if word in ("npc", "pc", "faction", "location") and word in KINDS else ""

    @cached_property
    def outline(self) -> Outline:
        return outline_of(self.note.text, self.note.stem)

    def values(self, keys: Collection[str]) -> Iterator[tuple[str, str]]:
        """The plain values of these properties."""
        for key, value in self.note.front.items():
            if words_of(key) in keys:
                yield from ((words_of(key), plain(it)) for it in _texts(value))

    @property
    def inline_types(self) -> list[tuple[str, str]]:
        found = _INLINE_TYPE.findall(text) if "type" in (text := self.note.text).lower() else []
        return [("type", plain(value)) for value in found[:1]]

    def first(self, *keys: str) -> str:
        return next((value for key in keys for _, value in self.values([key])), "")

    @cached_property
    def _prose(self) -> str:
        """The text without code, if it may have a tag. Most signs only begin a heading."""
        return _CODE.sub("", self.note.text) if _MAY_BE_TAG.search(self.note.text) else ""

    @cached_property
    def front_tags(self) -> list[str]:
        written = " ".join(value for _, value in self.values(("tags", "tag")))
        return re.findall(r"[\w/-]+", written.lower())

    @cached_property
    def tags(self) -> list[str]:
        """Those of the whole note: in its properties, or on a line of nothing but tags."""
        lines = " ".join(_ONLY_TAGS.findall(self._prose)).replace("*", " ")
        return [*self.front_tags, *TAG.findall(lines.lower())]

    @property
    def passing_tags(self) -> list[str]:
        return [tag for tag in TAG.findall(self._prose.lower()) if tag not in self.tags]


def _texts(value: Any) -> Iterator[str]:
    for item in value if isinstance(value, list) else [value]:
        if item != "" and not isinstance(item, dict | list):
            yield text_of(item)

"""What a note says of others, in its properties, fields, lists and tables."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

from politik.files.importers.cells import text_of
from politik.files.importers.headings import word_list
from politik.files.importers.obsidian.marks import (
    gives_away,
    is_mark_key,
    is_showing_key,
    mark_in,
    marks_remark,
    marks_title,
)
from politik.files.importers.obsidian.mentions import (
    Mention,
    introduced,
    leading,
    mentions_in,
    opening_phrase,
)
from politik.files.importers.obsidian.outline import Line
from politik.files.importers.obsidian.pages import Page
from politik.files.importers.obsidian.wikilinks import as_wikilinks, slug, unmarked, words_of
from politik.files.importers.obsidian.words import GENERAL, Lexicon

_BRACKETED = re.compile(r"[\[(]([\w][\w *-]{0,40})::((?:\[\[[^\[\]]*\]\]|[^\[\]()])*)[\])]")
_FIELD = re.compile(r"([^:|\[\]]{1,50}?) ?(::|:(?= |\[)|:$) ?(.*)")
_BOLD_KEY = re.compile(r"\*\*([^*:\[]{1,40})\*\* ?[-–—]? ")
_CELL = re.compile(r"(?:\[\[[^\[\]]*\]\]|\\\||[^|])+")
_DIVIDER = re.compile(r"[|: -]*-[|: -]*")
_ELSEWHEN = re.compile(
    r"\b(history|sessions?|timeline|appearances|encounters?|hooks|former|past)\b"
)
#: Under these stands whatever links to the note, sorted by headings such as NPCs.
_BACKLINKS = re.compile(r"(mentioned|referenced|appears|linked) (in|by|from)|mentions|backlinks")
#: Under these, an item states a fact about the note's own actor, and no hope or rumour.
_FACTS = re.compile(
    r"((gm|dm|general) )?(notes|overview|description|general|about|summary|facts|details|secrets)|"
)
LONGEST_LINE = 5000
#: The keys of an entry, or the columns of a table, that name its actor and say what they are.
_WHO = word_list(
    "target, name, who, to, with, entity, npc, character, person, faction, org, organization, "
    "group, location, link, note, path, id"
)
_HOW = word_list(
    "type, relationship, relation, kind, nature, stance, attitude, disposition, standing, label, "
    "role, rank, position, title, status, description"
)


@dataclass(frozen=True, slots=True)
class Statement:
    where: str
    #: The key or heading, as a known word if it is one.
    word: str
    mention: Mention
    secret: bool
    #: True for a property or a Dataview field, and False for what is read out of the text.
    formal: bool = False


@dataclass(frozen=True, slots=True)
class Field:
    key: str
    value: str
    secret: bool
    formal: bool


@dataclass(slots=True)
class Said:
    statements: list[Statement] = field(default_factory=list)
    fields: list[Field] = field(default_factory=list)
    #: Headings with no known word that have links under them.
    unread: list[str] = field(default_factory=list)


class StatementReader:
    def __init__(self, page: Page, lexicon: Lexicon, is_name: Callable[[str], bool]) -> None:
        self.page, self.lexicon, self.is_name = page, lexicon, is_name
        self.said, self._meaning_of = Said(), cache(self._heading)

    def read(self) -> Said:
        for key, value in self.page.note.front.items():
            self._property(key, _as_marks(key, value), "", secret=False)
        if self.page.note.damaged:
            self.said = Said(fields=[it for it in self.said.fields if mark_in(it.key, it.value)])
        lines = self.page.outline.lines
        for line in [it for it in lines if it.role == "prose" and it.text[:1] != "#"][:1]:
            for word, named in introduced(text := unmarked(line.text)) if "[[" in line.text else ():
                if not self._context(line)[1]:
                    self._state(self._where(line), word, [named], line.secret or gives_away(text))
        columns: list[str] = []
        for position, line in enumerate(lines):
            following = lines[position + 1] if position + 1 < len(lines) else line
            if "|" not in line.text or len(cells := _cells(line.text)) < 2:
                columns = columns if "|" in line.text else []
                self._line(line, following)
            elif "|" in following.text and _DIVIDER.fullmatch(following.text):
                columns = cells
                if "[[" in line.text:
                    self._row(line, cells, [])
            elif not _DIVIDER.fullmatch(line.text):
                self._row(line, cells, columns)
        return self.said

    def _property(self, key: str, value: Any, above: str, secret: bool) -> None:
        """`above` is the known word of the key that it is nested in."""
        where, word = self.page.note.where(key), self.lexicon.key(key)
        secret = secret or marks_title(key)
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, dict):
                self._record(where, item, word or above, secret)
            elif isinstance(item, list):
                self._property(key, item, above, secret)
            elif item != "":
                text = as_wikilinks(text_of(item))
                self.said.fields.append(Field(key, text, secret, formal=True))
                if not isinstance(item, str):
                    continue
                if above and not word and ("[[" in key or self.is_name(key)):
                    self._state(where, above, leading(f"{key}: {text}", self.is_name), secret)
                else:
                    named = mentions_in(text, self.is_name, every=True)
                    self._state(where, word or words_of(key), named, secret, formal=True)

    def _record(self, where: str, record: dict[str, Any], word: str, secret: bool) -> None:
        """Either one entry, such as {name: Tam, type: rival}, or more properties."""
        flat = {words_of(k): text_of(it) for k, it in record.items() if isinstance(it, str | int)}
        who = next((flat[key] for key in _WHO if flat.get(key)), "")
        marks = {key: mark for key, it in flat.items() if (mark := mark_in(key, it))}
        secret = secret or any(mark.secret is not False for mark in marks.values())
        if not (word and who):
            for key, value in record.items():
                if words_of(key) not in marks or not word:
                    self._property(key, value, word, secret)
            return
        if flat.get("end") or flat.get("until"):
            return
        how = [flat[key] for key in _HOW if flat.get(key) and flat[key] not in ("npc", "faction")]
        remark = next((it for it in how if self.lexicon.in_remark(it)), "".join(how[:1]))
        secret = secret or any(map(marks_remark, how))
        named = mentions_in(as_wikilinks(who), self.is_name, every=True)[:1]
        self._state(
            where, word, [Mention(it.name, it.linked, remark) for it in named], secret, True
        )

    def _line(self, line: Line, following: Line) -> None:
        word, about_another = self._context(line)
        where, text = self._where(line), line.text[:LONGEST_LINE]
        if line.role == "item" and not word and "::" not in text and self._fact(line):
            return
        if not (word or ":" in text or text.startswith(("[[", "**"))):
            return
        text = re.sub(r"`[^`]*`|^\[[ xX]\] ", "", text) if "`" in text or "] " in text else text
        if "::" in text and (bracketed := _BRACKETED.findall(text)):
            for key, value in bracketed:
                secret = line.secret or marks_remark(_BRACKETED.sub("", text))
                self._field(line, unmarked(key), value.strip(), secret, formal=True)
            return
        text = unmarked(_BOLD_KEY.sub(r"\1: ", re.sub(r"<br ?/?>", "; ", text), count=1))
        found = _FIELD.fullmatch(text) if ":" in text else None
        if found and (found[2] == "::" or not (word and self.is_name(found[1]))):
            if found[2] == "::" or not about_another:
                self._field(line, found[1], found[3], line.secret, found[2] == "::", word)
        elif word and not about_another:
            named = leading(text, self.is_name, sentence=line.role == "prose")
            if line.role == "heading" and named and not named[0].remark and following is not line:
                said = _FIELD.fullmatch(remark := unmarked(following.text))
                remark = said[3] if said and words_of(said[1]) in _HOW else remark
                named = [Mention(it.name, it.linked, remark) for it in named]
                self._state(where, word, named, line.secret or following.secret)
            else:
                self._state(where, word, named, line.secret or (bool(named) and marks_remark(text)))
        elif line.role == "item" and text.startswith("[[") and line.under and not about_another:
            self.said.unread.append(unmarked(line.under[-1].text))

    def _fact(self, line: Line) -> bool:
        """Read an item that opens with a known phrase and a link, and say whether it was one."""
        named = opening_phrase(text := unmarked(line.text)) if "[[" in line.text else []
        if not (named and self.lexicon.in_remark(named[0].remark)):
            return False
        titles = (it.text for it in line.under if it.text != self.page.outline.title)
        if is_fact := all(_FACTS.fullmatch(words_of(it)) for it in titles):
            self._state(self._where(line), "relationships", named, line.secret or gives_away(text))
        return is_fact

    def _context(self, line: Line) -> tuple[str, bool]:
        """The word of the nearest heading that has one, and whether a nearer one is a name."""
        if any(_lists_backlinks(it.text) for it in line.under):
            return "", True
        found = (self._meaning_of(it.text) for it in reversed(line.under) if it.text)
        return next((it for it in found if any(it)), ("", False))

    def _heading(self, written: str) -> tuple[str, bool]:
        word = self.lexicon.key(text := unmarked(written))
        apart = not word and (_ELSEWHEN.search(words_of(text)) or leading(text, self._is_another))
        return word, bool(apart)

    def _is_another(self, name: str) -> bool:
        own = slug(self.page.outline.title), slug(self.page.note.stem)
        return self.is_name(name) and slug(name) not in own

    def _field(
        self, line: Line, key: str, value: str, secret: bool, formal: bool, above: str = ""
    ) -> None:
        secret, word = secret or marks_title(key), self.lexicon.key(key)
        self.said.fields.append(Field(key, value, secret, formal))
        if not (word or above or ("[[" in value if formal else value.startswith("[["))):
            return
        named = mentions_in(value, self.is_name, every=formal)
        if above and not word:
            # Under Members, "Treasurer: [[Tam]]" gives a role.
            named = [Mention(it.name, it.linked, key) for it in leading(value, self.is_name, True)]
        secret = secret or (bool(named) and marks_remark(value) and len(named) == 1)
        self._state(self._where(line), word or above or words_of(key), named, secret, formal)

    def _row(self, line: Line, cells: list[str], columns: list[str]) -> None:
        word, about_another = self._context(line)
        if about_another:
            return
        key = cells[0].rstrip(":")
        named = leading(cells[0], self.is_name)
        if not named and (len(cells) == 2 or self.lexicon.key(key)):
            self._field(
                line, key, cells[1], line.secret or marks_remark(" ".join(cells[2:])), False, word
            )
            return
        titles = [words_of(it) for it in columns] + [""] * len(cells)
        word = word or ("relationships" if GENERAL.intersection(titles) else "")
        first = next((n for n, it in enumerate(cells) if leading(it, self.is_name)), None)
        if not word or first is None:
            return
        others = [(titles[n], it) for n, it in enumerate(cells) if n != first and it]
        secret = line.secret or any(_hides(title, cell) for title, cell in others)
        how = sorted(others, key=lambda it: (*_HOW, it[0]).index(it[0]))
        told = [cell for title, cell in how if not is_mark_key(title) and not marks_title(title)]
        remark = next((it for it in told if self.lexicon.in_remark(it)), "".join(told[:1]))
        named = [
            Mention(it.name, it.linked, remark or it.remark)
            for it in leading(cells[first], self.is_name)
        ]
        self._state(self._where(line), word, named, secret or marks_remark(cells[first]))

    def _where(self, line: Line) -> str:
        return f"{self.page.note.path}, line {self.page.note.first_line + line.number}"

    def _state(
        self, where: str, word: str, named: list[Mention], secret: bool, formal: bool = False
    ) -> None:
        known = word in GENERAL or word in self.lexicon.meanings
        self.said.statements += [
            Statement(where, word, it, secret or marks_remark(it.remark), formal)
            for it in named
            if known or it.linked
        ]


def _as_marks(key: str, value: Any) -> Any:
    """A mark may answer for each party, as `revealed: {Reed Company: false}` does, or for none."""
    if is_showing_key(key) and value in ("", [], {}):
        return "to nobody"
    answers = list(value.values()) if isinstance(value, dict) and is_mark_key(key) else []
    marks = (mark_in(key, text_of(it)) for it in answers if not isinstance(it, list | dict))
    return answers if any(it and it.understood for it in marks) else value


@lru_cache(maxsize=4096)
def _lists_backlinks(heading: str) -> bool:
    return bool(_BACKLINKS.fullmatch(words_of(heading)))


def _cells(text: str) -> list[str]:
    spaced = text.strip().removeprefix("|").replace("||", "| |")
    return [unmarked(re.sub(r"<br ?/?>", "; ", cell)) for cell in _CELL.findall(spaced)]


def _hides(column: str, cell: str) -> bool:
    if mark := mark_in(column, cell):
        return mark.secret is not False
    return marks_remark(cell)

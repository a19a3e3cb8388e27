"""Foundry VTT's actors and journal entries, as a roster."""

import re
from collections.abc import Iterator
from typing import Any

from politik.core.actors import PARTY
from politik.core.arguments import LONGEST_TEXT
from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.files.importers.cells import as_cell, detail_in
from politik.files.importers.findings import Findings, quoted
from politik.files.importers.grids import Grid
from politik.files.importers.guesses import KNOWN, LEFT_OUT, SECRECY, SECRET, kinds_topic
from politik.files.importers.headings import ACTOR_SPELLINGS, TIE_COLUMNS, heading_key
from politik.files.importers.html_text import text_in
from politik.files.importers.json_tables import is_marked, of_records
from politik.files.importers.limits import MOST_ACTORS, within
from politik.files.importers.obsidian.marks import marks_title
from politik.files.importers.obsidian.wikilinks import words_of
from politik.files.importers.people_columns import KINDS

Document = dict[str, Any]

TYPES = kinds_topic("type", "Foundry's documents")
KIND, ABOUT, NOTES, HIDDEN = "Actor type", "Public description", "GM notes", "Is secret"
#: What a player may do with a document.
LIMITED, OBSERVER, OWNER = 1, 2, 3
SECRET_TOKEN = -2
MOST_DETAILS = 40
_NO_ACTORS = {"vehicle", "hazard", "loot", "trap", "container", "encounter", "item", "clock"}
_NO_ACTORS |= {"weapon", "spell", "feat", "equipment", "consumable", "ability", "class", "table"}
_NO_ACTORS |= {"folder", "scene"}
_TEXTS = re.compile(r"\b(biography|bio|description|notes?|backstory|appearance|situation|blurb)\b")
_DIARY = re.compile(r"\b(sessions?|recaps?|rules?|handouts?|chapters?|index|packet|quests?|log)\b")
_LINK = re.compile(r"@\w+\[[^\[\]]*\](?:\{([^{}]*)\})?")


def documents_in(data: Any) -> list[Document]:
    """Nothing, if it is not Foundry's. An adventure or a folder keeps them in lists."""
    if isinstance(data, dict) and not _is_document(data):
        lists = (data.get(key) for key in ("actors", "journal", "entries", "items"))
        data = [each for it in lists if isinstance(it, list) for each in it]
    every = data if isinstance(data, list) else [data]
    return [it for it in every if isinstance(it, dict)] if any(map(_is_document, every)) else []


def _is_document(data: Any) -> bool:
    if not isinstance(data, dict) or "name" not in data or "actors" in data:
        return False
    marked = data.keys() & {"_id", "_stats", "ownership", "permission", "prototypeToken", "flags"}
    pages = any("text" in page for page in _records(data.get("pages")))
    body = isinstance(data.get("system", data.get("data")), dict) or "content" in data
    return pages or bool(marked and body)


def _records(value: Any) -> list[Document]:
    return [it for it in value if isinstance(it, dict)] if isinstance(value, list) else []


def _part(document: Document, *keys: str) -> Document:
    return next((document[key] for key in keys if isinstance(document.get(key), dict)), {})


def foundry_table(findings: Findings, documents: list[Document]) -> Grid:
    # A pack is a log: a later line replaces, or deletes, an earlier one.
    latest = {str(it.get("_id") or number): it for number, it in enumerate(documents)}
    standing = {key: it for key, it in latest.items() if not it.get("$$deleted")}
    documents = [it for it in standing.values() if it.get("name")]
    if nameless := [key for key, it in standing.items() if not it.get("name")]:
        findings.left_out.append(f"Documents with no name, by their ids: {quoted(nameless, 12)}.")
    folders = {str(it.get("_id")): it for it in documents if _sort_of(it) == "folder"}
    rows, others = [], []
    for document in documents:
        folder = list(_folders_around(document, folders))
        for row, sort, guessed in _entries(document, folder):
            kind = findings.guess(TYPES, sort, guessed, str(row["name"]))
            if kind == LEFT_OUT:
                others.append(str(row["name"]))
                continue
            reason = row.pop(HIDDEN) or ("secret folders" if any(map(marks_title, folder)) else "")
            hidden = reason and findings.guess(SECRECY, reason, SECRET, str(row["name"])) != KNOWN
            rows.append(
                row | {KIND: kind, HIDDEN: True if hidden and row["name"] != PARTY else None}
            )
            within(findings.source, len(rows), MOST_ACTORS, "actors")
    if others:
        findings.left_out.append(f"No actors: {quoted(others)}.")
    if not rows:
        raise PolitikError(f"{findings.source} has none of Foundry's actors or journal entries.")
    grid = of_records(Grid(findings.source, row_word="document", headed=True), rows)
    grid.unkept = {KIND, ABOUT}
    return grid


def _folders_around(document: Document, folders: dict[str, Document]) -> Iterator[str]:
    seen = set()
    while (key := str(document.get("folder"))) in folders and key not in seen:
        seen.add(key)
        document = folders[key]
        yield str(document["name"])


def _sort_of(document: Document) -> str:
    if "results" in document or "walls" in document:
        return "table" if "results" in document else "scene"
    if "pages" in document or "content" in document:
        return "journal entry"
    is_folder = "sorting" in document or not document.keys() & {"system", "data"}
    return "folder" if is_folder else fold(str(document.get("type") or "actor"))


def _kind_in(title: str) -> str | None:
    return next((KINDS[it] for it in reversed(words_of(title).split()) if it in KINDS), None)


def _entries(document: Document, folders: list[str]) -> Iterator[tuple[Document, str, str]]:
    """Each row, the group that it is guessed with, and the guess."""
    name, sort, pages = str(document["name"]), _sort_of(document), _records(document.get("pages"))
    listed = re.search(r"\b(cast|people|\w+s)$", fold(name))
    kind = listed and (_kind_in(listed[1]) or ("person" if listed[1] == "cast" else None))
    if sort == "folder":
        return
    if sort != "journal entry":
        owners = sum(it == OWNER for it in _ownership(document).values())
        played = sort == "character" and owners > 1
        guessed = "pc" if played else LEFT_OUT if sort in _NO_ACTORS else _kind_in(sort) or "person"
        yield _actor(document, played), "player's character" if played else sort, guessed
    elif kind and pages and fold(name) not in (fold(str(it.get("name"))) for it in pages):
        for page in (it for it in pages if it.get("name")):
            yield _journal(str(page["name"]), document, [page]), f"pages of {name}", kind
    else:
        sheet = str(_part(_part(document, "flags"), "monks-enhanced-journal").get("pagetype", ""))
        title = next((it for it in (sheet, *folders) if _kind_in(it)), "")
        diary = not title and _DIARY.search(fold(" ".join([name, *folders])))
        group = "diaries and rules" if diary else f"{sort} in {title}" if title else sort
        pages = pages or [{"text": {"content": document.get("content")}}]
        yield (
            _journal(name, document, pages),
            group,
            LEFT_OUT if diary else _kind_in(title) or "person",
        )


def _ownership(document: Document) -> Document:
    levels = _part(document, "ownership", "permission").items()
    return {who: detail_in(as_cell(level)) for who, level in levels}


def _why_hidden(*documents: Document) -> str:
    """Of a document, or of an entry and its page, which may inherit with -1."""
    for level in (_ownership(it).get("default", -1) for it in documents):
        if level == 0:
            return "what no player may open"
        if level not in (-1, LIMITED, OBSERVER, OWNER):
            return "ownership that cannot be read"
    return ""


def _text(markup: object, secret: bool | None = None) -> str:
    return _LINK.sub(lambda link: link[1] or "", text_in(str(markup or ""), secret))


def _journal(name: str, entry: Document, pages: list[Document]) -> Document:
    texts = [(page, _part(page, "text").get("content")) for page in pages]
    opened = _ownership(entry).get("default") in (OBSERVER, OWNER)
    shown = (
        _text(text, secret=False)
        for page, text in texts
        if opened and not _why_hidden(page) and not marks_title(str(page.get("name", "")))
    )
    titled = (
        "\n".join(filter(None, [str(page.get("name", "")) * (len(pages) > 1), _text(text)]))
        for page, text in texts
    )
    own_page = pages if name != entry["name"] else []
    titles = "secret titles" if own_page and marks_title(str(entry["name"])) else ""
    return {
        "name": name,
        HIDDEN: _why_hidden(entry, *own_page) or titles,
        NOTES: "\n\n".join(filter(None, titled))[:LONGEST_TEXT],
        ABOUT: next(filter(None, shown), "").partition("\n")[0][:LONGEST_TEXT],
    }


def _actor(document: Document, played: bool) -> Document:
    masked = _part(document, "prototypeToken", "token").get("disposition") in (
        SECRET_TOKEN,
        str(SECRET_TOKEN),
    )
    hidden = "secret tokens" if masked else "" if played else _why_hidden(document)
    row: Document = {"name": document["name"], HIDDEN: hidden, "type": document.get("type")}
    notes, about = [], []
    for path, value in _leaves(_part(document, "system", "data"), ()):
        words, guarded = words_of(" ".join(path)), marks_title(" ".join(path[:-1]))
        field = ACTOR_SPELLINGS.get(heading_key(path[-1]), ("",))[0]
        if isinstance(value, str) and _TEXTS.search(words):
            public = "public" in words.split() and not marks_title(words)
            about += [_text(value, secret=False)] if public else []
            notes.append(_text(value, secret=True if public else None))
        elif field in TIE_COLUMNS:
            listed = "\n".join(map(str, value)) if isinstance(value, list) else value
            row[field] = "" if guarded else _text(listed, secret=False)
            row[f"Secret {field}"] = _text(listed, secret=None if guarded else True)
        elif len(path) <= 2 and (len(row) < MOST_DETAILS or field == "secret"):
            label = path[-1] if not (guarded or field == "name" or path[-1] in row) else None
            value = _text(value)[:LONGEST_TEXT] if isinstance(value, str) else value
            row[label or ".".join(["system", *path][-2:])] = value
    texts = ("\n\n".join(filter(None, it))[:LONGEST_TEXT] for it in (notes, about))
    return row | dict(zip((NOTES, ABOUT), texts, strict=True))


def _leaves(data: Document, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    """A "value" goes by the name of what holds it."""
    for key, value in data.items():
        here = path if key == "value" and path else (*path, key)
        if isinstance(value, dict):
            yield from _leaves(value, here)
        elif isinstance(value, list):
            names = (it.get("name") if isinstance(it, dict) else it for it in value)
            hidden = [isinstance(it, dict) and is_marked(it) for it in value]
            if items := [
                f"{it} (secret)" if no else it for it, no in zip(names, hidden, strict=True) if it
            ]:
                yield here, items
        elif value not in (None, ""):
            yield here, value

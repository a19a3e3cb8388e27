"""Choosing the notes that are actors, and naming them."""

from collections.abc import Callable
from pathlib import PurePosixPath

from politik.core.names import fold
from politik.files.importers.advice import GIVE_TAG
from politik.files.importers.findings import Findings
from politik.files.importers.notes import Note
from politik.files.importers.obsidian.actors import bare_stem, is_hidden_away, is_published, name_of
from politik.files.importers.obsidian.kind_words import ACTORS, KINDS, VAGUE
from politik.files.importers.obsidian.marks import marks_title
from politik.files.importers.obsidian.pages import Page
from politik.files.importers.obsidian.statements import Statement
from politik.files.importers.obsidian.wikilinks import slug, words_of
from politik.files.importers.obsidian.words import Lexicon

#: The kind of the one whom such a link names.
IMPLIED = {"member of": "group", "leads": "group", "is in": "place", "holds": "place"}


def pages_of(notes: list[Note], vault: str, zipped: bool) -> list[Page]:
    """The folder that a zip was made of is not one of the vault's own."""
    paths = [PurePosixPath(note.path).parts[:-1] for note in notes]
    tops = {path[:1] for path in paths}
    top = "".join(tops.pop()) if len(tops) == 1 and zipped else ""
    telling = words_of(top) in KINDS or (marks_title(top) and len(words_of(top).split()) == 1)
    wrapped = bool(top) and (fold(top) == fold(vault) or not telling)
    return [Page(note, path[wrapped:]) for note, path in zip(notes, paths, strict=True)]


def draw_in_the_tied(
    pages: list[Page],
    statements: Callable[[Page], list[Statement]],
    page_of: Callable[[str], Page | None],
    lexicon: Lexicon,
) -> None:
    """A note that says nothing of its kind is an actor if it is at either end of a tie or link."""
    for page in [it for it in pages if it.kind in (*ACTORS, "", VAGUE)]:
        unsure = page.kind not in ACTORS
        if unsure and not ("[[" in page.note.text or "::" in page.note.text or page.note.front):
            continue
        for said in statements(page):
            if not (meaning := lexicon.meanings.get(said.word)):
                continue
            felt, other = meaning.sentiment is not None, page_of(said.mention.name)
            joins = meaning.link == "member of" and said.formal and other and other.kind == "group"
            tied = felt and (said.formal or (other and not page.kind))
            if page.kind in ("", VAGUE) and (tied or (joins and not page.kind)):
                _draw_in(page, "")
            named = felt or said.mention.linked or said.formal
            open_to = ("", VAGUE) if felt else ("",)
            if page.kind in ACTORS and named and other and other.kind in open_to:
                _draw_in(other, IMPLIED.get(meaning.link, ""))


def _draw_in(page: Page, kind: str) -> None:
    page.kind, page.kind_is_sure = kind or "person", bool(kind)
    page.why = f"named as a {kind}" if kind else "with a tie"


def take_every_note(findings: Findings, pages: list[Page]) -> None:
    if unsorted := [page for page in pages if not page.kind]:
        findings.doubts.append(
            "No note has a tag such as npc or faction, or a property such as ally, so every "
            f"note is taken for an actor. To choose, {GIVE_TAG}."
        )
    for page in unsorted:
        page.kind, page.kind_is_sure = "person", False


def name_the_cast(findings: Findings, pages: list[Page]) -> list[Page]:
    """Those that get a name. Of two with one name, the one that is kept back is an annex."""
    hidden = {page for page in pages if page.kind in ACTORS and is_hidden_away(findings, page)}
    named: dict[str, Page] = {}
    actors = (it for it in pages if it.kind in ACTORS)
    for page in sorted(actors, key=lambda it: (it in hidden, not is_published(it))):
        name = name_of(page)
        first = named.setdefault(fold(name), page)
        if first is not page and slug(bare_stem(first)[0]) != slug(bare_stem(page)[0]):
            first = named.setdefault(fold(name := page.note.stem), page)
        if first is page or page in hidden or (is_published(first) and not is_published(page)):
            page.name, page.is_annex = first.name or name, first is not page
        else:
            findings.left_out.append(
                f"{page.note.path} has the same name as {first.note.path}, which counts."
            )
    stems = {slug(bare_stem(page)[0]): page for page in named.values()}
    for page in pages:
        chief = stems.get(slug(bare_stem(page)[0])) if page.kind in ("", VAGUE) else None
        if chief and is_hidden_away(findings, page):
            page.name, page.is_annex = chief.name, True
    return [page for page in pages if page.name]

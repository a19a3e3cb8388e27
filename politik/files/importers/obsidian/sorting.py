"""Which notes are people, player characters, groups and places, and which are left out."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from politik.files.importers.findings import Findings
from politik.files.importers.guesses import LEFT_OUT, kinds_topic
from politik.files.importers.obsidian.kind_words import (
    ACTORS,
    CHRONICLE,
    KINDS,
    NEVER,
    OVERVIEW,
    RULEBOOK,
    TELLING_KEYS,
    THING,
    VAGUE,
    kind_in,
)
from politik.files.importers.obsidian.pages import Page
from politik.files.importers.obsidian.wikilinks import NoteIndex, slug, words_of

FOLDERS = kinds_topic("folder", "Folders")
TOP = "(top)"
_TYPE_KEYS = {"type", "note type", "notetype", "file class", "fileclass", "kind", "entity type"}
_TYPE_KEYS |= {"category", "categories", "note icon", "entity", "template"}
_UNFILLED = re.compile(r"<%|\{\{ ?(?:title|name|value)", re.IGNORECASE)
_NOT_A_KIND = re.compile(r"(relationship|relation|status|attitude|disposition|race|class)s?/")
#: As tags, these say how one stands, or what a place has.
_WEAK_TAGS = {"ally", "enemy", "rival", "party", "player", "family", "leader", "member", "noble"}


@dataclass(frozen=True, slots=True)
class Verdict:
    kind: str = ""
    #: Completes "the notes of this folder that are ...".
    why: str = ""


def sort_by_signs(pages: list[Page], index: NoteIndex, vault: str) -> None:
    """Give each page the kind that its own tags, properties and folders suggest."""
    chief = {page.folders for page in pages if page.is_folder_note and not page.lists_members}
    for page in pages:
        page.group, folder = _by_folders(page, vault, page.folders in chief)
        verdict = _verdict(page, index, folder)
        page.kind, page.why = verdict.kind, "" if verdict.kind == folder else verdict.why


def _by_folders(page: Page, vault: str, has_folder_note: bool) -> tuple[str, str]:
    """The folder that says what its notes are, and what it says."""
    folders = page.folders[:-1] if _names_an_actor(page) else page.folders
    for depth, folder in enumerate(folders, start=1):
        if kind_in(folder) == NEVER and "template" in words_of(folder):
            return "/".join(folders[:depth]), NEVER
        if RULEBOOK.search(words_of(folder)):
            return "/".join(folders[:depth]), THING
    for depth in range(len(folders), 0, -1):
        if kind := kind_in(folders[depth - 1]):
            # Beside "PCs/Wren/Wren" lie Wren's things.
            if kind == "pc" and depth < len(folders) and has_folder_note:
                return "/".join(folders), THING
            return "/".join(folders[:depth]), VAGUE if kind == NEVER else kind
    whole = KINDS.get(words_of(vault), "")
    return "/".join(folders) or TOP, whole if whole in ACTORS else ""


def _names_an_actor(page: Page) -> bool:
    return page.is_folder_note and words_of(page.folders[-1]) not in KINDS


def _verdict(page: Page, index: NoteIndex, folder: str) -> Verdict:
    stem, front = words_of(page.note.stem), page.note.front
    if folder == NEVER or _UNFILLED.search(page.note.stem + page.first("name", "title")):
        return Verdict(NEVER, "templates")
    stated, hinted = _stated(page, index)
    listing = stem in KINDS and stem.endswith(("s", "people", "cast")) and " " not in page.note.stem
    listing |= page.is_folder_note and stem in KINDS and stem != "the party"
    listing |= kind_in(stem) in ACTORS and stem.endswith(("npcs", "pcs", "characters", "factions"))
    drawn = "excalidraw-plugin" in front or "kanban-plugin" in front
    if OVERVIEW.fullmatch(stem) or listing or drawn or any(it.kind == NEVER for it in stated):
        return Verdict(NEVER, "indexes")
    if any(CHRONICLE.fullmatch(words_of(it.why.split(" ", 1)[1])) for it in stated):
        return Verdict(THING, "diaries")
    keys = {words_of(key) for key, value in front.items() if value != ""}
    told = next((it for it, telling in TELLING_KEYS.items() if keys & telling), "")
    if actors := [it for it in stated if it.kind in ACTORS]:
        return _likeliest(actors, folder, told, page)
    if stated:
        return stated[0]
    if re.match(r"session \d|\d{4}-\d\d-\d\d", page.note.stem.lower().replace("_", " ")):
        return Verdict(THING, "diaries")
    belongs = folder == "pc" and (stem.startswith("party ") or kind_in(stem) == THING)
    if stem in ("party", "the party") or belongs or KINDS.get(stem) == THING:
        return Verdict(VAGUE if stem.endswith("party") else THING, "about no one actor")
    if folder == "pc" and told != "pc" and page.lists_members:
        return Verdict("group", "with members")
    if told and folder not in (THING, "pc") and (told in ("pc", "person") or not folder):
        return Verdict(told, f"with a {told}'s properties")
    if folder in ("", VAGUE) and hinted:
        return hinted[0]
    return Verdict(folder, "untagged")


def _likeliest(actors: list[Verdict], folder: str, told: str, page: Page) -> Verdict:
    kinds = {it.kind: it for it in reversed(actors)}
    # A "character" may be a player's, and an "npc" is not.
    is_npc = any(re.search(r"\bnpcs?\b|non ?player", words_of(it.why)) for it in actors)
    played = "pc" in (folder, told) or "party" in page.tags or "player" in page.tags
    if "pc" in kinds and not is_npc:
        return kinds["pc"]
    if "person" in kinds and played and not is_npc:
        return Verdict("pc", "with a player")
    return kinds["person"] if is_npc else kinds.get(folder) or kinds.get(told) or actors[0]


def _stated(page: Page, index: NoteIndex) -> tuple[list[Verdict], list[Verdict]]:
    """What its type and tags say that it is, and what they only hint at."""
    stated: list[Verdict] = []
    hinted: list[Verdict] = []
    if prefix := page.kind_prefix:
        stated.append(Verdict(KINDS[prefix], f"named {prefix}"))
    for key, value in [*page.values(_TYPE_KEYS), *page.inline_types]:
        # The type of a faction may be "criminal", and that of a person "monster".
        if kind := KINDS.get(words_of(value)) or (kind_in(value) if key == "type" else None):
            sure = words_of(value) in KINDS and key not in ("note icon", "template")
            (stated if sure else hinted).append(Verdict(kind, f"typed {words_of(value)}"))
    for tag in page.tags:
        *parents, last = [words_of(part) for part in tag.split("/")]
        if _NOT_A_KIND.match(tag):
            continue
        if kind := KINDS.get(last):
            weak = last in _WEAK_TAGS
            (hinted if weak else stated).append(Verdict(kind, f"tagged {last}"))
        elif parents and (kind := KINDS.get(parents[-1]) or KINDS.get(parents[0])):
            # "faction/reed-guild" refers to another note, and "npc/major" sorts this one.
            other = index.find(tag.rsplit("/", 1)[-1])
            if other is page.note or slug(last) == slug(page.note.stem) or parents[-1] == "npc":
                stated.append(Verdict(kind, f"tagged {parents[-1]}"))
            elif other is None:
                hinted.append(Verdict(kind, f"tagged {parents[-1]}"))
    hinted += [
        Verdict(kind, f"tagged {words_of(tag)}")
        for tag in page.passing_tags
        if (kind := KINDS.get(words_of(tag.rsplit("/", 1)[-1]))) in ACTORS
    ]
    # One who is tagged "ally" may be a guild.
    hinted.sort(key=lambda it: it.why.removeprefix("tagged ") in _WEAK_TAGS)
    return stated, hinted


def let_the_gm_choose(findings: Findings, pages: list[Page]) -> None:
    """A folder is one group, but for those of its notes that say otherwise."""
    groups: dict[str, list[Page]] = defaultdict(list)
    for page in pages:
        groups[page.group].append(page)
    for folder, members in groups.items():
        plain = [it for it in members if not it.why and it.answer != LEFT_OUT]
        usual = Counter(it.answer for it in plain or members if it.kind != NEVER).most_common(1)
        for page in members:
            apart = usual and (page.answer != usual[0][0] or page.kind == NEVER)
            subject = f"{folder}, {page.why or 'untagged'}" if apart else folder
            taken = findings.guess(FOLDERS, subject, page.answer, page.note.stem)
            if findings.guesses.is_chosen(FOLDERS, subject):
                page.kind, page.kind_is_sure = NEVER if taken == LEFT_OUT else taken, True

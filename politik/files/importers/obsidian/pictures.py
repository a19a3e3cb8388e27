"""Finding each actor's portrait among a vault's pictures."""

import re
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from politik.core.errors import PolitikError, voiced
from politik.core.names import fold
from politik.files.importers.findings import ActorRow, Findings, quoted
from politik.files.importers.limits import Upload, unpack_each
from politik.files.importers.obsidian.pages import Page
from politik.files.importers.obsidian.statements import Said
from politik.files.importers.obsidian.wikilinks import words_of
from politik.files.portraits import Portrait

_KEY = re.compile(
    r"(npc ?|char |character )?"
    r"(portrait|image|img|picture|photo|avatar|token|art|cover|emblem|symbol|logo)"
)
_FILE = r"[^\[\]|<>\n]{1,300}?\.(?:png|jpe?g|webp|gif|bmp)"
_NAMED = re.compile(rf"(?:!?\[\[|!\[[^\[\]]*\]\(<?|^)({_FILE})", re.IGNORECASE)
_EMBEDDED = re.compile(rf"(?:!\[\[|!\[[^\[\]]*\]\(<?)({_FILE})", re.IGNORECASE)
_NO_FACE = re.compile(r"placeholder|template|default|banner|\bmap\b|^\w+://", re.IGNORECASE)


def portrait_of(page: Page, said: Said) -> str:
    """The end of its picture's path: from a property, or the first that the open text shows."""
    named = (
        _NAMED.search(it.value)
        for it in said.fields
        if not it.secret and _KEY.fullmatch(words_of(it.key))
    )
    shown = (
        _EMBEDDED.search(it.text)
        for it in (page.outline.lines if page.kind != "place" else ())
        if "![" in it.text and not it.secret
    )
    paths = (unquote(found[1]) for found in (*named, *shown) if found)
    return next((fold(it).lstrip("./") for it in paths if not _NO_FACE.search(it)), "")


def give_portraits(
    findings: Findings, wanted: list[tuple[ActorRow, str]], vault: Path | Upload
) -> None:
    by_name: dict[str, list[tuple[ActorRow, str]]] = {}
    for actor, path in wanted:
        by_name.setdefault(PurePosixPath(path).name, []).append((actor, path))

    def is_wanted(path: str) -> bool:
        return fold(PurePosixPath(path).name) in by_name

    for done, file in enumerate(unpack_each(vault, is_wanted) if wanted else ()):
        findings.progress("Reading portraits", min(done, len(by_name)), len(by_name))
        try:
            # Shrinking takes long, and a preview only says that there is a picture.
            portrait = (Portrait.unread if findings.preview else Portrait.of)(file.data)
        except PolitikError as error:
            findings.left_out.append(f"{file.name}: {voiced(error)}")
            continue
        for actor, path in by_name[fold(PurePosixPath(file.name).name)]:
            if not actor.person.portrait or fold(file.name).endswith(path):
                actor.person.portrait = portrait
    if missing := [path for actor, path in wanted if not actor.person.portrait]:
        findings.assumed.append(
            f"Portraits that were not found, or are too large: {quoted(missing, 5)}."
        )

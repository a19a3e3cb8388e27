"""Parting a note's text into what anyone knows and the GM's notes."""

import re
from collections.abc import Callable
from functools import cache

from politik.files.importers.findings import ActorRow, Findings
from politik.files.importers.guesses import Topic
from politik.files.importers.obsidian.marks import TAG, gives_away, is_public_title
from politik.files.importers.obsidian.outline import Line
from politik.files.importers.obsidian.pages import Page
from politik.files.importers.obsidian.wikilinks import PLACEHOLDER, plain, slug, words_of

_DESCRIBING = re.compile(r"(physical )?(description|appearance)|overview|summary|about|")
_NO_PROSE = re.compile(r"[^:\[]{1,40}::? |.*::|.*\|.*\||.* \| ")
MARKED, UNMARKED = "descriptions beside a GM's part", "descriptions in notes with no GM's part"


def part_text(
    findings: Findings, page: Page, secrecy: Topic, actor: ActorRow
) -> tuple[list[str], str]:
    """The paragraphs that anyone knows, and the rest.

    Only a GM who marks some of a note as theirs is taken to have left its description public.
    """
    outline, lines = page.outline, page.note.text.split("\n")
    if page.note.damaged or (actor.notes_secret is False and not outline.has_secrets):
        return [], page.note.text

    def shown(wanted: Callable[[Line], bool]) -> list[tuple[Line, str]]:
        return [
            (line, text)
            for line in outline.lines
            if line.role != "heading" and wanted(line) and not any(it.secret for it in line.under)
            if (text := _shown(line, outline.shown[line.number], lines[line.number]))
        ]

    public = shown(lambda line: any(is_public_title(it.text) for it in line.under))
    # What is written of a secret actor was not written for the players.
    if not (public or actor.secret) and (opening := _paragraphs(shown(_opening(page)))):
        subject, guessed = (MARKED, "known") if outline.has_secrets else (UNMARKED, "secret")
        if findings.guess(secrecy, subject, guessed, page.name) == "known":
            public = opening
            findings.assumed.append(
                "A note's opening description is what anyone knows, so the players can read it."
                if subject == UNMARKED
                else "Where a note has a part for the GM, its opening description is what anyone "
                "knows, so the players can read it."
            )
    paragraphs: list[str] = []
    for line, text in public:
        joined = paragraphs.pop() + "\n" if paragraphs and not line.opens else ""
        paragraphs.append(joined + text)
    moved = {line.number for line, _ in public if not line.secret}
    rest = "\n".join(text for number, text in enumerate(lines) if number not in moved)
    return paragraphs, re.sub(r"\n\n\n+", "\n\n", rest).strip() if moved else rest


def _shown(line: Line, shown: str, written: str) -> str:
    """What the players might read of a line. A comment hides only itself."""
    if line.secret and (shown == written or line.role != "prose"):
        return ""
    text = shown if line.secret else line.text
    return "" if PLACEHOLDER.search(text) else plain(TAG.sub("", text)).strip()


def _opening(page: Page) -> Callable[[Line], bool]:
    """Tells prose that is under no heading but a title or "Description"."""

    @cache
    def describes(heading: str) -> bool:
        is_title = heading == page.outline.title and slug(page.name) in slug(plain(heading))
        return is_title or bool(_DESCRIBING.fullmatch(words_of(heading)))

    return lambda line: line.role == "prose" and all(describes(it.text) for it in line.under)


def _paragraphs(prose: list[tuple[Line, str]]) -> list[tuple[Line, str]]:
    """Without fields and tables, and without any paragraph that may give something away."""
    paragraphs: list[list[tuple[Line, str]]] = []
    for line, text in prose:
        paragraphs += [[]] if line.opens or not paragraphs else []
        paragraphs[-1] += [] if _NO_PROSE.match(text) else [(line, text)]
    safe = (it for it in paragraphs if not gives_away(" ".join(text for _, text in it)))
    return [line for paragraph in safe for line in paragraph]

"""A note as an actor: their name, whether they are secret, and what anyone knows of them."""

import re
from dataclasses import dataclass

from politik.core.actors import GM, PARTY
from politik.core.arguments import LONGEST_NAME, LONGEST_TEXT
from politik.core.names import fold
from politik.files.importers.cells import NOBODY, Cell, line_of, text_of
from politik.files.importers.findings import ActorRow, Findings
from politik.files.importers.guesses import KNOWN, SECRECY, SECRET
from politik.files.importers.headings import ACTOR_SPELLINGS, detail_label, heading_key
from politik.files.importers.notes import LINK, is_attachment
from politik.files.importers.obsidian.descriptions import part_text
from politik.files.importers.obsidian.marks import (
    TAG,
    is_for_players,
    is_public_title,
    mark_in,
    marks_remark,
    marks_tag,
    marks_title,
)
from politik.files.importers.obsidian.pages import Page
from politik.files.importers.obsidian.statements import Said
from politik.files.importers.obsidian.wikilinks import PLACEHOLDER, plain, slug, words_of
from politik.files.importers.own_words import from_list_cell
from politik.files.importers.sentiments import word_key

#: Properties that are the affair of Obsidian and its plugins.
_UNUSED = {"cssclasses", "cssclass", "publish", "permalink", "position", "obsidianuimode"}
_ALIAS = re.compile(r"aliases|alias|aka|also known as|known as|nicknames?|other names")
_SECRET_ALIAS = re.compile(r"(secret|hidden|true|real) (aliases|alias|identity|name)")
_SUFFIX = re.compile(
    r"(.+?)(?: ?[(\[]([^()\[\]]*)[)\]]| [-–—] (.*)|[ _.-]((?i:secrets|[gd]m(?:[ _-]\w+)?)))"
)
MOST_ALIAS_WORDS = 6
FEWEST_PUBLISHED = 3


def bare_stem(page: Page) -> tuple[str, bool]:
    """Its file's name, less any mark such as "(GM)", and whether it has one."""
    found = _SUFFIX.fullmatch(page.note.stem)
    if found and marks_tag(found[found.lastindex or 0]):
        return found[1], True
    return page.note.stem, False


def name_of(page: Page) -> str:
    """Its file's name, unless that is only a form of the name, such as "hesk-the-steward"."""
    stem = bare_stem(page)[0]
    if fold(stem) in ("party", fold(PARTY)):
        return PARTY
    stem = stem[len(page.kind_prefix) :].lstrip(" -–:_") if page.kind_prefix else stem
    if " " not in stem and (stem.islower() or re.search(r"[_-]|[a-z][A-Z]", stem)):
        parts = [slug(part) for part in words_of(stem).split() if part not in ("the", "of")]
        for stated in (page.first("name"), page.first("title"), page.outline.title):
            name = line_of(re.split(r" [-–—|] | ?[(#%]", plain(stated))[0].rpartition(": ")[2])
            name = re.sub(r"^[^\w\"“']+", "", name)
            fits = any(part in slug(name) for part in parts) and not PLACEHOLDER.search(stated)
            if fits and (slug(name) == slug(stem) or not marks_title(name)):
                return name[:LONGEST_NAME]
        if stem.islower() and re.search("[_-]", stem):
            stem = " ".join(word.capitalize() for word in re.split("[_-]+", stem))
    name = line_of(stem.replace("_", " "))[:LONGEST_NAME] or page.note.stem
    return f"{name} (note)" if fold(name) == fold(GM) else name


def is_hidden_away(findings: Findings, page: Page) -> bool:
    """Whether its folder or its file's name keeps it from the players."""
    own = page.folders[-1:] if page.is_folder_note else ()
    marks = [f"folder {it}" for it in page.folders if marks_title(it) and it not in own]
    marks += ["files named as the GM's"] * bare_stem(page)[1]
    return SECRET in [findings.guess(SECRECY, it, SECRET, page.note.stem) for it in marks]


def _says_published(page: Page) -> bool:
    return fold(page.first("publish", "dg publish")) == "true"


def is_published(page: Page) -> bool:
    return _says_published(page) or any(map(is_for_players, page.folders))


def unpublished(cast: list[Page]) -> dict[Page, str]:
    """A GM who publishes some notes is keeping the others back. Each has its group's name."""
    rest = [it for it in cast if not is_published(it)]
    by_property = any(map(_says_published, cast))
    group = "notes without publish: true" if by_property else "notes outside the players' folder"
    return dict.fromkeys(rest, group) if len(cast) - len(rest) >= FEWEST_PUBLISHED else {}


@dataclass(slots=True)
class ActorReader:
    findings: Findings
    page: Page
    said: Said
    #: The words that make a tie of a property, which is then no detail.
    words: dict[str, int]
    #: The group of unpublished notes that it is in, if any.
    kept_back: str

    def actor(self) -> ActorRow:
        page = self.page
        actor = ActorRow(page.note.path, page.name, formerly=page.note.stem)
        actor.secret = None if page.name == PARTY else self._secrecy()
        if page.kind_is_sure:
            actor.person.kind = "group" if page.name == PARTY else page.kind  # type: ignore[assignment]
        written, about = self._properties(actor)
        described, notes = part_text(self.findings, page, SECRECY, actor)
        actor.person.about = "\n\n".join([*about, *described])[:LONGEST_TEXT] or None
        self.write(actor, *written, notes)
        if page.outline.has_secrets or any(it.secret for it in self.said.fields):
            actor.notes_secret = True
        self._aliases(actor)
        return actor

    def annex(self, actor: ActorRow) -> None:
        """Add a GM's second note to an actor's notes."""
        aside = ActorRow("", actor.name)
        written, about = self._properties(aside)
        self.write(actor, actor.notes or "", *written, *about, self.page.note.text)
        actor.details, actor.notes_secret = aside.details | actor.details, True
        self._aliases(aside)
        actor.person.aliases = dict.fromkeys(aside.person.aliases, True) | actor.person.aliases

    def write(self, actor: ActorRow, *parts: str) -> None:
        notes = "\n\n".join(filter(None, parts))
        if len(notes) > LONGEST_TEXT:
            self.findings.left_out.append(
                f"{self.page.note.path}: all after the first {LONGEST_TEXT:,} letters."
            )
        actor.notes = notes[:LONGEST_TEXT] or None

    def _secrecy(self) -> bool | None:
        """Any mark of secrecy outweighs all that say otherwise."""
        findings, page = self.findings, self.page
        answers = [True] * is_hidden_away(findings, page)
        for tag in filter(marks_tag, self._tags()):
            findings.assumed.append(f'A note tagged "{tag}" is a secret actor.')
            answers.append(self._ask(f"tag {tag}", True))
        for each in self.said.fields:
            mark = mark_in(each.key, plain(each.value))
            # In the text, "Secret: a gambler" and "Known: a smith" tell of the actor.
            telling = words_of(each.key) in ("secret", "hidden", "private", "known", "public")
            if not mark or (not each.formal and telling and not mark.understood):
                continue
            if mark.understood:
                subject = f"{words_of(each.key)}: {fold(each.value):.30}"
                answers.append(bool(mark.secret) and self._ask(subject, True))
                continue
            sort = "that is not understood" if mark.secret else "with a sentence in it"
            subject = f"{words_of(each.key)} {sort}"
            answers += [True] * self._ask(subject, bool(mark.secret))
            if not findings.guesses.is_chosen(SECRECY, subject):
                so = f"So {page.name} is kept secret."
                findings.doubts.append(
                    f"{page.note.where(each.key)} does not say secret or public. "
                    + (so if mark.secret else "It is kept for the GM's eyes, and hides nobody.")
                )
        if self.kept_back and not answers and self._ask(self.kept_back, True):
            findings.doubts.append("Some notes are published, so the others are kept secret.")
            return True
        return any(answers) if answers else None

    def _tags(self) -> list[str]:
        """A tag among words marks only its own paragraph."""
        whole = (it for it in self.page.outline.lines if not any(up.secret for up in it.under))
        unnested = {
            tag
            for line in whole
            if "#" in line.text
            for tag in TAG.findall(fold(line.text.replace("*", " ")))
        }
        return [it for it in self.page.tags if it in self.page.front_tags or it in unnested]

    def _ask(self, subject: str, secret: bool) -> bool:
        guessed = SECRET if secret else KNOWN
        return self.findings.guess(SECRECY, subject, guessed, self.page.name) == SECRET

    def _properties(self, actor: ActorRow) -> tuple[list[str], list[str]]:
        """Keep the details. Returns what belongs in the notes, and in what anyone knows."""
        note, written, about = self.page.note, [], []
        inline = {it.key: it.value for it in self.said.fields if it.formal and it.value}
        hidden = {it.key for it in self.said.fields if it.secret}
        for key, cell in (inline | note.properties).items():
            field, mark = (
                ACTOR_SPELLINGS.get(heading_key(key), ("", 0))[0],
                mark_in(key, text_of(cell)),
            )
            if field == "notes_secret":
                actor.notes_secret = (
                    mark_in("secret", text_of(cell)) or mark_in("secret", "yes")
                ).secret is not False  # type: ignore[union-attr]
            elif field == "secret" and mark and mark.understood:
                continue
            elif field == "notes":
                written.append(text_of(cell))
            elif is_public_title(key) and not mark and key not in hidden:
                about.append(plain(text_of(cell)))
            elif self._is_detail(key, cell) and (
                label := line_of(detail_label(key))[:LONGEST_NAME]
            ):
                text = LINK.sub(r"\1", text_of(cell))[:LONGEST_TEXT]
                actor.details[label] = cell if isinstance(cell, bool | int | float) else text
        return written, about

    def _is_detail(self, key: str, cell: Cell) -> bool:
        tie = word_key(key) in self.words and not isinstance(cell, bool | int | float)
        pictures = any(map(is_attachment, LINK.findall(text_of(cell)) or [text_of(cell)]))
        return not (tie or pictures or heading_key(key) in _UNUSED)

    def _aliases(self, actor: ActorRow) -> None:
        lines = self.page.outline.lines
        for each in self.said.fields:
            key = words_of(each.key)
            if not (_ALIAS.fullmatch(key) or _SECRET_ALIAS.fullmatch(key)):
                continue
            listed = isinstance(self.page.note.front.get(each.key), list)
            for written in [each.value] if listed else from_list_cell(each.value):
                alias = line_of(re.sub(r"\([^()]*\)", "", plain(written))).strip('"“”')
                if not _is_alias(alias, actor.name) or PLACEHOLDER.search(written):
                    continue
                # An alias that only the secret parts of a note use is one of its secrets.
                used = {it.secret for it in lines if alias in it.text}
                secret = (
                    each.secret
                    or marks_remark(written)
                    or (used == {True} and alias not in actor.name)
                )
                secret = secret or self._ask("aliases", False)
                actor.person.aliases[alias] = actor.person.aliases.get(alias) or secret or None


def _is_alias(alias: str, name: str) -> bool:
    fits = 0 < len(alias.split()) <= MOST_ALIAS_WORDS and len(alias) <= LONGEST_NAME
    return fits and fold(alias) not in (fold(name), "unknown", *NOBODY)

"""An Obsidian vault: a note an actor, and a typed link a tie."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from politik.core.arguments import LONGEST_TEXT, checked
from politik.core.errors import PolitikError
from politik.core.names import counted, fold
from politik.core.ties import Sentiment
from politik.files.importers.advice import GIVE_TAG, give_word
from politik.files.importers.cells import (
    NOBODY,
    Cell,
    is_secrecy,
    items_in,
    line_of,
    secrecy_in,
    text_of,
)
from politik.files.importers.findings import ActorRow, Directory, Findings, TieRow, at, quoted
from politik.files.importers.headings import ACTOR_SPELLINGS, detail_label, heading_key
from politik.files.importers.limits import MOST_ACTORS, Upload, unpack_all, within
from politik.files.importers.notes import LINK, Note, is_attachment, read_note, values_in
from politik.files.importers.own_notes import OwnNote, fields_in, pictures_for
from politik.files.importers.sentiments import Words, describe, vocabulary, word_key
from politik.files.importers.sources import File, located

#: A tag, a type or a folder that makes its notes actors.
_KINDS = "actor npc pc character person people faction organization organisation guild house noble"
ACTOR_KINDS = {kind + plural for kind in _KINDS.split() for plural in ("", "s")}
#: The same, for notes that are no actors whatever they link to.
OTHER_KINDS = {"index", "moc", "template", "templates"}
SECRET_TAGS = {"secret", "hidden", "private", "gm-only", "dm-only"}
#: Properties that are Obsidian's own affair.
_UNUSED = {"cssclasses", "cssclass", "publish", "permalink", "position"}


def read_vault(
    findings: Findings, folder: File, tag: str | None = None, words: Words | None = None
) -> None:
    source = located(folder)
    findings.source = source.name or str(source)
    notes = [read_note(findings, file) for file in unpack_all(source, ".md")]
    if not notes:
        raise PolitikError(
            f"{findings.source} has no notes. Give the vault's folder, or a zip of it."
        )
    _VaultReader(findings, notes, vocabulary(words)).read(source, tag)


def _is_ours(note: Note) -> bool:
    return note.properties.get("politik") == "actor"


def _name_of(note: Note) -> str:
    return line_of(unquote(text_of(note.properties.get("politik_name", "")))) or note.stem


class _VaultReader:
    def __init__(self, findings: Findings, notes: list[Note], words: dict[str, int]) -> None:
        self.findings, self.words = findings, words
        self.notes = [it for it in notes if "politik" not in it.properties or _is_ours(it)]
        # As in Obsidian, a link is to a file's name or the end of its path, or to an alias.
        self.by_link: dict[str, Note] = {}
        for note in sorted(self.notes, key=lambda note: len(note.folders)):
            parts = fold(note.path[:-3]).split("/")
            for start in range(len(parts)):
                self.by_link.setdefault("/".join(parts[start:]), note)
        for note in self.notes:
            for alias in note.get("aliases", "alias"):
                self.by_link.setdefault(fold(alias), note)
        self.stems = Directory(note.stem for note in self.notes)
        self.actors: dict[str, ActorRow] = {}
        self.own = {note.path: OwnNote.taken_from(note) for note in self.notes if _is_ours(note)}

    def read(self, source: Path | Upload, tag: str | None) -> None:
        findings = self.findings
        chosen = self._tagged(tag) if tag else self._likely_actors()
        within(findings.source, len(chosen), MOST_ACTORS, "actors")
        seen: dict[str, Note] = {}
        pictures = pictures_for(list(self.own.values()), source)
        for note in chosen:
            first = note if _is_ours(note) else seen.setdefault(fold(note.stem), note)
            if first is note:
                self.actors[note.path] = self._actor(note)
                if note.path in self.own:
                    self.own[note.path].describe(findings, self.actors[note.path], pictures)
                findings.add(self.actors[note.path])
            else:
                findings.left_out.append(
                    f"{note.path} has the same name as {first.path}, which counts."
                )
        taken = [note for note in chosen if note.path in self.actors]
        for note in taken:
            self._read_ties(note)
        findings.read.append(f"{findings.source}: {counted(len(taken), 'note')} of actors.")
        used = {tie.label for tie in findings.ties if "property" in tie.where and tie.label}
        if meanings := {word: self.words[word] for word in sorted(used) if word in self.words}:
            findings.assumed += [] if all(map(_is_ours, taken)) else [describe(meanings)]
        self._report_untyped(taken)
        paths = {note.path for note in chosen}
        if others := [note.path for note in self.notes if note.path not in paths]:
            findings.left_out.append(f"Notes that are no actors: {quoted(others)}.")

    def _tagged(self, tag: str) -> list[Note]:
        wanted = fold(str(tag)).lstrip("#")
        notes = [it for it in self.notes if wanted in it.tags or heading_key(wanted) in it.folders]
        if not notes:
            tags = sorted({each for note in self.notes for each in note.tags})
            raise PolitikError(f'No note is tagged "{tag}". The tags are: {quoted(tags, 20)}.')
        return notes

    def _likely_actors(self) -> list[Note]:
        candidates = [
            note
            for note in self.notes
            if _is_ours(note)
            or not (OTHER_KINDS & {*note.tags, *note.folders} or fold(note.stem) in OTHER_KINDS)
        ]
        paths = set()
        for note in candidates:
            links = [link for _, link in self._typed_links(note)]
            if links or _is_ours(note) or ACTOR_KINDS & {*note.tags, *note.folders}:
                paths.add(note.path)
            paths |= {other.path for link in links if (other := self._linked(link))}
        if not paths:
            self.findings.doubts.append(
                "No note has a tag such as npc or faction, or a property such as ally, so every "
                f"note is taken for an actor. To choose, {GIVE_TAG}."
            )
        elif not all(map(_is_ours, candidates)):
            self.findings.assumed.append(
                "A note is an actor if it has a tie, or a tag or folder such as npc or faction. "
                f"To choose otherwise, {GIVE_TAG}."
            )
        return [note for note in candidates if note.path in paths or not paths]

    def _linked(self, link: str) -> Note | None:
        link = link.strip().removesuffix(".md")
        return self.by_link.get(fold(link)) or self.by_link.get(fold(self.stems.find(link) or ""))

    def _typed_links(self, note: Note) -> Iterator[tuple[str, str]]:
        for key, cell in note.properties.items():
            if word_key(key) in self.words and not isinstance(cell, bool | int | float):
                for value in values_in(cell):
                    whole = isinstance(cell, tuple) or self._linked(value)
                    names = LINK.findall(value) or ([value] if whole else items_in(value))
                    for name in names:
                        if fold(name) not in NOBODY or self._linked(name):
                            yield key, name.strip().rstrip("\\")

    def _actor(self, note: Note) -> ActorRow:
        actor = ActorRow(note.path, _name_of(note))
        written = []
        for key, cell in note.properties.items():
            field = ACTOR_SPELLINGS.get(heading_key(key), ("", 0))[0]
            own = _is_ours(note) and (key == "ties" or key.startswith("politik"))
            if field in ("secret", "notes_secret") and is_secrecy(cell, key):
                setattr(actor, field, secrecy_in(cell, key))
            elif field == "notes":
                written.append(text_of(cell))
            elif not own and self._is_detail(note, key, cell):
                actor.details[detail_label(key)] = self._detail(note, cell)
                if field == "secret":
                    self.findings.doubts.append(
                        f"{note.where(key)} does not say secret or public. It is kept for the "
                        "GM's eyes, and hides nobody."
                    )
        # A tag in the text may mark only its own paragraph.
        tagged = re.findall(r"[\w-]+", fold(" ".join(note.get("tags", "tag"))))
        if actor.secret is None and (tags := SECRET_TAGS.intersection(tagged)):
            actor.secret = True
            self.findings.assumed.append(f'A note tagged "{min(tags)}" is a secret actor.')
        # The text of a note of ours was made from the campaign.
        notes = "\n\n".join(filter(None, written if _is_ours(note) else [*written, note.text]))
        if len(notes) > LONGEST_TEXT:
            self.findings.left_out.append(
                f"{note.path}: all after the first {LONGEST_TEXT:,} letters."
            )
        actor.notes = notes[:LONGEST_TEXT] or None
        return actor

    def _is_detail(self, note: Note, key: str, cell: Cell) -> bool:
        if _is_ours(note):
            return word_key(key) not in self.words or not LINK.search(text_of(cell))
        tie = word_key(key) in self.words and not isinstance(cell, bool | int | float)
        pictures = any(map(is_attachment, LINK.findall(text_of(cell)) or [text_of(cell)]))
        return not (tie or pictures or heading_key(key) in _UNUSED)

    @staticmethod
    def _detail(note: Note, cell: Cell) -> str | int | float | bool:
        if isinstance(cell, bool | int | float):
            return cell
        return text_of(cell) if _is_ours(note) else LINK.sub(r"\1", text_of(cell))

    def _read_ties(self, note: Note) -> None:
        findings, name = self.findings, self.actors[note.path].name
        exact = list(self._exact_ties(note, name)) if _is_ours(note) else []
        findings.ties += exact
        if note.path in self.own:
            findings.links += self.own[note.path].links(findings, name, self._actor_of)
        for key, link in self._typed_links(note):
            if detail_label(key) in self.actors[note.path].details:
                continue
            where = note.where(key)
            if (target := self._actor_of(where, link)) is None:
                continue
            sentiment = self.words[word_key(key)]
            given = [tie.sentiment for tie in exact if tie.target == target]
            if not given:
                findings.ties.append(TieRow(where, name, target, sentiment, word_key(key)))
            elif not any(each * sentiment > 0 for each in given):
                findings.left_out.append(
                    f'{where}: {target} stands otherwise under "ties", which counts.'
                )

    def _actor_of(self, where: str, link: str) -> str | None:
        if (note := self._linked(link)) and note.path in self.actors:
            return self.actors[note.path].name
        return self.findings.refer(where, link.rsplit("/", 1)[-1])

    def _exact_ties(self, note: Note, name: str) -> Iterator[TieRow]:
        """The ties as politik writes them: "Target | -100 | secret | label"."""
        where = note.where("ties")
        for line in values_in(note.properties.get("ties", "")):
            target, sentiment, secret, label = fields_in(where, line)
            with at(where):
                points = checked("The sentiment", Sentiment, sentiment.replace("−", "-"))
            if found := self.findings.refer(where, target):
                yield TieRow(where, name, found, points, label, secret)

    def _report_untyped(self, notes: list[Note]) -> None:
        """Properties that link actors, but whose word says nothing of how they stand."""
        keys: dict[str, list[str]] = defaultdict(list)
        for note in notes:
            for key, cell in note.properties.items():
                others = (self._linked(link) for link in LINK.findall(text_of(cell)))
                kept = detail_label(key) in self.actors[note.path].details and not _is_ours(note)
                if kept and any(other and other.path in self.actors for other in others):
                    keys[word_key(key)].append(note.path)
        for key, paths in keys.items():
            self.findings.doubts.append(
                f'"{key}" links actors in {quoted(paths, 3)}, but is not a known word, so it is '
                f"only kept with each actor. To make ties of it, {give_word(key, 50)}."
            )

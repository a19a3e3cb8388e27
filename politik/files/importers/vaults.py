"""An Obsidian vault: the notes that politik wrote, and those that the GM did."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from politik.core.arguments import LONGEST_TEXT, checked
from politik.core.errors import PolitikError
from politik.core.names import counted, fold, listed
from politik.core.ties import Sentiment
from politik.files.importers.cells import (
    NOBODY,
    Cell,
    is_secrecy,
    items_in,
    line_of,
    secrecy_in,
    text_of,
)
from politik.files.importers.collector import without_collecting
from politik.files.importers.findings import ActorRow, Findings, TieRow, at, quoted
from politik.files.importers.headings import ACTOR_SPELLINGS, detail_label, heading_key
from politik.files.importers.limits import MOST_ACTORS, Upload, unpack_all, within
from politik.files.importers.notes import LINK, Note, read_note, values_in
from politik.files.importers.obsidian.outline import outline_of
from politik.files.importers.obsidian.reader import GmVault
from politik.files.importers.obsidian.wikilinks import NoteIndex
from politik.files.importers.own_notes import OwnNote, fields_in, pictures_for
from politik.files.importers.sentiments import Words, vocabulary, word_key
from politik.files.importers.sources import File, located, opened
from politik.files.round_trip.vault import take_own_notes

SECRET_TAGS = {"secret", "hidden", "private", "gm-only", "dm-only"}
CANVAS = ".canvas"


@without_collecting()
def read_vault(
    findings: Findings,
    folder: File,
    tag: str | None = None,
    words: Words | None = None,
    mutual: bool = False,
) -> None:
    source = located(folder)
    findings.source = source.name or str(source)
    if source.name.lower().endswith(CANVAS):
        read_canvas(findings, opened(source), words, mutual)
        return
    files = take_own_notes(
        findings, unpack_all(source, (".md", CANVAS)), source, vocabulary(words), tag
    )
    canvases = [file for file in files if file.name.lower().endswith(CANVAS)]
    notes = []
    for done, file in enumerate(files):
        findings.progress("Opening notes", done, len(files))
        notes += [] if file.name.lower().endswith(CANVAS) else [read_note(findings, file)]
    if not files:
        raise PolitikError(
            f"{findings.source} has no notes. Give the vault's folder, or a zip of it."
        )
    if notes and notes[0].refusal and all(note.refusal for note in notes):
        raise notes[0].refusal
    _VaultReader(findings, notes, vocabulary(words)).read(source, canvases, tag, mutual)


def read_canvas(findings: Findings, file: Upload, words: Words | None, mutual: bool) -> None:
    findings.source = file.name
    _VaultReader(findings, [], vocabulary(words)).read(file, [file], None, mutual)
    if not (findings.ties or findings.links):
        raise PolitikError(
            f'{file.name} has no arrow with a label, such as "ally", between two cards.'
        )


def _is_ours(note: Note) -> bool:
    return note.properties.get("politik") == "actor"


def _name_of(note: Note) -> str:
    return line_of(unquote(text_of(note.properties.get("politik_name", "")))) or note.stem


class _VaultReader:
    def __init__(self, findings: Findings, notes: list[Note], words: dict[str, int]) -> None:
        self.findings, self.words = findings, words
        self.notes = [it for it in notes if "politik" not in it.properties or _is_ours(it)]
        self.index = NoteIndex(self.notes)
        self.actors: dict[str, ActorRow] = {}
        self.own = {note.path: OwnNote.taken_from(note) for note in self.notes if _is_ours(note)}

    def read(
        self, source: Path | Upload, canvases: list[Upload], tag: str | None, mutual: bool
    ) -> None:
        findings = self.findings
        tagged = self._tagged(tag) if tag else None
        ours = list(filter(_is_ours, self.notes if tagged is None else tagged))
        others = [note for note in self.notes if not _is_ours(note)]
        gms = GmVault(findings, source, others, self.index, self.words)
        gms.read_canvases(canvases)
        gms.choose(tagged, [link for it in ours for _, link in self._typed_links(it)], not self.own)
        within(findings.source, len(ours), MOST_ACTORS, "actors")
        pictures = pictures_for(list(self.own.values()), source)
        for note in ours:
            self.actors[note.path] = self._actor(note)
            self.own[note.path].describe(findings, self.actors[note.path], pictures)
            findings.add(self.actors[note.path])
        self.actors |= gms.read_actors()
        for note in ours:
            self._read_ties(note)
        gms.read_relations(self.actors, mutual)
        read = [counted(len(self.actors), "note") + " of actors"] * bool(self.notes)
        read += [counted(len(gms.arrows), "arrow") + " of canvases"] * bool(gms.arrows)
        findings.read.append(f"{findings.source}: {listed(read) or 'nothing'}.")
        if rest := [note.path for note in self.notes if note.path not in self.actors]:
            findings.left_out.append(f"Notes that are no actors: {quoted(rest)}.")

    def _tagged(self, tag: str) -> list[Note]:
        wanted = fold(str(tag)).lstrip("#")
        notes = [it for it in self.notes if wanted in it.tags or heading_key(wanted) in it.folders]
        if not notes:
            tags = sorted({each for note in self.notes for each in note.tags})
            raise PolitikError(f'No note is tagged "{tag}". The tags are: {quoted(tags, 20)}.')
        return notes

    def _linked(self, link: str) -> Note | None:
        return self.index.find(link)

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
            own = key == "ties" or key.startswith("politik")
            if field in ("secret", "notes_secret") and is_secrecy(cell, key):
                setattr(actor, field, secrecy_in(cell, key))
            elif field == "notes":
                written.append(text_of(cell))
            elif not own and self._is_detail(key, cell):
                actor.details[detail_label(key)] = (
                    cell if isinstance(cell, bool | int | float) else text_of(cell)
                )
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
        notes = "\n\n".join(filter(None, written))
        if len(notes) > LONGEST_TEXT:
            self.findings.left_out.append(
                f"{note.path}: all after the first {LONGEST_TEXT:,} letters."
            )
        actor.notes = notes[:LONGEST_TEXT] or None
        return actor

    def _is_detail(self, key: str, cell: Cell) -> bool:
        return word_key(key) not in self.words or not LINK.search(text_of(cell))

    def _read_ties(self, note: Note) -> None:
        findings, name = self.findings, self.actors[note.path].name
        exact = list(self._exact_ties(note, name))
        findings.ties += exact
        findings.links += self.own[note.path].links(findings, name, self._actor_of)
        lines = outline_of(note.text, note.stem).lines if "::" in note.text else []
        hidden = " ".join(line.text for line in lines if line.secret)
        for key, link in self._typed_links(note):
            if detail_label(key) in self.actors[note.path].details:
                continue
            where = note.where(key)
            if (target := self._actor_of(where, link)) is None:
                continue
            sentiment = self.words[word_key(key)]
            given = [tie.sentiment for tie in exact if tie.target == target]
            if not given:
                secret = link in hidden or None
                findings.ties.append(TieRow(where, name, target, sentiment, word_key(key), secret))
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

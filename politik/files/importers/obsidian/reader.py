"""A GM's notes and canvases, from first sorting to actors, ties and links."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from politik.core.actors import PARTY
from politik.core.errors import PolitikError, voiced
from politik.core.names import counted, fold
from politik.core.voices import either
from politik.files.importers.advice import BOTH_WAYS, give_word
from politik.files.importers.findings import ActorRow, Findings, quoted
from politik.files.importers.limits import MOST_ACTORS, Upload, within
from politik.files.importers.notes import Note
from politik.files.importers.obsidian import casting
from politik.files.importers.obsidian.actors import ActorReader, unpublished
from politik.files.importers.obsidian.canvases import UNLABELLED, Arrow, arrows_in
from politik.files.importers.obsidian.kind_words import ACTORS, NEVER, THING
from politik.files.importers.obsidian.mentions import Mention
from politik.files.importers.obsidian.pages import Page
from politik.files.importers.obsidian.pictures import give_portraits, portrait_of
from politik.files.importers.obsidian.plugins import read_plugin_blocks
from politik.files.importers.obsidian.relations import UNEXPLAINED, Relations, once_each
from politik.files.importers.obsidian.sorting import let_the_gm_choose, sort_by_signs
from politik.files.importers.obsidian.stances import read_stances
from politik.files.importers.obsidian.statements import Said, Statement, StatementReader
from politik.files.importers.obsidian.targets import Targets
from politik.files.importers.obsidian.wikilinks import NoteIndex
from politik.files.importers.obsidian.words import Lexicon
from politik.files.importers.sentiments import WORDS, describe


class GmVault:
    """`index` has all the vault's notes, of which `notes` are those that the GM wrote."""

    def __init__(
        self,
        findings: Findings,
        source: Path | Upload,
        notes: list[Note],
        index: NoteIndex,
        words: dict[str, int],
    ) -> None:
        self.findings, self.source, self.index, self.words = findings, source, index, words
        self.lexicon = Lexicon({word: it for word, it in words.items() if WORDS.get(word) != it})
        self.vault = re.sub(r"(?i)\.zip$", "", findings.source)
        zipped = not (isinstance(source, Path) and source.is_dir())
        self.pages = casting.pages_of(notes, self.vault, zipped)
        self._by_path = {page.note.path: page for page in self.pages}
        self._said: dict[Page, Said] = {}
        self.arrows: list[Arrow] = []
        self.cast: list[Page] = []

    def page_of(self, link: str) -> Page | None:
        return self._by_path.get(note.path) if (note := self.index.find(link)) else None

    def said(self, page: Page) -> Said:
        if page not in self._said:
            self._said[page] = StatementReader(page, self.lexicon, self._is_name).read()
            self.findings.progress("Reading notes", len(self._said), len(self.pages))
        return self._said[page]

    def _is_name(self, text: str) -> bool:
        return "/" not in text and bool(self.index.find(text) or self.findings.names.find(text))

    def read_canvases(self, canvases: list[Upload]) -> None:
        for file in canvases:
            try:
                arrows = list(arrows_in(file))
            except PolitikError as error:
                if not self.pages and len(canvases) == 1:
                    raise
                self.findings.left_out.append(voiced(error))
                continue
            # A canvas of ours only pictures what its notes say.
            ends = (it.source.name for it in arrows)
            if not any(self.index.find(it) and not self.page_of(it) for it in ends):
                self.arrows += arrows

    def choose(self, tagged: list[Note] | None, named: list[str], alone: bool) -> None:
        """`named` are links from our own notes. `alone` is True if there are none of those."""
        findings, pages = self.findings, self.pages
        for page in pages:
            read_plugin_blocks(page.note)
        sort_by_signs(pages, self.index, self.vault)
        for page in pages:
            if page.kind in ACTORS and " " not in page.note.stem:
                self.index.add_names(page.note, filter(None, [page.first("name", "title")]))
        if tagged is None:
            casting.draw_in_the_tied(pages, self._statements, self.page_of, self.lexicon)
            drawn = [it for it in self.arrows if it.said.word != UNLABELLED]
            named = [*named, *(end.name for it in drawn for end in (it.source, it.said.mention))]
            for linked in filter(None, map(self.page_of, named)):
                if not linked.kind:
                    linked.kind, linked.kind_is_sure, linked.why = "person", False, "with a tie"
            if alone and not any(page.kind in ("person", "pc", "group") for page in pages):
                casting.take_every_note(findings, pages)
        else:
            paths = {note.path for note in tagged}
            for page in pages:
                if page.note.path not in paths:
                    page.kind, page.why = THING, "without the tag"
                elif page.kind not in (*ACTORS, NEVER):
                    page.kind, page.kind_is_sure = "person", False
        let_the_gm_choose(findings, pages)
        within(findings.source, sum(it.kind in ACTORS for it in pages), MOST_ACTORS, "actors")
        self.cast = casting.name_the_cast(findings, pages)

    def _statements(self, page: Page) -> list[Statement]:
        return self.said(page).statements

    def read_actors(self) -> dict[str, ActorRow]:
        """By their notes' paths."""
        actors: dict[str, ActorRow] = {}
        pictures, kept_back = [], unpublished(self.cast)
        for page in sorted(self.cast, key=lambda page: page.is_annex):
            reader = ActorReader(
                self.findings, page, self.said(page), self.words, kept_back.get(page, "")
            )
            if page.is_annex:
                reader.annex(actors[page.name])
                continue
            actor = actors[page.name] = reader.actor()
            if picture := portrait_of(page, self.said(page)):
                pictures.append((actor, picture))
        for actor in actors.values():
            self.findings.add(actor)
        give_portraits(self.findings, pictures, self.source)
        return {page.note.path: actors[page.name] for page in self.cast}

    def read_relations(self, actors: dict[str, ActorRow], mutual: bool) -> None:
        findings = self.findings
        targets = Targets(findings, self.index, actors, cards_are_actors=not self.pages)
        relations = Relations(findings, self.lexicon, targets.kind_of)
        ties, links = len(findings.ties), len(findings.links)
        for source, said in self._every_statement(targets):
            meaning = self.lexicon.meanings.get(relations.word_of(said))
            if target := targets.find(source, said, meaning):
                relations.add(said, source, target)
        read_stances(relations, {page: self.said(page) for page in self.cast})
        once_each(findings, ties, links)
        if mutual:
            findings.ties += [it.mirror() for it in findings.ties[ties:] if it.target != PARTY]
        targets.settle()
        self._report(relations, mutual)

    def _every_statement(self, targets: Targets) -> Iterator[tuple[str, Statement]]:
        for page in self.cast:
            for said in self.said(page).statements:
                yield page.name, replace(said, secret=True) if page.is_annex else said
            # A tag such as "faction/reed-guild".
            for tag in page.tags if page.kind != "place" else ():
                key, _, name = tag.rpartition("/")
                word, other = self.lexicon.key(key), self.page_of(name) if key else None
                if word in self.lexicon.meanings and other and other.kind in ("group", "place"):
                    where = f"{page.note.path}, tag {tag}"
                    yield page.name, Statement(where, word, Mention(name, False), page.is_annex)
        for arrow in self.arrows:
            said = arrow.said
            meaning = self.lexicon.meanings.get(self.lexicon.in_remark(said.mention.remark))
            # Both ways, a feeling is two ties, and a fact is still one link.
            if said.formal or not meaning or meaning.sentiment is not None:
                start = replace(said, mention=arrow.source)
                if source := targets.find("", start, None):
                    yield source, said

    def _report(self, relations: Relations, mutual: bool) -> None:
        findings = self.findings
        if relations.feelings:
            findings.assumed.append(describe(dict(sorted(relations.feelings.items()))))
        pairs = {(tie.source, tie.target) for tie in findings.ties if tie.target != PARTY}
        if relations.feelings and any(pair[::-1] not in pairs for pair in pairs) and not mutual:
            findings.assumed.append(
                f"Each tie runs one way, from the note that has it. {BOTH_WAYS}"
            )
        if unexplained := relations.unknown.pop(UNEXPLAINED, []):
            count = counted(len(unexplained), "tie")
            findings.assumed.append(f"Relationships in no known words are neutral: {count}.")
        unknown = sorted(relations.unknown, key=lambda it: -len(relations.unknown[it]))
        if unknown:
            findings.doubts.append(
                f"These words join actors, but are not known: {quoted(unknown, 8)}. Among a "
                "note's relationships they are neutral ties, and elsewhere no ties. To say what "
                f"one means, {either(give_word(unknown[0], 50), 'choose under “Words”')}."
            )
        for page in self.pages:
            if page.name:
                findings.unread["Headings with links under them"].update(
                    filter(None, self.said(page).unread)
                )
                keys = (key for key in page.note.front if not self.lexicon.key(key))
                findings.unread["Properties that were only kept"].update(
                    it for it in keys if fold(it) not in _ORDINARY
                )
            elif not page.kind:
                findings.unread["Folders that say nothing of their notes"][page.group] += 1
                findings.unread["Tags that name no kind of actor"].update(page.tags)
        findings.unread["Words between actors"].update(unknown)


_ORDINARY = {"tags", "tag", "aliases", "alias", "type", "name", "title", "secret", "cssclasses"}

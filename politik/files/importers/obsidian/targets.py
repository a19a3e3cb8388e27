"""Whom a name in a note means: another note's actor, one of the campaign's, or a new one."""

import re
from dataclasses import dataclass, field, replace

from politik.core.actors import GM, PARTY
from politik.core.links import HOLDS, IS_IN, LEADS
from politik.core.names import fold
from politik.files.importers.cells import NOBODY
from politik.files.importers.findings import ActorRow, Findings
from politik.files.importers.guesses import LEFT_OUT, kinds_topic
from politik.files.importers.limits import MOST_ACTORS
from politik.files.importers.meanings import Meaning
from politik.files.importers.obsidian.casting import IMPLIED
from politik.files.importers.obsidian.kind_words import KINDS
from politik.files.importers.obsidian.statements import Statement
from politik.files.importers.obsidian.wikilinks import NoteIndex, slug, target_name
from politik.files.importers.obsidian.words import GENERAL, PARTY_NAMES

UNWRITTEN = kinds_topic("unwritten", "Names that have no note")
_NO_NAME = {*NOBODY, fold(GM), "unknown", "independent", "unaffiliated", "various", "neutral"}
_NO_NAME |= {"tbd", "todo", "yes", "no", "varies", "self", "other", "unaligned", "mobile"}
_TITLE = re.compile(
    r"(?:[Tt]he )?[^\W\d_a-z][\w'’.-]*(?: (?:of|the|and|de|von|&|[^\W_a-z][\w'’.-]*)){0,5}"
)


@dataclass(slots=True)
class Targets:
    findings: Findings
    index: NoteIndex
    #: By their notes' paths.
    actors: dict[str, ActorRow]
    #: True for a canvas that comes without its notes.
    cards_are_actors: bool
    _rows: dict[str, ActorRow] = field(default_factory=dict)
    _by_slug: dict[str, ActorRow] = field(default_factory=dict)
    _new: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self._rows = {actor.name: actor for actor in self.actors.values()}
        self._by_slug = {slug(it.formerly): it for it in self.actors.values() if it.formerly}

    def kind_of(self, name: str) -> str:
        if name == PARTY:
            return "group"
        return (self._rows[name].person.kind or "") if name in self._rows else ""

    def find(self, source: str, said: Statement, meaning: Meaning | None) -> str | None:
        findings, mention = self.findings, said.mention
        name, note = target_name(mention.name), self.index.find(mention.name)
        # A template or a diary page may have the name of an actor's note.
        if actor := (note and self.actors.get(note.path)) or self._by_slug.get(slug(name)):
            return actor.name
        if fold(name) in PARTY_NAMES:
            return PARTY
        # A template's [[Faction]] names nobody.
        unfilled = fold(name) in KINDS and not findings.names.find(name)
        if fold(name) in _NO_NAME or unfilled or not slug(name):
            return None
        if not (found := findings.names.find(name)) and not note:
            found = self._unwritten(name, said, meaning)
        if found in self._new and not said.secret and not self._is_secret(source):
            self._rows[found].secret = None
        felt = said.word in GENERAL or (meaning and meaning.sentiment is not None)
        named = mention.linked or (said.formal and said.word not in (*GENERAL, "likes", "dislikes"))
        if not found and felt and named and (said.formal or not note):
            return findings.refer(said.where, name)
        return found

    def _is_secret(self, name: str) -> bool:
        return name in self._rows and bool(self._rows[name].secret)

    def _unwritten(self, name: str, said: Statement, meaning: Meaning | None) -> str | None:
        linked, kind = said.mention.linked, IMPLIED.get(meaning.link if meaning else "", "")
        if len(name) > 60 or not (linked or _TITLE.fullmatch(name)):
            return None
        if self.cards_are_actors:
            subject, guessed = "cards", "person"
        elif kind:
            sure = linked or (said.formal and kind == "group")
            subject, guessed = (f"{kind}s", kind) if sure else (f"{kind}s in plain words", LEFT_OUT)
        elif linked and (meaning or said.word in GENERAL):
            subject, guessed = "others", LEFT_OUT
        else:
            return None
        taken = self.findings.guess(UNWRITTEN, subject, guessed, name)
        if taken == LEFT_OUT or len(self.findings.actors) >= MOST_ACTORS:
            return None
        # It is a secret until something that the players know names it.
        actor = self._rows[name] = ActorRow(said.where, name, secret=True, implied=True)
        if subject != "cards" or self.findings.guesses.is_chosen(UNWRITTEN, subject):
            actor.person.kind = taken  # type: ignore[assignment]
        self._new.add(name)
        self.findings.add(actor)
        return name

    def settle(self) -> None:
        """A kingdom that has allies is a group, since a place has no feelings."""
        feeling = {tie.source for tie in self.findings.ties}
        groups = {it.name for it in self._rows.values() if it.person.kind == "place"} & feeling
        for name in sorted(groups):
            self._rows[name].person.kind = "group"
            self.findings.assumed.append(f"{name} has feelings, and so is a group and no place.")
        instead = {IS_IN: "is based in", HOLDS: LEADS}
        self.findings.links = [
            replace(it, words=instead.get(it.words, it.words)) if it.target in groups else it
            for it in self.findings.links
        ]

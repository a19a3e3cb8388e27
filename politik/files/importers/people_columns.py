"""A roster's columns on who someone is: kind, about, aliases, group, leader and place."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from dataclasses import field as with_default

from politik.core.actors import GM, Kind
from politik.core.links import HOLDS, IS_IN, KIN_OF, LEADS, MEMBER_OF, SERVES
from politik.core.names import fold
from politik.files.importers.cells import NOBODY, Cell, line_of, text_of
from politik.files.importers.columns import Layout, Matcher
from politik.files.importers.findings import ActorRow, Findings, LinkRow, quoted
from politik.files.importers.grids import Row
from politik.files.importers.guesses import KNOWN, SECRECY, SECRET
from politik.files.importers.headings import (
    ACTORS_SHEET,
    NODES,
    Headings,
    heading_key,
    heading_keys,
    spellings,
    word_list,
)
from politik.files.importers.name_lists import names_in, remarked
from politik.files.importers.obsidian.marks import is_public_title, marks_remark, marks_title
from politik.files.importers.obsidian.wikilinks import words_of
from politik.files.importers.own_words import LONE_PC, OWN_FIELDS, from_list_cell, namesakes
from politik.files.importers.secrecy import holds_marks, without_marks

PEOPLE_HEADINGS: Headings = {
    "kind": word_list("type, category, actor type, entity type, kind of actor, pc or npc, pc npc"),
    "about": word_list(
        "what anyone knows, public description, public notes, public info, common knowledge, "
        "player notes, known for"
    ),
    "aliases": word_list(
        "alias, aka, also known as, known as, nickname, other names, alternate names, epithet"
    ),
    "secret_aliases": word_list("secret alias, secret identity, secret name, hidden alias"),
    "group": word_list(
        "member of, belongs to, membership, faction, organization, organisation, org, "
        "affiliation, guild, house, clan, gang, crew"
    ),
    "leader": word_list("led by, leadership, boss, chief, ruler, ruled by, headed by"),
    "place": word_list(
        "location, located in, is in, where, found at, based in, base, headquarters, hq, home, "
        "residence, lives in, city, town, district, region"
    ),
    "spouse": word_list("married to, husband, wife, consort"),
}
_SPELLINGS = spellings(PEOPLE_HEADINGS)
_KIND_WORDS: dict[Kind, str] = {
    "person": "person, people, npc, non player character, character, individual, figure, noble",
    "pc": "pc, player character, player",
    "group": "group, faction, organization, organisation, org, guild, house, family, clan, gang, "
    "crew, cult, order, company, tribe",
    "place": "place, location, city, town, village, settlement, district, region, building",
}
KINDS = {
    heading_key(word) + plural: kind
    for kind, words in _KIND_WORDS.items()
    for word in word_list(words)
    for plural in ("", "s")
}
LINKED = ("group", "leader", "place", "spouse")
MOST_EXAMPLES = 200
#: What stands under Group, Leader or Place when there is none to name.
_NO_NAME = {*NOBODY, "unknown", "independent", "unaffiliated", "various", "neutral", "tbd"}
_NO_NAME |= {"yes", "no", "true", "false", "x", "y", "n"}
#: The most words in a new name: in small letters, and with capitals.
MOST_WORDS, MOST_TITLE_WORDS = 2, 6


def describe(findings: Findings, actor: ActorRow, field: str, cell: Cell) -> None:
    """Take one of `OWN_FIELDS` from a cell or a property."""
    text, person = text_of(cell), actor.person
    if field == "kind":
        person.kind, person.lone = KINDS.get(heading_key(text)), fold(text) == LONE_PC
        if not person.kind and fold(text) not in NOBODY:
            note = f'"{line_of(cell):.60}" is none of person, pc, group and place.'
            (findings.doubts if person.exact else findings.assumed).append(note)
    elif field == "about":
        person.about = text
    elif field.endswith("details"):
        person.details_shown |= dict.fromkeys(from_list_cell(cell), field == "known_details")
    else:
        secret = True if field == "secret_aliases" else False if person.exact else None
        for alias in from_list_cell(cell):
            bare, remark = (alias, "") if person.exact else remarked(findings.names, alias)
            if hidden := marks_remark(remark):
                alias = bare
            if person.exact or fold(alias) not in _NO_NAME:
                person.aliases[alias] = person.aliases.get(alias) or hidden or secret


@dataclass(slots=True)
class PeopleColumns:
    findings: Findings
    layout: Layout
    #: Each such column, and what it holds.
    fields: dict[int, str]
    #: Those that politik wrote. Any other is kept as a detail as well.
    own: set[int]
    #: By column, whether the GM has said that the players know what it gives.
    known: dict[int, bool] = with_default(default_factory=dict)
    _wed: set[tuple[str, str]] = with_default(default_factory=set)

    @classmethod
    def of(cls, findings: Findings, layout: Layout, matcher: Matcher) -> "PeopleColumns":
        columns = {heading: at for at, heading in layout.headings.items()}
        found = {field: namesakes(field, columns) for field in OWN_FIELDS}
        own: dict[int, str] = {}
        if found["secret_aliases"] and found["known_details"]:
            own = {columns[each[-1]]: field for field, each in found.items() if each}
        # In a table of ours, whatever else has such a heading was a detail when it was written.
        ours = own or ("notes_secret" in layout.fields and layout.grid.title in _OWN_TITLES)
        fields = own if ours else _usual(layout, matcher)
        chosen = {at: matcher.chosen[fold(layout.headings[at])][1] for at in sorted(layout.mapped)}
        fields = {
            at: it
            for at, it in (fields | chosen).items()
            if at not in chosen or it in matcher.beside
        }
        return cls(findings, layout, fields, own.keys() & fields.keys())

    def report(self) -> None:
        for column, field in self.fields.items():
            heading = self.layout.headings[column]
            if field in PEOPLE_HEADINGS:
                self.findings.columns[heading] = field
            else:
                del self.findings.columns[heading]
            if column in self.own or heading in self.layout.grid.unkept:
                continue
            meaning = f'"{heading}" {_MEANINGS[field]}.'
            if field in (*LINKED, "aliases") and not self._is_known(column, heading):
                meaning += " What it adds is secret, as the column itself is."
            self.findings.assumed.append(meaning)

    def _is_known(self, column: int, heading: str) -> bool:
        """Any other column is for the GM's eyes, so these are too, unless they say otherwise."""
        public = re.search(r"\b(public|known)\b", words_of(heading)) and not marks_title(heading)
        subject, guessed = f"column {heading}", KNOWN if public else SECRET
        for cell in self.layout.filled(column)[:MOST_EXAMPLES] or [""]:
            taken = self.findings.guess(SECRECY, subject, guessed, line_of(cell))
        self.known[column] = taken == KNOWN
        return self.known[column]

    def _secrecy(self, column: int, actor: ActorRow) -> tuple[bool | None, bool]:
        """Whether what a column gives is secret, and whether it is so only while it is new."""
        heading = self.layout.headings[column]
        if self.known.get(column, True):
            chosen = self.findings.guesses.is_chosen(SECRECY, f"column {heading}")
            return False if chosen else None, False
        return (True, False) if marks_title(heading) else (None, actor.notes_secret is not False)

    def describe(self, row: Row, actor: ActorRow) -> None:
        actor.person.exact = bool(self.own)
        for column, field in self.fields.items():
            if field not in LINKED and row[column] != "":
                before = set(actor.person.aliases)
                describe(self.findings, actor, field, row[column])
                if field == "aliases" and column not in self.own:
                    secret, discreet = self._secrecy(column, actor)
                    for alias in actor.person.aliases.keys() - before:
                        actor.person.aliases[alias] = actor.person.aliases[alias] or secret
                        actor.person.discreet |= {alias} if discreet else set()

    def link(self, row: Row, actor: ActorRow) -> None:
        for column, field in self.fields.items():
            if field in LINKED and row[column] != "":
                where = self.layout.grid.where(row, self.layout.headings[column])
                for text in names_in(self.findings.names, row[column]):
                    self._link(where, actor, column, text)

    def _link(self, where: str, actor: ActorRow, column: int, text: str) -> None:
        findings, field = self.findings, self.fields[column]
        text, role = remarked(findings.names, text)
        secret, discreet = self._secrecy(column, actor)
        if marks_remark(role):
            secret, discreet = True, False
            role = re.sub(r"(?i)\b(in secret|secret|secretly|hidden)\b", "", role)
        if not (other := findings.names.find(text)):
            if fold(text) in _NO_NAME:
                return
            if not _is_name(text):
                findings.assumed.append(f"{where}: {quoted([text[:60]])} is taken for no name.")
                return
            findings.names.add_other(other := text, text)
        if fold(other) == fold(actor.name):
            return
        ends, words = (actor.name, other), MEMBER_OF if field == "group" else IS_IN
        if field == "spouse":
            words, role = KIN_OF, "spouse"
            if (other, actor.name) in self._wed:
                return
            self._wed.add(ends)
        elif field == "leader" and actor.person.kind in ("person", "pc"):
            words = SERVES
        elif field == "leader":
            # A city that plays in a system is a group.
            is_place = actor.person.kind == "place" and not actor.system
            ends, words = ends[::-1], HOLDS if is_place else LEADS
        given = role.strip(" ,;") or None
        findings.links.append(LinkRow(where, ends[0], words, ends[1], given, secret, discreet))


_OWN_TITLES = (ACTORS_SHEET, NODES)
_MEANINGS: Mapping[str, str] = {
    "kind": "says who is a person, a pc, a group or a place",
    "about": "is what anyone knows, so the players can read it",
    "aliases": "gives aliases",
    "secret_aliases": "gives secret aliases",
    "group": "names each actor's group",
    "leader": "names each actor's leader",
    "place": "names the place that each actor is in",
    "spouse": "names each actor's spouse",
}


def _field_of(heading: str) -> str:
    keys = [*heading_keys(heading), heading_key(without_marks(heading))]
    field = next((_SPELLINGS[key][0] for key in keys if key in _SPELLINGS), "")
    return field or "about" * is_public_title(heading)


def may_be_shown(heading: str) -> bool:
    """Whether a column gives something that the players could come to see."""
    return _field_of(heading) not in ("", "kind")


def _usual(layout: Layout, matcher: Matcher) -> dict[int, str]:
    fields = {}
    for column, heading in layout.others().items():
        field = _field_of(heading)
        if marks_title(heading) or re.search(r"\b(true|real)\b", words_of(heading)):
            field = "secret_aliases" if field.endswith("aliases") else field * (field in LINKED)
        cells = list(map(text_of, layout.filled(column)))
        if field == "about" and holds_marks(heading, layout.filled(column)):
            continue
        # Many a column Type holds trades or creatures.
        if field in matcher.beside and (
            field != "kind" or any(heading_key(it) in KINDS for it in cells)
        ):
            fields[column] = field
    return fields


def _is_name(text: str) -> bool:
    most = MOST_WORDS if text.removeprefix("the ")[0].islower() else MOST_TITLE_WORDS
    return (
        fold(text) != fold(GM)
        and len(text.split()) <= most
        and len(text) <= 60
        and any(map(str.isalpha, text))
    )

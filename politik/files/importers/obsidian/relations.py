"""From what notes and canvases say of two actors, to ties and links."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from politik.core.actors import PARTY
from politik.core.links import HOLDS, IS_IN, KIN_OF, LEADS, MEMBER_OF, SERVES
from politik.core.names import fold
from politik.files.importers.cells import MINUS
from politik.files.importers.findings import Findings, LinkRow, TieRow
from politik.files.importers.meanings import FACT, Meaning, is_chosen, meaning_of, relate
from politik.files.importers.obsidian.kind_words import KINDS
from politik.files.importers.obsidian.mentions import Mention
from politik.files.importers.obsidian.statements import Statement
from politik.files.importers.obsidian.wikilinks import plain, words_of
from politik.files.importers.obsidian.words import GENERAL, KIN_ROLES, Lexicon

PEOPLE = ("person", "pc")
MOST_LABEL_WORDS = 3
#: In place of a word, for entries whose remarks have no known one.
UNEXPLAINED = "other relationships"
_OPPOSITES = {
    "has as a member": MEMBER_OF,
    "is led by": LEADS,
    "is served by": SERVES,
    "is held by": HOLDS,
    "is home to": IS_IN,
    "is owed by": "owes",
}
_OPPOSITES |= {words: said for said, words in _OPPOSITES.items()}
_NOT_PLURAL = ("headquarters", "whereabouts", "affiliations", "allegiances")
_DEPUTY = re.compile(r"second|deputy|vice|lieutenant|advis[eo]r|right.hand|treasurer", re.I)
#: A person belongs to the group so named, and a group only sides with it.
_LOYALTIES = ("allegiance", "allegiances", "loyalty", "loyalties")
#: For a place or a group, these are no kin.
_NESTING = {"parent": IS_IN, "parents": IS_IN, "child": "is home to", "children": "is home to"}


@dataclass(slots=True)
class Relations:
    findings: Findings
    lexicon: Lexicon
    #: By an actor's name; empty if it is not known.
    kind_of: Callable[[str], str]
    #: The words that were taken for feelings, and those that were not understood.
    feelings: dict[str, int] = field(default_factory=dict)
    unknown: dict[str, list[str]] = field(default_factory=dict)

    def word_of(self, said: Statement) -> str:
        """The word that decides: a heading's, unless the entry under it has a better one."""
        remarked = self.lexicon.in_remark(said.mention.remark) if said.mention.remark else ""
        if said.word in GENERAL:
            return remarked or _label(said.mention.remark) or UNEXPLAINED
        own, other = (self.lexicon.meanings.get(it, Meaning()) for it in (said.word, remarked))
        if own.link in (MEMBER_OF, "has as a member"):
            # Under Factions stand enemies too, and under Members the leader.
            felt = own.link == MEMBER_OF and other.sentiment is not None and other.link != KIN_OF
            leads = remarked.startswith(("lead", "head", "guildmaster"))
            return remarked if felt or leads else said.word
        if said.word == "leadership" and _DEPUTY.search(said.mention.remark):
            return "members"
        return remarked if own.link == other.link == KIN_OF and not said.formal else said.word

    def add(self, said: Statement, source: str, target: str) -> None:
        word, mention = self.word_of(said), said.mention
        kinds = self.kind_of(source), self.kind_of(target)
        usual = self.lexicon.meanings.get(word)
        if word != said.word and said.word in GENERAL and "place" in kinds and usual is None:
            return
        if usual and word == said.word and _is_beside_the_point(mention, usual):
            return
        if usual and self.lexicon.is_past(mention.remark):
            word, usual = f"former {word}", None
        guessed = usual or (Meaning(0) if said.word in GENERAL else Meaning())
        meaning = meaning_of(self.findings, word, guessed, f"{source} → {target}")
        if not is_chosen(self.findings, word):
            if usual is None:
                self.unknown.setdefault(word, []).append(said.where)
            turned = mention.of and word != said.word and not word.endswith((" of", " to"))
            listed = not said.formal and word.endswith("s") and word not in _NOT_PLURAL
            if listed and kinds == ("place", "place") and meaning.link == IS_IN:
                meaning = Meaning(link="is home to")
            elif listed and kinds == ("group", "group") and meaning.link == MEMBER_OF:
                meaning = Meaning(0)
            meaning = _fitted(meaning, word, *kinds, turned)
        if meaning.sentiment is not None and usual:
            self.feelings[word] = meaning.sentiment
        label = "" if word == UNEXPLAINED else word
        tie = TieRow(said.where, source, target, 0, label, said.secret or None)
        relate(self.findings, tie, meaning, _role(said, word, meaning))
        remarked = self.lexicon.in_remark(mention.remark) if mention.remark else ""
        if remarked in KIN_ROLES and word not in KIN_ROLES and set(kinds) <= {*PEOPLE, ""}:
            relate(self.findings, tie, Meaning(link=KIN_OF), KIN_ROLES[remarked] or None)

    def add_stance(self, where: str, source: str, value: str, secret: bool, most: int) -> None:
        """How an actor stands toward the party. `most` is the end of the scale of a number."""
        number = number_of(value)
        word = self.lexicon.in_remark(value) or _label(value)
        usual = self.lexicon.meanings.get(word, Meaning()).sentiment
        if number is not None:
            word, usual = "", max(-100, min(100, round(100 * number / most)))
        if word in ("unknown", "none", "unmet", "tbd") or not (word or usual is not None):
            return
        subject = f"{word or number} toward the party"
        meaning = meaning_of(self.findings, subject, Meaning(usual), source)
        relate(self.findings, TieRow(where, source, PARTY, 0, word, secret or None), meaning)


def _is_beside_the_point(mention: Mention, usual: Meaning) -> bool:
    """Under Members or Enemies, the "brother of [[Tam]]" is not Tam."""
    names_someone = usual.link in ("", "has as a member", "is led by")
    return names_someone and (mention.of or mention.around)


def number_of(value: str) -> int | None:
    found = re.fullmatch(r"([+-]?\d{1,3})(?: ?\(.*\))?", value.translate(MINUS).strip())
    return int(found[1]) if found else None


def _label(remark: str) -> str:
    """A remark that is short enough to be a word."""
    words = words_of(re.split(r"[.,;(]", plain(remark))[0])
    return words if len(words.split()) <= MOST_LABEL_WORDS and words not in KINDS else ""


def _role(said: Statement, word: str, meaning: Meaning) -> str | None:
    if meaning.link == KIN_OF:
        return (word if said.mention.of else KIN_ROLES.get(word)) or None
    if not (remark := plain(said.mention.remark)):
        return None
    short = len(remark.split()) <= MOST_LABEL_WORDS and not said.mention.of and not said.secret
    joins = meaning.link in (MEMBER_OF, "has as a member") and words_of(remark) != "member"
    return (remark or None) if short and joins else None


def _fitted(meaning: Meaning, word: str, source: str, target: str, turned: bool) -> Meaning:
    """A word's usual meaning, as it can be between these two kinds of actor."""
    link = _OPPOSITES.get(meaning.link, meaning.link) if turned else meaning.link
    if word in _NESTING and "place" in (source, target):
        return Meaning(link=_NESTING[word])
    if word in _LOYALTIES and source == target == "group":
        return Meaning(100)
    if link == KIN_OF and "group" in (source, target):
        link = "" if source == target else MEMBER_OF
    if link in ("", KIN_OF, "owes", "is owed by", "has a hold on", FACT):
        return Meaning(meaning.sentiment, link)
    backward = link.startswith(("has as", "is ")) and link != IS_IN
    words = _OPPOSITES[link] if backward else link
    lesser, greater = (target, source) if backward else (source, target)
    # Of a person and a group or a place, the person is the member, whoever's note says so.
    swapped = greater in PEOPLE and lesser in ("group", "place") and words != SERVES
    if swapped or ((lesser, greater) == ("place", "group") and words in (MEMBER_OF, IS_IN)):
        greater, backward = lesser, not backward
    if greater == "place":
        words = {MEMBER_OF: IS_IN, LEADS: HOLDS}.get(words, words)
    elif greater in PEOPLE and words in (LEADS, HOLDS):
        words, backward = SERVES, not backward
    elif greater in PEOPLE and words != SERVES:
        return Meaning(0) if words == MEMBER_OF else Meaning()
    elif greater == "group" and words in (IS_IN, HOLDS):
        return (
            Meaning(link=LEADS if words == HOLDS else FACT)
            if not backward
            else Meaning(link="is led by" if words == HOLDS else "has as a member")
        )
    return Meaning(meaning.sentiment, _OPPOSITES[words] if backward else words)


def once_each(findings: Findings, ties: int, links: int) -> None:
    """Fold what is said twice, from these positions on. If either says it in secret, it is one."""
    kept_ties: dict[tuple[str, str, object], TieRow] = {}
    felt = {(it.source, it.target) for it in findings.ties if it.sentiment}
    for tie in findings.ties[ties:]:
        # A heading "Allies" repeats a property "ally", and a list of lines has no second label.
        same = tie.sentiment if ", line " in tie.where or ".canvas" in tie.where else None
        repeated = kept_ties.get((tie.source, tie.target, same)) if same is not None else None
        first = repeated or kept_ties.setdefault((tie.source, tie.target, fold(tie.label)), tie)
        kept_ties.setdefault((tie.source, tie.target, tie.sentiment), first)
        if tie.secret and not first.secret:
            kept_ties[tie.source, tie.target, fold(first.label)] = replace(first, secret=True)
    findings.ties[ties:] = [
        tie
        for (source, target, label), tie in kept_ties.items()
        if isinstance(label, str) and source != target
        if tie.sentiment or tie.secret or (source, target) not in felt
    ]
    kept_links: dict[tuple[str, ...], LinkRow] = {}
    for link in findings.links[links:]:
        ends = [link.source, link.target]
        key = (link.words, *(sorted(ends) if link.words == KIN_OF else ends))
        if (earlier := kept_links.setdefault(key, link)) is link:
            continue
        role = earlier.role or (link.role if link.source == earlier.source else None)
        kept_links[key] = replace(earlier, role=role, secret=earlier.secret or link.secret)
    findings.links[links:] = [it for it in kept_links.values() if it.source != it.target]

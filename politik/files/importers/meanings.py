"""What a word between two actors means: a feeling, a link, both, or nothing."""

import re
from dataclasses import dataclass
from functools import lru_cache

from politik.core.links import IS, KIN_OF, LINK_WORDS
from politik.core.names import fold, heading
from politik.files.importers.cells import MINUS
from politik.files.importers.findings import Findings, LinkRow, TieRow
from politik.files.importers.guesses import LEFT_OUT, Topic

_LINKS = {words: (words, False) for words in LINK_WORDS if words != IS}
_BACKWARD = {
    "has as a member": "member of",
    "is led by": "leads",
    "is served by": "serves",
    "is owed by": "owes",
    "is held by": "holds",
    "is home to": "is in",
}
_LINKS |= {said: (words, True) for said, words in _BACKWARD.items()}
#: A link in the file's own word, which has no rules.
FACT = "fact"
_FEELINGS = {100: "Ally", 50: "Friend", 0: "Neutral", -50: "Rival", -100: "Enemy"}


@dataclass(frozen=True, slots=True)
class Meaning:
    sentiment: int | None = None
    #: One of `_LINKS`, or `FACT`.
    link: str = ""

    def __bool__(self) -> bool:
        return self.sentiment is not None or bool(self.link)

    @property
    def answer(self) -> str:
        """As a GM gives it: "-50", "member of", "50 and kin of" or "left out"."""
        parts = ["" if self.sentiment is None else str(self.sentiment), self.link]
        return " and ".join(filter(None, parts)) or LEFT_OUT

    @property
    def label(self) -> str:
        if self.sentiment is None:
            link = "in its own word" if self.link == FACT else self.link
            return f"Link: {link}" if link else heading(LEFT_OUT)
        feeling = f"{_FEELINGS.get(self.sentiment, 'Feeling')} ({self.sentiment})"
        return feeling.replace("-", "−") + (f", and {self.link}" if self.link else "")


@lru_cache(maxsize=1024)
def meaning_in(answer: str) -> Meaning | None:
    named = {fold(word): sentiment for sentiment, word in _FEELINGS.items()}
    sentiment, link = None, ""
    for part in fold(answer).translate(MINUS).split(" and "):
        if part in named or (re.fullmatch(r"[+-]?\d{1,3}", part) and abs(int(part)) <= 100):
            sentiment = named[part] if part in named else int(part)
        elif part in _LINKS or part == FACT:
            link = part
        elif part != LEFT_OUT:
            return None
    return Meaning(sentiment, link)


def _topic(meanings: list[Meaning]) -> Topic:
    links = any(it.link for it in meanings)

    def other(answer: str) -> str | None:
        found = meaning_in(answer)
        return found.answer if found is not None and (links or not found.link) else None

    return Topic(
        "word",
        "Words",
        {it.answer: it.label for it in [*meanings, Meaning()]},
        other,
        ("0", LEFT_OUT),
    )


_ONLY_FEELINGS = _topic([Meaning(it) for it in _FEELINGS])
_WORDS = _topic(
    [*map(Meaning, _FEELINGS), Meaning(50, KIN_OF), *(Meaning(link=it) for it in [*_LINKS, FACT])]
)


def meaning_of(findings: Findings, word: str, guessed: Meaning, example: str) -> Meaning:
    """What the GM chose for a word, or else the reader's guess. `example` is one use of it."""
    return meaning_in(findings.guess(_WORDS, word, guessed.answer, example)) or Meaning()


def feeling_of(findings: Findings, word: str, guessed: int | None, example: str) -> int | None:
    """The same, where a word can be no link. None is no tie."""
    answer = findings.guess(_ONLY_FEELINGS, word, Meaning(guessed).answer, example)
    return (meaning_in(answer) or Meaning()).sentiment


def is_chosen(findings: Findings, word: str) -> bool:
    return findings.guesses.is_chosen(_WORDS, word)


def label_of(answer: str) -> str:
    """How the screen shows an answer that is none of a guess's options."""
    return heading(answer) if (found := meaning_in(answer)) is None else found.label


def relate(findings: Findings, tie: TieRow, meaning: Meaning, role: str | None = None) -> None:
    """Add what a word means. `tie` has the ends, the word as its label, and the secrecy."""
    if meaning.sentiment is not None:
        ends = tie.where, tie.source, tie.target
        findings.ties.append(
            TieRow(*ends, meaning.sentiment, tie.label, tie.secret, roundabout=tie.roundabout)
        )
    if meaning.link:
        words, backward = _LINKS.get(meaning.link, (tie.label, False))
        source, target = (tie.target, tie.source) if backward else (tie.source, tie.target)
        findings.links.append(LinkRow(tie.where, source, words, target, role, tie.secret))

"""The names in a value or an entry, each with what is remarked beside it."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from politik.files.importers.notes import is_attachment
from politik.files.importers.obsidian.wikilinks import PLACEHOLDER, WIKILINK

IsName = Callable[[str], bool]

_PART = re.compile(r"(?:\[\[[^\[\]]*\]\]|\([^()]*\)|[^,;|\n])+")
_RUN = re.compile(r"(?:\[\[[^\[\]]*\]\](?: ?\([^()]*\))?(?:[ ,;/&]|\band\b)*)+")
_WITH_NOTE = re.compile(r"\[\[([^\[\]|#^]*)[^\[\]]*\]\](?: ?\(([^()]*)\))?")
_REMARK = re.compile(r" ?[:(—–]| - |, ")
_SENTENCE = re.compile(r"(?:\[\[[^\[\]]*\]\]|[^.!?])+")
_BYGONE = re.compile(r"\b(former(ly)?|ex|once|was|were|not|no|never|would|wants?|whose)\b", re.I)
_INTRODUCING = re.compile(
    r"\b((?:led|ruled|headed|run|owned) by|(?:member|leader|head|ruler|owner) of|works for|"
    r"(?:located|based|lives|city|town|village|district|tavern|inn|shop) in) "
    r"(?:the )?\[\[([^\[\]|#]*)",
    re.IGNORECASE,
)
_PHRASE = re.compile(r"((?:\w+ ){1,2}?(?:of|to|in|at|for|by|with)) (?:the )?(?=\[\[)", re.I)
_SAME = {"leader of": "leads", "head of": "leads", "ruler of": "rules", "owner of": "owns"}
_SAME |= {f"{it} in": "located in" for it in ("city", "town", "village", "district")}
_SAME |= {f"{it} in": "located in" for it in ("tavern", "inn", "shop")}
_EDGES = " \t:-–—,;()→"
#: The most words before a link that still leave it the subject, as in "Rooms above the [[Inn]]".
MOST_BEFORE = 4
LONGEST_VALUE = 2000


@dataclass(frozen=True, slots=True)
class Mention:
    name: str
    linked: bool
    remark: str = ""
    #: True if the remark says what the note's own actor is, as in "sister of [[Tam]]".
    of: bool = False
    #: True if it is only where the one who is meant is found, as in "zealots within [[the Watch]]".
    around: bool = False


def mentions_in(value: str, is_name: IsName, every: bool) -> list[Mention]:
    """Those of a field. In a sentence only the first link counts, unless `every` does."""
    if "[[" not in value:
        if len(value) > LONGEST_VALUE:
            return []
        if is_name(value):
            return [Mention(value.strip(), False)]
        name, *rest = map(str.strip, value.split("|"))
        if len(rest) == 1 and is_name(name) and rest[0].islower() and not is_name(rest[0]):
            return [Mention(name, False, rest[0])]
        return [it for part in _PART.findall(value) for it in _unlinked(part, is_name)]
    if not every:
        return leading(value, is_name)
    found = []
    for part in _PART.findall(value):
        remark = " ".join(WIKILINK.sub(" ", part).split()).strip(_EDGES)
        found += [Mention(link[1].strip(), True, remark) for link in WIKILINK.finditer(part)]
    return _of_notes(found)


def _unlinked(part: str, is_name: IsName) -> list[Mention]:
    name, remark = _split(part.strip())
    both = re.split(" and | & ", name)
    names = both if not is_name(name) and all(map(is_name, both)) else [name]
    return [Mention(it, False, remark) for it in names if it and not PLACEHOLDER.search(part)]


def _split(text: str) -> tuple[str, str]:
    cut = found.start() if (found := _REMARK.search(text)) else len(text)
    return text[:cut].strip(" .\"'"), text[cut:].strip(_EDGES)


def leading(text: str, is_name: IsName, sentence: bool = False) -> list[Mention]:
    """Those whom an entry is about: the links that it begins with, or a known name."""
    text = text[:LONGEST_VALUE]
    name, remark = _split(text)
    if "[[" not in name and name and is_name(name):
        return [Mention(name, False, remark)]
    run = _RUN.search(text)
    if not run or (sentence and run.start()):
        return []
    before, after = text[: run.start()].strip(_EDGES), text[run.end() :].strip(_EDGES)
    if len(before.split()) > MOST_BEFORE or text[run.end() :].startswith(("'s", "’s")):
        return []
    if before.lower() in ("a", "an"):
        return []
    of = bool(re.search(r"\b(of|to)( the)?$", before))
    around = bool(re.search(r"\b(within|inside|among|in|at|from)( the)?$", before))
    return _of_notes(
        [
            Mention(name.strip(), True, "; ".join(filter(None, [before, note, after])), of, around)
            for name, note in _WITH_NOTE.findall(run[0])
        ]
    )


def introduced(paragraph: str) -> list[tuple[str, Mention]]:
    """The links in a note's first sentence, as in "A guild led by [[Tam]]", and their words."""
    sentence = _SENTENCE.match(paragraph[:LONGEST_VALUE])
    if not sentence or _BYGONE.search(WIKILINK.sub("", sentence[0])):
        return []
    found: list[tuple[str, Mention]] = []
    for said in _INTRODUCING.finditer(sentence[0]):
        # After another's name, the sentence may be about them.
        if sentence[0].count("[[", 1, said.start()) == len(found):
            word = said[1].lower()
            found.append((_SAME.get(word, word), Mention(said[2].strip(), True)))
    return [(word, it) for word, it in found if _of_notes([it])]


def opening_phrase(item: str) -> list[Mention]:
    """Those whom an item such as "Daughter of [[Tam]]" names, with that phrase as the remark."""
    found = _PHRASE.match(item)
    named = leading(item[found.end() :], lambda _: False) if found else []
    phrase = found[1].lower() if found else ""
    return [Mention(it.name, True, phrase, of=phrase.endswith((" of", " to"))) for it in named]


def _of_notes(found: list[Mention]) -> list[Mention]:
    return [
        it
        for it in found
        if it.name and not (is_attachment(it.name) or PLACEHOLDER.search(it.name))
    ]

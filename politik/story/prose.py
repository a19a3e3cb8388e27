"""Filling wordings so that they can be read aloud: agreement, articles and full stops."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from hashlib import blake2b

from politik.core.actors import PARTY
from politik.story.verbs import LASTING, OBJECTS, VERBS, past

_BLANK = re.compile(r"\{(\w+)(?::([\w']+))?\}")
_PLURAL = re.compile(r"(?i)([^sui]s|men|folk|brethren|people|children)$")
_IRREGULAR = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go"}


@dataclass(frozen=True, slots=True)
class Named:
    """An actor in a sentence."""

    name: str
    is_group: bool = False

    def __str__(self) -> str:
        if self.name == PARTY:
            return "the party"
        # "The Millers", but "Orrin's Men".
        if self.is_plural and not re.match(r"(?i)the |\S+['’]", self.name):
            return f"the {self.name}"
        return re.sub(r"^The ", "the ", self.name)

    @property
    def is_plural(self) -> bool:
        return self.is_group and bool(_PLURAL.search(self.name.split(" of ")[0]))

    @property
    def relative(self) -> str:
        return "which" if self.is_group and not self.is_plural else "who"

    def agreeing(self, word: str) -> str:
        if word == "'s":
            return f"{self}'" if self.is_plural and self.name.endswith("s") else f"{self}'s"
        if not self.is_plural:
            return word
        if word.endswith("ies") and len(word) > len("dies"):
            return word[:-3] + "y"
        return _IRREGULAR.get(word) or re.sub(r"(?<=ch|sh|ss)es$|s$", "", word)


Blanks = Mapping[str, Named | str]


def fits(wording: str, blanks: Blanks) -> bool:
    return all(blanks.get(name) for name, _ in _BLANK.findall(wording))


def filled(wording: str, blanks: Blanks) -> str:
    def value(blank: re.Match[str]) -> str:
        given = blanks[blank[1]]
        return given.agreeing(blank[2]) if blank[2] and isinstance(given, Named) else str(given)

    # A blank that opens a later sentence takes a capital too.
    parts = re.split(r"(?<=[.?!] )(?=\{)", wording)
    first, *later = (_BLANK.sub(value, part) for part in parts)
    return first + "".join(map(capital, later))


def first_fitting(wordings: Iterable[str], blanks: Blanks) -> str:
    return next((filled(each, blanks) for each in wordings if fits(each, blanks)), "")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(clause: str) -> str:
    clause = capital(clause.strip())
    return clause if clause.rstrip("”\"')").endswith((".", "!", "?", "…")) else f"{clause}."


def clause(text: str) -> str:
    """A sentence without its full stop, to go inside another."""
    return text.strip().removesuffix(".")


def to_do(aim: str) -> str:
    """An Aim as it reads after "failed". Empty if it does not begin with a verb."""
    first, _, rest = clause(aim).partition(" ")
    if first.lower() == "to":
        return f"to {rest}"
    is_verb = first.lower() in VERBS or (rest.partition(" ")[0] in OBJECTS and first.isalpha())
    return f"to {first.lower()} {rest}".strip() if is_verb else ""


def done(who: Named, aim: str) -> str:
    """An achieved Aim as a plain fact: "Orrin bought the Legion". Empty if that may not read."""
    verb, *rest = to_do(aim).split()[1:] or [""]
    # A second verb would have to change too.
    has_more = any(it.endswith((",", ";", ":")) or it in ("and", "or", "but") for it in rest)
    if verb not in VERBS - LASTING or has_more:
        return ""
    return " ".join([str(who), who.agreeing("was") if verb == "be" else past(verb), *rest])


def lot(*keys: object) -> int:
    """A number that is the same for the same keys, on any machine and after any reload."""
    return int.from_bytes(blake2b(repr(keys).encode(), digest_size=6).digest())


def word_count(text: str) -> int:
    return len(text.split())


def shortened(text: str, most_words: int) -> str:
    words = text.split()
    return " ".join(words) if len(words) <= most_words else " ".join(words[:most_words]) + "…"


def spelt(number: int) -> str:
    words = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    return words[number] if 0 <= number < len(words) else str(number)

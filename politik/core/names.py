"""Matching what a GM typed to the names and words that exist."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from politik.core.deferring import deferred
from politik.core.errors import PolitikError

with deferred():
    from rapidfuzz import fuzz, process


MOST_LISTED = 30


@lru_cache(maxsize=65536, typed=True)
def fold(text: str) -> str:
    """The form in which names are compared: letter case and spacing do not count."""
    return " ".join(unicodedata.normalize("NFC", str(text)).casefold().split())


def near_match(text: str, known: Iterable[str]) -> str | None:
    found = process.extractOne(
        str(text), list(known), scorer=fuzz.WRatio, processor=fold, score_cutoff=72
    )
    return found[0] if found else None


def unknown(what: str, text: str, known: Iterable[str]) -> PolitikError:
    """The refusal for a name that matches nothing, with the likeliest fix."""
    names = list(known)
    message = f'No {what} named "{text}".'
    if near := near_match(text, names):
        return PolitikError(f'{message} Did you mean "{near}"?')
    if not names:
        return PolitikError(f"{message} There is none to choose from.")
    rest = f", and {len(names) - MOST_LISTED:,} more" if len(names) > MOST_LISTED else ""
    return PolitikError(f"{message} Choose from: {', '.join(names[:MOST_LISTED])}{rest}.")


def match(what: str, text: str, known: Iterable[str]) -> str:
    """The known name that `text` stands for."""
    names = list(known)
    wanted = fold(str(text))
    for name in names:
        if fold(name) == wanted:
            return name
    raise unknown(what, str(text), names)


def listed(words: Iterable[str], last: str = "and") -> str:
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def heading(column: object) -> str:
    words = str(column).replace("_", " ")
    return words[:1].upper() + words[1:]


def quotable(text: str, unless_naming: str) -> str:
    """A GM's short phrase to quote. Empty if it is long, or has that name."""
    text = text.strip().removesuffix(".")
    if len(text) > 70 or set(text) & set(".;\n") or fold(unless_naming) in fold(text):
        return ""
    return text


def one(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"

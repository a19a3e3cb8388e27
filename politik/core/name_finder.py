"""Finding actors' names and aliases in a GM's own prose."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from politik.core.actors import Actor

WORD = re.compile(r"[^\W_]+")
#: In small letters these are words, even in a campaign that has a Will or a Rose.
_EVERYDAY = re.compile("art|bill|dawn|don|faith|grace|hope|mark|may|rob|rose|will|.")


@dataclass(frozen=True, slots=True)
class Spelling:
    actor: str
    text: str
    is_alias: bool = False
    #: True of "Ninth Legion" for "The Ninth Legion", which counts only with its capitals.
    clipped: bool = False


@dataclass(frozen=True, slots=True)
class Found:
    start: int
    end: int
    spelling: Spelling


class NameFinder:
    """With `public`, it knows only the names and aliases that the players do."""

    def __init__(self, actors: Mapping[str, Actor], public: bool = False) -> None:
        self._by_first_word: dict[str, list[tuple[int, str, Spelling]]] = {}
        for spelling in _spellings(actors, public):
            sought = spelling.text[4:] if spelling.clipped else spelling.text
            if first := WORD.search(sought):
                alike = self._by_first_word.setdefault(first[0].casefold(), [])
                alike.append((first.start(), sought, spelling))

    def names_in(self, text: str) -> list[Found]:
        """Whole words only, in the order of the text. Of two that overlap, the longer counts."""
        kept, taken = [], set[int]()
        for found in sorted(
            self._candidates(text), key=lambda it: (it.start - it.end, it.spelling.clipped)
        ):
            if taken.isdisjoint(span := range(found.start, found.end)):
                taken.update(span)
                kept.append(found)
        return sorted(kept, key=lambda it: it.start)

    def actors_in(self, text: str) -> list[str]:
        return list(dict.fromkeys(it.spelling.actor for it in self.names_in(text)))

    def _candidates(self, text: str) -> Iterator[Found]:
        for word in WORD.finditer(text):
            for lead, sought, spelling in self._by_first_word.get(word[0].casefold(), ()):
                start = word.start() - lead
                end = start + len(sought)
                whole = start >= 0 and not WORD.match(text, end)
                if whole and _reads_as(text[start:end], sought, spelling):
                    yield Found(start, end, spelling)


def _reads_as(written: str, sought: str, spelling: Spelling) -> bool:
    written, sought = written.replace("’", "'"), sought.replace("’", "'")
    if spelling.clipped or _EVERYDAY.fullmatch(written):
        return written == sought
    return written.casefold() == sought.casefold()


def _spellings(actors: Mapping[str, Actor], public: bool) -> Iterator[Spelling]:
    for key, actor in actors.items():
        if actor.removed or (public and actor.secret):
            continue
        aliases = (it.text for it in actor.aliases if not (public and it.secret))
        for place, text in enumerate((actor.name, *aliases)):
            yield Spelling(key, text, bool(place))
            if text[:4].casefold() == "the " and text[4:5].isupper():
                yield Spelling(key, text, bool(place), clipped=True)

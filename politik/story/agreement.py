"""The journal is worded for one actor. Here its verbs agree with a name such as "Millers"."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property

from politik.core.journal import NOTE, Entry, Namer
from politik.core.people import kinds_of
from politik.core.world import World
from politik.story.prose import Named

#: Before a sentence's subject there may be a label, as in "A new Agenda: Millers wants".
_LABEL = r"(?:[^.:“(]{1,40}: )?"
#: What follows one of these may be in the GM's words.
_OWN_WORDS = re.compile(r"[^.:;“(]*")
#: The subject's own verb, and any that is joined to it.
_VERB = re.compile(r"(?:^ |, (?:and|but) )(?:is|was|has|[a-z]+[^\Wsiu]s)\b")


class Agreement:
    def __init__(self, world: World) -> None:
        self._world = world

    @cached_property
    def _plurals(self) -> dict[str, Named]:
        name_of, kinds = self._world.name_of, kinds_of(self._world)
        named = {key: Named(name_of(key), kind == "group") for key, kind in kinds.items()}
        return {key: each for key, each in named.items() if each.is_plural}

    def sentence(self, entry: Entry) -> str:
        return self._told(entry, Entry.sentence)

    def text(self, entry: Entry) -> str:
        """The sentence with all its working."""
        return self._told(entry, Entry.text)

    def _told(self, entry: Entry, tell: Callable[[Entry, Namer], str]) -> str:
        text = tell(entry, self._world.name_of)
        if NOTE in (entry.kind, entry.part) or self.agreed(text, entry.actors) == text:
            return text
        # The wording is all ours, however far it runs.
        entry = replace(entry, wording=_theirs(entry.wording))
        return self.agreed(tell(entry, self._world.name_of), entry.actors)

    def agreed(self, text: str, actors: Iterable[str]) -> str:
        """One of politik's own sentences about these actors. Only its first clause is touched."""
        for who in filter(None, (self._plurals.get(it) for it in actors)):
            if subject := re.match(_LABEL + re.escape(who.name) + r"(?= )", text):
                rest = text[subject.end() :]
                ours = _OWN_WORDS.match(rest)
                if ours and _VERB.match(rest):
                    return subject[0] + _plural(who, ours[0]) + rest[ours.end() :]
        return text


def _plural(who: Named, words: str) -> str:
    def verb(found: re.Match[str]) -> str:
        before, _, word = found[0].rpartition(" ")
        return f"{before} {who.agreeing(word)}"

    return _theirs(_VERB.sub(verb, words))


def _theirs(words: str) -> str:
    return re.sub(r"\b[Ii]ts\b", lambda its: "Their" if its[0] == "Its" else "their", words)

"""Telling a game night: the GM's notes and the deeds, with what is secret set apart."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from politik.core.names import listed
from politik.core.secrets import Veil
from politik.story.beats import Beat
from politik.story.cast import Cast
from politik.story.narration import sentences
from politik.story.news import News
from politik.story.prose import capital, sentence, shortened, word_count
from politik.story.recap import interest

_AND_ITS_EFFECT = (("help", "gain"), ("harm", "trouble"))


@dataclass(frozen=True, slots=True)
class _Line:
    weight: float
    text: str
    #: Who knows of it, if the whole party does not.
    label: str = ""


def night_told(
    cast: Cast, record: list[Beat], news: Iterable[News], for_players: bool, most_words: int
) -> str:
    """A night's notes, its deeds, and last its secrets. What matters least is left out to fit."""
    lines = list(dict.fromkeys(_lines(cast, record, list(news), for_players, most_words)))
    kept, room = set(), most_words
    for line in sorted(lines, key=lambda each: -each.weight):
        if word_count(line.text) <= room:
            kept.add(line)
            room -= word_count(line.text)
    by_label: dict[str, list[str]] = {"": []}
    for line in filter(kept.__contains__, lines):
        by_label.setdefault(line.label, []).append(line.text)
    said = [it for label, texts in by_label.items() for it in (label, *texts) if it]
    return " ".join([*said, *["There is more in the chronicle."] * (len(kept) < len(lines))])


def _lines(
    cast: Cast, record: list[Beat], news: list[News], for_players: bool, most_words: int
) -> Iterator[_Line]:
    veil = Veil(cast.world)
    deeds = _with_their_effects(news)
    # A secret that is told to one character is in the journal twice, for the GM and for them.
    retold = {_step(beat) for beat in record if "era" in beat.entry.facts}
    for beat in sorted(record, key=lambda each: each.part != "note"):
        entry = beat.entry
        text = cast.agreement.sentence(entry)
        if beat.part == "note":
            text = sentence(shortened(text, most_words * 2 // 3))
            yield _Line(1, text, who_knows(cast, veil, beat))
        elif entry.happenings:
            if thread := deeds.get(beat.key):
                weight = 0.3 + max(interest(cast, it) for it in thread)
                yield _Line(weight, " ".join(sentences(cast, thread, for_players)))
        elif "era" in entry.facts:
            text = cast.in_sentence(text.removeprefix("It comes to light: "))
            yield _Line(0.6, text, who_knows(cast, veil, beat))
        elif not (beat.why or _step(beat) in retold):
            yield _Line(0.3, capital(cast.in_sentence(text)))


def _step(beat: Beat) -> str:
    return beat.key.partition(".")[0]


def _with_their_effects(news: list[News]) -> dict[str, list[News]]:
    """By the key of the entry that began each chain."""
    chains: dict[str, list[News]] = {}
    roots: dict[str, str] = {}
    for last, each in pairwise([*news[:1], *news]):
        # The players' journal has no causes, but a blow's cost still comes straight after it.
        costs = last.who == each.who and (last.sort, each.sort) in _AND_ITS_EFFECT
        cause = each.cause or last.beat.key * costs
        root = roots.setdefault(each.beat.key, roots.get(cause, each.beat.key))
        chains.setdefault(root, []).append(each)
    return chains


def who_knows(cast: Cast, veil: Veil, beat: Beat) -> str:
    """Words to go before an entry that the GM must not read aloud, or else nothing."""
    if veil.wording(beat.key, beat.entry) is not None:
        return ""
    names = [cast.world.name_of(it) for it in veil.audience(beat.key, beat.entry)]
    return (
        f"Only {listed(names)} {'know' if names[1:] else 'knows'}:" if names else "For your eyes:"
    )

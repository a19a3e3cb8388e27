"""News: each happening as a clause that can be read aloud, with its size."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from politik.core.contract import system_of
from politik.core.happenings import Happening
from politik.core.journal import fill
from politik.core.secrets import Veil
from politik.core.tellings import TELLINGS, Telling
from politik.story.beats import Beat
from politik.story.cast import Cast
from politik.story.prose import Named, clause, first_fitting, lot, to_do

#: For an event that tells no happening, and for a happening that nobody has weighed.
_UNTOLD = Telling("", 0.35)
STALE = 0.4
#: On one day and of one actor, news of these sorts goes without saying after the first.
_IMPLIED = {
    "death": ("fall", "trouble", "ousting"),
    "exit": ("fall", "trouble"),
    "fall": ("trouble", "failure"),
    "trouble": ("failure",),
    "ousting": ("fall",),
}


@dataclass(frozen=True, slots=True)
class News:
    beat: Beat
    sort: str
    #: From 0 to 1: the weight of its kind, by the stature of whom it befell.
    size: float
    #: Actors' ids, or empty.
    who: str
    other: str
    #: Its subject if that is no actor, or else its text.
    title: str
    clause: str
    headline: str
    #: True if the party has not heard of it. They may have heard, and not know of `other`.
    secret: bool
    other_secret: bool = False

    @property
    def day(self) -> int:
        return self.beat.entry.day

    @property
    def actors(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.who, self.other)))


def news_of(cast: Cast, beats: Iterable[Beat]) -> list[News]:
    """In the order of the journal."""
    veil = Veil(cast.world)
    found = [each for beat in beats for each in _news_in(cast, veil, beat)]
    implied = {(it.day, it.who, sort) for it in found for sort in _IMPLIED.get(it.sort, ())}
    return _without_repeats(it for it in found if (it.day, it.who, it.sort) not in implied)


def _without_repeats(news: Iterable[News]) -> list[News]:
    """Of one entry's news on one thing, such as a vote, only the greatest is told."""
    kept: dict[tuple[str, str, str], News] = {}
    for each in news:
        key = each.beat.key, each.who, each.title * (not each.who)
        if key not in kept or each.size > kept[key].size:
            kept[key] = each
    return list(_staled(kept.values()))


def _staled(news: Iterable[News]) -> Iterator[News]:
    """A failure that comes again says so, and a weekly push or shove is soon no news."""
    days: dict[str, set[int]] = {}
    for each in news:
        days.setdefault(each.clause, set()).add(each.day)
        earlier = len(days[each.clause]) - 1
        if earlier and each.sort == "failure":
            again = each.clause.replace(" failed ", " failed again ", 1)
            size = each.size * (STALE if earlier > 1 else 1)
            yield replace(each, clause=again, headline=again, size=size)
        elif earlier and each.sort in ("help", "harm") and each.beat.in_turn:
            yield replace(each, size=each.size * STALE)
        else:
            yield each


def _news_in(cast: Cast, veil: Veil, beat: Beat) -> Iterator[News]:
    entry, world = beat.entry, cast.world
    if not (entry.happenings or beat.part == "event"):
        return
    known = veil.wording(beat.key, entry)
    instance = world.systems.get(entry.system)
    own = system_of(instance).tellings if instance else {}
    happenings = entry.happenings or [Happening("", entry.actors[0] if entry.actors else "")]
    for happening in happenings:
        telling = own.get(happening.what) or TELLINGS.get(happening.what, _UNTOLD)
        if not telling.weight:
            continue
        is_actor = happening.subject in world.actors
        who, other = (happening.subject, happening.other) if is_actor else (happening.other, "")
        who, other = (it and world.present_self(it) for it in (who, other))
        text = cast.in_sentence(clause(happening.text))
        title = text if is_actor else cast.in_sentence(clause(happening.subject))
        blanks: dict[str, Named | str] = {"text": text, "title": title, "to_do": to_do(title)}
        blanks["undergone"] = text * (text.isalpha() and text.endswith("ed") and text != "retired")
        blanks |= {role: cast.named(it) for role, it in (("who", who), ("other", other)) if it}
        ways = (each.split(" / ") for each in telling.wordings)
        told = first_fitting((it[lot(title, entry.day) % len(it)] for it in ways), blanks)
        if not told:
            # What the players read has no dice in it.
            told = _untitled(fill(known or entry.wording, entry.actors, entry.facts, world.name_of))
        stature = cast.stature(who) if who else 0.8
        found = News(
            beat,
            telling.sort,
            telling.weight * (0.5 + stature / 2),
            who,
            other,
            title,
            told,
            first_fitting([telling.headline], blanks) or told,
            secret=known is None,
        )
        if other and known and known != entry.wording and other in entry.actors:
            found = replace(found, other_secret=f"{{{entry.actors.index(other)}}}" not in known)
        yield found


def _untitled(text: str) -> str:
    """An entry without a label of a word or two before it, as in "Wedding. Two houses marry"."""
    for stop in (". ", ": "):
        label, _, rest = text.partition(stop)
        if rest and len(label.split()) <= 2 and label[-1:].islower() and label.istitle():
            return clause(rest)
    return clause(text)

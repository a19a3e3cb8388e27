"""News: each happening as a clause that can be read aloud, with its size."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from politik.core.contract import system_of
from politik.core.happenings import DIES, IS_ACHIEVED, Happening
from politik.core.secrets import Veil
from politik.core.tellings import TELLINGS, Telling
from politik.story.beats import Beat
from politik.story.cast import Cast
from politik.story.prose import Named, clause, done, first_fitting, lot, to_do

#: For an event that tells no happening, and for a happening that nobody has weighed.
_UNTOLD = Telling("", 0.35)
STALE, TRIFLE = 0.4, 0.25
#: On one day and of one actor, news of these sorts goes without saying after the first.
_IMPLIED = {
    "death": ("fall", "trouble", "ousting"),
    "exit": ("fall", "trouble"),
    "fall": ("trouble", "failure"),
    "trouble": ("failure",),
    "ousting": ("fall",),
}
_GOOD = ("rise", "gain", "success", "help", "return")
_BAD = ("death", "exit", "fall", "ousting", "trouble", "accusation", "failure", "harm")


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
    #: The GM's sentence on why it went so.
    why: str = ""
    #: The weight of its kind, whoever it befell.
    weight: float = 0
    #: True of a failure, a push or a shove that is not the first.
    again: bool = False

    @property
    def day(self) -> int:
        return self.beat.entry.day

    @property
    def actors(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.who, self.other)))

    @property
    def fortune(self) -> int:
        """1 if it is good for `who`, and -1 if it is bad."""
        return (self.sort in _GOOD) - (self.sort in _BAD)

    @property
    def is_trifle(self) -> bool:
        """True of the small change of a week: routine that touches no plan and nobody else."""
        return self.size < TRIFLE and (self.again or not (self.title or self.other))

    @property
    def cause(self) -> str:
        """The key of the entry that it follows from, or empty."""
        because = self.beat.entry.because
        return f"{self.beat.key.partition('.')[0]}.{because}" if because else ""


def news_of(cast: Cast, beats: Iterable[Beat]) -> list[News]:
    """In the order of the journal."""
    veil = Veil(cast.world)
    found: list[News] = []
    for beat in beats:
        found += _news_in(cast, veil, beat)
        if beat.why:
            _explain(cast, found, beat)
    implied = {(it.day, it.who, sort) for it in found for sort in _IMPLIED.get(it.sort, ())}
    said = (it for it in found if (it.day, it.who, it.sort) not in implied)
    return _without_repeats(_with_last_portents(_remembering_greatness(said)))


def _explain(cast: Cast, found: list[News], beat: Beat) -> None:
    """Give its reason to the outcome of the same turn and actor that it does not contradict."""
    entry = beat.entry
    for place in reversed(range(len(found))):
        news, outcome = found[place], found[place].beat.entry
        if outcome.system == entry.system and outcome.turn < entry.turn:
            return
        same = (outcome.system, outcome.actors[:1]) == (entry.system, entry.actors[:1])
        agrees = all(outcome.facts.get(key, it) == it for key, it in entry.facts.items())
        if same and agrees and news.sort in ("success", "failure"):
            found[place] = replace(news, why=cast.in_sentence(beat.why))
            return


def _remembering_greatness(news: Iterable[News]) -> Iterator[News]:
    """The end of one who lately won a throne or a war is as great as that was."""
    great: set[str] = set()
    for each in news:
        ends = each.who in great and each.sort in ("death", "exit", "fall")
        yield replace(each, size=1) if ends else each
        if each.sort == "rise" and each.weight == 1:
            great.add(each.who)


def _with_last_portents(news: Iterable[News]) -> list[News]:
    """A clock's last portent is what its filling brings, and no warning."""
    kept: list[News] = []
    for each in news:
        last = kept[-1] if kept else each
        if (last.sort, each.sort, last.title, last.day) == ("omen", "doom", each.title, each.day):
            brings = kept.pop().clause.partition(": ")[2]
            # The clock may be known, and its portents not.
            if brings and last.secret == each.secret:
                each = replace(each, clause=f"{each.clause}: {brings}")
        kept.append(each)
    return kept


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
            yield replace(each, clause=again, headline=again, size=size, again=True)
        elif earlier and each.sort in ("help", "harm") and each.beat.in_turn:
            yield replace(each, size=each.size * STALE, again=True)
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
            told = _untitled(
                cast.agreement.sentence(replace(entry, wording=known or entry.wording))
            )
        if happening.what == IS_ACHIEVED and who:
            told = done(cast.named(who), title) or told
        if happening.what == DIES and (cause := entry.facts.get("died_of")):
            told += f" of {cause}"
        # What changes the realm is as great whoever it befalls.
        stature = 1 if telling.weight == 1 else cast.stature(who) if who else 0.8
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
            weight=telling.weight,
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

"""Telling a stretch of the story in a few sentences: its headline, the night, and the rest."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable

from politik.core.calendar import mid_sentence
from politik.core.journal import with_names
from politik.core.killings import killing_of
from politik.story.beats import Beat
from politik.story.cast import Cast
from politik.story.news import News
from politik.story.prose import capital, sentence, shortened, spelt, word_count

#: News smaller than this makes no headline.
HEADLINE = 0.12
#: And news smaller than this is not told.
SMALLEST = 0.09
_UPHEAVALS = ("death", "exit", "fall", "ousting", "rise", "accusation")
#: For so many days, a deed of the party's may be what a headline came of.
LONGEST_ECHO = 21
_GOOD = ("rise", "gain", "success")
MOST_OF_ONE_ACTOR, MOST_OF_ONE_SORT = 2, 3


def interest(cast: Cast, news: News) -> float:
    """Its size, and more for being near the party."""
    return news.size * (0.8 + 0.4 * max(map(cast.nearness, news.actors), default=0))


def greatest(news: Iterable[News], rank: Callable[[News], float], most: int) -> list[News]:
    """A varied few, in the order in which they happened."""
    every = list(news)
    chosen: dict[str, News] = {}
    actors, sorts = Counter[str](), Counter[str]()
    for each in sorted((it for it in every[::-1] if it.size >= SMALLEST), key=lambda it: -rank(it)):
        crowded = actors[each.who] >= MOST_OF_ONE_ACTOR or sorts[each.sort] >= MOST_OF_ONE_SORT
        if len(chosen) < most and each.clause not in chosen and (each.size > 0.5 or not crowded):
            chosen[each.clause] = each
            actors[each.who] += bool(each.who)
            sorts[each.sort] += 1
    return [each for each in every if chosen.get(each.clause) is each]


def told(cast: Cast, news: News, for_players: bool) -> str:
    """A sentence, with the GM's reason for a deed, and who knows of a killing."""
    entry, text = news.beat.entry, news.clause
    if entry.reason and news.beat.at_table and not entry.because:
        text += f" ({shortened(with_names(entry.reason, cast.world.name_of), 12).rstrip('.')})"
    killing = killing_of(cast.world, news.who) if news.sort == "death" and news.other else None
    if killing and not (killing.known or for_players):
        text += ", and nobody else knows it" if cast.is_ours(news.other) else ", in secret"
    elif news.other_secret:
        text += ", unseen"
    return sentence(text)


def around(cast: Cast, headline: News, news: Collection[News]) -> list[News]:
    """What else happened that day to those in the headline, such as the death behind a crowning."""
    near = [
        each
        for each in news
        if each is not headline
        and each.day == headline.day
        and each.who in headline.actors
        and each.sort in _UPHEAVALS
    ]
    return greatest(near, lambda each: each.size, 2)


def under_headline(
    cast: Cast, headline: News, details: list[News], deeds: Iterable[News], for_players: bool
) -> str:
    """How and when it came about, and whether the party had a hand in it."""
    world = cast.world
    # A headline may leave out who did it, or what a clock's filling brought.
    left_out = [
        str(cast.named(headline.other)) if headline.other else "",
        headline.clause.partition(": ")[2],
    ]
    says_more = any(it in headline.clause and it not in headline.headline for it in left_out)
    sentences = [told(cast, it, for_players) for it in [headline] * says_more + details]
    # A blow may explain a fall, and a favor a rise, but not the other way about.
    explained = {(it.who, "help" if it.sort in _GOOD else "harm") for it in (headline, *details)}
    deed = next(
        (
            each
            for each in deeds
            if 0 < headline.day - each.day <= LONGEST_ECHO
            if cast.is_ours(each.other) and (each.who, each.sort) in explained
        ),
        None,
    )
    dated = bool(world.calendar and (deed or headline.day != world.day))
    when = [f"on {mid_sentence(world.date(headline.day, brief=True))}"] * dated
    if deed:
        when.append(f"{_span(headline.day - deed.day)} after {deed.clause}")
    if when:
        sentences.append(sentence(f"that was {', '.join(when)}"))
    return " ".join(sentences + ["The players have not heard of it."] * headline.secret)


def _span(days: int) -> str:
    number, unit = (round(days / 7), "week") if days >= 7 else (days, "day")
    return f"a {unit}" if number == 1 else f"{spelt(number)} {unit}s"


def night_told(
    cast: Cast,
    record: list[Beat],
    news: Iterable[News],
    for_players: bool,
    most_words: int,
) -> str:
    """A night's notes, and then its deeds. What matters least is left out to fit."""
    by_key: dict[str, list[News]] = {}
    for each in news:
        by_key.setdefault(each.beat.key, []).append(each)
    lines: list[tuple[float, str]] = []
    for beat in sorted(record, key=lambda each: each.part != "note"):
        text = beat.entry.sentence(cast.world.name_of)
        if beat.part == "note":
            lines.append((1, sentence(shortened(text, most_words * 2 // 3))))
        elif beat.entry.happenings:
            own = by_key.get(beat.key, ())
            lines += [(0.3 + interest(cast, it), told(cast, it, for_players)) for it in own]
        else:
            lines.append((0.3, capital(text.replace("The Party", "the party"))))
    kept, room = set(), most_words
    for place in sorted(range(len(lines)), key=lambda at: (-lines[at][0], at)):
        if word_count(lines[place][1]) <= room:
            kept.add(place)
            room -= word_count(lines[place][1])
    said = dict.fromkeys(text for place, (_, text) in enumerate(lines) if place in kept)
    return " ".join([*said, *["There is more in the chronicle."] * (len(kept) < len(lines))])

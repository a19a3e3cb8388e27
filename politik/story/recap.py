"""Choosing what to tell of a stretch of the story, and what to say under its headline."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile

from politik.core.calendar import mid_sentence
from politik.story.cast import Cast
from politik.story.narration import sentences, told
from politik.story.news import News
from politik.story.prose import sentence, spelt

#: News smaller than this makes no headline.
HEADLINE = 0.12
#: And news smaller than this is not told.
SMALLEST = 0.09
_UPHEAVALS = ("death", "exit", "fall", "ousting", "rise", "accusation", "trouble", "gain")
#: For so many days, a deed of the party's may be what a headline came of.
LONGEST_ECHO = 21
MOST_OF_ONE_ACTOR, MOST_OF_ONE_SORT = 2, 3


def interest(cast: Cast, news: News) -> float:
    """Its size, and more for being near the party. What changes the realm is near everyone."""
    near = 1 if news.size == 1 else max(map(cast.nearness, news.actors), default=0)
    return news.size * (0.8 + 0.4 * near)


def greatest(news: Iterable[News], rank: Callable[[News], float], most: int) -> list[News]:
    """A varied few, in the order in which they happened."""
    every = list(news)
    chosen: dict[str, News] = {}
    actors, sorts = Counter[str](), Counter[str]()
    for each in sorted((it for it in every[::-1] if it.size >= SMALLEST), key=lambda it: -rank(it)):
        crowded = actors[each.who] >= MOST_OF_ONE_ACTOR or sorts[each.sort] >= MOST_OF_ONE_SORT
        crowded |= each.is_trifle and any(it.is_trifle for it in chosen.values())
        if len(chosen) < most and each.clause not in chosen and (each.size > 0.5 or not crowded):
            chosen[each.clause] = each
            actors[each.who] += bool(each.who)
            sorts[each.sort] += 1
    return [each for each in every if chosen.get(each.clause) is each]


def around(headline: News, news: Sequence[News]) -> list[News]:
    """What else happened that day to those in the headline, and what followed from any of it."""
    near = [
        each
        for each in news
        if each is not headline
        and each.day == headline.day
        and each.who in headline.actors
        and (each.sort in _UPHEAVALS or (each.sort, headline.sort) == ("success", "rise"))
        and each.secret <= headline.secret
        and not each.cause
    ]
    near = greatest(near, lambda each: each.size, 3)
    causes = {each.beat.key for each in (headline, *near)}
    effects = [each for each in news if each.cause in causes and each.secret <= headline.secret]
    return near + [each for each in effects if each not in near][:2]


def under_headline(
    cast: Cast, headline: News, details: list[News], news: Sequence[News], for_players: bool
) -> str:
    """How and when it came about, what led up to it, and what followed."""
    world = cast.world
    # A headline may leave out who did it, how, or what a clock's filling brought.
    other = str(cast.named(headline.other)) if headline.other else ""
    said = []
    lead, _, brings = headline.clause.partition(": ")
    if brings and headline.clause != headline.headline:
        said = [sentence(lead if brings == headline.headline else brings)]
    elif (
        other in headline.clause and other not in headline.headline
    ) or " died of " in headline.clause:
        said = [sentence(told(cast, headline, for_players))]
    said += [sentence(headline.why)] if headline.why else []
    before = [each for each in details if not each.cause]
    said += sentences(cast, before, for_players, after=headline)
    lead_up = _lead_up(cast, headline, before, news)
    dated = bool(world.calendar and (lead_up or headline.day != world.day))
    when = [f"on {mid_sentence(world.date(headline.day, brief=True))}"] * dated
    if when := [*when, *filter(None, [lead_up])]:
        said.append(sentence(f"that was {', '.join(when)}"))
    said += [_run_of_failures(headline, news)] * (not lead_up)
    said += sentences(cast, [each for each in details if each.cause], for_players, after=headline)
    return " ".join(filter(None, [*said, "The players have not heard of it." * headline.secret]))


def _lead_up(cast: Cast, headline: News, details: list[News], news: Sequence[News]) -> str:
    """A deed of the party's that may explain it, or the triumph that it ends, and how long ago."""
    for outcome in (headline, *details):
        earlier = [it for it in reversed(news) if it.who == outcome.who and it.day < outcome.day]
        for each in earlier:
            if each.sort == "rise" and each.size == 1 and outcome.fortune < 0:
                return f"{_span(outcome.day - each.day)} after {each.clause}"
            # A deed is spent on the first thing of its kind to come of it.
            if each.sort == outcome.sort or outcome.day - each.day > LONGEST_ECHO:
                break
            # A blow may explain a fall, and a favor a rise, but not the other way about.
            fits = each.sort in ("help", "harm") and each.fortune == outcome.fortune
            if fits and cast.is_ours(each.other):
                return f"{_span(outcome.day - each.day)} after {each.clause}"
    return ""


def _run_of_failures(headline: News, news: Sequence[News]) -> str:
    tries = (it for it in reversed(news) if it.who == headline.who and it.day < headline.day)
    outcomes = (it.sort for it in tries if it.sort in ("success", "failure"))
    run = len(list(takewhile("failure".__eq__, outcomes)))
    is_ruin = headline.sort in ("fall", "ousting")
    return f"It came after {spelt(run)} failures running." if is_ruin and run > 1 else ""


def _span(days: int) -> str:
    number, unit = (round(days / 7), "week") if days >= 7 else (days, "day")
    return f"a {unit}" if number == 1 else f"{spelt(number)} {unit}s"

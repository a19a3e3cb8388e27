"""Story hooks: every pattern's matches and the web's shapes, worded and ranked."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import prod

from politik.core.game_nights import RESTING_NIGHTS
from politik.story.news import News
from politik.story.patterns import PATTERNS, Match, Pattern
from politik.story.prose import Named, capital, filled, fits, lot
from politik.story.shapes import find_shapes
from politik.story.situation import Situation

#: So many lead a brief, and count as shown when its night is marked.
LEADING = 3
#: The web's shapes are always there, so they count for less than news.
SHAPE_WEIGHT = 0.25
#: Down the list, a hook counts for this much for each earlier one of its kind, event or patron.
SAME_KIND, SAME_NEWS, SAME_PATRON = 0.75, 0.55, 0.8
#: So many of the hooks that no event raised take turns to lead the others, week by week.
TAKING_TURNS = 14
#: Of each pattern, only its best few are worded.
MOST_OF_A_KIND = 8
#: A hook that no event raised comes back so long after it was used or dismissed.
FORGOTTEN_WEEKS = 26


@dataclass(frozen=True, slots=True)
class Hook:
    #: The same whatever the wording or the week.
    id: str
    kind: str
    #: Who wants what from the party: after the news behind it, and for a page that has told that.
    offer: str
    bare_offer: str
    question: str
    #: Ids.
    actors: tuple[str, ...]
    score: float
    #: True if it rests on something that the players do not know.
    secret: bool
    news: News | None = None

    @property
    def text(self) -> str:
        return f"{self.offer} {self.question}"


def find_hooks(now: Situation) -> list[Hook]:
    """The best first."""
    best: dict[str, Hook] = {}
    for hook in [*_shapes(now), *(it for each in PATTERNS for it in _hooks_of(now, each))]:
        if hook.id not in best or hook.score > best[hook.id].score:
            best[hook.id] = hook
    rested = (replace(it, score=it.score * _readiness(now, it)) for it in _in_turns(now, best))
    return _varied([hook for hook in rested if hook.score])


def _id(now: Situation, kind: str, actors: list[str], thing: str = "") -> str:
    # An actor's id comes from their first name, which the players may not know.
    keys = [now.world.name_of(each) for each in actors] if now.for_players else actors
    return f"{lot(kind, keys, thing.casefold()):012x}"[-8:]


def _shapes(now: Situation) -> Iterator[Hook]:
    nodes = now.cast.web.actors
    for shape in find_shapes(now.cast.web):
        actors = [nodes[name].id for name in shape.actors]
        # Beyond those whom it is about, a shape names whoever is of most note today.
        about = actors[: {"isolated": 1, "broker": 1, "common enemy": 2}.get(shape.kind, 3)]
        key, score = _id(now, shape.kind, about), shape.score * SHAPE_WEIGHT
        offer = shape.offer
        yield Hook(key, shape.kind, offer, offer, shape.question, (*actors,), score, shape.secret)


def _hooks_of(now: Situation, pattern: Pattern) -> Iterator[Hook]:
    cast = now.cast
    scored = [
        (_score(now, pattern, match), match)
        for match in pattern.find(now)
        if pattern.of_twins or not cast.are_one([*match.roles.values(), *match.extras.values()])
    ]
    for score, match in sorted(scored, key=lambda pair: -pair[0])[:MOST_OF_A_KIND]:
        key = _id(now, pattern.kind, list(match.roles.values()), match.thing)
        roles, news = {**match.roles, **match.extras}, match.news
        blanks: dict[str, Named | str] = {role: cast.named(it) for role, it in roles.items()}
        blanks |= {**match.facts, "thing": match.thing, "news": _opening(news) if news else ""}
        if not (wordings := [each for each in pattern.wordings if fits(each, blanks)]):
            continue
        if news:
            wordings = [each for each in wordings if "{news}" in each] or wordings
        wording = wordings[(lot(key) + now.week) % len(wordings)]
        offer, question = wording.split(" | ")
        named = [it for role, it in roles.items() if f"{{{role}" in wording or role in match.roles]
        hidden = bool(news and (news.secret or news.other_secret))
        yield Hook(
            key,
            pattern.kind,
            _tidied(filled(offer, blanks)),
            _tidied(filled(offer.removeprefix("{news}. "), blanks)),
            _tidied(filled(question, blanks)),
            tuple(dict.fromkeys(named)),
            score,
            not now.for_players and (match.secret or hidden or cast.rests_on_secret(named)),
            news,
        )


def _opening(news: News) -> str:
    """Who killed someone is for the hooks about that to say."""
    return news.headline if news.sort == "death" else news.clause


def _tidied(text: str) -> str:
    """A blank that had nothing to add leaves a space behind."""
    return capital(re.sub(r" +(?=[ ,.?])", "", text))


def _score(now: Situation, pattern: Pattern, match: Match) -> float:
    """By how recent and large the event is, and how near to a player character."""
    cast, actors = now.cast, [*match.roles.values()]
    if match.news:
        size = match.news.size * now.freshness(match.news)
    else:
        size = 0.7 + 0.3 * max(map(cast.stature, actors), default=1)
    near = max(map(cast.nearness, actors), default=0.3)
    return min(1, pattern.weight * match.strength * size * (0.7 + 0.3 * near))


def _in_turns(now: Situation, hooks: dict[str, Hook]) -> list[Hook]:
    """The best of those that are always there pass their scores along, one place a week."""
    ranked = sorted(hooks.values(), key=lambda hook: -hook.score)
    standing = [hook for hook in ranked if not hook.news and hook.score <= SHAPE_WEIGHT]
    pool = [it for it in standing[:TAKING_TURNS] if it.score >= standing[0].score / 4]
    scores = {it.id: pool[(place - now.week) % len(pool)].score for place, it in enumerate(pool)}
    return [replace(hook, score=scores.get(hook.id, hook.score)) for hook in ranked]


def _readiness(now: Situation, hook: Hook) -> float:
    """From 0 to 1: less for one that was used, dismissed or shown lately, or is of such a kind."""
    world = now.world
    lately = {
        it.kind for it in world.hook_uses.values() if it.night == world.nights and it.how != "new"
    }
    readiness = SAME_KIND if hook.kind in lately else 1
    if not (use := world.hook_uses.get(hook.id)):
        return readiness
    since = max(world.nights - use.night, (world.day - use.day) // 7)
    has_news = bool(hook.news and hook.news.day > use.day)
    if use.how == "new":
        return 0.2 if world.systems and world.day == use.day and not since else readiness
    if use.how == "shown":
        return readiness * min(1, (0.5 if has_news else 0.15) + (since / RESTING_NIGHTS) ** 2)
    raised_anew = has_news if hook.news else since >= FORGOTTEN_WEEKS
    return readiness * min(1, since / RESTING_NIGHTS) if raised_anew else 0


def _varied(hooks: list[Hook]) -> list[Hook]:
    seen: Counter[str] = Counter()
    varied = []
    for hook in sorted(hooks, key=lambda hook: -hook.score):
        marks = {f"kind {hook.kind}": SAME_KIND, f"patron {hook.actors[:1]}": SAME_PATRON}
        if hook.news:
            marks[f"news {hook.news.beat.key}"] = SAME_NEWS
        share = prod(factor ** seen[mark] for mark, factor in marks.items())
        varied.append(replace(hook, score=hook.score * share))
        seen.update(marks.keys())
    return sorted(varied, key=lambda hook: -hook.score)

"""Story hooks: every pattern's matches and the web's shapes, worded and ranked."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import prod
from operator import itemgetter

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
SAME_KIND, SAME_NEWS, SAME_PATRON = 0.6, 0.55, 0.8
#: So many of the best hooks that are not new take turns to lead the others.
TAKING_TURNS = 17
#: For each earlier week in which news raised the same hook.
RAISED_BEFORE = 0.8
#: Of each pattern, only its best few are worded.
MOST_OF_A_KIND = 12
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
    #: True if this week's news has raised it for the first time.
    is_new: bool = False

    @property
    def text(self) -> str:
        return f"{self.offer} {self.question}"


def find_hooks(now: Situation) -> list[Hook]:
    """The best first."""
    best: dict[str, Hook] = {}
    for hook in [*_shapes(now), *(it for each in PATTERNS for it in _hooks_of(now, each))]:
        if hook.id not in best or hook.score > best[hook.id].score:
            best[hook.id] = hook
    rested = (replace(it, score=it.score * _readiness(now, it)) for it in best.values())
    return _varied(_in_turns(now, [hook for hook in rested if hook.score]))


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


def _best_matches(now: Situation, pattern: Pattern) -> list[tuple[float, str, Match]]:
    """With their scores and ids. One that the same kind of news keeps raising grows stale."""
    by_id: dict[str, list[Match]] = {}
    for match in pattern.find(now):
        roles = [*match.roles.values()]
        if pattern.of_twins or not now.cast.are_one([*roles, *match.extras.values()]):
            by_id.setdefault(_id(now, pattern.kind, roles, match.thing), []).append(match)
    found = []
    for key, matches in by_id.items():
        score, best = max(((_score(now, pattern, it), it) for it in matches), key=itemgetter(0))
        days = {it.news.day for it in matches if it.news and it.news.beat.in_turn}
        earlier = min(3, max(0, len(days) - 1))
        found.append(
            (score * RAISED_BEFORE**earlier, key, replace(best, again=best.again or earlier > 0))
        )
    return sorted(found, key=lambda each: -each[0])[:MOST_OF_A_KIND]


def _hooks_of(now: Situation, pattern: Pattern) -> Iterator[Hook]:
    cast = now.cast
    for place, (score, key, match) in enumerate(_best_matches(now, pattern)):
        roles, news = {**match.roles, **match.extras}, match.news
        blanks: dict[str, Named | str] = {role: cast.named(it) for role, it in roles.items()}
        blanks |= {**match.facts, "thing": match.thing, "news": _opening(news) if news else ""}
        if not (wordings := [each for each in pattern.wordings if fits(each, blanks)]):
            continue
        if news:
            wordings = [each for each in wordings if "{news}" in each] or wordings
        wording = wordings[(lot(pattern.kind) + now.week + place) % len(wordings)]
        offer, question = wording.split(" | ")
        named = [it for role, it in roles.items() if f"{{{role}" in wording or role in match.roles]
        hidden = bool(news and (news.secret or news.other_secret))
        yield Hook(
            key,
            pattern.kind,
            _tidied(_named_once(now, news, filled(offer, blanks))),
            _tidied(filled(offer.removeprefix("{news}. "), blanks)),
            _tidied(filled(question, blanks)),
            tuple(dict.fromkeys(named)),
            score,
            not now.for_players and (match.secret or hidden or cast.rests_on_secret(named)),
            news,
            bool(news and now.freshness(news) == 1 and not match.again),
        )


def _opening(news: News) -> str:
    """Who killed someone is for the hooks about that to say."""
    return news.headline if news.sort == "death" else news.clause


def _named_once(now: Situation, news: News | None, offer: str) -> str:
    """Not "Orrin fell. Orrin asks", but "Orrin fell, and now asks"."""
    if not (news and news.who):
        return offer
    name = re.escape(str(now.cast.named(news.who)))
    return re.sub(rf"(?i)^({name} [^,.:]+)\. {name} (?!and |[^.]*, and )", r"\1, and now ", offer)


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


def _in_turns(now: Situation, hooks: list[Hook]) -> list[Hook]:
    """Each week, another of the hooks that were there before goes to the head of those.

    Where nights are marked, a hook rests once it is shown, so only the slightest need do this.
    """
    old = [
        it for it in hooks if not it.is_new and not (now.stretch.mark and it.score > SHAPE_WEIGHT)
    ]
    # One that is resting has had its turn.
    pool = sorted(
        (it for it in old if it.id not in now.world.hook_uses), key=lambda hook: -hook.score
    )[:TAKING_TURNS]
    if not (pool and now.week):
        return hooks
    # In the order of their ids, so that a hook keeps its turn while its score changes.
    due = sorted(pool, key=lambda hook: hook.id)[now.week % len(pool)]
    return [replace(it, score=min(1, pool[0].score * 1.02)) if it is due else it for it in hooks]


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

"""The brief: one page to run the next night from. The players' is their recap."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from politik.core.decisions import Question
from politik.core.journal import fill
from politik.story.beats import Beat, is_play
from politik.story.cast import Cast
from politik.story.hooks import LEADING, Hook, find_hooks
from politik.story.narration import narrated, told
from politik.story.news import News
from politik.story.nights import night_told
from politik.story.prose import sentence, shortened, spelt, to_do, word_count
from politik.story.recap import HEADLINE, around, greatest, interest, under_headline
from politik.story.situation import Coming, Situation
from politik.story.spotlights import spotlight
from politik.story.threads import loose_ends, threads

MOST_WORDS = 500
#: Of those, the page's own title takes so many at most.
TITLE_WORDS = 20
LAST_TIME_WORDS, PARAGRAPH_WORDS = 110, 130
MOST_OPEN, MOST_SECRET, MOST_COMING, MOST_DECISIONS = 5, 4, 3, 2
PLANS_IN_TURN = 4
#: For the headline: what a secret counts for, and news for each time that its like came lately.
UNHEARD, HABIT, HABIT_DAYS = 0.75, 0.8, 28


@dataclass(frozen=True, slots=True)
class Paragraph:
    #: Such as "headline", "last time", "meanwhile", "tonight" or "character".
    part: str
    #: Set in bold, with its full stop. Empty where a paragraph goes on from the one before.
    lead: str
    text: str
    question: str = ""
    #: The id of the hook that it tells.
    hook: str = ""

    def __str__(self) -> str:
        return " ".join(filter(None, (self.lead, self.text, self.question)))


def paragraphs_of(now: Situation, hooks: list[Hook] | None = None) -> list[Paragraph]:
    """As much as fits on the page: each try after the first tells a little less."""
    if hooks is None:
        hooks = [] if now.for_players else find_hooks(now)
    for thrift in range(4):
        page = [each for each in _page(now, hooks, thrift) if each.text or each.part == "headline"]
        if _words(page) <= MOST_WORDS - TITLE_WORDS:
            return page
    while _words(page) > MOST_WORDS - TITLE_WORDS:
        page.remove(max(page, key=lambda each: (each.part == "character", word_count(str(each)))))
    return page


def _words(page: list[Paragraph]) -> int:
    return sum(word_count(str(each)) for each in page)


def _page(now: Situation, hooks: list[Hook], thrift: int) -> Iterator[Paragraph]:
    cast, stretch = now.cast, now.stretch
    keys = {beat.key for beat in stretch.after}
    last_night = [each for each in now.news if now.is_new(each) and each.beat.key not in keys]
    since = [each for each in now.news if each.beat.key in keys]
    said: list[News] = []
    if top := headline_of(now):
        said = [top, *around(top, since if top in since else ())]
        details = under_headline(cast, top, said[1:], now.news, now.for_players)
        if top in last_night:
            # The night's own paragraph tells how.
            said, details = [], ""
        # A clock that runs out is no aside, even in a week of greater news.
        if dooms := [it for it in since if it.sort == "doom" and it not in said and not it.secret]:
            said += dooms
            details = f"{details} {narrated(cast, dooms, now.for_players)}".lstrip()
        yield Paragraph("headline", sentence(shortened(top.headline, 30)), _cut(details))
    elif since or stretch.record or stretch.mark or now.world.day:
        yield Paragraph(
            "headline", "A quiet week." if now.world.systems else "The story so far.", ""
        )
    budget = LAST_TIME_WORDS - 20 * thrift
    # A deed of which there is no more to say than its headline is not said twice.
    untold = [it for it in last_night if it is not top or not _is_all_said(cast, it, last_night)]
    last_time = night_told(cast, _played(now, stretch.record), untold, now.for_players, budget)
    yield Paragraph("last time", "Last time.", last_time)
    # What somebody merely set going is no news once they are out of play.
    rest = [it for it in since if it not in said and (it.sort or it.who not in cast.fates)]
    notes = [beat for beat in stretch.after if beat.part == "note"]
    for part, lead, secret, most in (
        ("meanwhile", "Meanwhile.", False, MOST_OPEN),
        ("secret", "Behind the screen.", True, MOST_SECRET),
    ):
        among = (each for each in rest if (each.secret or each.other_secret) == secret)
        chosen = greatest(among, lambda it: interest(cast, it) * now.freshness(it), most - thrift)
        said += chosen
        yield Paragraph(part, lead, _cut(narrated(cast, chosen, now.for_players)))
    yield Paragraph("last time", "Noted since.", night_told(cast, notes, (), True, budget // 2))
    if not now.for_players:
        dead = {each.who for each in said + last_night if each.sort == "death"}
        still = threads(now, dead, [each.id for each in _to_settle(now, thrift)])
        yield Paragraph("threads", "As it stands.", _cut(" ".join(still)))
        yield Paragraph("threads", "Your loose ends.", " ".join(loose_ends(now, 2 - thrift // 2)))
        yield from _to_play(now, hooks, {each.beat.key for each in said + last_night}, thrift)
    coming = _varied(now, [each for each in now.coming if _is_worth_telling(now, each)])[
        : MOST_COMING - thrift // 2
    ]
    yield Paragraph("coming", "Coming.", _cut(" ".join(_coming(cast, each) for each in coming)))


def headline_of(now: Situation) -> News | None:
    """The biggest change since the last night began. That night's own is a little stale."""
    weights = {beat.key: 1.0 for beat in now.stretch.after}
    weights |= {beat.key: 0.6 for beat in now.stretch.record}
    ranked = [
        (_change(now, each) * weights[each.beat.key] * now.freshness(each) ** 0.3, place)
        for place, each in enumerate(now.news)
        if each.beat.key in weights and interest(now.cast, each) >= HEADLINE
    ]
    return now.news[max(ranked)[1]] if ranked else None


def _change(now: Situation, news: News) -> float:
    """It counts for less if it is behind the screen, or if its actor does as much every week."""
    alike = (it for it in now.news if (it.who, it.sort) == (news.who, news.sort) and it.who)
    habit = sum(0 < news.day - it.day <= HABIT_DAYS for it in alike)
    return interest(now.cast, news) * (UNHEARD if news.secret else 1) * HABIT**habit


def _is_all_said(cast: Cast, top: News, night: list[News]) -> bool:
    is_bare = told(cast, top, for_players=False) == top.headline
    return is_bare and not any(each.cause == top.beat.key for each in night)


def _played(now: Situation, record: list[Beat]) -> list[Beat]:
    """Before the first turn or night, links and reveals are the setting up, and no story yet."""
    opening = {beat.key for beat in takewhile(lambda it: it.at_table, now.beats)}
    return [it for it in record if it.key not in opening or it.entry.day or is_play(it)]


def _cut(text: str) -> str:
    return shortened(text, PARAGRAPH_WORDS)


def _to_settle(now: Situation, thrift: int) -> list[Question]:
    """The newest decisions. Those of earlier turns have been on a brief already."""
    systems, questions = now.world.systems, now.world.questions.values()
    fresh = [it for it in questions if not it.system or it.turn == systems[it.system].turn]
    choices = sorted((it for it in fresh if it.form != "text"), key=lambda each: -each.id)
    return choices[: MOST_DECISIONS - thrift // 2]


def _to_play(
    now: Situation, hooks: list[Hook], on_page: set[str], thrift: int
) -> Iterator[Paragraph]:
    count = max(1, LEADING - thrift // 2)
    for place, hook in enumerate(hooks[:count]):
        offer = hook.bare_offer if hook.news and hook.news.beat.key in on_page else hook.offer
        yield Paragraph(
            "tonight", "Or." if place else "Tonight.", _cut(offer), hook.question, hook.id
        )
    world = now.world
    prompts = (
        fill(it.wording, it.actors, it.facts, world.name_of) for it in _to_settle(now, thrift)
    )
    for place, prompt in enumerate(prompts):
        yield Paragraph("decisions", "And." if place else "To settle.", _cut(prompt))
    spare, busy = hooks[count:], {actor for hook in hooks[:count] for actor in hook.actors}
    for own in now.cast.characters:
        line = spotlight(now, own, spare, on_page, busy)
        spare, busy = [hook for hook in spare if hook.id != line.hook], busy | {line.other}
        lead = f"For {world.name_of(own)}."
        yield Paragraph("character", lead, _cut(line.text), line.question, line.hook)


def _is_worth_telling(now: Situation, coming: Coming) -> bool:
    """What has neither a date nor a chance may not have moved, and is recalled now and then."""
    prospect = coming.prospect
    if coming.days is None and prospect.chance is None and coming.size < 0.4:
        in_news = any(now.is_new(it) and it.who == prospect.actor != "" for it in now.news)
        return bool(in_news and coming.size) or (coming.size > 0.12 and not now.week % 3)
    # A long shot is worth a word only if much hangs on it.
    least = 0.1 if prospect.weight > 0.5 else 0.35
    return coming.size > 0.12 and (prospect.chance is None or prospect.chance >= least)


def _varied(now: Situation, coming: list[Coming]) -> list[Coming]:
    """One for each actor, and one plan. Everyone has a plan, so the likeliest few take turns."""
    plans = [each for each in coming if each.prospect.sort == "plan"][:PLANS_IN_TURN]
    plans.sort(key=lambda each: now.world.name_of(each.prospect.actor))
    kept: dict[str, Coming] = {}
    for each in coming:
        prospect = each.prospect
        if prospect.sort != "plan":
            kept.setdefault(prospect.title or prospect.actor or prospect.about, each)
        elif each is plans[now.week % len(plans)]:
            kept["plan"] = each
    return list(kept.values())


def _coming(cast: Cast, coming: Coming) -> str:
    prospect, when = coming.prospect, _when(coming.days)
    if prospect.chance is None:
        dated = ", ".join(filter(None, [prospect.about, when]))
        return sentence(f"{dated}: {prospect.event}" if prospect.event else dated)
    if prospect.chance == 1:
        return sentence(f"{prospect.about}: sure {prospect.event} {when}")
    chance = min(99, round(100 * prospect.chance))
    if prospect.sort == "plan" and (plan := to_do(cast.in_sentence(prospect.title))):
        return sentence(f"{cast.named(prospect.actor)} will try {plan}: {chance}% {when}")
    if prospect.actor and prospect.about == cast.world.name_of(prospect.actor):
        event = prospect.event.removeprefix("to ")
        return sentence(f"{cast.named(prospect.actor)} may {event} {when}: {chance}%")
    return sentence(f"{prospect.about}: {chance}% {prospect.event} {when}")


def _when(days: int | None) -> str:
    if days is None:
        return ""
    weeks = -(-days // 7)
    return "this week" if weeks <= 1 else f"in {spelt(weeks)} weeks"

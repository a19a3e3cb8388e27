"""News as a story: what belongs together is told together, with what joins it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from politik.core.journal import with_names
from politik.core.killings import killing_of
from politik.core.names import listed
from politik.story.cast import POSSESSIVE, Cast
from politik.story.news import News
from politik.story.prose import clause, sentence, shortened, word_count

#: Two clauses make one sentence only if it can be said in a breath.
BREATH = 28
MOST_REASONS, REASON_WORDS = 1, 25
_ENDING = re.compile(r" \([^()]*\)$")


def narrated(cast: Cast, news: Sequence[News], for_players: bool) -> str:
    """Thread by thread, the greatest first. `news` is in the order in which it happened."""
    # Why a plan went as it did is the GM's to know, so it goes only with what is secret anyway.
    explained = sorted((it for it in news if it.why and it.secret), key=lambda it: -it.size)
    threads = sorted(
        _threads(cast, _together(cast, news)), key=lambda thread: -max(it.size for it in thread)
    )
    return " ".join(
        said
        for thread in threads
        for said in sentences(cast, thread, for_players, explained[:MOST_REASONS])
    )


def _together(cast: Cast, news: Sequence[News]) -> list[News]:
    """The same thing befalling several on one day is said once, of them all."""
    alike: dict[object, list[News]] = {}
    for each in news:
        rest = _predicate(cast, each, each.clause)
        shares = rest and not (each.other or each.why or each.cause or "was" in rest.split())
        alike.setdefault((each.day, rest) if shares else id(each), []).append(each)
    return [_of_all(cast, them) if them[1:] else them[0] for them in alike.values()]


def _of_all(cast: Cast, alike: list[News]) -> News:
    last = alike[-1]
    names = listed(str(cast.named(each.who)) for each in alike)
    said = f"{names} {_predicate(cast, last, last.clause)}"
    return replace(last, clause=said, size=max(each.size for each in alike))


def _threads(cast: Cast, news: Sequence[News]) -> list[list[News]]:
    """Within a thread, all that befell one actor comes together."""
    threads: list[list[News]] = []
    for each in news:
        near = [it for it in threads if any(_touch(cast, each, other) for other in it)]
        if not near:
            threads.append([each])
            continue
        thread = max(near, key=lambda it: any(_continues(other, each) for other in it))
        after = [at for at, other in enumerate(thread, 1) if _continues(other, each)]
        thread.insert(max(after, default=len(thread)), each)
    return threads


def _continues(first: News, second: News) -> bool:
    return second.cause == first.beat.key or (bool(first.who) and first.who == second.who)


def _touch(cast: Cast, one: News, other: News) -> bool:
    shared = {*one.actors} & {*other.actors}
    return bool(shared or one.cause == other.beat.key or _bond(cast, one, other))


def _bond(cast: Cast, news: News, earlier: News) -> str:
    """What its actor is to the earlier one, if that gives away no more than the news does."""
    pair = news.who, earlier.who
    if not all(pair) or pair[0] == pair[1] or (cast.rests_on_secret(pair) and not news.secret):
        return ""
    return cast.bond(*pair)


def sentences(
    cast: Cast,
    thread: Sequence[News],
    for_players: bool,
    explained: Sequence[News] = (),
    after: News | None = None,
) -> Iterator[str]:
    """Two clauses to a sentence at most. `after` is what has just been told."""
    pending, last, named = "", after, set[str]()
    for each in thread:
        text = told(cast, each, for_players)
        # Friends and foes show themselves by what they do, so only a link is spelt out.
        is_linked = last and any(it == last.who for it, _ in cast.linked(each.who))
        bond = _bond(cast, each, last) if last and is_linked and each.who not in named else ""
        if last and pending and (joined := _joined(cast, pending, last, text, each, bond)):
            yield sentence(joined)
            pending = ""
        else:
            yield from [sentence(pending)] if pending else ()
            pending = _going_on(cast, last, text, each, bond)
        if each in explained:
            yield from [sentence(pending)] if pending else ()
            yield sentence(shortened(each.why, REASON_WORDS))
            pending = ""
        last = each
        named |= {*each.actors}
    yield from [sentence(pending)] if pending else ()


def _predicate(cast: Cast, news: News, text: str) -> str:
    """What is said of its actor, if the clause opens with their name."""
    opening = f"{cast.named(news.who)} " if news.who else ""
    return text[len(opening) :] if opening and text.lower().startswith(opening.lower()) else ""


def _introduced(cast: Cast, news: News, text: str, bond: str) -> str:
    rest = _predicate(cast, news, text)
    return f"{cast.named(news.who)}, {bond}, {rest}" if rest and bond else text


def _joined(cast: Cast, before: str, first: News, text: str, second: News, bond: str) -> str:
    """Empty if the two are better apart."""
    if word_count(f"{before} {text}") > BREATH or ": " in before:
        return ""
    rest, turns = _predicate(cast, second, text), first.fortune * second.fortune < 0
    if rest and first.who == second.who:
        who = cast.named(second.who)
        if _ENDING.sub("", before).endswith(str(who)):
            return f"{before}, {who.relative} {rest}{' all the same' * turns}"
        if _predicate(cast, first, before) and ", " not in before and first.fortune:
            return f"{before}, {'but' if turns else 'and'} {rest}" if second.fortune else ""
        return ""
    if ", " in before or not (first.fortune and second.fortune):
        return ""
    if second.cause == first.beat.key:
        return f"{before}, and so {_introduced(cast, second, text, bond)}"
    if turns and _bond(cast, second, first) and first.day == second.day:
        return f"{before}, while {_introduced(cast, second, text, bond)}"
    return ""


def _going_on(cast: Cast, last: News | None, text: str, news: News, bond: str) -> str:
    """A group that was just spoken of is "they". Nobody has said what to call a person."""
    rest = _predicate(cast, news, text)
    goes_on = last and rest and last.actors == (news.who,) and cast.named(news.who).is_group
    if goes_on and "was" not in rest.split():
        return f"they {rest}"
    return _introduced(cast, news, text, bond)


def told(cast: Cast, news: News, for_players: bool) -> str:
    """A clause, with the GM's reason for a deed, and who knows whose doing it was."""
    entry, text = news.beat.entry, clause(news.clause)
    if entry.reason and news.beat.at_table and not entry.because:
        text += f" ({shortened(with_names(entry.reason, cast.world.name_of), 12).rstrip('.')})"
    killing = killing_of(cast.world, news.who) if news.sort == "death" and news.other else None
    if killing and not (killing.known or for_players):
        text += ", and nobody else knows it" if cast.is_ours(news.other) else ", in secret"
    elif news.other_secret:
        doer = cast.named(news.other)
        text += (
            ", unseen"
            if str(doer) in text
            else f", which was secretly {doer.agreeing(POSSESSIVE)} doing"
        )
    return text

"""Links that the news has put under strain: debts, holds, loyalties and double lives."""

from collections.abc import Iterator

from politik.core.links import HAS_A_HOLD_ON, IS, KIN_OF, MEMBER_OF, OWES, SERVES, Link
from politik.story.news import News
from politik.story.patterns.pattern import Match, pattern
from politik.story.situation import Situation

_BAD = ("trouble", "failure", "harm", "accusation", "ousting")
#: What a bond counts for while nothing has happened to strain it.
_QUIET = 0.24


def _worst(now: Situation, *sorts: str) -> dict[str, News]:
    """Of each actor, the greatest of the new news of these sorts."""
    ranked = sorted(
        (it for it in now.of_sort(*sorts) if now.is_new(it) and not it.is_trifle),
        key=lambda it: it.size,
    )
    return {news.who: news for news in ranked}


def _strained(roles: dict[str, str], news: News | None, link: Link) -> Match:
    facts = {"what": f" ({link.role})" if link.role else " "}
    # Even small news is reason enough to call in a debt.
    return Match(
        roles, news, facts, strength=0.35 / news.size + 0.5 if news else _QUIET, secret=link.secret
    )


@pattern(
    "debt called in",
    1,
    "{news}. {creditor} {creditor:needs} what {debtor} {debtor:owes}{what}, and will take it in "
    "service. | What is the job?",
    "{news}. {creditor} {creditor:is} about to sell {debtor:'s} debt{what}, unless it is paid "
    "this week. | Who is the buyer?",
    "{creditor} {creditor:reminds} {debtor} of a debt{what}, and {creditor:mentions} a small "
    "errand that would shrink it. | Why is it worth so much?",
)
def debt_called_in(now: Situation) -> Iterator[Match]:
    cast, bad = now.cast, _worst(now, *_BAD)
    for link in cast.links:
        if link.words == OWES and cast.is_ours(link.source) and cast.patrons([link.target]):
            roles = {"debtor": link.source, "creditor": link.target}
            yield _strained(roles, bad.get(link.target), link)


@pattern(
    "debt to collect",
    0.8,
    "{news}. {creditor} {creditor:needs} what {debtor} {debtor:owes}{what}, and {creditor:sends} "
    "the party to collect. | What do they do when {debtor} cannot pay?",
    "{news}. {creditor} {creditor:threatens} to tell the town what {debtor} {debtor:owes}{what}, "
    "and {debtor} {debtor:sends} the party to buy time. | What can they promise?",
    "{news}. {creditor} must raise money, and {creditor:offers} the party {debtor:'s} debt{what} "
    "at half its worth. | What would they do with it?",
    "{debtor} {debtor:owes} {creditor}{what}, and {debtor:asks} the party to make the record of "
    "it disappear. | What else is in that ledger?",
)
def debt_to_collect(now: Situation) -> Iterator[Match]:
    cast, bad = now.cast, _worst(now, *_BAD)
    for link in cast.links:
        if link.words == OWES and len(cast.patrons([link.source, link.target])) == 2:
            roles = {"debtor": link.source, "creditor": link.target}
            yield _strained(roles, bad.get(link.target), link)


@pattern(
    "the hold tightens",
    1,
    "{news}. {holder} {holder:has} a hold on {held}{what}, and now {holder:uses} it: one job, and "
    "no questions. | Does {held} tell the others?",
    "{news}. {holder} {holder:is} distracted, and {holder:has} left the proof against {held}{what} "
    "unguarded. | Is this the night to steal it?",
    "{holder} {holder:has} a hold on {held}{what}, and {holder:wants} a report on the rest of the "
    "party. | What goes into it?",
)
def the_hold_tightens(now: Situation) -> Iterator[Match]:
    cast, bad = now.cast, _worst(now, *_BAD)
    for link in cast.links:
        if link.words == HAS_A_HOLD_ON and link.target in cast.characters:
            for holder in cast.patrons([link.source]):
                yield _strained({"holder": holder, "held": link.target}, bad.get(holder), link)


@pattern(
    "a hold to break",
    0.8,
    "{news}. {holder} {holder:leans} on {held}{what}, who {held:begs} the party to end it. "
    "| Do they free {held}, or take over the hold?",
    "{held} {held:wants} the party to steal back what {holder} {holder:holds}{what}. "
    "| Do they look inside?",
)
def a_hold_to_break(now: Situation) -> Iterator[Match]:
    cast, bad = now.cast, _worst(now, *_BAD)
    for link in cast.links:
        if link.words == HAS_A_HOLD_ON and len(cast.patrons([link.source, link.target])) == 2:
            roles = {"holder": link.source, "held": link.target}
            yield _strained(roles, bad.get(link.source), link)


@pattern(
    "loyalty claimed",
    0.9,
    "{news}. {patron} {patron:calls} on {own} to drop everything and help. "
    "| Which comes first, that or the party?",
    "{news}. {patron} {patron:wants} {own} to win back what was lost, with the whole party's help "
    "and no pay. | Will they come?",
    "{news}. {patron} {patron:thinks} that someone talked, and {patron:asks} {own} to find out "
    "who. | What if it was a friend?",
    "{news}. {patron} {patron:sends} {own} to beg help of an old enemy. | What is the price?",
    "{news}. {patron} {patron:wants} something of the party's, and {patron:tells} {own} to borrow "
    "it without asking. | Does {own} ask?",
    "{patron} {patron:has} seen little of {own} lately, and {patron:sets} a test of loyalty. "
    "| At whose expense?",
)
def loyalty_claimed(now: Situation) -> Iterator[Match]:
    cast, bad = now.cast, _worst(now, *_BAD)
    for own in cast.characters:
        for patron, link in cast.linked(own, MEMBER_OF, SERVES, KIN_OF):
            if cast.patrons([patron]) and (link.source == own or link.words == KIN_OF):
                yield _strained({"own": own, "patron": patron}, bad.get(patron), link)


@pattern(
    "hidden master",
    0.8,
    "{news}. {agent}, who secretly answers to {master}, {agent:brings} the party an errand on "
    "{master:'s} behalf. | Do they ask whose errand it is?",
    "{agent} {agent:has} lost a letter from {master}, and {agent:wants} the party to get it back "
    "unread. | Do they read it?",
)
def hidden_master(now: Situation) -> Iterator[Match]:
    cast, bad = now.cast, _worst(now, *_BAD)
    for link in cast.links:
        bound = link.secret and link.words in (MEMBER_OF, SERVES)
        if bound and len(cast.patrons([link.source, link.target])) == 2:
            roles = {"agent": link.source, "master": link.target}
            yield _strained(roles, bad.get(link.target), link)


@pattern(
    "double life",
    0.9,
    "{news}. {one} is secretly {two}, and needs the party to swear to an alibi. "
    "| Do they notice who is never in the room?",
    "Someone has guessed that {one} is {two}. One of the two hires the party to silence the "
    "guesser. | What are they told first?",
    of_twins=True,
)
def double_life(now: Situation) -> Iterator[Match]:
    cast, bad = now.cast, _worst(now, *_BAD)
    for link in cast.links:
        if link.words == IS and link.secret and len(cast.patrons([link.source, link.target])) == 2:
            news = bad.get(link.source) or bad.get(link.target)
            yield _strained({"one": link.source, "two": link.target}, news, link)

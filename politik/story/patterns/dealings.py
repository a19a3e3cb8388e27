"""What comes of one actor's blow or favor to another."""

from collections.abc import Iterator

from politik.core.actors import PARTY_ID
from politik.story.news import News
from politik.story.patterns.pattern import Match, pattern, rival_of
from politik.story.situation import Situation


def _blows(now: Situation) -> Iterator[News]:
    """Those whose victim is the GM's to play, and whose author is still there."""
    cast = now.cast
    return (it for it in now.of_sort("harm") if cast.patrons([it.who]) and cast.acts(it.other))


@pattern(
    "betrayal after help",
    2.2,
    "{news}. {victim} had lately counted {traitor} a friend, and {victim:wants} the party to "
    "learn who paid for the change. | What was the price?",
    "{news}. After all that has passed between them, {victim} {victim:asks} the party to return "
    "an old gift to {traitor}, in public. | What is hidden in it?",
)
def betrayal_after_help(now: Situation) -> Iterator[Match]:
    order = {id(news): place for place, news in enumerate(now.news)}
    helped = {frozenset(it.actors): order[id(it)] for it in now.of_sort("help")}
    for news in _blows(now):
        earlier = helped.get(frozenset(news.actors), len(order)) < order[id(news)]
        if earlier and not now.cast.is_ours(news.other):
            yield Match({"victim": news.who, "traitor": news.other}, news)


@pattern(
    "retaliation",
    1.1,
    "{news}. {victim} {victim:wants} the party to hit {foe} back where it hurts. "
    "| Who else is hurt if they do?",
    "{news}. {victim} {victim:expects} another blow from {foe}, and {victim:hires} the party to "
    "stand guard. | Where does it really fall?",
    "{news}. {victim} cannot take much more, and {victim:sends} the party to ask {foe} for terms. "
    "| What does {foe} really want?",
    "{news}. {foe} carried off something that {victim} must have back. "
    "| Can the party fetch it quietly?",
)
def retaliation(now: Situation) -> Iterator[Match]:
    for news in _blows(now):
        if not now.cast.is_ours(news.other):
            yield Match({"victim": news.who, "foe": news.other}, news)


@pattern(
    "reckoning",
    2.6,
    "{victim} {victim:has} not forgotten what {doer} did, and {victim:offers} one way to make it "
    "good. | Is it worse than the alternative?",
    "{victim} {victim:has} got hold of someone who helped {doer}, and {victim:means} to make an "
    "example of them. | Who goes back for a friend?",
    "{victim} {victim:has} put a price on {doer}, and the party's landlord has heard of it. "
    "| Where do they sleep tonight?",
    "Somebody harmless was ruined by {doer:'s} blow at {victim}, and comes to ask why. "
    "| What do they owe?",
    "{victim} {victim:offers} to forget what {doer} did, if the same is done to {rival}. "
    "| Is it a trap?",
)
def reckoning(now: Situation) -> Iterator[Match]:
    cast = now.cast
    for news in _blows(now):
        if cast.is_ours(news.other):
            yield Match(
                {"victim": news.who, "doer": news.other}, news, extras=rival_of(now, news.who)
            )


@pattern(
    "a favor to repay",
    1.6,
    "{news}. {helper} {helper:wants} a favor from {who} in return, and {helper:sends} the party "
    "to say so. | Can {who} pay?",
    "{news}. {who} {who:wants} the party to find out why {helper} {helper:is} being so generous. "
    "| What is the catch?",
)
def a_favor_to_repay(now: Situation) -> Iterator[Match]:
    for news in now.of_sort("help"):
        if len(now.cast.patrons(news.actors)) == 2:
            yield Match({"who": news.who, "helper": news.other}, news)


@pattern(
    "gratitude",
    3.5,
    "{who} {who:is} grateful to {doer}, in public and at length, and {who:has} a second task in "
    "mind. | Whose enmity comes with the thanks?",
    "{who} {who:offers} {doer} a lasting place, for services rendered. | What must they give up?",
    "{who} {who:pays} {doer} with the deed to a house, which turns out to have people in it. "
    "| Who has the better right?",
    "{who} {who:has} been boasting of {doer:'s} help, and now a stranger wants the same done "
    "against {who}. | Is the party for hire?",
    "{who} {who:thanks} {doer} with a warning: somebody close to the party is selling their plans. "
    "| Who?",
)
def gratitude(now: Situation) -> Iterator[Match]:
    for news in now.of_sort("help"):
        if now.cast.is_ours(news.other) and now.cast.patrons([news.who]):
            yield Match({"who": news.who, "doer": news.other}, news)


@pattern(
    "new enemy",
    1.1,
    "{news}. {who} {who:knows} where the party sleeps, and {who:gives} them a week to leave. "
    "| What do they have to bargain with?",
    "{news}. {rival} {rival:offers} the party an alliance against {who}. "
    "| Is the enemy of their enemy any better?",
    "{news}. One of {who:'s} people regrets the breach, and asks the party to meet. | Is it bait?",
)
def new_enemy(now: Situation) -> Iterator[Match]:
    cast = now.cast
    for news in now.of_sort("enmity"):
        if cast.patrons([news.who]) and cast.is_ours(news.other or PARTY_ID):
            yield Match({"who": news.who}, news, extras=rival_of(now, news.who))


@pattern(
    "new friend",
    1,
    "{news}. {who} {who:expects} the friendship to be proved, with one awkward errand. "
    "| Who is offended if they run it?",
    "{news}. {who} {who:is} already paying for this friendship, and {who:asks} the party for "
    "protection. | Do they look after their own?",
)
def new_friend(now: Situation) -> Iterator[Match]:
    for news in now.of_sort("friendship"):
        if now.cast.patrons([news.who]) and now.cast.is_ours(news.other or PARTY_ID):
            yield Match({"who": news.who}, news)

"""What comes of rises, successes and failures."""

from collections.abc import Iterator

from politik.core.links import LEADS
from politik.story.news import News
from politik.story.patterns.pattern import Match, first_as, pattern, rival_of
from politik.story.prose import spelt
from politik.story.situation import Situation


@pattern(
    "new in power",
    0.9,
    "{news}. {who} {who:does} not know whom to trust, and {who:asks} the party to test {rival}. "
    "| What do they report?",
    "{news}. {rival} will not stand for the rise of {who}, and {rival:sounds} out the party. "
    "| Do they carry the tale to {who}?",
    "{news}. {who} {who:has} favors to give for a few days only, and one piece of dirty work to "
    "be done. | Is the one worth the other?",
    "{news}. {who} {who:wants} the party seen at the celebration, and watching the doors. "
    "| Who comes uninvited?",
    "{news}. {who} {who:has} a list of old enemies, and {who:hands} it to the party. A friend of "
    "theirs is on it. | Do they strike the name out?",
)
def new_in_power(now: Situation) -> Iterator[Match]:
    cast = now.cast
    for news in now.of_sort("rise"):
        if cast.patrons([news.who]):
            rivals = cast.patrons([news.other, *cast.foes_of(news.who)])
            rivals = [
                it for it in rivals if not any(it == own for own, _ in cast.linked(news.who, LEADS))
            ]
            yield Match({"who": news.who}, news, extras=first_as("rival", rivals))


@pattern(
    "a rival's success",
    0.95,
    "{news}. {rival} {rival:wants} {who:'s} success undone, and cannot be seen to act. "
    "| Will the party be the hidden hand?",
    "{news}. {rival} {rival:pays} the party to learn who has been helping {who}. "
    "| Do they sell all that they find?",
    "{news}. {rival} {rival:is} frightened by {who:'s} success, and {rival:asks} the party to "
    "carry an offer of peace. | Is it meant?",
    "{news}. {rival} {rival:wants} the party to learn what {who} will try next. "
    "| How do they get close enough?",
)
def a_rivals_success(now: Situation) -> Iterator[Match]:
    cast = now.cast
    for news in now.of_sort("success", "gain"):
        for rival in cast.foes_of(news.who)[:1] if cast.patrons([news.who]) else ():
            yield Match({"rival": rival, "who": news.who}, news)


@pattern(
    "loose end",
    0.7,
    "{news}. {who} {who:wants} the party to buy the silence of someone who saw how it was won. "
    "| What is their price?",
    "{news}. {who} {who:wants} to press on at once, and {who:needs} hands that nobody knows. "
    "| How far will the party go?",
    "{news}. Someone lost a living by {who:'s} success, and begs the party for help. "
    "| Do they dare?",
    "{news}. Success came with a bill, and {who} {who:asks} the party to deliver the payment. "
    "| What is in the box?",
)
def loose_end(now: Situation) -> Iterator[Match]:
    for news in now.of_sort("success", "gain"):
        if now.cast.patrons([news.who]):
            yield Match({"who": news.who}, news)


def _failing(now: Situation) -> Iterator[tuple[News, int]]:
    """The latest failure of each who is failing, and how many have come running."""
    runs: dict[tuple[str, str], list[News]] = {}
    for news in now.news:
        key = news.who, news.beat.entry.system
        run = runs.get(key, [])
        if news.sort == "failure":
            runs[key] = [*run, news]
        elif news.sort == "success" or (run and news.title and news.title == run[-1].title):
            # They have won, or given it up.
            runs[key] = []
    return (
        (run[-1], len(run)) for (who, _), run in runs.items() if run and now.cast.patrons([who])
    )


@pattern(
    "third failure",
    2.4,
    "{news}. After {count} failures running, {who} {who:is} ready to try what the party is known "
    "for. | What was too risky before?",
    "{news}. After {count} failures running, {who} {who:smells} a traitor, and {who:hires} the "
    "party to find one. | What if there is none?",
    "{news}. After {count} failures running, {who:'s} own people ask the party to talk some "
    "sense. | Will it be heard?",
)
def third_failure(now: Situation) -> Iterator[Match]:
    for news, count in _failing(now):
        if count >= 3:
            yield Match(
                {"who": news.who},
                news,
                {"count": spelt(count)},
                strength=0.5 if count > 3 else 1,
                again=count > 3,
            )


@pattern(
    "one more try",
    1.5,
    "{news}. {who} {who:has} failed twice running, cannot afford a third time, and {who:asks} the "
    "party to make sure. | At what price?",
    "{news}. {rival} {rival:pays} the party to see that {who:'s} next attempt fails too. "
    "| Would {who} pay more?",
    "{news}. Before trying a third time, {who} {who:wants} the party to remove what is in the "
    "way. | Or is it a who?",
)
def one_more_try(now: Situation) -> Iterator[Match]:
    for news, count in _failing(now):
        if count == 2:
            yield Match({"who": news.who}, news, extras=rival_of(now, news.who))


@pattern(
    "a name to clear",
    1,
    "{news}. {who} {who:swears} that what people say is a lie, and {who:needs} the party to prove "
    "it. | And if it is true?",
    "{news}. {who} {who:wants} the party to find one witness before anyone else does. "
    "| What will the witness say?",
    "{news}. {who} {who:asks} the party to find somebody else to take the blame. "
    "| Whom do they choose?",
)
def a_name_to_clear(now: Situation) -> Iterator[Match]:
    for news in now.of_sort("accusation"):
        if now.cast.patrons([news.who]):
            yield Match({"who": news.who}, news)


@pattern(
    "hard times",
    0.8,
    "{news}. {who} {who:needs} a quick success, and {who:offers} the party a share of it. "
    "| Who loses by it?",
    "{news}. {rival} {rival:sees} a chance to finish {who}, and {rival:wants} the party to give "
    "the push. | Do they kick someone who is down?",
    "{news}. One of {who:'s} people wants out, and asks the party for an introduction elsewhere. "
    "| What do they bring along?",
)
def hard_times(now: Situation) -> Iterator[Match]:
    cast = now.cast
    for news in now.of_sort("trouble"):
        if cast.patrons([news.who]):
            yield Match({"who": news.who}, news, extras=rival_of(now, news.who))

"""What is one event short of happening, and what follows when it has."""

from collections.abc import Iterator

from politik.core.declarations import Prospect
from politik.story.cast import STRONG
from politik.story.patterns.pattern import Match, first_as, pattern, rival_of
from politik.story.prose import lot, to_do
from politik.story.situation import Situation

#: A prospect of less than this is no story yet.
_WORTH_PLAYING = 0.2


def _near(now: Situation, sort: str) -> Iterator[tuple[Prospect, float]]:
    for each in now.coming:
        if each.prospect.sort == sort and each.size >= _WORTH_PLAYING:
            yield each.prospect, each.size


def _bystander(now: Situation, about: str, actor: str) -> str | None:
    """An enemy of the actor behind something, or else someone of note who minds it."""
    cast = now.cast
    others = [it for it in cast.notables[:8] if it != actor and cast.feeling(it, actor) < STRONG]
    chosen = [others[lot(about) % len(others)]] if others else []
    return next(iter(cast.foes_of(actor) + chosen), None)


@pattern(
    "about to fill",
    1,
    "Time is running out on “{thing}”. {against} {against:begs} the party to buy one more week. "
    "| What must they break to do it?",
    "“{thing}” is almost done, and {owner} {owner:wants} the party for the last step. "
    "| Do they know what they are finishing?",
    "Time is running out on “{thing}”. {against} {against:has} given up on stopping it, and "
    "{against:asks} the party to get someone out first. | Who is left behind?",
    "Time is running out on “{thing}”, and a frightened stranger brings the party the one way to "
    "stop it. | Is it too late?",
)
def about_to_fill(now: Situation) -> Iterator[Match]:
    cast = now.cast
    for prospect, size in _near(now, "clock"):
        if cast.is_ours(prospect.actor):
            continue
        against = _bystander(now, prospect.title, prospect.actor)
        roles = first_as("owner", cast.patrons([prospect.actor]))
        yield Match(
            roles, None, {}, prospect.title, size, extras={"against": against} if against else {}
        )


@pattern(
    "within reach",
    1,
    "“{thing}” is almost within {owner:'s} grasp, and {against} {against:offers} a great deal to "
    "have it dropped. | Why does it matter so much?",
    "One step is left of “{thing}”, and it cannot be taken without leave from {against}. "
    "| What will that cost {owner}?",
)
def within_reach(now: Situation) -> Iterator[Match]:
    for prospect, size in _near(now, "clock"):
        if now.cast.is_ours(prospect.actor) and (
            against := _bystander(now, prospect.title, prospect.actor)
        ):
            roles, extras = {"owner": prospect.actor}, {"against": against}
            yield Match(roles, None, {}, prospect.title, size, extras=extras)


@pattern(
    "on the brink",
    1,
    "{who} {who:is} one bad week from a fall, and {who:offers} the party all that is left. "
    "| Is it enough?",
    "{who} {who:is} one bad week from a fall, and {rival} {rival:wants} the party to arrange that "
    "week. | Who is worse to have as an enemy?",
    "{who} {who:is} close to the edge, and {who:asks} the party to hide something precious until "
    "it is over. | Do they give it back?",
)
def on_the_brink(now: Situation) -> Iterator[Match]:
    cast = now.cast
    for prospect, size in _near(now, "peril"):
        for who in cast.patrons([prospect.actor]):
            yield Match({"who": who}, strength=size, extras=rival_of(now, who))


@pattern(
    "a plan to foil",
    0.9,
    "{who} {who:is} about {to_do}. {rival} {rival:wants} the party to see that it goes wrong. "
    "| Can they do it unseen?",
    "{who} {who:means} {to_do}, and {who:lacks} one thing that the party could fetch. "
    "| Who has it now?",
    "{who} {who:hopes} {to_do}, and {rival} {rival:pays} for any warning of when. "
    "| Do they warn {who} too?",
    "{who} {who:is} close to “{goal}”, and {rival} {rival:pays} for any warning of when. "
    "| Do they warn {who} too?",
    "{who} {who:is} after “{goal}”, and {who:asks} the party to open one door. | Whose?",
)
def a_plan_to_foil(now: Situation) -> Iterator[Match]:
    for prospect, size in _near(now, "plan"):
        for who in now.cast.patrons([prospect.actor]):
            plan = to_do(now.cast.in_sentence(prospect.title))
            facts = {"to_do": plan, "goal": "" if plan else prospect.title}
            yield Match({"who": who}, None, facts, prospect.title, size, True, rival_of(now, who))


@pattern(
    "a vote to swing",
    0.8,
    "{who} could bring votes on “{thing}”, and {who:wants} something from the party first. "
    "| Is the vote worth it?",
    "{who} {who:asks} the party to keep one speaker away from the debate on “{thing}”. "
    "| How gently?",
)
def a_vote_to_swing(now: Situation) -> Iterator[Match]:
    for prospect, size in _near(now, "vote"):
        if who := _bystander(now, prospect.title, ""):
            yield Match({}, None, {}, prospect.title, size, extras={"who": who})


def _aftermaths(now: Situation, sort: str) -> Iterator[Match]:
    for news in now.of_sort(sort):
        # What the party itself has brought about is no warning and no disaster.
        if not now.cast.is_ours(news.who) and (who := _bystander(now, news.title, news.who)):
            yield Match({}, news, {}, news.title, extras={"who": who})


@pattern(
    "a warning sign",
    0.9,
    "{news}. {who} {who:has} seen the signs of “{thing}”, and {who:wants} the party to learn how "
    "long is left. | Who has been hiding the answer?",
    "{news}. {who} {who:wants} the signs of “{thing}” hushed up, and {who:pays} the party to find "
    "the witnesses. | What did they see?",
)
def a_warning_sign(now: Situation) -> Iterator[Match]:
    return _aftermaths(now, "omen")


@pattern(
    "the morning after",
    0.95,
    "{news}. After “{thing}”, {who} {who:asks} the party to save what can still be saved. "
    "| What do they leave?",
    "{news}. {who} {who:needs} somebody to blame for “{thing}”, and the party was there. "
    "| Whom do they offer instead?",
    "{news}. {who} {who:thinks} that “{thing}” can still be undone, with the party's help. "
    "| At what cost?",
)
def the_morning_after(now: Situation) -> Iterator[Match]:
    return _aftermaths(now, "doom")


@pattern(
    "after the vote",
    0.8,
    "{news}. {who} {who:says} that votes on “{thing}” were bought, and {who:wants} the party to "
    "prove it. | Whose purse do they find?",
    "{news}. {who} {who:reminds} the party of what was promised before the vote on “{thing}”. "
    "| Can they still deliver?",
)
def after_the_vote(now: Situation) -> Iterator[Match]:
    yield from _aftermaths(now, "vote won")
    yield from _aftermaths(now, "vote lost")

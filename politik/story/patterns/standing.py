"""What old feelings offer in a week when nothing has happened."""

from collections.abc import Iterator
from itertools import permutations

from politik.core.actors import PARTY_ID
from politik.story.cast import STRONG
from politik.story.patterns.pattern import Match, first_as, pattern
from politik.story.prose import lot
from politik.story.situation import Situation

#: Of the party's friends, and of its foes, only the greatest make hooks.
_MOST, _MOST_PAIRED = 8, 5


def _toward_party(now: Situation, low: int, high: int) -> list[str]:
    cast = now.cast
    felt = (it for it in cast.notables if PARTY_ID in cast.feelings[it])
    return [it for it in felt if low <= cast.feeling(it, PARTY_ID) <= high][:_MOST]


@pattern(
    "a friend's errand",
    0.2,
    "{who} {who:trusts} the party with a message that must not be written down, for {other}. "
    "| Do they improve on it?",
    "{who} {who:has} heard that {other} {other:is} asking about the party, and {who:wants} to "
    "know why. | Who has been talking?",
    "{who} {who:asks} the party to look after a young relative for one evening. "
    "| What could go wrong?",
)
def a_friends_errand(now: Situation) -> Iterator[Match]:
    return _with_others(now, _toward_party(now, STRONG, 100))


@pattern(
    "an enemy's offer",
    0.2,
    "{who} {who:has} no love for the party, but {who:needs} something taken from {other}. "
    "| Is a truce worth having?",
    "{who} {who:is} buying up the party's small debts and grudges, and {who:invites} them to "
    "dinner. | Do they go?",
    "{who} {who:wants} the party out of the way for a week, and will pay for the journey. "
    "| What would they miss?",
)
def an_enemys_offer(now: Situation) -> Iterator[Match]:
    return _with_others(now, _toward_party(now, -100, -STRONG))


@pattern(
    "still to be won",
    0.18,
    "{who} {who:has} not decided about the party, and {who:sets} them a small test. "
    "| Do they see that it is one?",
    "{who} {who:asks} the party what they honestly think of {other}. | Who is listening?",
    "{who} would come over to the party, if they settled an old quarrel with {other}. "
    "| Who was in the right?",
)
def still_to_be_won(now: Situation) -> Iterator[Match]:
    return _with_others(now, _toward_party(now, 1 - STRONG, STRONG - 1))


@pattern(
    "pulled both ways",
    0.19,
    "{friend} {friend:wants} the party to shame {foe} in public, and {foe} {foe:offers} to make "
    "peace the same day. | Which do they take up?",
    "{foe} {foe:is} courting {friend}, who {friend:asks} the party for a reason to say no. "
    "| Do they have one?",
)
def pulled_both_ways(now: Situation) -> Iterator[Match]:
    for friend in _toward_party(now, 0, 100)[:3]:
        for foe in _toward_party(now, -100, -1)[:3]:
            yield Match({"friend": friend, "foe": foe})


def _pairs(now: Situation, low: int, high: int) -> Iterator[Match]:
    """Of the greatest few, each with each other toward whom they feel so, once play has begun."""
    cast = now.cast
    for who, other in permutations(cast.notables[:_MOST_PAIRED] if now.week else (), 2):
        if low <= cast.feeling(who, other) <= high:
            yield Match({"who": who, "other": other})


@pattern(
    "old enemies",
    0.15,
    "{who} {who:wants} one of {other:'s} people brought over, and {who:leaves} the means to the "
    "party. | What does that person want?",
    "{who} {who:has} a letter that would shame {other}, and {who:needs} it found by the right "
    "eyes. | Is it genuine?",
    "{who} and {other} have both hired the party for the same night, through go-betweens. "
    "| Can they collect twice?",
    "{other} {other:is} holding one of {who:'s} people, and {who:sends} the party with the "
    "ransom. | Is it enough?",
)
def old_enemies(now: Situation) -> Iterator[Match]:
    return _pairs(now, -100, -STRONG)


@pattern(
    "sounding out",
    0.11,
    "{who} {who:wants} to know what {other} would take for an alliance, and cannot be seen to "
    "ask. | What is the answer?",
    "{who} {who:suspects} that {other} {other:is} hiding a weakness, and {who:pays} the party to "
    "look. | Do they tell what they find?",
    "{who} {who:needs} a gift brought safely to {other}. | Who would rather it never came?",
    "A quarrel among underlings could set {who} against {other}, and the party is asked to end it "
    "quietly. | Who started it?",
)
def sounding_out(now: Situation) -> Iterator[Match]:
    return _pairs(now, 1 - STRONG, 100)


def _with_others(now: Situation, actors: list[str]) -> Iterator[Match]:
    cast = now.cast
    for who in actors:
        others = cast.foes_of(who) or [it for it in cast.notables[:_MOST] if it != who]
        chosen = [others[lot(now.world.name_of(who), now.week) % len(others)]] if others else []
        yield Match({"who": who}, extras=first_as("other", chosen))

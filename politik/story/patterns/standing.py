"""What a feeling for the party offers in a week when nothing has happened."""

from collections.abc import Iterator

from politik.core.actors import PARTY_ID
from politik.story.cast import STRONG
from politik.story.patterns.pattern import Match, first_as, pattern
from politik.story.prose import lot
from politik.story.situation import Situation

#: Of the party's friends, and of its foes, only the greatest make hooks.
_MOST = 8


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


def _with_others(now: Situation, actors: list[str]) -> Iterator[Match]:
    cast = now.cast
    for who in actors:
        others = cast.foes_of(who) or [it for it in cast.notables[:_MOST] if it != who]
        chosen = [others[lot(now.world.name_of(who), now.week) % len(others)]] if others else []
        yield Match({"who": who}, extras=first_as("other", chosen))

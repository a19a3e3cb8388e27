"""What a death, a fall or an exile leaves behind."""

from collections.abc import Iterator
from dataclasses import replace

from politik.core.killings import killer_id, killing_of
from politik.core.links import HOLDS, LEADS
from politik.core.people import members_by_group
from politik.story.cast import STRONG
from politik.story.news import News
from politik.story.patterns.pattern import Match, aside, first_as, pattern, rival_of
from politik.story.situation import Situation


def _murders(now: Situation) -> Iterator[tuple[News, str, bool]]:
    """Each death by another's hand, the killer, and whether the world knows of them."""
    for news in now.of_sort("death"):
        if killing := killing_of(now.world, news.who):
            yield news, killing.killer, killing.known


def _mourner(now: Situation, news: News, killer: str) -> str | None:
    cast = now.cast
    loved = cast.patrons(it for it, (felt, _) in cast.feelings[news.who].items() if felt >= STRONG)
    people = [it for it in cast.notables if cast.kinds[it] == "person"]
    close = [*cast.loyal_to(news.who), *loved, *people, *cast.notables]
    return next((it for it in close if it != killer and cast.feeling(it, news.who) >= 0), None)


def _mourning(now: Situation, news: News, killer: str, secret: bool) -> Iterator[Match]:
    if mourner := _mourner(now, news, killer):
        roles = {"mourner": mourner, "dead": news.who, "killer": killer}
        bond = now.cast.bond(mourner, news.who, dead=True)
        yield Match(roles, news, {"bond": aside(bond)}, strength=1 if bond else 0.8, secret=secret)


@pattern(
    "hired to find themselves",
    1.1,
    "{mourner}{bond} {mourner:hires} the party to find out who killed {dead}. "
    "| Will they take the money?",
    "{mourner}{bond} {mourner:has} a witness to the death of {dead}, and {mourner:asks} the party "
    "to bring that witness in safely. | Does the witness arrive?",
    "{mourner}{bond} {mourner:has} settled on the wrong culprit for the death of {dead}, and "
    "{mourner:wants} the party to make the arrest. | Do they let an innocent pay?",
)
def hired_to_find_themselves(now: Situation) -> Iterator[Match]:
    for news, killer, known in _murders(now):
        if now.cast.is_ours(killer) and not known:
            yield from _mourning(now, news, killer, secret=True)


@pattern(
    "unsolved murder",
    1,
    "{mourner}{bond} {mourner:wants} the party to find out who killed {dead}. It was {killer}. "
    "| What is the truth worth to each of them?",
    "{mourner}{bond} {mourner:does} not believe that {dead} just died, and {mourner:pays} the "
    "party to ask. | How close do they get before {killer} {killer:hears} of it?",
    "{killer}, who killed {dead}, {killer:offers} the party work far from {mourner}, who has "
    "begun to ask questions. | Do they wonder why?",
)
def unsolved_murder(now: Situation) -> Iterator[Match]:
    for news, killer, known in _murders(now):
        if now.cast.acts(killer) and not (known or now.cast.is_ours(killer)):
            yield from _mourning(now, news, killer, secret=True)


@pattern(
    "one who knows",
    1.1,
    "Only {knower} knows that {killer} killed {dead}, and {killer} now {killer:suspects} as much. "
    "A purse arrives, with no note. | Does {knower} keep it?",
    "{killer} {killer:asks} {knower} to meet alone, to talk about what became of {dead}. "
    "| Does {knower} tell the others first?",
    "Someone else is about to be blamed for killing {dead}, and {killer} {killer:wants} {knower} "
    "to stay silent. | What would make {knower} speak?",
)
def one_who_knows(now: Situation) -> Iterator[Match]:
    for news, killer, known in _murders(now):
        knowers = {
            knower
            for secret, told in now.world.known_to.items()
            if secret.endswith(killer_id(news.who))
            for knower in told
        } - {killer}
        if len(knowers) == 1 and not known and now.cast.patrons([killer]):
            roles = {"knower": knowers.pop(), "killer": killer, "dead": news.who}
            yield Match(roles, news, secret=True)


def _known_murders(now: Situation, ours: bool) -> Iterator[Match]:
    latest = {news.other: news for news in reversed(now.of_sort("unmasking"))}
    for news, killer, known in _murders(now):
        if known and now.cast.is_ours(killer) == ours and (ours or now.cast.acts(killer)):
            for match in _mourning(now, news, killer, secret=False):
                yield replace(match, news=latest.get(news.who, news))


@pattern(
    "vengeance",
    1,
    "Everyone knows that {killer} killed {dead}. {mourner}{bond} {mourner:wants} the party to see "
    "it paid for. | Justice, or blood?",
    "{mourner}{bond} {mourner:means} to avenge {dead}, and {killer} {killer:asks} the party for "
    "protection. | Whose side are they on?",
    "{mourner} and {killer} will both be at the funeral of {dead}, and each asks the party to "
    "come armed. | Whom do they walk in with?",
)
def vengeance(now: Situation) -> Iterator[Match]:
    return _known_murders(now, ours=False)


@pattern(
    "blood price",
    1.15,
    "{mourner}{bond} {mourner:demands} a price from {killer} for the life of {dead}. "
    "| Do they pay, run or fight?",
    "{mourner}{bond} {mourner:has} put a bounty on {killer} for killing {dead}, and will lift it "
    "for one service. | What would they not do?",
    "{mourner}{bond} {mourner:summons} {killer} to answer in public for {dead}. "
    "| Who speaks for them?",
)
def blood_price(now: Situation) -> Iterator[Match]:
    return _known_murders(now, ours=True)


@pattern(
    "loyal to the fallen",
    0.95,
    "{news}. {friend}{bond} {friend:asks} the party to get {fallen} to safety{at_large} before "
    "the knives come out. | Who else is looking?",
    "{news}. {friend}{bond} {friend:is} gathering those who would bring {fallen} back, and "
    "{friend:wants} the party among them. | Is a lost cause worth its reward?",
    "{news}. {friend}{bond} {friend:wants} the party to find who brought {fallen} down. "
    "| What if the trail leads to a friend?",
)
def loyal_to_the_fallen(now: Situation) -> Iterator[Match]:
    cast = now.cast
    for news in now.of_sort("fall", "ousting", "exit"):
        if cast.kinds.get(news.who) == "person" and cast.fates.get(news.who) != "dead":
            for friend in cast.loyal_to(news.who)[:1]:
                bond = aside(cast.bond(friend, news.who))
                yield Match(
                    {"friend": friend, "fallen": news.who},
                    news,
                    {"bond": bond, "at_large": " " * (news.sort != "exit")},
                )


@pattern(
    "nothing left to lose",
    0.85,
    "{news}. {fallen} {fallen:comes} to the party by night, with one secret left to sell. "
    "| Whom does it ruin?",
    "{news}. {fallen} {fallen:promises} the party anything they like, for a way back. "
    "| What is a promise worth now?",
    "{news}. {fallen} {fallen:blames} {rival}, and {fallen:wants} the party to even the score. "
    "| Is it true?",
)
def nothing_left_to_lose(now: Situation) -> Iterator[Match]:
    cast = now.cast
    for news in now.of_sort("fall", "ousting"):
        if cast.can_speak(news.who):
            yield Match({"fallen": news.who}, news, extras=rival_of(now, news.who))


@pattern(
    "the spoils",
    0.8,
    "{news}. {taker} {taker:wants} the party to get into {place} before anyone else does. "
    "| Who is already inside?",
    "{news}. {taker} {taker:pays} the party to fetch {gone:'s} papers before they are burned. "
    "| Whose name is in them?",
    "{news}. Those who lived off {gone} need a new master, and {taker} {taker:sends} the party to "
    "collect them. | Would they rather follow the party?",
)
def the_spoils(now: Situation) -> Iterator[Match]:
    cast = now.cast
    for news in now.of_sort("fall", "death", "exit"):
        if news.who not in cast.fates or cast.is_ours(news.who):
            continue
        for taker in cast.patrons([*cast.foes_of(news.who), *cast.notables])[:1]:
            places = first_as("place", (it for it, _ in cast.linked(news.who, HOLDS)))
            yield Match({"taker": taker, "gone": news.who}, news, extras=places)


@pattern(
    "leaderless",
    0.9,
    "Without {lost}, nobody leads {group}. {heir} {heir:asks} the party for help in taking "
    "charge. | What do they ask in return?",
    "{heir} and {rival} both mean to lead {group} after {lost}, and each sends for the party. "
    "| Whom do they back?",
    "{group} {group:has} had no head since losing {lost}, and {group:turns} to the party to "
    "choose one. | Would one of them do?",
)
def leaderless(now: Situation) -> Iterator[Match]:
    cast, members = now.cast, members_by_group(now.world)
    losses = {news.who: news for news in reversed(now.of_sort("death", "fall", "exit"))}
    leads = [link for link in cast.links if link.words == LEADS]
    led = {link.target for link in leads if cast.acts(link.source)}
    for link in leads:
        if link.target not in led and cast.patrons([link.target]):
            heirs = sorted(cast.patrons(members[link.target]), key=now.world.name_of)
            roles = {"group": link.target, "lost": link.source}
            extras = dict(zip(("heir", "rival"), heirs, strict=False))
            yield Match(
                roles,
                losses.get(link.source),
                strength=1 if link.source in losses else 0.4,
                extras=extras,
            )


@pattern(
    "back again",
    0.9,
    "{who} {who:is} back, and {who:wants} the party to say who profited in the meantime. "
    "| Do they name themselves?",
    "{who} {who:is} back, and not everyone is glad. {who} {who:asks} the party for a safe place "
    "to stay. | Who comes knocking?",
)
def back_again(now: Situation) -> Iterator[Match]:
    for news in now.of_sort("return"):
        if now.cast.patrons([news.who]):
            yield Match({"who": news.who}, news)

"""A line for each player character: something that is theirs to play tonight."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest

from politik.core import links
from politik.core.declarations import Secret
from politik.core.declared_secrets import TIES, secrets_of
from politik.story import scenes
from politik.story.cast import STRONG, Cast
from politik.story.hooks import Hook
from politik.story.news import News
from politik.story.prose import Named, capital, clause, filled, lot, sentence, shortened
from politik.story.scenes import Scenes
from politik.story.situation import Situation

#: For each link: the scenes if it runs from the character, and if it runs to them.
_BY_LINK = {
    links.OWES: (scenes.CREDITOR, scenes.DEBTOR),
    links.HAS_A_HOLD_ON: (scenes.PAWN, scenes.BLACKMAILER),
    links.MEMBER_OF: (scenes.GROUP, None),
    links.LEADS: (scenes.FOLLOWER, None),
    links.SERVES: (scenes.MASTER, scenes.FOLLOWER),
    links.KIN_OF: (scenes.KIN, scenes.KIN),
}
_TEMPTATIONS = ("Who would pay to hear it?", "Who has begun to suspect?", "Is it time to tell?")
#: News smaller than this changes nobody's week.
_FELT = 0.25
#: A quiet week's scene comes round no sooner than this, in weeks.
SHORTEST_ROTA, MOST_BONDS = 10, 6
_CALLING = re.compile(r"[Aa]n? [\w' -]{3,40}")


@dataclass(frozen=True, slots=True)
class Line:
    score: float
    text: str
    question: str
    #: The id of the actor whom it brings on, and of the hook that it tells.
    other: str = ""
    hook: str = ""


@dataclass(frozen=True, slots=True)
class Bond:
    other: str
    scenes: Scenes
    #: The link's role, or the tie's label.
    what: str


def spotlight(
    now: Situation, own: str, hooks: list[Hook], told: Collection[str], busy: Collection[str]
) -> Line:
    """`hooks` are those still free, `told` the entries on the page, and `busy` the actors on it."""
    lines = [
        # Further along a hook's actors are those whom it only mentions.
        *(_from_hook(now, each, told) for each in hooks if own in each.actors[:2] and each.news),
        *_news_of_their_people(now, own, told),
        *_secrets_kept(now, own),
        *_blood_on_hands(now, own),
        *_quiet_week(now, own, busy),
    ]
    nothing = Line(0, "", "")
    return max(lines, key=lambda it: it.score * (0.5 if it.other in busy else 1), default=nothing)


def _bonds(cast: Cast, own: str) -> list[Bond]:
    """One for each actor who could come to them: a link, or else a strong feeling."""
    found: dict[str, Bond] = {}
    for other, link in cast.linked(own, *_BY_LINK):
        if table := _BY_LINK[link.words][link.target == own]:
            found.setdefault(other, Bond(other, table, link.role))
    for other in (*cast.foes_of(own), *cast.friends_of(own), *cast.feelings[own]):
        felt = cast.feeling(own, other) or cast.feeling(other, own)
        if abs(felt) >= STRONG:
            table = scenes.FRIEND if felt > 0 else scenes.FOE
            found.setdefault(other, Bond(other, table, cast.label(own, other)))
    return [each for each in found.values() if cast.can_speak(each.other)]


def _scene(now: Situation, score: float, wording: str, own: str, other: str, **more: str) -> Line:
    blanks: dict[str, Named | str] = {"own": now.cast.named(own), "other": now.cast.named(other)}
    blanks |= {**more, "what": f" ({more['what']})" if more.get("what") else ""}
    text, question = (capital(filled(it, blanks)) for it in wording.split(" | "))
    return Line(score, text, question, other)


def _from_hook(now: Situation, hook: Hook, told: Collection[str]) -> Line:
    offer = hook.bare_offer if hook.news and hook.news.beat.key in told else hook.offer
    other = next(iter(now.cast.patrons(hook.actors)), "")
    return Line(0.1 + hook.score, offer, hook.question, other, hook.id)


def _news_of_their_people(now: Situation, own: str, told: Collection[str]) -> Iterator[Line]:
    """Each such scene is played once at this table, until its news is out of memory."""
    lately = {beat.key for beat in now.stretch.after}
    bonds = [(it, bond) for it in now.cast.characters for bond in _bonds(now.cast, it)]
    raised: dict[tuple[str, ...], dict[tuple[int, str], tuple[News, Bond]]] = defaultdict(dict)
    for news in now.news:
        if news.fortune and news.size >= _FELT and not news.beat.at_table:
            for character, bond in (it for it in bonds if it[1].other == news.who):
                wordings = bond.scenes.up if news.fortune > 0 else bond.scenes.down
                raised[wordings][news.day, character] = news, bond
    for wordings, times in raised.items():
        for wording, ((_, character), (news, bond)) in zip(wordings, times.items(), strict=False):
            if character == own and news.beat.key in lately:
                line = _scene(now, 0.15 + news.size, wording, own, bond.other, what=bond.what)
                opening = f"{sentence(news.clause)} " * (news.beat.key not in told)
                yield replace(line, text=opening + line.text)


def _secrets_kept(now: Situation, own: str) -> Iterator[Line]:
    """What only this character knows: in the week after they learn it, and then one in four."""
    world, name = now.world, now.world.name_of(own)
    alone = {secret for secret, knowers in world.known_to.items() if knowers == (own,)}
    new = alone & {beat.entry.tells for beat in now.stretch.record}
    if new or (alone and (now.week + lot(name)) % 4 == 0):
        kept = [it for it in secrets_of(world) if it.id in (new or alone) and not it.known]
        for secret in kept[now.week // 4 % max(1, len(kept)) :][:1]:
            text = f"Only {name} knows this: {shortened(_secret_text(now, secret), 25)}"
            later = _TEMPTATIONS[now.week // 4 % len(_TEMPTATIONS)]
            yield Line(0.7, text, "Are the others told?") if new else Line(0.3, text, later)


def _blood_on_hands(now: Situation, own: str) -> Iterator[Line]:
    """One week in three, a killing of theirs that has not come out, however long ago it was."""
    cast, killings = now.cast, now.world.killings
    victims = [key for key, it in killings.items() if it.killer == own and not it.known]
    if victims and now.week % 3 == 0:
        victim = victims[now.week // 3 % len(victims)]
        wording = scenes.HAUNTINGS[now.week // 3 % len(scenes.HAUNTINGS)]
        for other in [*cast.loyal_to(victim), *cast.notables][:1]:
            yield _scene(now, 0.45, wording, own, other, dead=str(cast.named(victim)))


def _secret_text(now: Situation, secret: Secret) -> str:
    """A tie is listed with its score, which nobody says aloud."""
    if secret.topic is not TIES:
        return now.cast.in_sentence(now.cast.agreement.agreed(secret.text, secret.about))
    source, target = secret.about
    stance = "for" if now.cast.feeling(source, target) > 0 else "against"
    blanks = {"source": now.cast.named(source), "target": now.cast.named(target)}
    return filled(f"{{source}} {{source:is}} secretly {stance} {{target}}.", blanks)


def _quiet_week(now: Situation, own: str, busy: Collection[str]) -> list[Line]:
    """Their own scenes take turns. Strangers fill in, so that none comes round too soon."""
    cast, place = now.cast, now.cast.characters.index(own)
    people = [it for it in cast.notables if cast.kinds[it] == "person"][:10] or cast.notables[:10]
    others = [it for it in people if it not in busy] or people
    stranger = others[(lot(now.week) + place) % len(others)] if others else ""
    about = clause(now.world.actors[own].about)
    about = about[:1].lower() + about[1:] if _CALLING.fullmatch(about) else ""
    # Each character is a few places on in every list, so no two get the same scene.
    theirs = [
        [(it, bond.other, bond.what) for it in _turned(bond.scenes.quiet, 3 * place)]
        for bond in _bonds(cast, own)[:MOST_BONDS]
        if cast.acts(bond.other)
    ]
    calling = _turned(scenes.CALLINGS, place + now.week // SHORTEST_ROTA * 3)[0]
    theirs += [[(calling, stranger, "")]] if about else []
    rota = [it for row in zip_longest(*theirs) for it in row if it]
    # Spread through the rota, so that one bond still gives a scene every other week.
    length = max(len(rota), SHORTEST_ROTA)
    by_turn = {at * length // len(rota): it for at, it in enumerate(rota)}
    opening = scenes.OPENINGS[(now.week + 5 * place) % len(scenes.OPENINGS)]
    lines = [_scene(now, 0.1, opening, own, stranger)] if stranger else []
    wording, other, what = by_turn.get(now.week % length, ("", "", ""))
    if other:
        lines.append(_scene(now, 0.25, wording, own, other, what=what, about=about))
    return lines


def _turned(wordings: tuple[str, ...], by: int) -> tuple[str, ...]:
    by %= len(wordings)
    return wordings[by:] + wordings[:by]

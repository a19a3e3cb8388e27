"""A line for each player character: something that is theirs to play tonight."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from politik.core.actors import PARTY_ID
from politik.core.declarations import Secret
from politik.core.declared_secrets import TIES, secrets_of
from politik.story.cast import STRONG
from politik.story.hooks import Hook
from politik.story.prose import capital, filled, lot, sentence, shortened
from politik.story.situation import Situation

#: For a character whom nothing has touched. Each gives the GM a scene and the player a choice.
_OPENINGS = (
    "{other} {other:has} heard a story about {own}, and {other:wants} to know if it is true. "
    "| Is it?",
    "{other} {other:sends} {own} a gift, and nothing to the others. | What is it meant to buy?",
    "Someone who works for {other} knew {own} long ago, and asks a favor. | What do they remember?",
    "{other} {other:offers} {own} a post, to start at once. | What would the party lose?",
    "{own} sees one of {other:'s} people somewhere they should not be, and is seen. "
    "| Who speaks first?",
    "{other} {other:asks} {own} alone for an honest opinion of the rest of the party. "
    "| How honest?",
    "A letter meant for {other} reaches {own} by mistake. "
    "| Is it delivered, and is it still sealed?",
    "{other} {other:mistakes} {own} for somebody else, and {other:says} too much. "
    "| Does {own} own up?",
    "One of {other:'s} people is in trouble in the street, and only {own} is near. "
    "| Step in, or walk on?",
    "{other} {other:asks} {own} to stand surety for a small promise. | Why is a surety needed?",
    "Something that {own} lost long ago turns up in {other:'s} hands. | How did it get there?",
    "{other} {other:praises} {own} in public, for something that {own} did not do. | Who did?",
    "Somebody has been using {own:'s} name to get close to {other}. "
    "| What have they promised in it?",
    "{other} {other:wants} {own} to judge a quarrel, and both sides send presents. "
    "| Who is in the right?",
    "A child of {other:'s} household has taken to following {own} about. "
    "| What has the child seen?",
    "{other} {other:slights} {own} before witnesses, and it may have been meant. | Is it let pass?",
    "{other} {other:offers} to buy something that {own} thought worthless. | What is it really?",
)
_HAUNTINGS = (
    "{other} {other:asks} {own}, idly, where {own} was on the day that {dead} died. "
    "| Does the story hold?",
    "A servant who saw too much of the death of {dead} knows {own} by sight, and is short of "
    "money. | Pay, or what?",
    "{other} {other:gives} {own} something that belonged to {dead}, as a keepsake. "
    "| Is it a kindness, or a message?",
    "Somebody else has been seized for the death of {dead}, and {other} {other:wants} {own} at "
    "the hearing. | Does {own} speak?",
)
_TEMPTATIONS = ("Who would pay to hear it?", "Who has begun to suspect?", "Is it time to tell?")
_REACTIONS = (
    "What does {own} do about it?",
    "How does {own} hear of it?",
    "What {other:does} {other} ask of {own} now?",
)


@dataclass(frozen=True, slots=True)
class Line:
    score: float
    text: str
    question: str
    #: The id of the actor whom it brings on, and of the hook that it tells.
    other: str = ""
    hook: str = ""


def spotlight(
    now: Situation, own: str, hooks: list[Hook], told: Collection[str], busy: Collection[str]
) -> Line:
    """`hooks` are those still free, `told` the entries on the page, and `busy` the actors on it."""
    lines = [
        *(_from_hook(now, each, told) for each in hooks if own in each.actors),
        *_news_of_their_people(now, own, told),
        *_secrets_kept(now, own),
        *_blood_on_hands(now, own),
        *_opening(now, own, busy),
    ]
    nothing = Line(0, "", "")
    return max(lines, key=lambda it: it.score * (0.6 if it.other in busy else 1), default=nothing)


def _from_hook(now: Situation, hook: Hook, told: Collection[str]) -> Line:
    offer = hook.bare_offer if hook.news and hook.news.beat.key in told else hook.offer
    other = next(iter(now.cast.patrons(hook.actors)), "")
    return Line(0.1 + hook.score, offer, hook.question, other, hook.id)


def _news_of_their_people(now: Situation, own: str, told: Collection[str]) -> Iterator[Line]:
    cast = now.cast
    theirs = {other for other, _ in cast.linked(own)} | {*cast.friends_of(own), *cast.foes_of(own)}
    theirs |= {it for it, (felt, _) in cast.feelings[own].items() if abs(felt) >= STRONG}
    lately = {beat.key for beat in now.stretch.after}
    for news in now.news:
        if news.who in theirs - {PARTY_ID} and news.beat.key in lately and news.other != own:
            other = cast.named(news.who)
            text = _with_bond(news.clause, str(other), cast.bond(news.who, own))
            asked = _REACTIONS[lot(other.name, now.week) % (2 + cast.acts(news.who))]
            question = filled(asked, {"own": cast.named(own), "other": other})
            score = news.size * (0.5 if news.beat.key in told else 1)
            yield Line(score, sentence(text), question, news.who)


def _with_bond(clause: str, name: str, bond: str) -> str:
    if bond and clause.lower().startswith(f"{name} ".lower()):
        return f"{name}, {bond},{clause[len(name) :]}"
    return f"{clause}, {bond}" if bond and clause.endswith(name) else clause


def _secrets_kept(now: Situation, own: str) -> Iterator[Line]:
    """One week in four, a reminder of what only this character knows."""
    world, name = now.world, now.world.name_of(own)
    alone = {secret for secret, knowers in world.known_to.items() if knowers == (own,)}
    if alone and (now.week + lot(name)) % 4 == 0:
        kept = [it for it in secrets_of(world) if it.id in alone and not it.known]
        for secret in kept[now.week // 4 % max(1, len(kept)) :][:1]:
            text = f"Only {name} knows this: {shortened(_secret_text(now, secret), 25)}"
            yield Line(0.3, text, _TEMPTATIONS[now.week // 4 % len(_TEMPTATIONS)])


def _blood_on_hands(now: Situation, own: str) -> Iterator[Line]:
    """One week in three, a killing of theirs that has not come out, however long ago it was."""
    cast, killings = now.cast, now.world.killings
    victims = [key for key, it in killings.items() if it.killer == own and not it.known]
    if victims and now.week % 3 == 0:
        victim = victims[now.week // 3 % len(victims)]
        other = next(iter([*cast.loyal_to(victim), *cast.notables]), "")
        blanks = {"own": cast.named(own), "dead": cast.named(victim)}
        if other:
            wording = _HAUNTINGS[now.week // 3 % len(_HAUNTINGS)]
            text, question = (
                filled(it, blanks | {"other": cast.named(other)}) for it in wording.split(" | ")
            )
            yield Line(0.45, capital(text), question, other)


def _secret_text(now: Situation, secret: Secret) -> str:
    """A tie is listed with its score, which nobody says aloud."""
    if secret.topic is not TIES:
        return secret.text
    source, target = secret.about
    stance = "for" if now.cast.feeling(source, target) > 0 else "against"
    blanks = {"source": now.cast.named(source), "target": now.cast.named(target)}
    return filled(f"{{source}} {{source:is}} secretly {stance} {{target}}.", blanks)


def _opening(now: Situation, own: str, busy: Collection[str]) -> Iterator[Line]:
    cast = now.cast
    people = [it for it in cast.notables if cast.kinds[it] == "person"][:10] or cast.notables[:10]
    if others := [it for it in people if it not in busy] or people:
        place = cast.characters.index(own)
        other = others[(lot(now.week) + place) % len(others)]
        # Each character is a few places on in both lists, so no two get the same scene.
        blanks = {"own": cast.named(own), "other": cast.named(other)}
        text, question = _OPENINGS[(now.week + 5 * place) % len(_OPENINGS)].split(" | ")
        yield Line(0.2, capital(filled(text, blanks)), filled(question, blanks), other)

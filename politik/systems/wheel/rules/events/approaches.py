"""Figures come to the players: with posts, pleas, bargains and offers of marriage."""

from dataclasses import replace

from politik.core.actors import GM_ID, PARTY_ID
from politik.core.decisions import Question
from politik.core.errors import PolitikError
from politik.core.table import Table
from ..house_rules import modifier
from ..inventions import quoted
from ..matters import end_matter, open_matter
from ..scores import shift, shift_sentiment
from ..secret_ids import aim_id
from ..state import Court
from .casting import YES_NO, Event, offer


def _in_favor(event: Event) -> tuple[bool, int]:
    """Roll a d20 under the players' Influence."""
    score = event.court.party_influence
    return event.court.rules.is_under(event.roll("favor", 20), score), score


def appointment(event: Event) -> None:
    if (ruler := event.court.ruler) is None:
        return event.fizzle("the throne is empty")
    event.seat_player()
    event.casts_only(ruler)
    them, character = event.facing("{1}")
    favored, score = _in_favor(event)
    if favored:
        event.announce("{0} offers " + them + " a special post.", ruler, *character, target=score)
        return event.ask(
            "Do the players take the post from {0}? Refusing costs 1d4+2 Influence.", ruler
        )
    table, aims = event.table, event.court.figures[ruler].aims
    task = f"help with “{quoted(table, aims[0].text)}”" if aims else "help with whatever comes next"
    tells = aim_id(table.world, table.system, ruler, aims[0].text) if aims else ""
    event.announce(
        "{0} commands " + them + " to {task}.",
        ruler,
        *character,
        target=score,
        tells=tells,
        task=task,
    )
    event.table.ask(
        "command", "Do the players obey {0}, and {task}?", ruler, options=YES_NO, task=task
    )
    return None


def _take_post(court: Court, table: Table, question: Question, answer: str) -> None:
    ruler = question.actors[0]
    if answer == "accept":
        open_matter(court, table, "post", ruler, text="a special appointment")
        table.log("The players take up the post that {0} offered.", ruler, public=True)
    else:
        shift(court, table, PARTY_ID, -table.roll(GM_ID, "appointment refused", 1, 4) - 2)
        table.log("The players snub {0}.", ruler, public=True, modifiers={"for refusing": 2})


def promise(court: Court, table: Table, question: Question, answer: str) -> None:
    """The players take on, or turn down, the `task` that a decision names."""
    actor, task = question.actors[0], str(question.facts["task"])
    if answer == "accept":
        open_matter(court, table, "promise", actor, text=task)
        table.log("The players give {0} their word: {task}.", actor, public=True, task=task)
    else:
        table.log("The players turn {0} down.", actor, public=True)


def dismissal(event: Event) -> None:
    court = event.court
    if event.is_outsider(event.subject):
        return _dismiss_players(event)
    if event.subject and event.subject == court.ruler:
        raise PolitikError("Nobody can dismiss the ruler. Choose another Figure.")
    if (actor := event.first([each for each in court.active() if each != court.ruler])) is None:
        return event.fizzle("there is no subject to dismiss")
    figure = court.figures[actor]
    post = f"the post of {figure.profile.position}" if figure.profile.position else "a post"
    event.table.changed(actor, "position", figure.profile.position, "")
    figure.profile = replace(figure.profile, position="")
    favored, score = _in_favor(event)
    reach = "open to the players" if favored else "out of the players' reach"
    event.announce("{0} loses {post}, which is " + reach + ".", actor, target=score, post=post)
    if favored:
        event.ask("Do the players take over {post} from {0}?", actor, post=post)
    return None


def _dismiss_players(event: Event) -> None:
    posts = [matter for matter in event.court.matters.values() if matter.kind == "post"]
    if not posts:
        raise PolitikError("The players hold no post to be dismissed from. Choose a Figure.")
    end_matter(event.court, event.table, posts[-1])
    event.announce("{0} loses {post}.", str(event.subject), post=posts[-1].text)


def _succeed(court: Court, table: Table, question: Question, answer: str) -> None:
    actor, post = question.actors[0], str(question.facts["post"])
    if answer == "accept":
        open_matter(court, table, "post", actor, text=post)
    verb = "take" if answer == "accept" else "pass up"
    table.log(f"The players {verb} {{post}} that {{0}} lost.", actor, public=True, post=post)


def request(event: Event) -> None:
    event.seat_player()
    if (ally := event.first(event.court.allies())) is None:
        return event.fizzle("the players have no ally")
    them, character = event.facing("{1}")
    event.announce("{0} asks " + them + " for aid.", ally, *character)
    return event.ask("Do the players aid {0}? Refusing costs Sentiment.", ally, task="lend aid")


def _aid(court: Court, table: Table, question: Question, answer: str) -> None:
    if answer == "refuse":
        shift_sentiment(court, table, question.actors[0], -1)
    promise(court, table, question, answer)


def meeting(event: Event) -> None:
    event.seat_player()
    court = event.court
    neutral = [each for each in court.active() if modifier(court.figures[each].sentiment) == 0]
    if (actor := event.first(neutral)) is None:
        return event.fizzle("no Figure is neutral toward the players")
    them, character = event.facing("{1}")
    event.announce("{0} meets " + them + ", to trade one favor for another.", actor, *character)
    return event.ask("Do the players strike a bargain with {0}?", actor, task="trade favors")


def proposal(event: Event) -> None:
    event.seat_player()
    if (suitor := event.first(event.court.active())) is None:
        return event.fizzle("no Figure is left to make one")
    them, character = event.facing("{1}", "one of the players")
    event.announce("{0} seeks a marriage pact with " + them + ".", suitor, *character)
    who = "Does {1}" if character else "Do the players"
    return event.ask(who + " accept the marriage pact with {0}?", suitor, *character)


def _betroth(court: Court, table: Table, question: Question, answer: str) -> None:
    suitor, accepted = question.actors[0], answer == "accept"
    swing = table.roll(GM_ID, "proposal Sentiment", 2, 6)
    shift_sentiment(court, table, suitor, swing if accepted else -swing)
    if accepted:
        gap = court.figures[suitor].influence - court.party_influence
        shift(court, table, PARTY_ID, max(0, gap) // 2)
    who = f"{{1}} {answer}s" if question.actors[1:] else f"The players {answer}"
    table.log(who + " the marriage pact with {0}.", *question.actors, public=True)


EVENTS = (appointment, dismissal, request, meeting, proposal)
DECISIONS = {
    "appointment": offer(
        _take_post, "The players' answer to an Appointment", dice="a d4 if they refuse"
    ),
    "command": offer(promise),
    "dismissal": offer(_succeed),
    "request": offer(_aid, "The players' answer to an ally's Request"),
    "meeting": offer(promise),
    "proposal": offer(_betroth, "The players' answer to a Proposal", dice="2d6"),
}

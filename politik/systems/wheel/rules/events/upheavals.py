"""Blows that land on Figures, or on players whom the GM names: revelations, trials and unrest."""

from dataclasses import replace

from politik.core.actors import GM_ID, PARTY_ID
from politik.core.decisions import Question
from politik.core.declarations import DecisionKind
from politik.core.table import Table
from .. import rumors
from ..happenings import IS_ACCUSED, IS_ACQUITTED, IS_BLAMED, IS_CONVICTED, IS_EXPOSED
from ..matters import end_matter, leave_open, matter_of, matter_stands, open_matter, takes_part
from ..scores import shift
from ..secret_ids import rumor_id
from ..state import Court, Matter
from ..succession import remove_fallen
from .casting import Event, one_in

UNREST_PARTY_LOSS = 2


def revelation(event: Event) -> None:
    court, table = event.court, event.table
    if (actor := event.first(court.active())) is None:
        return event.fizzle("no Figure is left to expose")
    loss = -shift(court, table, actor, -event.roll("loss", 6))
    if court.is_ally(actor):
        shift(court, table, PARTY_ID, -court.rules.stakes)
    text = tells = ""
    if not event.is_outsider(actor) and (slots := rumors.slots_of(court, actor)):
        letter = table.draw("revelation rumor", list(slots))
        rumors.put(court, actor, letter, replace(slots[letter], heard=True))
        text = slots[letter].text
        tells = rumor_id(court, table.world, table.system, actor, letter)
    wording = "A story about {0} is made public" + (": “{text}”" if text else ".")
    table.happen(IS_EXPOSED, actor, text=text)
    event.announce(wording, actor, tells=tells, text=text)
    event.credit("It was {1} who brought out the story about {0}.", actor)
    remove_fallen(court, table, actor)
    if takes_part(court, table, actor):
        matter = open_matter(court, table, "revelation", actor, text=text, loss=loss)
        wording = "Can {0} prove the story false, and win back half of what it cost?"
        leave_open(court, table, matter, wording, ("disproved", "stands"))
    return None


def _answer_story(court: Court, table: Table, question: Question, answer: str) -> None:
    matter = matter_of(court, question)
    actor = matter.actors[0]
    end_matter(court, table, matter)
    if answer == "disproved":
        shift(court, table, actor, matter.loss // 2)
        table.log("{0} proves the story false.", actor, public=True)
    else:
        table.log("The story about {0} sticks.", actor, public=True)


def trial(event: Event) -> None:
    court, table = event.court, event.table
    accused = event.first(court.active())
    accuser = event.second(court.active(), accused)
    if accused is None or accuser is None:
        return event.fizzle("it takes one Figure to accuse and one to be accused")
    loss = event.roll("loss", 6, 2)
    party_loss = event.roll("association", 4) if court.is_ally(accused) else 0
    if event.is_outsider(accused):
        loss, party_loss = 0, loss
    matter = open_matter(court, table, "trial", accused, accuser, loss=loss, party_loss=party_loss)
    table.happen(IS_ACCUSED, accused, accuser)
    event.announce("{1} brings charges against {0}.", accused, accuser)
    wording = "{0} stands trial, accused by {1}. What is the verdict?"
    return leave_open(court, table, matter, wording, ("guilty", "innocent"))


def _verdict(court: Court, table: Table, question: Question, answer: str) -> None:
    accused, accuser = question.actors
    end_matter(court, table, matter_of(court, question), for_good=answer == "guilty")
    table.happen(IS_CONVICTED if answer == "guilty" else IS_ACQUITTED, accused, accuser)
    if answer == "guilty":
        table.log("{0} is found guilty, and the loss is for good.", accused, public=True)
    elif takes_part(court, table, accuser):
        shift(court, table, accuser, -table.roll(GM_ID, "trial false accusation", 1, 6))
        table.log("{0} is found innocent, to the shame of {1}.", accused, accuser, public=True)
    else:
        table.log("{0} is found innocent.", accused, public=True)
    remove_fallen(court, table, accused, accuser)


def unrest(event: Event) -> None:
    court, table = event.court, event.table
    if (blamed := event.first(court.active())) is None:
        return event.fizzle("no Figure is left to blame")
    party_loss = UNREST_PARTY_LOSS if court.is_ally(blamed) else 0
    matter = open_matter(court, table, "unrest", blamed, party_loss=party_loss)
    table.happen(IS_BLAMED, blamed)
    event.announce("The people are restless, and they blame {0}.", blamed)
    event.credit("It was {1} who stirred them up against {0}.", blamed)
    wording = "Unrest costs {0} Influence every turn. Answer when it is over."
    return leave_open(court, table, matter, wording, ("resolved",))


def wear_down(court: Court, table: Table, matter: Matter) -> None:
    blamed = matter.actors[0]
    shift(court, table, blamed, -court.rules.stakes)
    table.log("The unrest wears on {0}.", blamed, public=True)
    remove_fallen(court, table, blamed)


def _calm(court: Court, table: Table, question: Question, answer: str) -> None:
    end_matter(court, table, matter_of(court, question))
    table.log("The unrest against {0} dies down.", question.actors[0], public=True)


EVENTS = (revelation, trial, unrest)
DECISIONS = {
    "revelation": DecisionKind(
        _answer_story, "A Revelation's truth", ("disproved", "stands"), stands=matter_stands
    ),
    "trial": DecisionKind(
        _verdict,
        "A Trial's verdict",
        ("guilty", "innocent"),
        stands=matter_stands,
        dice="a d6 if innocent",
    ),
    "unrest": DecisionKind(
        _calm,
        "The end of Unrest (by chance, 1 in 3 each turn)",
        ("resolved",),
        choose=one_in(3, "resolved"),
        stands=matter_stands,
    ),
}

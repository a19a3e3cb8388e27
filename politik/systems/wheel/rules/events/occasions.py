"""The social season: rumors, gatherings, spectacles, tournaments and weddings."""

from dataclasses import replace

from politik.core.actors import GM_ID, PARTY_ID
from politik.core.decisions import Question
from politik.core.journal import blanks
from politik.core.table import Table
from ..matters import open_matter
from ..rumors import draw_about_figure, draw_rumor
from ..scores import scorers, shift, shift_sentiment
from ..state import Court
from ..succession import remove_fallen
from .casting import Event, offer

SHOWINGS = ("absent", "attend", "lose", "place", "win")


def rumor(event: Event) -> None:
    event.announce("Word reaches the players.", public=False)
    if event.subject:
        draw_about_figure(event.court, event.table, event.subject)
    else:
        draw_rumor(event.court, event.table)


def gathering(event: Event) -> None:
    if not event.court.active():
        return event.fizzle("no Figure is left to hold one")
    count = event.roll("rumors", 4)
    event.announce("The players are asked to a private gathering.")
    for _ in range(count):
        draw_about_figure(event.court, event.table, event.subject)
    return event.ask(
        "At the gathering, do the players indulge, and let a secret slip, or refrain, and offend?",
        options=("indulge", "refrain"),
    )


def _behave(court: Court, table: Table, question: Question, answer: str) -> None:
    table.log("At the gathering, the players {answer}.", public=True, answer=answer)
    table.ask(
        "guests",
        "Who was at the gathering to see the players {answer}?",
        form="actors",
        candidates=court.active(),
        answer=answer,
    )


def _guests(court: Court, table: Table, question: Question, guests: list[str]) -> None:
    if not guests:
        table.log("No Figure was at the gathering.")
    elif question.facts["answer"] == "indulge":
        open_matter(court, table, "exposure", *guests)
        table.log("A secret of the players' plans reaches " + blanks(len(guests)) + ".", *guests)
    else:
        for guest in guests:
            shift_sentiment(court, table, guest, -1)
        table.log("The players' reserve offends " + blanks(len(guests)) + ".", *guests, public=True)


def spectacle(event: Event) -> None:
    event.announce("A grand production is looking for patrons.")
    if patrons := [actor for actor in (event.subject, event.other) if actor]:
        _stage(event.court, event.table, patrons)
    else:
        event.ask(
            "Who gives the most to the spectacle? Name all who tie, or nobody.",
            options=(),
            form="actors",
            candidates=[PARTY_ID, *event.court.active()],
        )


def _stage(court: Court, table: Table, patrons: list[str]) -> None:
    if not patrons:
        table.log("The spectacle finds no patron.", public=True)
        return
    result, sign = {1: ("a disaster for", -1), 6: ("a triumph for", 1)}.get(
        table.roll(GM_ID, "spectacle outcome", 1, 6), ("soon forgotten, despite", 0)
    )
    for patron in scorers(court, patrons):
        shift(court, table, patron, sign * court.rules.stakes)
    table.log(f"The spectacle is {result} {blanks(len(patrons))}.", *patrons, public=True)
    remove_fallen(court, table, *patrons)


def tournament(event: Event) -> None:
    host = event.first(event.court.active())
    hosts = [host] if host else []
    event.announce("{0} holds a tournament." if host else "A tournament is held.", *hosts)
    event.ask(
        "How do the players fare at the tournament? All but the absent hear rumors.",
        options=SHOWINGS,
        involved=host,
    )


def _compete(court: Court, table: Table, question: Question, answer: str) -> None:
    if answer == "absent":
        table.log("The players stay away from the tournament.", public=True)
        return
    if answer == "win":
        gain, told = table.roll(GM_ID, "tournament prize", 1, 4) + 1, "win the tournament"
    elif answer == "place":
        gain, told = court.rules.stakes, "place in the tournament"
    elif answer == "attend":
        gain, told = 0, "watch the tournament"
    elif table.roll(GM_ID, "tournament shame", 1, 6) <= 2:
        gain, told = -court.rules.stakes, "make fools of themselves in the tournament"
    else:
        gain, told = 0, "lose the tournament with grace"
    shift(court, table, PARTY_ID, gain)
    table.log(f"The players {told}.", public=True, modifiers={"for a win": answer == "win"})
    _mingle(court, table, question)


def _mingle(court: Court, table: Table, question: Question) -> None:
    """The players hear 1d4 rumors, the first about a Figure involved."""
    count = table.roll(GM_ID, f"{question.kind} rumors", 1, 4)
    table.log("They pick up gossip: {count} in all.", count=count)
    if (involved := str(question.facts["involved"])) in court.figures:
        draw_about_figure(court, table, involved)
        count -= 1
    for _ in range(count):
        draw_rumor(court, table)


def wedding(event: Event) -> None:
    court, table = event.court, event.table
    if (first := event.first(court.active())) is None:
        return event.fizzle("no Figure is left to marry off a relation")
    second = event.other if event.subject else event.second(court.active(), first)
    related = [first, second] if second else [first]
    sign = (event.roll("outcome", 6) - 3) // 2
    if sign:
        amount = event.roll("Influence", 4)
        for actor in scorers(court, related):
            shift(court, table, actor, sign * amount)
    result = ("ends in disaster", "passes quietly", "is the talk of the year")[sign + 1]
    event.announce(f"A marriage that matters to {blanks(len(related))} {result}.", *related)
    remove_fallen(court, table, *related)
    return event.ask(
        "Were the players at the wedding? If so, they hear rumors.",
        options=("attend", "absent"),
        involved=next((actor for actor in related if actor in court.figures), None),
    )


def _attend(court: Court, table: Table, question: Question, answer: str) -> None:
    if answer == "absent":
        table.log("The players miss the wedding.", public=True)
    else:
        table.log("The players attend the wedding.", public=True)
        _mingle(court, table, question)


EVENTS = (rumor, gathering, spectacle, tournament, wedding)
DECISIONS = {
    "gathering": offer(_behave, "The players' conduct at a Gathering", ("indulge", "refrain")),
    "guests": replace(offer(_guests), whose="gm"),
    "spectacle": offer(
        lambda court, table, _, patrons: _stage(court, table, patrons),
        "A Spectacle's patron",
        (),
        "a d6, if there is a patron",
    ),
    "tournament": offer(
        _compete,
        "The players' showing at a Tournament",
        SHOWINGS,
        "a d4 on a win or a d6 on a loss; then, unless absent, a d4 for rumors",
    ),
    "wedding": offer(_attend, dice="a d4 for rumors, if they attend"),
}

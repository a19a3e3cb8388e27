"""The players ask something of a Figure."""

from typing import Annotated, Any

from pydantic import Field

from politik.core.actors import PARTY_ID
from politik.core.arguments import Line, Name, Text
from politik.core.commands import command
from politik.core.decisions import Question
from politik.core.declarations import DecisionKind
from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.core.table import Table
from politik.core.voices import either
from .aims import give_aim, in_play
from .house_rules import SPHERES, Sphere, band, require_rule
from .house_rules import modifier as sentiment_modifier
from .matters import all_in_play, open_matter
from .players import LEVERAGE, find_asker, leverage_over
from .secret_ids import aim_id
from .state import Aim, Court, Figure

#: politik's own: what a Figure wants in return, by their Sentiment.
PRICES = {
    "enemy": "a ruinous or humiliating service",
    "negative": "a costly service, done first",
    "neutral": "a favor of equal worth",
    "positive": "a small favor",
    "ally": "a token of thanks",
}


Modifier = Annotated[int, Field(ge=-20, le=20, title="It adds")]


@command(rolls=True, before="asker")
def request(
    court: Court,
    table: Table,
    figure: Annotated[Name, Field(title="Of")],
    text: Annotated[Line, Field(title="Request")],
    sphere: Sphere | None = None,
    asker: Annotated[Name | None, Field(title="Who asks")] = None,
    leverage: Text = "",
    modifier: Modifier | None = None,
) -> None:
    """The players ask something of a Figure. `rolls` are their d20, then the Figure's.

    In their own Sphere the Figure rolls two. If they ask a price, their dice are kept for when
    the players accept. The `asker` is the party, or one character. With the house rule of that
    name, `leverage` says what they call in. It adds 4 to their roll, or else `modifier`.
    """
    actor = in_play(court, table, figure)
    asked, who = court.figures[actor], find_asker(table.world, asker)
    if who == actor:
        raise PolitikError(f"{table.name_of(actor)} cannot ask themselves. Name another Figure.")
    modifiers = {"Sentiment": sentiment_modifier(asked.sentiment)}
    if presses := leverage or modifier is not None:
        require_rule(court.rules, "leverage")
        label = f"leverage ({leverage})" if leverage else "leverage"
        modifiers[label] = LEVERAGE if modifier is None else modifier
    gap, bonus = asked.influence - court.party_influence, sum(modifiers.values())
    granted = court.rules.is_over(table.roll(PARTY_ID, "request", 1, 20) + bonus, gap)
    character = [who] if who != PARTY_ID else []
    whose = " of {1}:" if character else ""
    table.log(
        "{0} grants the request" + whose + " “{text}”."
        if granted
        else "{0} wants something" + " from {1}" * len(character) + " in return for “{text}”.",
        actor,
        *character,
        public=True,
        kind="request",
        modifiers=modifiers,
        target=gap,
        outcome="success" if granted else "failure",
        text=text,
    )
    if granted:
        _make_effort(court, table, actor, text, sphere)
        return
    if court.rules.leverage and not presses:
        _offer_leverage(table, actor, who)
    if kept := table.put_by(actor, "effort", effort_dice(asked, sphere), 20):
        table.log("The roll for {0} is kept until the players answer.", actor, kind="request")
    effort: dict[str, Any] = {"effort": " ".join(map(str, kept))} if kept else {}
    table.ask(
        "counter-demand",
        "For “{text}”, {0} asks {price}. Do the players agree?",
        actor,
        options=("accept", "refuse"),
        text=text,
        sphere=sphere,
        price=PRICES[band(asked.shown_sentiment)],
        **effort,
    )


def _offer_leverage(table: Table, actor: str, asker: str) -> None:
    for name, link in leverage_over(table.world, actor, asker).items():
        fact = link.sentence(table.mention(link.source), table.mention(link.target))
        how = either(f"use amend(leverage={name!r}).", "undo, and choose it under “Leverage”.")
        table.warn(f"{fact} To call that in for +{LEVERAGE}, {how}")


def effort_dice(figure: Figure, sphere: Sphere | None) -> int:
    return 2 if sphere and sphere == figure.sphere else 1


def _make_effort(court: Court, table: Table, actor: str, text: str, sphere: Sphere | None) -> None:
    figure = court.figures[actor]
    dice = effort_dice(figure, sphere)
    easy = court.rules.is_under(min(table.faces(actor, "effort", dice, 20)), figure.influence)
    if not easy and all(aim.key != fold(text) for aim in figure.aims):
        give_aim(court, actor, Aim(text, fold(text), sphere, "personal", secret=False))
    table.log(
        "{0} sees to it with little effort."
        if easy
        else "It is no small thing: {0} takes “{text}” up as an Aim.",
        actor,
        public=True,
        kind="request",
        target=figure.influence,
        outcome="success" if easy else "failure",
        tells="" if easy else aim_id(table.world, table.system, actor, text),
        text=text,
    )


def _answer_demand(court: Court, table: Table, question: Question, answer: str) -> None:
    actor, text = question.actors[0], str(question.facts["text"])
    if answer == "refuse":
        table.log("The players will not pay what {0} asks.", actor, public=True)
        return
    price = question.facts["price"]
    open_matter(court, table, "promise", actor, text=f"{price}, for “{text}”")
    table.log("The players promise {0} {price}.", actor, public="The players owe {0}.", price=price)
    sphere = next((each for each in SPHERES if each == question.facts["sphere"]), None)
    table.take_up(actor, "effort", [*map(int, str(question.facts.get("effort", "")).split())])
    _make_effort(court, table, actor, text, sphere)


COUNTER_DEMAND = DecisionKind(
    _answer_demand,
    "A price asked for a request",
    ("accept", "refuse"),
    stands=all_in_play,
    whose="players",
    dice="the Figure's d20 if they accept, or two in the Figure's Sphere",
)

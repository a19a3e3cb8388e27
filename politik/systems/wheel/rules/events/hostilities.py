"""Blows that land on the players: knives, duels, lies, betrayals and schisms."""

from politik.core.decisions import Question
from politik.core.declarations import DecisionKind
from politik.core.errors import PolitikError
from politik.core.table import Table
from ..happenings import BETRAYS
from ..house_rules import ALLY, ENEMY, modifier
from ..matters import all_in_play, end_matter, leave_open, matter_of, matter_stands, open_matter
from ..scores import set_sentiment
from ..state import Court
from .approaches import promise
from .casting import YES_NO, Event, offer, one_in

ENDINGS = {
    "foiled": "The attempt on a player's life is foiled.",
    "succeeded": "The assassin strikes home.",
    "won": "The player wins the duel with {0}.",
    "lost": "The player loses the duel with {0}.",
    "declined": "The player declines to fight {0}.",
}


def assassination(event: Event) -> None:
    court = event.court
    if (actor := event.first(court.enemies() or court.allies())) is None:
        event.fizzle("the players have neither enemy nor ally")
    elif court.is_ally(actor):
        event.announce("{0} escapes an assassin, and turns to the players.", actor)
        _plead(event, actor, "deal with whoever sent the assassin")
    else:
        public = "An assassin comes for one of the players."
        event.announce("{0} sends an assassin after one of the players.", actor, public=public)
        wording = "Play out the attack that {0} ordered. How does it end?"
        event.ask(wording, actor, options=("foiled", "succeeded"))


def duel(event: Event) -> None:
    court = event.court
    if (actor := event.first(court.enemies() or court.allies())) is None:
        event.fizzle("the players have neither enemy nor ally")
    elif court.is_ally(actor):
        event.announce("{0} is called out, and turns to the players.", actor)
        _plead(event, actor, "stand by them in the duel")
    else:
        event.announce("{0} calls one of the players out.", actor)
        wording = "Play out the duel with {0}. How does it end for the player?"
        event.ask(wording, actor, options=("won", "lost", "declined"))


def _plead(event: Event, ally: str, task: str) -> None:
    wording = "{0} asks the players to {task}. Do they?"
    event.table.ask("plea", wording, ally, options=YES_NO, task=task)


def _record_fight(court: Court, table: Table, question: Question, answer: str) -> None:
    table.log(ENDINGS[answer], *question.actors, public=True)


def lies(event: Event) -> None:
    court, table = event.court, event.table
    if (liar := event.first(court.enemies())) is None:
        return event.fizzle("the players have no enemy")
    matter = open_matter(court, table, "lies", liar, party_loss=event.roll("loss", 4))
    public = "An ugly story about the players is going round."
    event.announce("{0} spreads an ugly story about the players.", liar, public=public)
    wording = "The lies of {0} cost the players Influence until disproved. Answer when settled."
    return leave_open(court, table, matter, wording, ("disproved", "stands"))


def _answer_lies(court: Court, table: Table, question: Question, answer: str) -> None:
    end_matter(court, table, matter_of(court, question), for_good=answer == "stands")
    if answer == "stands":
        table.log("The story about the players sticks for good.", public=True)
    else:
        table.log("The players prove the story about them false.", public=True)


def betrayal(event: Event) -> None:
    court, table = event.court, event.table
    figures = court.figures
    cold = [
        a for a in court.active() if modifier(figures[a].sentiment) <= 0 and not figures[a].mask
    ]
    if (actor := event.first(court.allies() or cold)) is None:
        event.fizzle("the players have no ally, and nobody is placed to pose as one")
    elif court.is_ally(actor):
        _make_enemy(court, table, actor)
        table.happen(BETRAYS, actor)
        event.announce("{0} turns on the players.", actor)
    elif figures[actor].mask:
        raise PolitikError(f"{table.name_of(actor)} is a false ally already.")
    else:
        figures[actor].mask = ALLY
        matter = open_matter(court, table, "false ally", actor)
        public = "{0} declares for the players."
        event.announce("{0} poses as the players' ally, to betray them.", actor, public=public)
        wording = "{0} is a false ally. Spring the betrayal at the first good chance."
        leave_open(court, table, matter, wording, ("betray",))


def _make_enemy(court: Court, table: Table, actor: str) -> None:
    """An open enemy can no longer pose as an ally."""
    for matter in list(court.matters.values()):
        if matter.kind == "false ally" and matter.actors == (actor,):
            end_matter(court, table, matter)
    set_sentiment(court, table, actor, ENEMY)


def _spring(court: Court, table: Table, question: Question, answer: str) -> None:
    _make_enemy(court, table, question.actors[0])
    table.happen(BETRAYS, question.actors[0])
    table.log("{0} drops the mask, and betrays the players.", question.actors[0], public=True)


def schism(event: Event) -> None:
    one = event.first(event.court.allies())
    other = event.second(event.court.allies(), one)
    if one is None or other is None:
        return event.fizzle("the players have fewer than two allies")
    event.announce("{0} and {1} quarrel, and the players must take a side.", one, other)
    return event.ask(
        "Do the players side with {0} or with {1}? The other becomes an enemy.",
        one,
        other,
        options=(),
        form="actor",
        candidates=(one, other),
    )


def _take_side(court: Court, table: Table, question: Question, chosen: str) -> None:
    (spurned,) = (actor for actor in question.actors if actor != chosen)
    _make_enemy(court, table, spurned)
    table.log("The players side with {0}, and make an enemy of {1}.", chosen, spurned, public=True)


EVENTS = (assassination, duel, lies, betrayal, schism)
DECISIONS = {
    "assassination": offer(_record_fight),
    "duel": offer(_record_fight),
    "plea": offer(promise),
    "lies": DecisionKind(
        _answer_lies,
        "The disproof of Lies (by chance, 1 in 3 each turn)",
        ("disproved", "stands"),
        choose=one_in(3, "disproved"),
        stands=matter_stands,
    ),
    "false ally": DecisionKind(
        _spring,
        "A false ally's betrayal (by chance, 1 in 2 each turn)",
        ("betray",),
        choose=one_in(2, "betray"),
        stands=matter_stands,
    ),
    "schism": DecisionKind(_take_side, "The players' side in a Schism", stands=all_in_play),
}

"""Blows that land on the players: knives, duels, lies, betrayals and schisms."""

from politik.core.decisions import Question
from politik.core.declarations import DecisionKind
from politik.core.deeds import log_deed
from politik.core.errors import PolitikError
from politik.core.table import Table
from ..happenings import BETRAYS
from ..house_rules import ALLY, ENEMY, modifier
from ..matters import all_in_play, end_matter, leave_open, matter_of, matter_stands, open_matter
from ..scores import set_sentiment
from ..state import Court
from .approaches import promise
from .casting import YES_NO, Event, offer, one_in
from .deaths import murder

ENDINGS = {
    "foiled": "The attempt on a player's life is foiled.",
    "succeeded": "The assassin strikes home.",
    "won": "The player wins the duel with {0}.",
    "lost": "The player loses the duel with {0}.",
    "declined": "The player declines to fight {0}.",
}
#: The same, for a character whom the GM named.
THEIR_ENDINGS = {
    "foiled": "The attempt on the life of {1} is foiled.",
    "succeeded": "The assassin strikes {1} down.",
    "won": "{1} wins the duel with {0}.",
    "lost": "{1} loses the duel with {0}.",
    "declined": "{1} declines to fight {0}.",
}


def _foe(event: Event) -> str | None:
    """An enemy, or else an ally in need. Against a player whom the GM named, any Figure will do."""
    court = event.court
    event.seat_player()
    return event.first(court.enemies() or (court.active() if event.player else court.allies()))


def assassination(event: Event) -> None:
    players_strike = event.is_outsider(event.other)
    if (actor := _foe(event)) is None:
        event.fizzle("the players have neither enemy nor ally")
    elif players_strike and event.player:
        wording = "Assassination. {1} makes an attempt on the life of {0}."
        log_deed(event.table, wording, False, actor, event.player, "")
        wording = "Play out the attempt by {1} on the life of {0}. How does it end?"
        event.table.ask("attempt", wording, actor, event.player, options=("foiled", "succeeded"))
    elif event.court.is_ally(actor) and not event.player:
        event.announce("{0} escapes an assassin, and turns to the players.", actor)
        _plead(event, actor, "deal with whoever sent the assassin")
    else:
        them, character = event.facing("{1}", "one of the players")
        public = f"An assassin comes for {them}."
        event.announce(
            "{0} sends an assassin after " + them + ".", actor, *character, public=public
        )
        wording = "Play out the attack that {0} ordered. How does it end?"
        event.ask(wording, actor, *character, options=("foiled", "succeeded"))


def _strike(court: Court, table: Table, question: Question, answer: str) -> None:
    victim, killer = question.actors
    if answer == "succeeded":
        murder(court, table, victim, killer)
    else:
        public = "{0} survives an attempt on their life."
        log_deed(table, "{0} survives the attempt by {1}.", public, victim, killer, "")


def duel(event: Event) -> None:
    players_strike = event.is_outsider(event.other)
    if (actor := _foe(event)) is None:
        event.fizzle("the players have neither enemy nor ally")
    elif event.court.is_ally(actor) and not event.player:
        event.announce("{0} is called out, and turns to the players.", actor)
        _plead(event, actor, "stand by them in the duel")
    else:
        them, character = event.facing("{1}", "one of the players")
        if players_strike:
            wording, options = them.capitalize() + " calls {0} out.", ["won", "lost"]
        else:
            wording, options = "{0} calls " + them + " out.", ["won", "lost", "declined"]
        event.announce(wording, actor, *character)
        wording = "Play out the duel with {0}. How does it end for "
        wording += "{1}?" if character else "the player?"
        event.ask(wording, actor, *character, options=options)


def _plead(event: Event, ally: str, task: str) -> None:
    wording = "{0} asks the players to {task}. Do they?"
    event.table.ask("plea", wording, ally, options=YES_NO, task=task)


def _record_fight(court: Court, table: Table, question: Question, answer: str) -> None:
    character = question.actors[1:]
    table.log((THEIR_ENDINGS if character else ENDINGS)[answer], *question.actors, public=True)
    if character and answer == "succeeded":
        table.warn(f"If {table.mention(character[0])} dies of it, play a Death for them.")


def lies(event: Event) -> None:
    court, table = event.court, event.table
    event.seat_player()
    if (liar := event.first(court.enemies() or (court.active() if event.player else []))) is None:
        return event.fizzle("the players have no enemy")
    matter = open_matter(court, table, "lies", liar, party_loss=event.roll("loss", 4))
    them, character = event.facing("{1}")
    public = f"An ugly story about {them} is going round."
    event.announce("{0} spreads an ugly story about " + them + ".", liar, *character, public=public)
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
    "attempt": offer(_strike),
    "duel": offer(_record_fight),
    "plea": offer(promise),
    "lies": DecisionKind(
        _answer_lies,
        "The disproof of Lies (by chance, 1 in 3 each turn)",
        ("disproved", "stands"),
        choose=one_in(3, "disproved"),
        stands=matter_stands,
        whose="players",
    ),
    "false ally": DecisionKind(
        _spring,
        "A false ally's betrayal (by chance, 1 in 2 each turn)",
        ("betray",),
        choose=one_in(2, "betray"),
        stands=matter_stands,
        whose="players",
    ),
    "schism": DecisionKind(
        _take_side, "The players' side in a Schism", stands=all_in_play, whose="players"
    ),
}

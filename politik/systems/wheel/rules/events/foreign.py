"""A foreign power's plot: its countdown, its one chance, and its return."""

from politik.core.actors import GM_ID
from politik.core.decisions import Question
from politik.core.declarations import DecisionKind
from politik.core.names import counted
from politik.core.table import Table
from ..happenings import FOREIGN_POWER, SEIZES_CONTROL
from ..matters import end_matter, matter_of, matter_stands, open_matter, update_matter
from ..state import Court, Matter
from .casting import YES_NO, Event

NAME = "foreign interference"
#: The percent chance of a takeover, by whether the players helped.
CHANCE = {False: 10, True: 30}


def foreign_interference(event: Event) -> None:
    event.seat_player()
    event.casts_only()
    them, character = event.facing("{0}")
    _approach(event, f"A foreign agent offers {them} a fortune for their help.", *character)


def _approach(event: Event, told: str, *actors: str) -> None:
    turns = event.roll("countdown", 4)
    matter = open_matter(event.court, event.table, "foreign plot", due=event.table.turn + turns)
    event.announce(
        told + " The plot ripens in {wait}.", *actors, public=told, wait=counted(turns, "turn")
    )
    event.ask(
        "Do the players help the foreign agent? It lifts the plot's chance from 10% to 30%.",
        matter=matter.number,
    )


def _answer_agent(court: Court, table: Table, question: Question, answer: str) -> None:
    update_matter(court, matter_of(court, question), helped=answer == "accept")
    verb = "agree to help" if answer == "accept" else "turn away"
    table.log(f"The players {verb} the foreign agent.", public=True)


def clock_runs_out(court: Court, table: Table, matter: Matter) -> None:
    event = Event(NAME, court, table)
    end_matter(court, table, matter)
    chance = CHANCE[matter.helped]
    if matter.kind == "foreign return":
        _approach(event, "The foreign agent is back, and knows what the players did.")
    elif table.roll(GM_ID, "foreign takeover", 1, 100) <= chance:
        open_matter(court, table, "foreign rule")
        table.happen(SEIZES_CONTROL, FOREIGN_POWER)
        event.announce("A foreign power seizes control of the realm.", target=chance)
    elif matter.helped:
        turns = event.roll("return", 6, 2)
        open_matter(court, table, "foreign return", due=table.turn + turns)
        event.announce(
            "The plot fails. The agent will be back in {turns} turns.",
            public="The foreign plot fails.",
            target=chance,
            turns=turns,
        )
    else:
        event.announce(
            "The plot fails, and the agent is seen no more.", public=False, target=chance
        )


EVENTS = (foreign_interference,)
DECISIONS = {
    NAME: DecisionKind(
        _answer_agent,
        "The players' answer to a foreign agent",
        YES_NO,
        stands=matter_stands,
        whose="players",
    )
}

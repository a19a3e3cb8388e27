"""Keeping track of what lasts, and of the temporary losses that go with it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from politik.core.actors import PARTY_ID
from politik.core.decisions import Question
from politik.core.people import is_about
from politik.core.table import Table
from .house_rules import MOST_INFLUENCE
from .state import Court, Matter, MatterKind


def open_matter(
    court: Court, table: Table, kind: MatterKind, *actors: str, **details: Any
) -> Matter:
    court.matters_opened += 1
    matter = Matter(court.matters_opened, kind, table.turn, actors, **details)
    party = court.party_influence
    court.matters[str(matter.number)] = matter
    if kind == "trial" and matter.loss:
        _hold(court, table, actors[0], matter.loss)
    table.changed(PARTY_ID, "Influence", party, court.party_influence)
    return matter


def update_matter(court: Court, matter: Matter, **changes: Any) -> None:
    court.matters[str(matter.number)] = replace(matter, **changes)


def leave_open(
    court: Court, table: Table, matter: Matter, wording: str, options: Sequence[str]
) -> None:
    """Ask the decision that will settle a matter. It has the matter's kind."""
    decision = table.ask(
        matter.kind, wording, *matter.actors, options=options, matter=matter.number
    )
    update_matter(court, matter, decision=decision)


def matter_of(court: Court, question: Question) -> Matter:
    return court.matters[str(question.facts["matter"])]


def matter_stands(court: Court, table: Table, question: Question) -> bool:
    """One about a character ends as they leave play, as `end_matters_of` does for a Figure."""
    if (matter := court.matters.get(str(question.facts["matter"]))) is None:
        return False
    actors = matter.actors
    return not actors or actors[0] in court.figures or is_about(table.world, actors[0])


def end_matter(court: Court, table: Table, matter: Matter, for_good: bool = False) -> None:
    """Give back what a matter was holding, or with `for_good` make those losses permanent."""
    party = court.party_influence
    del court.matters[str(matter.number)]
    most = MOST_INFLUENCE + sum(each.party_loss for each in court.matters.values())
    court.party = min(most, max(1, court.party - matter.party_loss * for_good))
    table.changed(PARTY_ID, "Influence", party, court.party_influence)
    if matter.kind == "trial" and matter.loss and court.figures[matter.actors[0]].active:
        _hold(court, table, matter.actors[0], -matter.loss, matter.loss * for_good)
    elif matter.kind == "false ally" and (matter.known or court.figures[matter.actors[0]].active):
        # One who leaves play keeps the mask, unless the players found them out.
        court.figures[matter.actors[0]].mask = None


def _hold(court: Court, table: Table, actor: str, amount: int, forfeit: int = 0) -> None:
    figure = court.figures[actor]
    before = figure.influence
    figure.held += amount
    figure.base = min(MOST_INFLUENCE + figure.held, max(0, figure.base - forfeit))
    table.changed(actor, "Influence", before, figure.influence)


def end_matters_of(court: Court, table: Table, actor: str) -> None:
    """A Figure leaves play. Lies about the players, and a post that they hold, outlive them."""
    for matter in list(court.matters.values()):
        if matter.kind == "exposure":
            if rest := tuple(each for each in matter.actors if each != actor):
                update_matter(court, matter, actors=rest)
            else:
                end_matter(court, table, matter)
        elif matter.actors[:1] == (actor,) and matter.kind not in ("lies", "post"):
            end_matter(court, table, matter)


def drop_dismissed(court: Court, table: Table) -> None:
    for matter in list(court.matters.values()):
        if matter.decision and str(matter.decision) not in table.world.questions:
            end_matter(court, table, matter)


def offer_stands(court: Court, table: Table, question: Question) -> bool:
    """An offer lasts a few turns, and only while everyone it names is in play."""
    return is_fresh(court, table, question) and all_in_play(court, table, question)


def is_fresh(court: Court, table: Table, question: Question) -> bool:
    turns = court.rules.invitation_turns
    return not turns or table.turn - question.turn < turns


def all_in_play(court: Court, table: Table, question: Question) -> bool:
    return all(takes_part(court, table, actor) for actor in question.actors)


def takes_part(court: Court, table: Table, actor: str) -> bool:
    """Whether a Figure, the party or a character is in play."""
    figure = court.figures.get(actor)
    return figure.fate is None if figure else is_about(table.world, actor)

"""What the marks on a court's fields cannot say of the players' view."""

from collections.abc import Collection
from dataclasses import replace

from politik.core.names import fold
from .state import Court, Matter

SECRET_MATTERS = ("false ally", "foreign plot", "foreign return", "exposure")


def conceal(court: Court, hidden: Collection[str]) -> None:
    _conceal_matters(court, hidden)
    known: set[str] = set()
    for key, figure in court.figures.items():
        figure.sentiment = figure.shown_sentiment
        if figure.fate and figure.fate.killer in hidden:
            figure.fate = replace(figure.fate, killer_known=False)
        known |= {aim.key for aim in figure.aims if not (aim.secret or key in hidden)}
    court.conflicts = {
        key: rivals
        for key in sorted(known)
        if (rivals := tuple(rival for rival in court.conflicts.get(key, ()) if rival in known))
    }
    # The order in which tables were begun would tell of rumors unheard.
    court.rumors = {key: court.rumors[key] for key in court.figures if key in court.rumors}
    court.situations = {key: court.situations[key] for key in sorted(court.situations, key=fold)}


def _conceal_matters(court: Court, hidden: Collection[str]) -> None:
    # The players know their own Influence, though not always why it is down.
    score = court.party_influence
    known: list[Matter] = []
    for matter in court.matters.values():
        actors = () if matter.kind == "lies" else matter.actors
        if matter.kind not in SECRET_MATTERS and not (actors and actors[0] in hidden):
            known.append(replace(matter, number=len(known) + 1, actors=actors))
    court.matters = {str(matter.number): matter for matter in known}
    court.matters_opened = len(known)
    court.party = score + sum(matter.party_loss for matter in known)

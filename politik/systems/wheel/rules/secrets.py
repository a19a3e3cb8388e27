"""What the players know of a court."""

from collections.abc import Collection
from dataclasses import replace

from politik.core.names import fold
from politik.systems.wheel.rules.aims import known_aims
from politik.systems.wheel.rules.state import Court, Fate, Matter, Profile, Rumor

SECRET_MATTERS = ("false ally", "foreign plot", "foreign return", "exposure")


def conceal(court: Court, hidden: Collection[str]) -> None:
    _conceal_matters(court, hidden)
    court.figures = {key: each for key, each in court.figures.items() if key not in hidden}
    if court.ruler in hidden:
        court.ruler = None
    for figure in court.figures.values():
        figure.sentiment, figure.mask = figure.shown_sentiment, None
        figure.aims = tuple(aim for aim in figure.aims if not aim.secret)
        figure.profile = Profile(figure.profile.position)
        if (fate := figure.fate) and (not fate.killer_known or fate.killer in hidden):
            figure.fate = Fate(fate.how)
    known = known_aims(court)
    conflicts = {
        key: tuple(rival for rival in rivals if rival in known)
        for key, rivals in sorted(court.conflicts.items())
        if key in known
    }
    court.conflicts = {key: rivals for key, rivals in conflicts.items() if rivals}
    court.rumors = _heard({key: court.rumors.get(key, {}) for key in court.figures})
    court.situations = _heard({k: court.situations[k] for k in sorted(court.situations, key=fold)})


def _conceal_matters(court: Court, hidden: Collection[str]) -> None:
    # The players know their own Influence, though not always why it is down.
    score = court.party_influence
    known: list[Matter] = []
    for matter in court.matters.values():
        actors = () if matter.kind == "lies" else matter.actors
        if matter.kind not in SECRET_MATTERS and not (actors and actors[0] in hidden):
            actors = tuple(actor for actor in actors if actor not in hidden)
            known.append(replace(matter, number=len(known) + 1, actors=actors, decision=None))
    court.matters = {str(matter.number): matter for matter in known}
    court.matters_opened = len(known)
    court.party = score + sum(matter.party_loss for matter in known)


def _heard(tables: dict[str, dict[str, Rumor]]) -> dict[str, dict[str, Rumor]]:
    heard = {
        subject: {
            letter: rumor if rumor.truth_known else Rumor(rumor.text, heard=True)
            for letter, rumor in slots.items()
            if rumor.heard
        }
        for subject, slots in tables.items()
    }
    return {subject: slots for subject, slots in heard.items() if slots}

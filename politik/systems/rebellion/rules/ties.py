"""The ties that follow from sides, attacks and gifts."""

from collections.abc import Iterator

from politik.core.ties import Tie, pairs_within
from .state import War

#: For how many months an attack or a gift stays a tie.
REMEMBERED_MONTHS = 12


def forget_old_deeds(war: War) -> None:
    """Or each affiliation would come to remember every other, and every save would carry it."""
    since = war.month - REMEMBERED_MONTHS
    for affiliation in war.affiliations.values():
        for deeds in affiliation.deeds():
            for other in [other for other, month in deeds.items() if month <= since]:
                del deeds[other]


def derived_ties(war: War) -> Iterator[Tie]:
    active = war.active()

    def recent(deeds: dict[str, int]) -> list[str]:
        since = war.month - REMEMBERED_MONTHS
        return [other for other, month in deeds.items() if month > since and other in active]

    for side in war.sides().values():
        for actor, other in pairs_within([key for key in side if key in active]):
            yield Tie(actor, other, 50, "on the same side")
    for actor, affiliation in active.items():
        for other in recent(affiliation.attacked):
            yield Tie(actor, other, -75, "attacked")
            yield Tie(other, actor, -75, "was attacked by")
        for other in recent(affiliation.sabotaged):
            yield Tie(actor, other, -75, "struck in secret at", secret=True)
        for other in recent(affiliation.exposed):
            yield Tie(actor, other, -75, "struck in secret at")
        for other in recent(affiliation.aided):
            yield Tie(actor, other, 50, "sent aid to")
            yield Tie(other, actor, 50, "was sent aid by")

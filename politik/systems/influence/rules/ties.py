"""The ties that follow from interactions and from activities with a target."""

from collections.abc import Iterator

from politik.core.ties import Tie, pairs_within
from .state import City, peerage
from .tables import CONFLICT, MEDIATE, OPPRESSION, PETITION

#: By activity and success: the doer's feeling toward its target, and the target's in return.
FEELINGS = {
    (PETITION, True): ((50, "owes a favor to"), (25, "backed")),
    (PETITION, False): ((-25, "was turned away by"), None),
    (MEDIATE, True): (None, (25, "had a quarrel settled by")),
    (MEDIATE, False): (None, (-25, "resents the meddling of")),
    (CONFLICT, True): ((-75, "attacked"), (-75, "was attacked by")),
    (CONFLICT, False): ((-75, "attacked"), (-75, "was attacked by")),
    (OPPRESSION, True): ((-50, "oppressed"), (-100, "was oppressed by")),
    (OPPRESSION, False): ((-50, "tried to oppress"), (-50, "defied")),
}


def derived_ties(city: City) -> Iterator[Tie]:
    active = city.active()
    for actor, organization in active.items():
        for other, dealing in organization.dealings.items():
            if other in active:
                toward, back = FEELINGS[dealing.activity, dealing.success]
                if toward:
                    yield Tie(actor, other, *toward)
                if back:
                    yield Tie(other, actor, *back)
    for group in city.matches().values():
        for actor, other in pairs_within([key for key in group if key in active]):
            standing = peerage(active[other].influence, active[actor].influence)
            yield Tie(actor, other, 0, f"interaction with a {standing}")

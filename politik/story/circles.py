"""Who is what to an actor, for the slots of a suggestion.

Any text may come before the players in the end, so secret actors, ties, links and killers are left
out of all of them.
"""

from collections import defaultdict

from politik.core.actors import DEAD, PARTY_ID
from politik.core.contract import system_of
from politik.core.killings import killing_of
from politik.core.links import (
    HAS_A_HOLD_ON,
    HOLDS,
    IS,
    IS_IN,
    KIN_OF,
    LEADS,
    MEMBER_OF,
    OWES,
    SERVES,
)
from politik.core.people import fates_of, kinds_of
from politik.core.secrets import hidden_actors
from politik.core.ties import Tie, prevailing
from politik.core.world import World

#: The least feeling that makes a friend, or a rival.
FELT = 25
#: For each link: what its target is to its source, and its source to its target.
_ROLES = {
    MEMBER_OF: ("group", "member"),
    LEADS: ("group", "leader"),
    SERVES: ("master", "servant"),
    KIN_OF: ("kin", "kin"),
    OWES: ("creditor", "debtor"),
    HAS_A_HOLD_ON: ("pawn", "blackmailer"),
    HOLDS: ("holding", ""),
    IS_IN: ("home", ""),
}
_MOURNED = ("kin", "friend", "leader", "master", "servant", "member")
_DOERS = {"member", "leader"}


class Circles:
    def __init__(self, world: World) -> None:
        self._world = world
        self._fates, self.kinds = fates_of(world), kinds_of(world)
        self._known = self.kinds.keys() - hidden_actors(world)
        self._roles: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        self._twins: dict[str, set[str]] = {}
        self._read_links()
        self._read_ties()

    def _read_links(self) -> None:
        for link in self._world.links.values():
            if link.words == IS:
                one = self.selves(link.source) | self.selves(link.target)
                self._twins |= dict.fromkeys(one, one)
            elif link.words in _ROLES and not link.secret:
                forward, back = _ROLES[link.words]
                self._roles[link.source][forward].append(link.target)
                self._roles[link.target][back].append(link.source)

    def _read_ties(self) -> None:
        directions: dict[tuple[str, str], list[Tie]] = defaultdict(list)
        for tie in self._world.ties.values():
            if not tie.secret and tie.target != PARTY_ID and self.kinds[tie.target] != "place":
                directions[tie.source, tie.target].append(tie)
        for (source, target), ties in directions.items():
            if abs(sentiment := prevailing(ties).sentiment) >= FELT:
                self._roles[source]["friend" if sentiment > 0 else "rival"].append(target)

    def selves(self, actor: str) -> set[str]:
        """All who are one person with this actor."""
        return self._twins.get(actor, {actor})

    def can_act(self, actor: str) -> bool:
        return actor in self._known and actor not in self._fates

    def of(self, actor: str, system: str) -> dict[str, list[str]]:
        """For each slot, all who could fill it."""
        roles = self._roles[actor]
        close = {each for held in roles.values() for each in held}
        instance = self._world.systems.get(system)
        fellows = system_of(instance).members(instance.state) if instance else ()
        strangers = [each for each in fellows if each not in close and self.kinds.get(each) != "pc"]
        circle = {
            slot: list(filter(self.can_act, held))
            for slot, held in {**roles, "someone": strangers}.items()
        }
        # What a player character did is for their player to say.
        for slot in _DOERS & circle.keys():
            circle[slot] = [each for each in circle[slot] if self.kinds[each] != "pc"]
        mourned = (each for slot in _MOURNED for each in roles.get(slot, ()))
        dead = [each for each in mourned if self._fates.get(each) == DEAD and each in self._known]
        # One alone, so that a line with both slots names the right killer.
        circle["lost"] = dead[-1:]
        if dead and (killing := killing_of(self._world, dead[-1])) and killing.known:
            circle["killer"] = list(filter(self.can_act, [killing.killer]))
        return circle

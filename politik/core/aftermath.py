"""The consequences that need no set-up: shared fates, lost leaders, vengeance and spoils."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from politik.core import deeds
from politik.core.actors import DEAD, PARTY_ID
from politik.core.decisions import Question
from politik.core.declarations import DecisionKind
from politik.core.happenings import (
    DIES,
    FADES,
    FALLS,
    IS_DESTROYED,
    IS_UNMASKED,
    RETIRES,
    RETURNS,
    TAKES_A_PLACE,
    TAKES_THE_LEAD,
    Happening,
)
from politik.core.killings import killing_of
from politik.core.links import HOLDS, IS, KIN_OF, LEADS, MEMBER_OF, SERVES, TO_A_GROUP, Link
from politik.core.people import fates_of, is_about, kinds_of, members_by_group
from politik.core.settling import candidates
from politik.core.table import Table
from politik.core.ties import Tie, prevailing
from politik.core.world import World

#: What a group loses with its leader. A number of our own.
LEADERLESS = -2
#: The least feeling for a victim that makes an ally of them.
ALLIED = 50


def _leaves_play(table: Table, happening: Happening) -> None:
    actor, fate = happening.subject, happening.text or DEAD
    deeds.leave_every_system(table, actor, fate)
    for twin in _same_person(table.world, actor):
        if (theirs := table.world.actors[twin].fate) not in (fate, DEAD):
            reason = f"they are {table.mention(actor)}"
            if fate == DEAD:
                deeds.kill(table, twin, reason=reason)
            elif not theirs:
                deeds.retire(table, twin, fate, reason)


def _returns(table: Table, happening: Happening) -> None:
    for twin in _same_person(table.world, happening.subject):
        if table.world.actors[twin].fate:
            deeds.restore(table, twin, f"they are {table.mention(happening.subject)}")


def _same_person(world: World, actor: str) -> list[str]:
    return [each for each in _linked(world, actor, IS) if each != PARTY_ID]


def _linked(world: World, actor: str, words: str) -> list[str]:
    """Those at the other end of such a link, whichever way it runs."""
    return [
        link.target if link.source == actor else link.source
        for link in world.links.values()
        if link.words == words and actor in (link.source, link.target)
    ]


def _links_from(world: World, actor: str, words: str) -> list[Link]:
    return [it for it in world.links.values() if it.source == actor and it.words == words]


def _in_play(world: World, actors: Iterable[str]) -> list[str]:
    fates = fates_of(world)
    return [each for each in dict.fromkeys(actors) if each not in fates]


def _asked(world: World, kind: str, actor: str) -> bool:
    return any(it.kind == kind and it.actors[:1] == (actor,) for it in world.questions.values())


# A lost leader


def _lose_leader(table: Table, happening: Happening) -> None:
    world, leader = table.world, happening.subject
    for link in _links_from(world, leader, LEADS):
        if link.mourned or not _in_play(world, [group := link.target]):
            continue
        world.links[link.key] = replace(link, mourned=True)
        reason = f"the loss of {table.mention(leader)}, who led it"
        deeds.shift(table, group, LEADERLESS, deeds.shiftable(world, group), reason=reason)
        members = _in_play(world, members_by_group(world)[group])
        heirs = [each for each in members if each != leader]
        if heirs and not _asked(world, "new leader", group):
            wording = "{0} has lost {1}. Who leads it now?"
            table.ask("new leader", wording, group, leader, form="actor", candidates=heirs)


def _take_the_lead(world: World, table: Table, question: Question, heir: str) -> None:
    group, former = question.actors
    old = world.links[Link(former, LEADS, group).key]
    # One decision serves for all the leaders who were lost before it was answered.
    for lost in [it for it in world.links.values() if it.mourned and it.target == group]:
        del world.links[lost.key]
        stays = Link(lost.source, MEMBER_OF, group, "former leader", lost.secret)
        world.links.setdefault(stays.key, stays)
    # Who leads is as secret as it was, or as the heir's belonging is.
    theirs = [it for key in TO_A_GROUP if (it := world.links.get(Link(heir, key, group).key))]
    secret = old.secret or (bool(theirs) and all(link.secret for link in theirs))
    table.happen(TAKES_THE_LEAD, heir, group)
    _link(table, Link(heir, LEADS, group, secret=secret), "{0} now leads {1}.")


def _link(table: Table, link: Link, wording: str) -> None:
    table.world.links[link.key] = link
    tells = f"link/{link.key}"
    table.log(wording, link.source, link.target, public=not link.secret, kind="link", tells=tells)


def _natural_heir(world: World, table: Table, question: Question) -> str | None:
    """The former leader's kin, or else whoever was on the best terms with them."""
    former = question.actors[1]
    kin = _linked(world, former, KIN_OF)
    among = _others_than_players(world, question)
    return max(among, key=lambda it: (it in kin, _terms(world, it, former)), default=None)


def _others_than_players(world: World, question: Question) -> list[str]:
    """Whether a character leads or takes anything is for their player to say."""
    kinds = kinds_of(world)
    return [it for it in candidates(world, question) if it != PARTY_ID and kinds[it] != "pc"]


def _terms(world: World, one: str, other: str) -> int:
    return sum(it.sentiment for it in world.ties.values() if {it.source, it.target} == {one, other})


def _still_leaderless(world: World, table: Table, question: Question) -> bool:
    group, former = question.actors
    link = world.links.get(Link(former, LEADS, group).key)
    return bool(link and link.mourned and _in_play(world, [group]) and candidates(world, question))


# Vengeance


def _call_for_vengeance(table: Table, happening: Happening) -> None:
    world, killer, victim = table.world, happening.subject, happening.other
    linked = any(victim in (link.source, link.target) for link in world.links.values())
    if not (linked or victim in world.killings) or _asked(world, "vengeance", victim):
        return
    kinds = kinds_of(world)
    mourners = [
        each
        for each in _in_play(world, _close_to(world, victim))
        if each not in (killer, PARTY_ID) and kinds[each] in ("person", "group")
    ]
    if mourners:
        wording = "It is known that {1} killed {0}. Who turns against {1}?"
        table.ask("vengeance", wording, victim, killer, form="actors", candidates=mourners)


def _close_to(world: World, victim: str) -> list[str]:
    """Kin, servants, groups, members and allies."""
    links = world.links.values()
    toward: dict[str, list[Tie]] = {}
    for tie in world.ties.values():
        if tie.target == victim:
            toward.setdefault(tie.source, []).append(tie)
    return [
        *_linked(world, victim, KIN_OF),
        *(it.source for it in links if it.target == victim and it.words in (SERVES, *TO_A_GROUP)),
        *(it.target for it in links if it.source == victim and it.words in TO_A_GROUP),
        *(source for source, ties in toward.items() if prevailing(ties).sentiment >= ALLIED),
    ]


def _turn_on_killer(world: World, table: Table, question: Question, avengers: list[str]) -> None:
    victim, killer = question.actors
    if not avengers:
        table.log("Nobody takes up the cause of {0}.", victim, kind="decision")
    for avenger in avengers:
        deeds.feel(table, Tie(avenger, killer, -100), f"the death of {table.mention(victim)}")


def _killer_still_known(world: World, table: Table, question: Question) -> bool:
    killing = killing_of(world, question.actors[0])
    return bool(killing and killing.known and candidates(world, question))


# Spoils


def _leave_places(table: Table, happening: Happening) -> None:
    world, loser = table.world, happening.subject
    if not (held := _links_from(world, loser, HOLDS)) or kinds_of(world)[loser] != "group":
        return
    kinds = kinds_of(world)
    groups = [each for each in kinds if kinds[each] == "group"]
    people = [each for each in kinds if kinds[each] in ("person", "pc")]
    takers = [each for each in _in_play(world, groups + people) if each != loser]
    for link in held:
        if takers and not _asked(world, "spoils", link.target):
            wording = "{1} held {0}. Who takes it?"
            table.ask("spoils", wording, link.target, loser, form="actor", candidates=takers)


def _take_place(world: World, table: Table, question: Question, taker: str) -> None:
    place, loser = question.actors
    del world.links[Link(loser, HOLDS, place).key]
    table.happen(TAKES_A_PLACE, taker, place)
    _link(table, Link(taker, HOLDS, place), "{0} takes {1}.")


def _likely_taker(world: World, table: Table, question: Question) -> str | None:
    """In a future, a group other than the party if there is one."""
    kinds, among = kinds_of(world), [it for it in candidates(world, question) if it != PARTY_ID]
    among = [each for each in among if kinds[each] == "group"] or among
    return table.pick("policy spoils", among) if among else None


def _keenest_taker(world: World, table: Table, question: Question) -> str | None:
    """A group that the players know of if there is one, and of those the loser's worst enemy."""
    kinds, loser = kinds_of(world), question.actors[1]
    return min(
        _others_than_players(world, question),
        key=lambda it: (world.actors[it].secret, kinds[it] != "group", _terms(world, it, loser)),
        default=None,
    )


def _still_unclaimed(world: World, table: Table, question: Question) -> bool:
    place, loser = question.actors
    held = Link(loser, HOLDS, place).key in world.links
    return held and is_about(world, place) and bool(candidates(world, question))


Reaction = Callable[[Table, Happening], None]

REACTIONS: Mapping[str, tuple[Reaction, ...]] = {
    DIES: (_leaves_play, _lose_leader, _leave_places),
    RETIRES: (_leaves_play, _lose_leader),
    RETURNS: (_returns,),
    FALLS: (_lose_leader,),
    FADES: (_lose_leader,),
    IS_DESTROYED: (_lose_leader, _leave_places),
    IS_UNMASKED: (_call_for_vengeance,),
}

DECISIONS = {
    "new leader": DecisionKind(_take_the_lead, stands=_still_leaderless, usual=_natural_heir),
    "vengeance": DecisionKind(
        _turn_on_killer,
        choose=lambda world, table, question: candidates(world, question),
        stands=_killer_still_known,
    ),
    "spoils": DecisionKind(
        _take_place, choose=_likely_taker, stands=_still_unclaimed, usual=_keenest_taker
    ),
}

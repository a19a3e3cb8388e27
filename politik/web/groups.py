"""Groups in the web: who sits with whom, and a group folded into one actor."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import product

from politik.core.errors import PolitikError
from politik.core.links import HOLDS, LEADS, TO_A_GROUP
from politik.core.people import members_by_group
from politik.core.ties import Tie
from politik.core.world import World
from politik.web.blocs import bloc_numbers
from politik.web.web import Pair, Web

#: The origin of a folded group's feeling.
SUMMED = "the sum of these"


def members_of(web: Web) -> dict[str, list[str]]:
    """Each group's members, and the members of those."""
    direct = defaultdict(list)
    for link in web.links:
        if link.words in TO_A_GROUP:
            direct[link.target].append(link.source)
    found = {}
    for group in sorted(direct):
        reached = [group]
        for each in reached:
            reached += [it for it in dict.fromkeys(direct.get(each, ())) if it not in reached]
        found[group] = reached[1:]
    return found


def homes_of(web: Web) -> dict[str, str]:
    """The one group that each member sits with. A group that has members sits with its own.

    A character sits with the party. Anyone else goes by an open link before a secret one, and
    then by the group that they lead.
    """
    links = [link for link in web.links if link.words in TO_A_GROUP]
    links.sort(key=lambda it: (not web.actors[it.target].party, it.secret, it.words != LEADS))
    groups = {link.target for link in links}
    homes: dict[str, str] = {}
    for link in links:
        if link.source not in groups:
            homes.setdefault(link.source, link.target)
    return homes


def households_of(web: Web) -> dict[str, list[str]]:
    """Those who sit with each group."""
    households = defaultdict(list)
    for member, group in sorted(homes_of(web).items()):
        households[group].append(member)
    return dict(households)


def camps_of(web: Web, blocs: list[list[str]]) -> list[list[str]]:
    """Those who sit at each bloc's table, and then each group that is at none.

    Members sit with their group, whatever they feel. A group in no bloc goes with most of them.
    Anyone else in no bloc, such as a place, sits with someone to whom they are linked.
    """
    camp_of, count = bloc_numbers(blocs), len(blocs)
    for group, members in households_of(web).items():
        votes = Counter(camp_of[name] for name in members if name in camp_of)
        camp = camp_of.get(group, max(votes, key=votes.__getitem__, default=count))
        count += camp == count
        camp_of |= dict.fromkeys([group, *members], camp)
    for link in sorted(web.links, key=lambda link: link.words != HOLDS):
        for name, other in [(link.target, link.source), (link.source, link.target)]:
            if other in camp_of:
                camp_of.setdefault(name, camp_of[other])
    camps: list[list[str]] = [[] for _ in range(count)]
    for name, camp in camp_of.items():
        camps[camp].append(name)
    return camps


def groups_named(world: World, names: Iterable[str]) -> tuple[str, ...]:
    """These groups in the campaign's own spelling, or a refusal."""
    keys, groups = [world.find(name) for name in names], members_by_group(world)
    for key in keys:
        if key not in groups:
            raise PolitikError(f"{world.name_of(key)} has no members to fold.")
    return tuple(map(world.name_of, keys))


def folded(web: Web, groups: Collection[str]) -> Web:
    """Each of these groups in place of its members, with their feelings and its own summed.

    It carries their links to outsiders. A member of two folded groups counts in both. Feelings
    and links inside a group are left out.
    """
    inside: dict[str, list[str]] = {}
    for group, members in sorted(members_of(web).items(), key=lambda it: -len(it[1])):
        if group in groups and not any(group in others for others in inside.values()):
            inside[group] = members
    stand_ins = defaultdict(list)
    for group, members in inside.items():
        for name in (group, *members):
            stand_ins[name].append(group)

    def drawn_as(pair: Pair) -> Iterable[Pair]:
        sources, targets = (stand_ins.get(name, [name]) for name in pair)
        return () if set(sources) & set(targets) else product(sources, targets)

    ties, parts = {}, defaultdict(list)
    for pair, own in web.ties.items():
        if not stand_ins.keys() & pair:
            ties[pair] = own
        else:
            for ends in drawn_as(pair):
                parts[ends].append(own[0])
    ties |= {pair: _summed(pair, own) for pair, own in parts.items()}
    rest = web.among([name for name in web.actors if name in inside or name not in stand_ins])
    actors = rest.actors | {
        group: replace(
            web.actors[group],
            folded=tuple(members),
            power=max(web.actors[name].power for name in (group, *members)),
        )
        for group, members in inside.items()
    }
    carried = (
        (ends, link) for pair, link in web.every_link() for ends in drawn_as(pair) if ends != pair
    )
    return Web(actors, ties, rest.links, tuple(carried))


def _summed(pair: Pair, parts: list[Tie]) -> tuple[Tie, ...]:
    """The sum, and then what it is made of."""
    total, secret = sum(tie.sentiment for tie in parts), any(tie.secret for tie in parts)
    named = (replace(tie, label=f"{tie.source} toward {tie.target}") for tie in parts)
    return (Tie(*pair, total, secret=secret, origin=SUMMED), *named)

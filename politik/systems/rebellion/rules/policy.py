"""The policy: what an affiliation does when the GM gives it no order.

It picks a rival and a friend, and then draws one of its powers, each as often as it is worth.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache, cached_property

from politik.core.chances import at_least, beats
from politik.core.table import Table
from politik.core.ties import Tie, prevailing
from politik.core.world import World
from .state import Order, War
from .tables import CHECK_DIE, REST

#: What harm to a rival is worth under each policy, against a gain of the same size.
AGGRESSION = {"balanced": 1.0, "warlike": 3.0, "peaceful": 0.0, "rest": 0.0}
#: What a point on a next check is worth in capital.
MODIFIER_WORTH = 0.15
#: The sentiment from which one of the GM's ties makes a friend, or below zero an enemy.
STRONG_FEELING = 50
#: Up to this many rivals, a what-if that removes one leaves the pick among the rest as it was.
FEW_RIVALS = 12

#: What an affiliation adds to each kind of check when it is attacked.
Defence = tuple[int, ...]


@cache
def check_chance(opposed: bool, lead: int) -> Fraction:
    """The defender wins a tie, and meeting a difficulty is enough."""
    return beats(CHECK_DIE, CHECK_DIE, lead) if opposed else at_least(-lead, 1, CHECK_DIE)


@cache
def _rough_chance(opposed: bool, lead: int) -> float:
    return float(check_chance(opposed, lead))


def _one_of(table: Table, purpose: str, others: list[str], actor: str) -> str:
    # `pick` hashes every option, which is too slow when everyone chooses among everyone.
    choose = table.pick if len(others) <= FEW_RIVALS else table.draw
    return choose(purpose, others, actor)


class Policy:
    """One month's choices."""

    def __init__(self, war: War, world: World, assumed: Mapping[str, str] | None = None) -> None:
        self._war = war
        name = assumed["orders"] if assumed else "usual"
        self._name = war.rules.policy if name == "usual" else name
        self._aggression = 0.0 if war.victors else AGGRESSION[self._name]
        self._sides = {actor: war.side_of(actor) for actor in war.active()}
        self._feelings: dict[str, dict[str, Tie]] = {actor: {} for actor in self._sides}
        for tie in world.ties.values():
            if tie.source in self._sides and tie.target in self._sides:
                felt = self._feelings[tie.source]
                felt[tie.target] = (
                    prevailing((felt[tie.target], tie)) if tie.target in felt else tie
                )

    def complete(self, table: Table, actor: str) -> Order:
        """The GM's order, with whatever it leaves unsaid filled in."""
        given = self._war.affiliations[actor].order
        if given:
            targets = self._open_targets(actor, given)
            if not targets:
                return given
            return Order(given.power, _one_of(table, "target", targets, actor))
        rivals, friends = self.rivals_and_friends(actor)
        rival = next(iter(rivals), None)
        if len(rivals) > 1:
            rival = _one_of(table, "rival", rivals, actor)
        options = self._options(actor, rival, self._neediest(friends))
        ticket = 0
        if len(options) > 1:
            ticket = table.draw("order", range(sum([each[0] for each in options])), actor)
        for weight, power, target in options:
            ticket -= weight
            if ticket < 0:
                return Order(power, target)
        raise AssertionError("The ticket is below the sum of the weights.")

    def chances(self, actor: str) -> Iterator[tuple[Order, Fraction, list[str]]]:
        """The exact chance of each order that `complete` may return, and whom it may fall on.

        Targets that defend alike are equally likely, and one order stands for them all.
        """
        given = self._war.affiliations[actor].order
        if given:
            targets = self._open_targets(actor, given)
            for alike in self.by_defence(targets):
                yield Order(given.power, alike[0]), Fraction(len(alike), len(targets)), alike
            if not targets:
                yield given, Fraction(1), [given.target] if given.target else []
            return
        rivals, friends = self.rivals_and_friends(actor)
        friend = self._neediest(friends)
        for alike in self.by_defence(rivals) or [[]]:
            rival = alike[0] if alike else None
            options = self._options(actor, rival, friend)
            total = (len(rivals) or 1) * sum(each[0] for each in options)
            for weight, power, target in options:
                targets = alike if target == rival else [target] if target else []
                yield Order(power, target), Fraction(weight * (len(alike) or 1), total), targets

    @cached_property
    def defences(self) -> dict[str, Defence]:
        war = self._war
        checks = sorted({power.check for power in war.rules.powers.values()})
        return {
            actor: tuple(war.bonus(affiliation, check) for check in checks)
            for actor, affiliation in war.affiliations.items()
        }

    def by_defence(self, actors: Iterable[str]) -> list[list[str]]:
        groups, defences = defaultdict(list), self.defences
        for actor in actors:
            groups[defences[actor]].append(actor)
        return list(groups.values())

    def rivals_and_friends(self, actor: str) -> tuple[list[str], list[str]]:
        """Its own side and those it likes are friends. Enemies come before other rivals."""
        side, felt = self._sides[actor], self._feelings[actor]
        enemies, others, friends = [], [], []
        for other, their_side in self._sides.items():
            sentiment = felt[other].sentiment if other in felt else 0
            if their_side == side or sentiment >= STRONG_FEELING:
                if other != actor:
                    friends.append(other)
            elif sentiment <= -STRONG_FEELING:
                enemies.append(other)
            else:
                others.append(other)
        return enemies or others, friends

    def _open_targets(self, actor: str, given: Order) -> list[str]:
        """Whom an order may fall on, if it needs a target and names none."""
        power = self._war.rules.powers.get(given.power)
        if given.target or power is None or power.aim == "self":
            return []
        rivals, friends = self.rivals_and_friends(actor)
        fitting = rivals if power.aim == "rival" else friends
        return fitting or [other for other in self._sides if other != actor]

    def _neediest(self, friends: list[str]) -> str | None:
        if len(friends) < 2:
            return friends[0] if friends else None
        everyone = self._war.affiliations
        return min(friends, key=lambda key: everyone[key].capital / everyone[key].scale)

    def _options(
        self, actor: str, rival: str | None, friend: str | None
    ) -> list[tuple[int, str, str | None]]:
        """Each power worth using: its weight, its name and its target."""
        war, options = self._war, []
        user = war.affiliations[actor]
        for name in user.powers if self._name != "rest" else ():
            power = war.rules.powers[name]
            opposed = power.aim == "rival"
            target = None if power.aim == "self" else rival if opposed else friend
            if (power.aim != "self" and not target) or (opposed and not self._aggression):
                continue
            if power.cost and power.cost >= user.capital:
                continue
            won = power.capital + MODIFIER_WORTH * power.modifier
            if target:
                effect = power.target_capital + MODIFIER_WORTH * power.target_modifier
                won += -self._aggression * effect if opposed else effect
            lost = power.failure_capital + MODIFIER_WORTH * power.failure_modifier
            chance = _rough_chance(opposed, war.lead(user, power, target))
            weight = int(100 * (chance * won + (1 - chance) * lost - power.cost))
            if weight > 0:
                options.append((weight, name, target))
        return options or [(1, REST, None)]

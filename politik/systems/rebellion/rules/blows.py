"""Adding up exactly what many affiliations may do to each other's capital.

Each rolls on its own, so their blows are independent. A blow that threatens many alike is added
once for them all, and not once for each.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import lcm
from typing import NamedTuple

#: The chance of each change to someone's capital. What is missing from 1 is no change.
Spread = dict[int, Fraction]
#: How many ways lead to each change. Whole numbers are far quicker to add than Fractions.
Ways = dict[int, int]


class Blow(NamedTuple):
    """What one affiliation may do to any one of `targets`."""

    spread: Spread
    targets: Sequence[str]


def ways_to_end(capitals: Mapping[str, int], blows: Sequence[Blow]) -> Iterator[tuple[str, Ways]]:
    """For each of `capitals`, how many ways lead to each capital. Debts are not told apart.

    Those who suffer the same blows should stand next to each other.
    """
    # A loss as great as this cannot be made good, so any greater one may count as it.
    ruin = dict(capitals)
    for spread, targets in blows:
        if (gain := max(spread)) > 0:
            for target in targets:
                ruin[target] += gain
    actors = list(capitals)
    bit = {actor: 1 << place for place, actor in enumerate(actors)}

    def among(
        start: int, end: int, ways: Ways, pending: list[tuple[Ways, int]]
    ) -> Iterator[tuple[str, Ways]]:
        everyone = (1 << end) - (1 << start)
        floor = -max(0, *(ruin[actor] for actor in actors[start:end]))
        partly = []
        for weights, struck in pending:
            if struck & everyone == everyone:
                ways = _added(ways, weights, floor)
            elif struck & everyone:
                partly.append((weights, struck))
        if end - start == 1:
            capital = capitals[actors[start]]
            yield actors[start], {capital + change: number for change, number in ways.items()}
        else:
            middle = (start + end) // 2
            yield from among(start, middle, ways, partly)
            yield from among(middle, end, ways, partly)

    masks = [(_weights(spread), sum(map(bit.__getitem__, targets))) for spread, targets in blows]
    return among(0, len(actors), {0: 1}, masks)


def _weights(spread: Spread) -> Ways:
    denominator = lcm(*(chance.denominator for chance in spread.values()))
    weights = Counter(
        {change: it.numerator * denominator // it.denominator for change, it in spread.items()}
    )
    weights[0] += denominator - weights.total()
    return +weights


def _added(ways: Ways, weights: Ways, floor: int) -> Ways:
    after: Ways = defaultdict(int)
    for change, weight in weights.items():
        for total, number in ways.items():
            after[total + change if total + change > floor else floor] += number * weight
    return after

"""The best split of a signed graph into two camps, with proof that none is better.

Annealing finds a good split. A cycle with an odd number of enmities always holds a violated tie,
so a linear program over such cycles gives a lower bound. If the two do not meet, an integer
program with the same cycles closes the gap.
"""

from math import ceil
from time import monotonic

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import Bounds, LinearConstraint, milp
from scipy.sparse import csr_array, eye_array, hstack
from scipy.sparse.csgraph import dijkstra

Integers = NDArray[np.int64]
#: Ties, by position.
Cycle = frozenset[int]

TOLERANCE = 1e-4
TRIES = 64
SWEEPS = 60
#: Shortest paths are taken from this many actors in one round.
MOST_ROOTS = 200


def best_split(ends: Integers, signs: Integers, deadline: float) -> tuple[int, int]:
    """Bounds on the violated ties. A sign of -2 stands for two hostile ties between one pair."""
    if np.isinf(_walk(ends, signs, np.ones(len(signs)), np.array([0]))[0]).any():
        return 0, 0
    found = _anneal(ends, signs, deadline)
    bound, cycles = _cycle_bound(ends, signs, found, deadline)
    if bound < found and monotonic() < deadline:
        return _close_gap(ends, signs, cycles, bound, found, deadline)
    return bound, found


def _anneal(ends: Integers, signs: Integers, deadline: float) -> int:
    count = ends.max() + 1
    ties = csr_array((signs, tuple(ends.T)), shape=(count, count))
    ties = ties + ties.T
    luck = np.random.default_rng(0)
    camps = luck.choice([-1, 1], size=(count, TRIES))
    for heat in np.linspace(2.2, 0.1, SWEEPS):
        noise = luck.logistic(scale=heat / 2, size=camps.shape)
        for actor in range(count):
            own = slice(ties.indptr[actor], ties.indptr[actor + 1])
            pull = ties.data[own] @ camps[ties.indices[own]]
            camps[actor] = np.where(pull > noise[actor], 1, -1)
        if monotonic() > deadline:
            break
    violated = camps[ends[:, 0]] * camps[ends[:, 1]] * signs[:, None] < 0
    return int((np.abs(signs) @ violated).min())


def _walk(
    ends: Integers, signs: Integers, lengths: NDArray[np.float64], roots: Integers
) -> tuple[NDArray[np.float64], Integers]:
    """The shortest way from each root back to itself over an odd number of enmities.

    The graph is doubled, and an enmity crosses to the other copy.
    """
    count = ends.max() + 1
    crossing = count * (signs < 0)
    sources = np.concatenate([ends[:, 0], ends[:, 0] + count])
    targets = np.concatenate([ends[:, 1] + crossing, ends[:, 1] + count - crossing])
    doubled = csr_array((np.tile(lengths, 2), (sources, targets)), shape=(2 * count, 2 * count))
    return dijkstra(doubled, directed=False, indices=roots, return_predecessors=True)  # type: ignore[no-any-return]


def _cycle_bound(
    ends: Integers, signs: Integers, found: int, deadline: float
) -> tuple[int, list[Cycle]]:
    """The lower bound, and the cycles that hold it up."""
    cycles: list[Cycle] = []
    violated, bound = np.zeros(len(signs)), 1
    luck = np.random.default_rng(0)
    while bound < found and (left := deadline - monotonic()) > 0:
        roots = luck.permutation(ends.max() + 1)[:MOST_ROOTS]
        if not (missed := _missed_cycles(ends, signs, violated, roots)):
            break
        cycles += missed
        result = milp(
            np.abs(signs),
            bounds=Bounds(0, 1),
            constraints=LinearConstraint(_rows(cycles, len(signs)), lb=1),
            options={"time_limit": left},
        )
        if not result.success:
            break
        violated, bound = result.x.clip(0), max(bound, ceil(result.fun - TOLERANCE))
    slack = _rows(cycles, len(signs)) @ violated - 1
    return bound, [cycle for cycle, spare in zip(cycles, slack, strict=True) if spare < 0.1]


def _missed_cycles(
    ends: Integers, signs: Integers, violated: NDArray[np.float64], roots: Integers
) -> list[Cycle]:
    """Odd cycles on which less than one whole tie is counted as violated so far."""
    count = int(ends.max()) + 1
    tie_of = {(a, b): tie for tie, pair in enumerate(ends.tolist()) for a, b in (pair, pair[::-1])}
    # A little extra length for each tie prefers short cycles, which bind harder.
    distances, previous = _walk(ends, signs, violated + 1e-3, roots)
    missed: dict[Cycle, None] = {}
    for lengths, before in zip(distances, previous.tolist(), strict=True):
        round_trips = lengths[:count] + lengths[count:]
        for halfway in np.argsort(round_trips, kind="stable")[:12].tolist():
            if round_trips[halfway] >= 1:
                break
            cycle: set[int] = set()
            for at in (halfway, halfway + count):
                while before[at] >= 0:
                    cycle ^= {tie_of[at % count, before[at] % count]}
                    at = before[at]
            missed[frozenset(cycle)] = None
    return list(missed)


def _rows(cycles: list[Cycle], ties: int) -> csr_array:
    columns = [tie for cycle in cycles for tie in sorted(cycle)]
    starts = np.cumsum([0, *map(len, cycles)])
    return csr_array((np.ones(len(columns)), columns, starts), shape=(len(cycles), ties))


def _close_gap(
    ends: Integers, signs: Integers, cycles: list[Cycle], bound: int, found: int, deadline: float
) -> tuple[int, int]:
    """Look for a split better than `found`. The variables are each actor's camp, then each tie."""
    count, ties, hostile = int(ends.max()) + 1, len(signs), signs < 0
    positions = np.arange(ties)
    # For friends this is the difference of their camps, and for enemies the sum.
    gap = csr_array((np.ones(ties), (positions, ends[:, 0])), shape=(ties, count)) + csr_array(
        (np.where(hostile, 1.0, -1.0), (positions, ends[:, 1])), shape=(ties, count)
    )
    cost = np.concatenate([np.zeros(count), np.abs(signs)])
    highest = np.ones(count + ties)
    # Swapping the camps changes nothing, so the busiest actor may as well be in the first.
    highest[np.bincount(ends.ravel()).argmax()] = 0
    result = milp(
        cost,
        integrality=np.arange(count + ties) < count,
        bounds=Bounds(0, highest),
        constraints=[
            LinearConstraint(hstack([gap, eye_array(ties)]), lb=1.0 * hostile),
            LinearConstraint(hstack([-gap, eye_array(ties)]), lb=-1.0 * hostile),
            LinearConstraint(hstack([csr_array((len(cycles), count)), _rows(cycles, ties)]), lb=1),
            LinearConstraint(cost[None, :], ub=found - 1 + TOLERANCE),
        ],
        options={"time_limit": max(deadline - monotonic(), 0.01), "mip_rel_gap": 0},
    )
    if result.status == 2:  # Infeasible: there is no better split.
        return found, found
    if result.x is not None:
        found = min(found, round(result.fun))
    if result.mip_dual_bound is not None and np.isfinite(result.mip_dual_bound):
        bound = max(bound, ceil(result.mip_dual_bound - TOLERANCE))
    return min(bound, found), found

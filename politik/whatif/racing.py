"""Racing moves on paired dice: those that fall behind give their futures to the leaders.

A move stops at one of a few sizes that are fixed beforehand. Its interval is wide enough to hold
for every move at every one of those sizes at once, so being picked as the best cannot flatter it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from politik.whatif import intervals
from politik.whatif.intervals import Estimate, Flags

#: So many reach the second round, and the last.
SEMI_FINALISTS, FINALISTS = 10, 5
#: The shares of all the futures that the first two rounds may take.
FIRST_SHARE, SECOND_SHARE = 0.2, 0.2
FEWEST_RUNS = 50
#: How the one chance in twenty of a wrong interval is shared among the rounds: one part in so many.
ROUND_SHARES = (10, 10, 1.25)
#: A move that was dropped, and then ranks among the best, plays its next round, the cheapest first.
#: All such rounds together may cost what this many finalists do.
MOST_RECALLED = 5

#: `play(moves, first, end)`: for each move by its place, whether the outcome is true in those
#: futures. Place 0 is no move at all.
Play = Callable[[Sequence[int], int, int], list[Flags]]


@dataclass(frozen=True, slots=True)
class Result:
    happened: Flags
    change: Estimate


def round_sizes(moves: int, budget: int) -> list[int]:
    """The futures that a move has had after each round, when all together may have `budget`."""
    if moves <= FINALISTS:
        return [max(FEWEST_RUNS, budget // (FINALISTS + 1))]
    first = max(FEWEST_RUNS, int(budget * FIRST_SHARE / (moves + 1)))
    second = first + int(budget * SECOND_SHARE / (min(moves, SEMI_FINALISTS) + 1))
    return [
        first,
        second,
        second + int(budget * (1 - FIRST_SHARE - SECOND_SHARE) / (FINALISTS + 1)),
    ]


def futures_in(moves: int, sizes: Sequence[int]) -> int:
    """How many futures a race plays, if no move is recalled."""
    fields = (moves, min(moves, SEMI_FINALISTS), FINALISTS)
    return sum(
        (it + 1) * (end - first) for it, first, end in zip(fields, (0, *sizes), sizes, strict=False)
    )


def race(moves: int, sizes: Sequence[int], play: Play) -> tuple[Flags, list[Result]]:
    """The futures with no move, and each move's result. With one size, all get that many."""
    played = [np.empty(0, bool) for _ in range(moves + 1)]

    def play_on(places: Sequence[int], end: int) -> None:
        for place, more in zip(places, play(places, len(played[places[0]]), end), strict=True):
            played[place] = np.concatenate([played[place], more])

    def change(place: int) -> Estimate:
        runs = len(played[place])
        share = ROUND_SHARES[sizes.index(runs)] if sizes[1:] else 1
        return intervals.change_in_chance(played[0][:runs], played[place], moves * share)

    def best(places: Sequence[int], count: int) -> list[int]:
        return sorted(places, key=lambda place: -abs(change(place).value))[:count]

    every = racing = list(range(1, moves + 1))
    for size, staying in zip(sizes, (SEMI_FINALISTS, FINALISTS, 0), strict=False):
        play_on([0, *racing], size)
        racing = best(racing, staying)
    spare = MOST_RECALLED * sizes[-1]
    while dropped := [it for it in best(every, FINALISTS) if len(played[it]) < sizes[-1]]:
        least_known = min(dropped, key=lambda place: len(played[place]))
        had = len(played[least_known])
        size = sizes[sizes.index(had) + 1]
        spare -= size - had
        if spare < 0:
            break
        play_on([least_known], size)
    return played[0], [Result(played[place], change(place)) for place in every]

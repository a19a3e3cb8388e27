"""What a forecast costs: for each example, at ten times the size, and in memory.

    python benchmarks/forecasts.py [examples] [scaling] [memory] [workers]

Times are the best of two, in process time, except for the workers'. `memory` takes two minutes by
itself and needs Unix, so it runs only if it is named.
"""

import gc
import resource
import sys
import time
import timeit
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import count
from multiprocessing import get_context

import politik as pk

SYSTEMS = [pk.Wheel, pk.FactionGame, pk.InfluenceDice, pk.Moot, pk.Rebellion]
RUNS, TURNS, ACTORS, PAST = 50, 12, 8, 5000
#: A forecast that is asked for again is not played again.
SEEDS = count(1)


def seconds(work, clock=time.process_time, repeats=2):
    return min(timeit.repeat(work, gc.enable, clock, repeats, number=1))


def print_table(columns, rows):
    print(f"| {' | '.join(columns)} |\n|---|{'--:|' * (len(columns) - 1)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
    print()


def examples():
    def row(name):
        camp = pk.example(name)
        made = []
        took = seconds(lambda: made.append(camp.forecast(seed=next(SEEDS), progress=False)))
        future = made[0]
        turns = len(future._results.scenario.schedule)
        return name, str(turns), f"{future.runs:,}", f"{took:.2f}", f"{future.runs / took:,.0f}"

    print_table(
        ["Example", "Turns", "Futures", "Seconds", "Futures a second"], map(row, pk.examples())
    )


def founded(system, actors):
    game = pk.Campaign("Benchmark", seed=1).add(system)
    for _ in range(actors // ACTORS):
        game.roll_cast(ACTORS, again=True)
    if system is pk.Moot:
        game.convene(attendance=10 * actors)
    return game


def with_a_past(game):
    """The same standings at the end of a long journal."""
    camp = game._campaign.fork("a long past")
    for step in range(PAST):
        camp.add_note(f"Entry {step}")
    return camp[game.name]


def scaling():
    def cost(game, runs, turns):
        return seconds(
            lambda: game.forecast(turns, runs, seed=next(SEEDS), progress=False), repeats=1
        )

    def row(system):
        game = founded(system, ACTORS)
        cases = [
            (game, RUNS, TURNS),
            (game, 10 * RUNS, TURNS),
            (game, RUNS, 10 * TURNS),
            (founded(system, 10 * ACTORS), RUNS, TURNS),
            (with_a_past(game), RUNS, TURNS),
        ]
        # The cases take turns, so that a slow spell of the machine falls on all alike.
        rounds = [[cost(*case) for case in cases] for _ in range(2)]
        base, *larger = map(min, zip(*rounds, strict=True))
        return system.__name__, f"{1000 * base:.0f} ms", *(f"{each / base:.1f}×" for each in larger)

    base = f"{RUNS} runs, {TURNS} turns, {ACTORS} actors"
    columns = ["System", base, "10× runs", "10× turns", "10× actors", f"After {PAST:,} steps"]
    print_table(columns, map(row, SYSTEMS))


def peak_megabytes():
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def play_many():
    court = founded(pk.Wheel, ACTORS)
    before = peak_megabytes()
    future = court.forecast(TURNS, 100_000, progress=False)
    future.final(), future.chances(), future.plot(), future._repr_html_()
    return before, peak_megabytes()


def memory():
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        before, after = fresh.submit(play_many).result()
    print(f"100,000 futures, read and charted: {after:.0f} MB at the peak, {before:.0f} MB before.")
    court = founded(pk.Wheel, ACTORS)

    def too_large():
        with suppress(pk.PolitikError):
            court.forecast(runs=10**9)

    print(f"A thousand million futures are refused in {1000 * seconds(too_large):.1f} ms.\n")


def workers():
    camp = pk.example("succession")

    def row(workers):
        def play():
            camp.forecast(runs=10_000, workers=workers, seed=next(SEEDS), progress=False)

        return str(workers), f"{seconds(play, time.perf_counter):.1f}"

    print_table(["Workers", "Seconds for 10,000 futures of succession"], map(row, (1, 2)))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (examples, scaling, memory, workers)}
    for name in sys.argv[1:] or ["examples", "scaling", "workers"]:
        parts[name]()

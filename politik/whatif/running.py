"""Sharing futures out to workers, within limits and with progress shown."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from threading import Event
from typing import Annotated

from joblib import Parallel, delayed
from pydantic import Field
from tqdm.auto import tqdm

from politik.core.arguments import checked
from politik.core.errors import PolitikError
from politik.core.guards import called
from politik.core.voices import either
from politik.whatif.sampling import Sample, Watch, sample
from politik.whatif.scenario import Scenario

#: True for a progress bar, or a function that is told the futures done and their total.
#: An exception that it raises stops the work.
Progress = bool | Callable[[int, int], object]

#: One actor's turn in one future is the unit of work. This many take some minutes.
MOST_ACTOR_TURNS = 50_000_000
#: Four bytes each.
MOST_NUMBERS_KEPT = 100_000_000
MOST_RUNS = 1_000_000
MOST_WORKERS = 256
FEWEST_DEFAULT_RUNS = 100

#: A batch is about a tenth of a second, so that a stop is prompt.
ACTOR_TURNS_A_BATCH = 20_000
SECONDS_BEFORE_A_BAR = 2


def default_runs(scenario: Scenario) -> int:
    """As many futures as fit in the time of any one system's own default forecast."""
    shares = 0.0
    for name in scenario.policies:
        instance, system = scenario.world.systems[name], scenario.system(name)
        horizons = scenario.schedule.count(name) / max(
            1, system.horizon(instance.state, instance.turn)
        )
        shares += min(1, horizons) / system.forecast_runs
    most = max(scenario.system(name).forecast_runs for name in scenario.policies)
    return min(most, max(FEWEST_DEFAULT_RUNS, int(round(1 / shares, -2))))


def actor_turns(scenario: Scenario) -> int:
    """The work in one future."""
    casts = {
        name: max(1, len(scenario.system(name).members(scenario.world.systems[name].state)))
        for name in scenario.policies
    }
    return sum(casts[name] for name in scenario.schedule)


def play_futures(
    scenarios: Sequence[Scenario],
    watches: tuple[Watch, ...],
    runs: int,
    workers: int = 1,
    progress: Progress = True,
    skip: int = 0,
) -> list[list[Sample]]:
    """The same futures of each scenario: a sample for each scenario and each system watched.

    They are those that follow the first `skip`.
    """
    workers = checked("workers", Annotated[int, Field(ge=-1, le=MOST_WORKERS)], workers)
    if workers == 0:
        raise PolitikError("workers cannot be 0. Give 1 or more, or -1 for one on every core.")
    work = actor_turns(scenarios[0])
    _refuse_too_large(runs, len(scenarios), work, sum(each.numbers_kept for each in watches))
    size = max(1, ACTOR_TURNS_A_BATCH // work)
    batches = [
        (index, range(first, min(first + size, runs)))
        for index in range(len(scenarios))
        for first in range(0, runs, size)
    ]
    light = [scenario.without_marks() for scenario in scenarios]
    samples = [[Sample.blank(watched, runs) for watched in watches] for _ in scenarios]
    stopped = Event()
    results = Parallel(n_jobs=workers, return_as="generator", batch_size=1)(
        delayed(sample)(light[index], watches, range(batch.start + skip, batch.stop + skip))
        for index, batch in takewhile(lambda _: not stopped.is_set(), batches)
    )
    try:
        with reporting(progress, runs * len(scenarios)) as report:
            for (index, batch), parts in zip(batches, results, strict=True):
                for whole, part in zip(samples[index], parts, strict=True):
                    whole.take(batch, part)
                report(index * runs + batch.stop)
    finally:
        # Waiting for the few batches under way keeps the workers alive for the next forecast.
        stopped.set()
        deque(results, maxlen=0)
    return samples


def _refuse_too_large(runs: int, scenarios: int, work: int, numbers: int) -> None:
    most = min(MOST_RUNS, MOST_ACTOR_TURNS // work, MOST_NUMBERS_KEPT // max(1, numbers))
    if runs * scenarios > most:
        each = f" for each of {scenarios} cases" if scenarios > 1 else ""
        raise PolitikError(
            f"That forecast is too large: {runs:,} futures{each}. With this cast and this many "
            "turns the most is "
            + either(
                f"runs={most // scenarios:_}. Ask for fewer runs or fewer turns.",
                f"{most // scenarios:,}. Lower “Futures”, or look less far ahead.",
            )
        )


@contextmanager
def reporting(progress: Progress, total: int) -> Iterator[Callable[[int], object]]:
    if callable(progress):
        yield lambda done: called("progress", progress, done, total)
    elif progress:
        with tqdm(total=total, unit=" futures", delay=SECONDS_BEFORE_A_BAR, leave=False) as bar:
            yield lambda done: bar.update(done - bar.n)
    else:
        yield lambda done: None

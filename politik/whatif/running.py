"""Sharing futures out to workers, within limits and with progress shown."""

from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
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
from politik.whatif.crew import Crew
from politik.whatif.sampling import Sample, Watch, sample
from politik.whatif.scenario import Scenario

#: True for a progress bar, or a function that is told the futures done and their total.
#: An exception that it raises stops the work.
Progress = bool | Callable[[int, int], object]
#: A number of joblib's processes, or the dashboard's own.
Workers = int | Crew
#: A scenario, and what is followed in it.
Plan = tuple[Scenario, tuple[Watch, ...]]
Batch = tuple[Callable[[range], list[Sample]], range]

#: One actor's turn in one future is the unit of work. This many take some minutes.
MOST_ACTOR_TURNS = 50_000_000
#: Four bytes each.
MOST_NUMBERS_KEPT = 100_000_000
MOST_RUNS = 1_000_000
MOST_WORKERS = 256
FEWEST_DEFAULT_RUNS = 100

#: A batch is about a fifth of a second, so that a stop is prompt.
ACTOR_TURNS_A_BATCH = 20_000
#: The dashboard draws the first batch, so there it is smaller.
ACTOR_TURNS_A_CREW_BATCH = 4_000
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
    workers: Workers = 1,
    progress: Progress = True,
    skip: int = 0,
) -> list[list[Sample]]:
    """The same futures of each scenario: a sample for each scenario and each system watched.

    They are those that follow the first `skip`.
    """
    plans = [(scenario, watches) for scenario in scenarios]
    samples = [blank_samples(plan, runs, len(plans)) for plan in plans]
    with (
        closing(fill(samples, plans, runs, checked_workers(workers), skip)) as filling,
        reporting(progress, runs * len(plans)) as report,
    ):
        for done in filling:
            report(done)
    return samples


def checked_workers(workers: Workers) -> Workers:
    if isinstance(workers, Crew):
        return workers
    count: int = checked("workers", Annotated[int, Field(ge=-1, le=MOST_WORKERS)], workers)
    if count == 0:
        raise PolitikError("workers cannot be 0. Give 1 or more, or -1 for one on every core.")
    return count


def blank_samples(plan: Plan, runs: int, among: int = 1) -> list[Sample]:
    """Room for a plan's futures, if so many plans like it are not too much work."""
    scenario, watches = plan
    numbers = sum(each.numbers_kept for each in watches)
    _refuse_too_large(runs, among, actor_turns(scenario), numbers)
    return [Sample.blank(watched, runs) for watched in watches]


def fill(
    samples: list[list[Sample]], plans: Sequence[Plan], runs: int, workers: Workers, skip: int = 0
) -> Generator[int, None, None]:
    """Play futures into the samples, a batch of each plan in turn, and give the count so far."""
    most = ACTOR_TURNS_A_CREW_BATCH if isinstance(workers, Crew) else ACTOR_TURNS_A_BATCH
    size = max(1, most // actor_turns(plans[0][0]))
    players = [partial(sample, scenario.without_marks(), watches) for scenario, watches in plans]
    places = [
        (index, range(first, min(first + size, runs)))
        for first in range(0, runs, size)
        for index in range(len(plans))
    ]
    batches: list[Batch] = [
        (players[index], range(rows.start + skip, rows.stop + skip)) for index, rows in places
    ]
    results = workers.map(batches) if isinstance(workers, Crew) else _by_joblib(batches, workers)
    done = 0
    with closing(results):
        for (index, rows), parts in zip(places, results, strict=True):
            for whole, part in zip(samples[index], parts, strict=True):
                whole.take(rows, part)
            done += len(rows)
            yield done


def _by_joblib(batches: list[Batch], workers: int) -> Generator[list[Sample], None, None]:
    stopped = Event()
    results = Parallel(n_jobs=workers, return_as="generator", batch_size=1)(
        delayed(play)(runs) for play, runs in takewhile(lambda _: not stopped.is_set(), batches)
    )
    try:
        for parts in results:  # noqa: UP028 (closing `results` would end the workers)
            yield parts
    finally:
        # Waiting for the few batches under way keeps the workers alive for the next forecast.
        stopped.set()
        deque(results, maxlen=0)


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

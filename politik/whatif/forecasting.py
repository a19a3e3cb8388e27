"""From a campaign's present to its futures: as things stand, or after each of several moves."""

from collections.abc import Generator, Sequence
from contextlib import closing
from typing import Annotated

from pydantic import Field

from politik.core.arguments import checked
from politik.core.errors import PolitikError
from politik.whatif import kept
from politik.whatif.replaying import Origin
from politik.whatif.results import ForecastResults
from politik.whatif.running import (
    Progress,
    Workers,
    blank_samples,
    checked_workers,
    default_runs,
    fill,
    reporting,
)
from politik.whatif.sampling import Watch, watch
from politik.whatif.scenario import Scenario

Positive = Annotated[int, Field(ge=1)]
Runs = Annotated[Positive, Field(title="Futures")]


def seed_for(origin: Origin, seed: int) -> str:
    """Shared by every branch of a campaign, which is what pairs their futures."""
    return f"{origin.store.header.seed}/future/{checked('seed', int, seed)}"


def forecast(
    origin: Origin,
    scenario: Scenario,
    runs: int | None,
    everyone: bool,
    workers: int,
    progress: Progress,
) -> ForecastResults:
    runs = runs_of(scenario, runs)
    with (
        closing(sharpening([(origin, scenario)], runs, everyone, workers)) as stages,
        reporting(progress, runs) as report,
    ):
        for [futures] in stages:
            report(futures.runs)
    return futures


def runs_of(scenario: Scenario, runs: int | None) -> int:
    return default_runs(scenario) if runs is None else int(checked("runs", Runs, runs))


def sharpening(
    starts: Sequence[tuple[Origin, Scenario]], runs: int, everyone: bool, workers: Workers
) -> Generator[list[ForecastResults], None, None]:
    """A forecast from each start, again and again with more futures, and at last with all."""
    workers = checked_workers(workers)
    asked = [(origin, scenario, _watches(scenario, everyone)) for origin, scenario in starts]
    recalled = [kept.recall(*each, runs) for each in asked]
    new = [place for place, found in enumerate(recalled) if not found]
    plans = [asked[place][1:] for place in new]
    samples = [
        found or blank_samples(each[1:], runs) for each, found in zip(asked, recalled, strict=True)
    ]

    def first(count: int) -> list[ForecastResults]:
        return [
            ForecastResults(*each, [sample.head(count) for sample in own])
            for each, own in zip(asked, samples, strict=True)
        ]

    if new:
        with closing(fill([samples[place] for place in new], plans, runs, workers)) as filling:
            for batches, done in enumerate(filling, 1):
                if batches % len(new) == 0 and done < runs * len(new):
                    yield first(done // len(new))
    finished = first(runs)
    for place in new:
        kept.keep(finished[place])
    yield finished


def _watches(scenario: Scenario, everyone: bool) -> tuple[Watch, ...]:
    watches = tuple(watch(scenario, name, everyone) for name in scenario.policies)
    instances = scenario.world.systems
    if all(watched.system.is_empty(instances[watched.name].state) for watched in watches):
        word = watches[0].system.member_word
        raise PolitikError(f"There is no {word} to follow yet. Add one, then forecast.")
    return watches

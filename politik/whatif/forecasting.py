"""From a campaign's present to its futures: as things stand, or after each of several moves."""

from typing import Annotated

from pydantic import Field

from politik.core.arguments import checked
from politik.core.errors import PolitikError
from politik.whatif.replaying import Origin
from politik.whatif.results import ForecastResults
from politik.whatif.running import Progress, default_runs, play_futures
from politik.whatif.sampling import watch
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
    runs = default_runs(scenario) if runs is None else checked("runs", Runs, runs)
    watches = tuple(watch(scenario, name, everyone) for name in scenario.policies)
    instances = scenario.world.systems
    if all(watched.system.is_empty(instances[watched.name].state) for watched in watches):
        word = watches[0].system.member_word
        raise PolitikError(f"There is no {word} to follow yet. Add one, then forecast.")
    [samples] = play_futures([scenario], watches, runs, workers, progress)
    return ForecastResults(origin, scenario, watches, samples)

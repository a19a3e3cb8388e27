"""From a campaign's present to its futures: as things stand, or after each of several moves."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from politik.core.arguments import checked
from politik.core.declarations import Move
from politik.core.errors import PolitikError
from politik.whatif.replaying import Origin
from politik.whatif.results import ForecastResults
from politik.whatif.running import Progress, default_runs, play_futures
from politik.whatif.sampling import Watch, watch
from politik.whatif.scenario import Scenario

Positive = Annotated[int, Field(ge=1)]
Runs = Annotated[Positive, Field(title="Futures")]

#: By default, all the levers together play as many futures as this many forecasts.
FORECASTS_FOR_LEVERS = 5
FEWEST_LEVER_RUNS = 100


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


def open_moves(scenario: Scenario, name: str) -> list[Move]:
    """The system's moves, less any that its rules refuse as things stand."""
    state = scenario.world.systems[name].state
    return [
        move
        for move in scenario.system(name).moves(state, scenario.world)
        if _allowed(replace(scenario, move=(name, move)))
    ]


def _allowed(scenario: Scenario) -> bool:
    try:
        scenario.begin(scenario.table_for(0))
    except PolitikError:
        return False
    return True


def after_moves(
    origin: Origin,
    scenario: Scenario,
    watched: Watch,
    moves: Iterable[Move],
    runs: int | None,
    workers: int,
    progress: Progress,
) -> list[ForecastResults]:
    """The same futures with no move, and then with each."""
    scenarios = [scenario, *(replace(scenario, move=(watched.name, move)) for move in moves)]
    if runs is None:
        usual = default_runs(scenario)
        shared = int(round(FORECASTS_FOR_LEVERS * usual / len(scenarios), -2))
        runs = max(FEWEST_LEVER_RUNS, min(usual, shared))
    played = play_futures(scenarios, (watched,), checked("runs", Runs, runs), workers, progress)
    return [
        ForecastResults(origin, each, (watched,), samples)
        for each, samples in zip(scenarios, played, strict=True)
    ]

"""The latest forecasts, so that asking again of an unchanged campaign plays nothing."""

from dataclasses import dataclass, replace
from threading import Lock

from politik.core.world import World
from politik.storage.records import Step
from politik.whatif.replaying import Origin
from politik.whatif.results import ForecastResults
from politik.whatif.sampling import Sample, Watch
from politik.whatif.scenario import Scenario

MOST_FORECASTS = 16
MOST_BYTES = 100_000_000


@dataclass(frozen=True, slots=True, eq=False)
class _Kept:
    #: The record and not its number, which a click that is rolled back gives up to the next step.
    step: Step | None
    question: tuple[object, ...]
    samples: list[Sample]


_latest: list[_Kept] = []
_lock = Lock()


def _question(
    origin: Origin, scenario: Scenario, watches: tuple[Watch, ...], runs: int
) -> tuple[object, ...]:
    return repr(origin.rules), replace(scenario, world=World()), watches, runs


def recall(
    origin: Origin, scenario: Scenario, watches: tuple[Watch, ...], runs: int
) -> list[Sample] | None:
    step, question = origin.store.steps.get(origin.step), _question(origin, scenario, watches, runs)
    with _lock:
        for each in _latest:
            if each.step is step and each.question == question:
                _latest.remove(each)
                _latest.append(each)
                return each.samples
    return None


def keep(futures: ForecastResults) -> None:
    """Those that were asked for longest ago make room."""
    origin = futures.origin
    question = _question(origin, futures.scenario, futures.watches, futures.runs)
    new = _Kept(origin.store.steps.get(origin.step), question, futures.samples)
    with _lock:
        if _bytes([new]) <= MOST_BYTES:
            _latest.append(new)
        while len(_latest) > MOST_FORECASTS or _bytes(_latest) > MOST_BYTES:
            del _latest[0]


def _bytes(forecasts: list[_Kept]) -> int:
    return sum(sample.nbytes for each in forecasts for sample in each.samples)

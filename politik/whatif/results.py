"""The futures of one forecast, looked up by the names that a GM knows."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, TypeVar

import numpy as np
from numpy.typing import NDArray

from politik.core.actors import PARTY_ID
from politik.core.arguments import OneOrMany, checked
from politik.core.declarations import Metric
from politik.core.errors import PolitikError
from politik.core.names import fold, listed, match, unknown
from politik.core.policy import assumptions_of
from politik.core.voices import either
from politik.core.world import World
from politik.whatif.intervals import Flags
from politik.whatif.replaying import Origin
from politik.whatif.sampling import NEVER, Sample, Watch
from politik.whatif.scenario import Scenario

#: A system's warning is passed on if at least this share of futures ended with it.
WORTH_A_WARNING = 0.2

Actors = Annotated[list[str | int], OneOrMany]


@dataclass(frozen=True, slots=True)
class Series:
    """One actor's metric in every future."""

    watched: Watch
    subject: str
    name: str
    metric: Metric
    #: Run, turn.
    paths: NDArray[np.float32]
    finals: NDArray[np.float64]

    @property
    def key(self) -> tuple[str, str, str]:
        return self.watched.name, self.subject, self.metric.name


@dataclass(frozen=True, slots=True)
class Case:
    """One outcome for one subject in every future."""

    watched: Watch
    subject: str
    name: str
    outcome: str
    since: NDArray[np.int16]

    @property
    def key(self) -> tuple[str, str, str]:
        return self.watched.name, self.subject, self.outcome

    @property
    def is_detail(self) -> bool:
        """True of the many small cases, one for each death and Aim, that a summary leaves out."""
        return (self.outcome, self.subject) in self.watched.told

    @property
    def happened(self) -> Flags:
        return np.not_equal(self.since, NEVER)

    def turns(self) -> tuple[int, int, int] | None:
        """Early, typical and late: eight in ten of its comings lie from the first to the last."""
        later = self.since[self.since > 0]
        if 2 * len(later) <= self.happened.sum():
            return None
        early, typical, late = np.quantile(later, [0.1, 0.5, 0.9], method="inverted_cdf")
        first = self.watched.first_turn
        return first + int(early), first + int(typical), first + int(late)


Named = TypeVar("Named", Series, Case)


class ForecastResults:
    def __init__(
        self,
        origin: Origin,
        scenario: Scenario,
        watches: tuple[Watch, ...],
        samples: list[Sample],
        first: int = 0,
    ) -> None:
        self.origin = origin
        self.scenario = scenario
        self.watches = watches
        self.samples = samples
        #: The number of the future in its first row.
        self.first = first
        self.runs = len(samples[0].since)
        self.mixed = len(watches) > 1
        # A GM's question asks for the same few once in every future.
        self._series_found: dict[tuple[str, str | None], Series] = {}
        self._cases_found: dict[tuple[str, str | None], Case] = {}

    def name_of(self, subject: str) -> str:
        return title_of(self.scenario.world, subject)

    @cached_property
    def cases(self) -> list[Case]:
        return [
            Case(watched, subject, self.name_of(subject), outcome, sample.since[:, column])
            for watched, sample in zip(self.watches, self.samples, strict=True)
            for column, (outcome, subject) in enumerate(watched.cases)
        ]

    @cached_property
    def main_cases(self) -> list[Case]:
        return [case for case in self.cases if not case.is_detail]

    @cached_property
    def all_series(self) -> list[Series]:
        found = []
        for watched, sample in zip(self.watches, self.samples, strict=True):
            members = watched.system.members(self.scenario.world.systems[watched.name].state)
            for row, metric in enumerate(watched.declared):
                for column, actor in enumerate(watched.actors):
                    if actor not in ({PARTY_ID} if metric.of_party else members):
                        continue
                    paths, finals = sample.paths[:, :, row, column], sample.finals[:, row, column]
                    found.append(Series(watched, actor, self.name_of(actor), metric, paths, finals))
        return found

    def series(
        self,
        metric: str | None = None,
        system: str | None = None,
        actors: str | Iterable[str] | None = None,
    ) -> list[Series]:
        """The main metric, or the one named, of every actor or of those named."""
        watches = {watched.name: watched for watched in self.watches}
        if system is not None:
            system = match("system in this forecast", system, watches)
            watches = {system: watches[system]}
        if metric is not None:
            metrics = dict.fromkeys(name for each in watches.values() for name in each.metrics)
            metric = match("metric", metric, metrics)
        found = [
            each
            for each in self.all_series
            if each.watched.name in watches
            and each.metric.name == (metric or each.watched.metrics[0])
        ]
        if actors is None:
            return found
        names = checked("actors", Actors, actors)
        return [the_one(found, name, "actor") for name in names]

    def charted(
        self, metric: str | None, system: str | None, actors: str | Iterable[str] | None
    ) -> list[Series]:
        """As `series`, less those out of play today. A lone system may open on another metric."""
        if metric is None and actors is None and not self.mixed:
            metric = self.watches[0].system.charted or None
        found = self.series(metric, system, actors)
        if actors is not None:
            return found
        instances = self.scenario.world.systems
        gone = {
            (each.name, actor)
            for each in self.watches
            for actor, member in each.system.members(instances[each.name].state).items()
            if not member.active
        }
        return [each for each in found if each.key[:2] not in gone]

    def series_of(self, actor: str, metric: str | None = None) -> Series:
        if (actor, metric) not in self._series_found:
            self._series_found[actor, metric] = the_one(self.series(metric), actor, "actor")
        return self._series_found[actor, metric]

    def case(self, outcome: str, actor: str | None) -> Case:
        if (outcome, actor) not in self._cases_found:
            name = match("outcome", outcome, dict.fromkeys(case.outcome for case in self.cases))
            among = [case for case in self.cases if case.outcome == name]
            if actor is None and len(among) > 1:
                example = either(f', as in ("{name}", "{among[0].name}")')
                raise PolitikError(f"Say of whom{example}.")
            found = among[0] if actor is None else the_one(among, actor, f"subject of “{name}”")
            self._cases_found[outcome, actor] = found
        return self._cases_found[outcome, actor]

    def assumed(self) -> list[tuple[str, str, str]]:
        """Each system's name, an assumption's name, and a sentence on what was assumed."""
        found = []
        for name, policy in self.scenario.policies.items():
            for key, assumption in assumptions_of(self.scenario.system(name)).items():
                sentence = f"{assumption.about}: {assumption.choices[policy[key]]}."
                found.append((name, key, sentence[0].upper() + sentence[1:]))
        return found

    def drifts(self) -> list[tuple[str, str, float]]:
        """Each system's name, a warning of collapse or saturation, and its share of futures."""
        return [
            (watched.name, warning, count / self.runs)
            for watched, sample in zip(self.watches, self.samples, strict=True)
            for warning, count in sorted(Counter(filter(None, sample.drifts)).items())
            if count >= WORTH_A_WARNING * self.runs
        ]


def title_of(world: World, subject: str) -> str:
    """An outcome's subject is an actor's id, or the title of something else, such as a motion."""
    return world.name_of(subject) if subject in world.actors else subject


def full_name(each: Series | Case) -> str:
    return f"{each.name} ({each.watched.name})"


def labels(among: list[Named]) -> list[str]:
    """Names, each with its system if the actor plays in more than one."""
    times = Counter(each.name for each in among)
    return [each.name if times[each.name] == 1 else full_name(each) for each in among]


def the_one(among: list[Named], name: str, what: str) -> Named:
    wanted = fold(str(name))
    found = [each for each in among if wanted in (fold(each.name), fold(full_name(each)))]
    if not found:
        raise unknown(f"{what} in this forecast", name, labels(among))
    if len({each.watched.name for each in found}) > 1:
        choices = listed((f'"{full_name(each)}"' for each in found), "or")
        raise PolitikError(f"{found[0].name} plays in more than one system. Say {choices}.")
    return found[0]

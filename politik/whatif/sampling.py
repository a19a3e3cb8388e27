"""Playing futures, and keeping of each only its numbers."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from politik.core.actors import PARTY_ID
from politik.core.contract import SYSTEMS, System
from politik.core.declarations import Metric, Outcome
from politik.core.effects import Kill
from politik.core.happenings import DIES, Happening
from politik.whatif.scenario import Scenario, play_unattended

#: In `Sample.since`: it did not come to pass.
NEVER = -1


@dataclass(frozen=True)
class Watch:
    """What a forecast follows in one system."""

    name: str
    system: System[Any]
    first_turn: int
    turns: int
    actors: tuple[str, ...]
    declared: tuple[Metric, ...]
    #: Each outcome with each of its subjects.
    cases: tuple[tuple[str, str], ...]

    @cached_property
    def metrics(self) -> tuple[str, ...]:
        return tuple(metric.name for metric in self.declared)

    @cached_property
    def told(self) -> dict[tuple[str, str], int]:
        """The column of each case that no state shows, so that it goes by its happening."""
        shown = {outcome.name for outcome in self.system.outcomes if outcome.holds}
        return {case: column for column, case in enumerate(self.cases) if case[0] not in shown}

    @property
    def numbers_kept(self) -> int:
        """For each future."""
        return (self.turns + 1) * len(self.metrics) * len(self.actors) + len(self.cases)


def watch(scenario: Scenario, name: str, everyone: bool = False) -> Watch:
    instance, system = scenario.world.systems[name], scenario.system(name)
    minor = set() if everyone else set(system.background(instance.state))
    actors = [actor for actor in system.members(instance.state) if actor not in minor]
    metrics = system.metrics_of(instance.state)
    if actors and PARTY_ID not in actors and any(metric.of_party for metric in metrics):
        actors.append(PARTY_ID)
    return Watch(
        name,
        system,
        instance.turn,
        scenario.schedule.count(name),
        tuple(actors),
        metrics,
        _cases_in(scenario, name, everyone),
    )


def _cases_in(scenario: Scenario, name: str, everyone: bool) -> tuple[tuple[str, str], ...]:
    """A death is no one system's, so it is followed once, by the first that can."""
    world, names = scenario.world, list(scenario.policies)
    cases = {it: cases_of(scenario.system(it), world.systems[it].state, everyone) for it in names}
    effects = (effect for each in world.consequences.values() for effect in each.effects)
    doomed = [
        it.actor for it in effects if isinstance(it, Kill) and not world.actors[it.actor].fate
    ]
    cases[names[0]] += tuple((DIES, actor) for actor in doomed)
    earlier = {case for it in names[: names.index(name)] for case in cases[it] if case[0] == DIES}
    return tuple(case for case in dict.fromkeys(cases[name]) if case not in earlier)


def cases_of(
    system: System[Any], state: Any, everyone: bool = False
) -> tuple[tuple[str, str], ...]:
    minor = set() if everyone else set(system.background(state))
    return tuple(
        (outcome.name, subject)
        for outcome in system.outcomes
        for subject in dict.fromkeys(outcome.subjects(state))
        if subject not in minor
    )


@dataclass(slots=True)
class Sample:
    """One system's numbers from many futures. Every array has a row for each."""

    #: Run, turn (today first), metric, actor. NaN where an actor has no such reading.
    paths: NDArray[np.float32]
    #: Run, metric, actor: the last turn again, at full precision.
    finals: NDArray[np.float64]
    #: Run, case: the turns from today at which it came true, or NEVER.
    since: NDArray[np.int16]
    #: Run: the system's warning about how it ended, or None.
    drifts: NDArray[np.object_]

    @classmethod
    def blank(cls, watched: Watch, runs: int) -> "Sample":
        readings = (len(watched.metrics), len(watched.actors))
        return cls(
            np.empty((runs, watched.turns + 1, *readings), np.float32),
            np.empty((runs, *readings), np.float64),
            np.empty((runs, len(watched.cases)), np.int16),
            np.empty(runs, object),
        )

    def take(self, runs: range, part: "Sample") -> None:
        rows = slice(runs.start, runs.stop)
        self.paths[rows], self.finals[rows], self.since[rows] = part.paths, part.finals, part.since
        self.drifts[rows] = part.drifts

    def head(self, runs: int) -> "Sample":
        return Sample(self.paths[:runs], self.finals[:runs], self.since[:runs], self.drifts[:runs])

    @property
    def nbytes(self) -> int:
        return self.paths.nbytes + self.finals.nbytes + self.since.nbytes + self.drifts.nbytes


class _Lookout:
    """Where one outcome's cases are in a row, and of whom it held when it was last looked for."""

    def __init__(self, outcome: Outcome, columns: dict[str, int]) -> None:
        assert outcome.holds
        self.holds, self.ever, self.columns = outcome.holds, outcome.ever, columns
        self.today: list[str] = []
        self.held: list[str] = []


class Observer:
    """Notes one system's standings and outcomes, turn after turn and future after future."""

    def __init__(self, watched: Watch, start: Any) -> None:
        self.watched = watched
        self.system = watched.system
        #: The turns played in this future.
        self.turn = 0
        self._start = start
        self._actors, self._metrics, self._told = watched.actors, watched.metrics, watched.told
        self._words = {what for what, _ in watched.told}
        self._read = self.system.readings_row
        self._values: list[int | float | None] = []
        self._since: list[list[int]] = []
        self._drifts: list[str | None] = []
        self._lookouts: list[_Lookout] = []
        #: By name, those that are looked for only once their happening has been heard.
        self._on_call: dict[str, _Lookout] = {}
        for outcome in self.system.outcomes:
            columns = {
                subject: column
                for column, (name, subject) in enumerate(watched.cases)
                if name == outcome.name
            }
            if columns and outcome.holds:
                self._lookouts.append(_Lookout(outcome, columns))
                if outcome.ever and outcome.moment:
                    self._on_call[outcome.name] = self._lookouts[-1]
        self._standing = tuple(it for it in self._lookouts if it not in self._on_call.values())
        # Every future starts alike, so today is observed once.
        self._row = [NEVER] * len(watched.cases)
        self._due = tuple(self._lookouts)
        self.note(start)
        self._today, self._values = (self._values, self._row), []
        for lookout in self._lookouts:
            lookout.today = lookout.held

    def begin(self) -> None:
        values, row = self._today
        self._values += values
        self.turn, self._row, self._due = 0, row.copy(), self._standing
        for lookout in self._lookouts:
            lookout.held = lookout.today

    def note(self, state: Any) -> None:
        if self._actors:
            self._values += self._read(state, self._metrics, self._actors)
        for lookout in self._due:
            subjects = lookout.holds(self._start, state)
            # A list can be compared as it comes, which saves copying it.
            if subjects != lookout.held and (subjects := [*subjects]) != lookout.held:
                self._mark(lookout, subjects)
        self._due = self._standing

    def note_again(self, state: Any) -> None:
        """Take the last reading anew, since another system's turn may have changed the state."""
        del self._values[len(self._values) - len(self._today[0]) :]
        self.note(state)

    def hear(self, happenings: Iterable[Happening]) -> None:
        for each in happenings:
            if each.what in self._on_call:
                if (lookout := self._on_call[each.what]) not in self._due:
                    self._due += (lookout,)
            elif each.what in self._words:
                column = self._told.get((each.what, each.subject))
                if column is not None and self._row[column] == NEVER:
                    self._row[column] = self.turn or 1

    def _mark(self, lookout: _Lookout, subjects: list[str]) -> None:
        row, columns = self._row, lookout.columns
        for subject in subjects:
            if subject in columns and row[columns[subject]] == NEVER:
                row[columns[subject]] = self.turn
        if not lookout.ever:
            for subject in (columns.keys() & lookout.held).difference(subjects):
                row[columns[subject]] = NEVER
        lookout.held = subjects

    def end(self, state: Any) -> None:
        self._since.append(self._row)
        self._drifts.append(self.system.drift(self._start, state))

    def sample(self) -> Sample:
        watched, runs = self.watched, len(self._since)
        shape = (runs, watched.turns + 1, len(watched.metrics), len(watched.actors))
        paths = np.fromiter(self._values, np.float64, len(self._values)).reshape(shape)
        since = np.array(self._since, np.int16).reshape(runs, len(watched.cases))
        drifts = np.array(self._drifts, object)
        return Sample(paths.astype(np.float32), paths[:, -1].copy(), since, drifts)


def sample(scenario: Scenario, watches: tuple[Watch, ...], runs: range) -> list[Sample]:
    """Play some futures. Each depends on its number alone, so any process may play any of them."""
    # A worker process has never heard of a system that was defined in a notebook.
    for watched in watches:
        SYSTEMS.setdefault(watched.system.kind, watched.system)
    observers = {
        watched.name: Observer(watched, scenario.world.systems[watched.name].state)
        for watched in watches
    }
    turns = [(name, observers[name].system, observers[name]) for name in scenario.schedule]
    everyone = [*observers.values()]
    sought = {subject for watched in watches for _, subject in watched.told}
    for run in runs:
        table = scenario.table_for(run)
        table.sought, instances = sought, table.world.systems
        heard = scenario.begin(table)
        for observer in everyone:
            observer.begin()
            observer.hear(heard)
        for name, system, own in turns:
            own.turn += 1
            if news := play_unattended(table, name, system):
                for observer in everyone:
                    observer.hear(news)
            own.note(instances[name].state)
        for name, observer in observers.items():
            if table.reached and name != scenario.schedule[-1]:
                observer.note_again(instances[name].state)
            observer.end(instances[name].state)
    return [observer.sample() for observer in observers.values()]

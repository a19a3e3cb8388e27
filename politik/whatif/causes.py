"""Which earlier happenings set apart the futures with an outcome from those without."""

from collections import Counter
from dataclasses import dataclass
from itertools import cycle
from math import sqrt
from statistics import NormalDist

from politik.core.happenings import IS_ACHIEVED, Happening
from politik.core.tellings import TELLINGS
from politik.whatif.intervals import CONFIDENCE, Flags
from politik.whatif.results import Case, ForecastResults
from politik.whatif.scenario import Scenario, play_unattended

#: Of a larger forecast, only the first so many futures are read.
MOST_READ = 3000
#: Shares that differ by less than this explain nothing, however sure the difference is.
LEAST_GAP = 0.05
RUINS = ("death", "exit", "fall", "ousting")

#: A happening's words and subject.
Key = tuple[str, str]
#: One future: what was heard before its first turn, and then in each turn of its schedule.
Trace = list[list[Happening]]


@dataclass(frozen=True, slots=True)
class Cause:
    key: Key
    share_with: float
    share_without: float
    #: For an Aim, the id of one whose it is.
    owner: str = ""


def traces_of(futures: ForecastResults) -> list[Trace]:
    """The same futures again, with every happening heard."""
    return [_trace(futures.scenario, run) for run in range(min(futures.runs, MOST_READ))]


def _trace(scenario: Scenario, run: int) -> Trace:
    table = scenario.table_for(run)
    table.listening = True
    first = scenario.begin(table)
    return [
        first,
        *([*play_unattended(table, it, scenario.system(it))] for it in scenario.schedule),
    ]


def causes(
    futures: ForecastResults, traces: list[Trace], happened: Flags, case: Case | None
) -> list[Cause]:
    """The widest gaps first. `case` is None for a question of the GM's own."""
    reader = _Reader(futures, case)
    # Of a state, such as still ruling, it is the losing that has a moment.
    happened = happened if reader.is_moment else ~happened
    inside = [reader.before_outcome(it) for it, true in zip(traces, happened, strict=False) if true]
    outside = [it for it, true in zip(traces, happened, strict=False) if not true]
    # A future without the outcome is read only as far as one with it, or it would have had longer
    # for everything. Its last turn counts or not, whichever makes the gap the narrower.
    ends = cycle(turn for turn, _ in inside)
    until, through = Counter[Key](), Counter[Key]()
    for trace, end in zip(outside, ends, strict=False):
        until.update(reader.keys(trace[:end]))
        through.update(reader.keys(trace[: end + 1]))
    counts = Counter(key for _, keys in inside for key in keys)
    every = sorted(counts.keys() | through.keys())
    least = NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / (2 * max(1, len(every))))
    found = []
    for key in every:
        share = counts[key] / len(inside)
        other = min(max(share, until[key] / len(outside)), through[key] / len(outside))
        clear = _distance(share, len(inside), other, len(outside)) > least
        if clear and abs(share - other) >= LEAST_GAP and not reader.is_opposite(key, share):
            shares = (share, other) if reader.is_moment else (other, share)
            found.append(Cause(key, *shares, reader.owners.get(key, "")))
    return sorted(reader.told_once(found), key=lambda it: -abs(it.share_with - it.share_without))


def _distance(first: float, first_runs: int, second: float, second_runs: int) -> float:
    """Between two shares, in standard errors, less a correction for small counts."""
    pooled = (first * first_runs + second * second_runs) / (first_runs + second_runs)
    scale = 1 / first_runs + 1 / second_runs
    error = sqrt(pooled * (1 - pooled) * scale)
    return (abs(first - second) - scale / 2) / error if error else 0


class _Reader:
    def __init__(self, futures: ForecastResults, case: Case | None) -> None:
        scenario = futures.scenario
        self._world = world = scenario.world
        self._outcome: Key | None = (case.outcome, case.subject) if case else None
        self._triggers = {(it.outcome, it.subject) for it in world.consequences.values()}
        self._titles = {subject for each in futures.watches for _, subject in each.cases}
        tellings = [TELLINGS, *(scenario.system(name).tellings for name in world.systems)]
        self._untold = {what for each in tellings for what, it in each.items() if not it.weight}
        sorts = [(what, it.sort) for each in tellings for what, it in each.items()]
        self._ruinous = {what for what, sort in sorts if sort in RUINS}
        self._rises = {what for what, sort in sorts if sort == "rise"}
        #: Each rise, with each actor whose place it took in some future.
        self._displaced: set[tuple[Key, str]] = set()
        self.is_moment = case is not None and not any(
            each.name == case.outcome and not each.moment for each in case.watched.system.outcomes
        )
        self._of_its_subject: set[Key] = set()
        #: Who achieved each Aim, in the first future in which anyone did.
        self.owners: dict[Key, str] = {}

    def keys(self, turns: Trace) -> set[Key]:
        """Only of those whom the GM knows today: not a newcomer, or an Aim that was made up."""
        found = set()
        for happening in (each for turn in turns for each in turn):
            if happening.what == IS_ACHIEVED:
                self.owners.setdefault((IS_ACHIEVED, happening.subject), happening.other)
            elif self._outcome and self._outcome[1] in (happening.subject, happening.other):
                self._of_its_subject.add((happening.what, happening.subject))
            if happening.what in self._rises:
                self._displaced.add(((happening.what, happening.subject), happening.other))
            known = happening.subject in self._world.actors or happening.subject in self._titles
            if known and happening.what not in self._untold:
                found.add((happening.what, happening.subject))
        return found - {self._outcome}

    def before_outcome(self, trace: Trace) -> tuple[int, set[Key]]:
        """The turn in which the outcome was settled, and what had happened by then."""
        for turn, heard in enumerate(trace):
            for place, outcome in enumerate(heard):
                if self._settles(outcome):
                    earlier = [it for it in heard[:place] if not self._restates(it, outcome)]
                    return turn, self.keys([*trace[:turn], earlier])
        return len(trace), self.keys(trace)

    def _settles(self, happening: Happening) -> bool:
        if self.is_moment or not self._outcome:
            return (happening.what, happening.subject) == self._outcome
        return happening.subject == self._outcome[1] and happening.what in self._ruinous

    def _restates(self, happening: Happening, outcome: Happening) -> bool:
        """As a ruler's fall does a crowning in the same turn, unless it set off a consequence."""
        about = happening.other if happening.what == IS_ACHIEVED else happening.subject
        same = about in (outcome.subject, outcome.other)
        return same and (happening.what, happening.subject) not in self._triggers

    def is_opposite(self, key: Key, share_with: float) -> bool:
        """True of what is only the outcome's denial, as dying is of taking the throne."""
        denies = not (self.is_moment and share_with) and key not in self._triggers
        return denies and key in self._of_its_subject

    def told_once(self, found: list[Cause]) -> list[Cause]:
        """One line serves for a death and its falls, or an overthrow and the crowning."""
        kept: list[Cause] = []
        for cause in sorted(found, key=lambda each: each.key not in self._triggers):
            if not any(self._is_same_event(cause, other) for other in kept):
                kept.append(cause)
        return kept

    def _is_same_event(self, one: Cause, other: Cause) -> bool:
        gaps = (one.share_with - other.share_with, one.share_without - other.share_without)
        related = self._goes_with(one.key, other.key) or self._goes_with(other.key, one.key)
        return related and max(map(abs, gaps)) < LEAST_GAP

    def _goes_with(self, ruin: Key, other: Key) -> bool:
        what, who = ruin
        also_ruined = other[0] in self._ruinous and other[1] == who
        return what in self._ruinous and (also_ruined or (other, who) in self._displaced)

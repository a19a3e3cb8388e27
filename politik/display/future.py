"""One future of a forecast, and the chance of something among them all."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from markupsafe import Markup

from politik.core.errors import PolitikError
from politik.core.guards import Guarded, called
from politik.core.names import match
from politik.core.voices import either
from politik.display.html import in_cell, percent
from politik.whatif.intervals import Flags
from politik.whatif.results import ForecastResults
from politik.whatif.sampling import NEVER


class Future(Guarded):
    """One future, as your own question sees it. `future["Orrin"]` is his final main metric."""

    def __init__(self, futures: ForecastResults, run: int) -> None:
        self._results = futures
        self.run = run

    def __getitem__(self, actor: str) -> float:
        return self.final(actor)

    def final(self, actor: str, metric: str | None = None) -> float:
        """An actor's main metric, or the one named, when the forecast ends."""
        return float(self._results.series_of(actor, metric).finals[self.run])

    def path(self, actor: str, metric: str | None = None) -> list[float]:
        """The same today and after each turn."""
        return [*map(float, self._results.series_of(actor, metric).paths[self.run])]

    def happened(self, outcome: str, actor: str | None = None) -> bool:
        """Whether an outcome, such as "has fallen", is true of an actor."""
        return self.when(outcome, actor) is not None

    def when(self, outcome: str, actor: str | None = None) -> int | None:
        """The turn on which it came true: the present one if it was so already; None if not."""
        case = self._results.case(outcome, actor)
        since = int(case.since[self.run])
        return None if since == NEVER else case.watched.first_turn + since

    def table(self, system: str | None = None) -> pd.DataFrame:
        """The whole final standings, newcomers included. Slower: the future is played again."""
        scenario = self._results.scenario
        name = match("system in this forecast", system or scenario.schedule[0], scenario.policies)
        if system is None and self._results.mixed:
            raise PolitikError(
                either(f'Say which system, as in table("{name}").', "Choose one under “System”.")
            )
        world, rules = scenario.ending(self._results.first + self.run), scenario.system(name)
        state = world.systems[name].state
        rows = rules.rows(state, world)
        names = pd.Index([*map(world.name_of, rows)], name="name")
        return pd.DataFrame(list(rows.values()), index=names, columns=list(rules.columns_of(state)))

    def __repr__(self) -> str:
        return f"<Future {self.run} of {self._results.runs:,}>"


#: An outcome's name, or a GM's own question.
Question = str | Callable[[Future], Any]


def answers(futures: ForecastResults, question: Question, actor: str | None) -> tuple[str, Flags]:
    """The question in words, and whether it is true in each future."""
    if not callable(question):
        case = futures.case(str(question), actor)
        return f"{case.name} {case.outcome}", case.happened
    if actor is not None:
        raise PolitikError("A question of your own takes no actor. Name them inside it.")
    said = [called("outcome", question, Future(futures, run)) for run in range(futures.runs)]
    for answer in said:
        if not isinstance(answer, bool | np.bool_):
            raise PolitikError(
                either(
                    f"Your question should return True or False, not {answer!r:.60}. "
                    'For example: lambda future: future["Orrin"] > 10',
                    "Your question should be answered with yes or no.",
                )
            )
    words = getattr(question, "__name__", "<").replace("_", " ")
    return "Your question" if words.startswith("<") else words, np.array(said, bool)


@dataclass(frozen=True, slots=True)
class Chance:
    """How often something came true, with the 95% interval from `low` to `high`."""

    question: str
    chance: float
    low: float
    high: float

    def __float__(self) -> float:
        return self.chance

    def __repr__(self) -> str:
        return f"{self.question}: {percent(self.chance)} ({span(self.low, self.high)})"

    def _repr_html_(self) -> str:
        line = Markup('{}: <b>{}</b> <span class="pk-soft">{}</span>')
        return in_cell(line.format(self.question, percent(self.chance), span(self.low, self.high)))


def span(low: float, high: float) -> str:
    """An interval in whole percent, rounded outward so that it never looks tighter than it is."""
    return f"{np.floor(round(100 * low, 6)):.0f}–{np.ceil(round(100 * high, 6)):.0f}%"


def points(change: float) -> str:
    """A change of chance in percentage points."""
    return f"{100 * change:+z.1f}".replace("-", "−")

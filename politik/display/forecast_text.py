"""The words and tables in which forecasts, paired forecasts and levers are shown."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import pandas as pd

from politik.core.arguments import label_of
from politik.core.dates import system_title
from politik.core.links import HOLDS, LEADS
from politik.core.names import counted, listed
from politik.core.policy import assumptions_of
from politik.core.system_commands import rule_types
from politik.core.voices import Voice, either, for_screen
from politik.display.frames import ProseFrame
from politik.display.future import span
from politik.display.html import percent
from politik.display.side_by_side import branch_title
from politik.whatif import intervals
from politik.whatif.outside import reaching_outside
from politik.whatif.results import Case, ForecastResults
from politik.whatif.scenario import Scenario

MOST_NAMED = 3


@dataclass(frozen=True, slots=True)
class Cell:
    chance: float
    interval: str
    when: str


@dataclass(slots=True)
class Grid:
    """Chances with a row for each subject and a column for each outcome."""

    title: str
    outcomes: dict[str, None] = field(default_factory=dict)
    rows: dict[str, dict[str, Cell]] = field(default_factory=dict)


def chance_grids(futures: ForecastResults) -> list[Grid]:
    grids: dict[tuple[str, bool], Grid] = {}
    never = outcomes_never_met(futures)
    for case in futures.main_cases:
        if case.outcome in never:
            continue
        system, of_actors = case.watched.name, case.subject in futures.scenario.world.actors
        if (system, of_actors) not in grids:
            roster = map(futures.name_of, case.watched.actors if of_actors else ())
            rows: dict[str, dict[str, Cell]] = {name: {} for name in roster}
            grids[system, of_actors] = Grid(system if futures.mixed else "", rows=rows)
        grid = grids[system, of_actors]
        grid.outcomes[case.outcome] = None
        chance, low, high = intervals.chance(case.happened)
        cell = Cell(chance, span(low, high), _when(case))
        grid.rows.setdefault(case.name, {})[case.outcome] = cell
    return list(grids.values())


def outcomes_never_met(futures: ForecastResults) -> list[str]:
    """They would fill a column with zeros, so they are only named."""
    met = {case.outcome for case in futures.main_cases if case.happened.any()}
    return [*dict.fromkeys(case.outcome for case in futures.main_cases if case.outcome not in met)]


def _when(case: Case) -> str:
    if not (turns := case.turns()):
        return ""
    early, typical, late = turns
    word = case.watched.system.turn_word
    return f"{word} {typical}" if early == late else f"about {word} {typical} ({early}–{late})"


def horizon(futures: ForecastResults) -> str:
    world, until = futures.scenario.world, futures.scenario.until
    turns = listed(
        f"{counted(each.turns, each.system.turn_word)} of {system_title(world, each.name)}"
        for each in futures.watches
    )
    return f"{turns}, to {world.date(until)}" if world.calendar and until else turns


def tried_rules(futures: ForecastResults) -> list[str]:
    return [
        _tried(rule, rule_types(futures.scenario.system(system)).get(rule), value)
        for system, changes in futures.origin.rules.items()
        for rule, value in changes.items()
    ]


def _tried(rule: str, annotation: Any, value: object) -> str:
    label = label_of(rule, annotation)
    if not isinstance(value, str | int | float):
        return f"{either(rule, label)} edited"
    shown = ("on" if value else "off") if isinstance(value, bool) else value
    return either(f"{rule}={value}", f"{label}: {shown}")


def assumptions(futures: ForecastResults, voice: Voice) -> list[str]:
    scenario = futures.scenario
    lines = [
        f"{system}: {sentence}" if futures.mixed else sentence
        for system, _, sentence in futures.assumed()
    ]
    if rules := tried_rules(futures):
        lines.insert(0, f"House rules tried here alone: {', '.join(rules)}.")
    if idle := [name for name in scenario.world.systems if name not in scenario.policies]:
        lines.append(f"No turn is played of {listed(idle)}.")
    if any(each.ask and each.status != "lapsed" for each in scenario.world.consequences.values()):
        lines.append("A consequence that would ask you always follows.")
    if any(link.words in (LEADS, HOLDS) for link in scenario.world.links.values()):
        lines.append("A lost leader's group, and a destroyed group's places, pass on at random.")
    return list(map(voice, lines))


def warnings(futures: ForecastResults, voice: Voice) -> list[str]:
    return [
        voice(warning)
        + f" (In {percent(share)} of futures{f' of {system}' if futures.mixed else ''}.)"
        for system, warning, share in futures.drifts()
    ] + left_out(futures.scenario)


def left_out(scenario: Scenario) -> list[str]:
    world = scenario.world
    rules = [each.sentence(world.name_of) for each in reaching_outside(world, scenario.policies)]
    if not rules:
        return []
    more = len(rules) - MOST_NAMED
    return [
        f"This forecast follows {listed(scenario.policies)} alone, so it leaves out what goes on "
        f"elsewhere in {'this consequence' if len(rules) == 1 else 'these consequences'}. "
        + " ".join(rules[:MOST_NAMED])
        + f" And {more} more." * (more > 0)
    ]


def paired_names(first: ForecastResults, second: ForecastResults) -> tuple[str, str]:
    """What to call each of two forecasts: whatever sets it apart from the other."""

    def marks(futures: ForecastResults) -> list[str]:
        policies = futures.scenario.policies.values()
        assumed = [f"{key}={choice}" for policy in policies for key, choice in policy.items()]
        rules = map(for_screen, tried_rules(futures))
        return [branch_title(futures.origin.branch), *rules, *assumed]

    ours, theirs = marks(first), marks(second)
    return (
        ", ".join(mark for mark in ours if mark not in theirs) or "as it stands",
        ", ".join(mark for mark in theirs if mark not in ours) or "the other",
    )


def policy_frame(scenario: Scenario) -> pd.DataFrame:
    rows = [
        (key, assumption.about, policy[key], list(assumption.choices), name)
        for name, policy in scenario.policies.items()
        for key, assumption in assumptions_of(scenario.system(name)).items()
    ]
    mixed = len(scenario.policies) > 1
    return frame(rows, "assumption about choice choices", mixed).set_index("assumption")


def frame(rows: Sequence[tuple[Any, ...]], columns: str, mixed: bool) -> pd.DataFrame:
    """Rows that end in their system's name, which is kept only where there are several."""
    whole = ProseFrame(rows, columns=[*columns.split(), "system"])
    return whole if mixed else whole.drop(columns="system")

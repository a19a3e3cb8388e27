"""A house rule: an Aim that takes several successes, which fill a clock."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from politik.core.errors import PolitikError
from politik.core.table import Table
from .house_rules import require_rule
from .state import Aim, Court

MOST_SUCCESSES = 12
Successes = Annotated[int, Field(ge=1, le=MOST_SUCCESSES, title="Successes needed")]
Progress = Annotated[int, Field(ge=0, lt=MOST_SUCCESSES, title="Successes so far")]


def is_long(court: Court, aim: Aim) -> bool:
    """While the rule is off, an Aim keeps its clock and takes no notice of it."""
    return court.rules.long_aims and aim.successes > 1


def team_clock(court: Court, team: list[str]) -> tuple[int, int]:
    """The successes that a team has and needs. They go on from whoever has got furthest."""
    if not court.rules.long_aims:
        return 0, 1
    aims = [court.figures[actor].aims[0] for actor in team]
    return max(aim.progress for aim in aims), max(aim.successes for aim in aims)


def clock_text(aim: Aim) -> str:
    return f"{aim.progress} of {aim.successes}"


def set_clock(
    court: Court, table: Table, actor: str, key: str, successes: int | None, progress: int | None
) -> None:
    """Change the clock of a Figure's Aim, for all who share it. None leaves a number as it is."""
    old = next(aim for aim in court.figures[actor].aims if aim.key == key)
    if successes in (None, old.successes) and progress in (None, old.progress):
        return
    successes = successes or old.successes
    if successes > 1:
        require_rule(court.rules, "long_aims")
    if progress is None:
        progress = min(old.progress, successes - 1)
    elif progress >= successes:
        raise PolitikError(
            f"The last success at “{old.text}” takes a roll, so it can stand at "
            f"{successes - 1} of {successes} at most. If it is done with, drop the Aim."
        )
    table.changed(actor, "successes needed", old.successes, successes)
    table.changed(actor, "successes so far", old.progress, progress)
    for figure in court.figures.values():
        figure.aims = tuple(
            replace(aim, successes=successes, progress=progress) if aim.key == key else aim
            for aim in figure.aims
        )

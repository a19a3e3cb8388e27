"""The first phase of a turn: everyone tries for their top Aim."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from politik.core.happenings import FAILS, IS_ACHIEVED
from politik.core.journal import blanks
from politik.core.table import Table
from .house_rules import CONFLICT_PENALTY, HELPER_BONUS, MOST_BONUS, SPHERE_BONUS
from .inventions import quoted
from .long_aims import team_clock
from .scores import shift
from .secret_ids import aim_id
from .state import Aim, Court, Figure
from .succession import remove_fallen

#: Each Figure's Aims before a success this turn, and their gain, in case a later roll undoes it.
Winnings = list[tuple[str, tuple[Aim, ...], int]]
#: Successes had, and needed.
Clock = tuple[int, int]


def sphere_bonus(figure: Figure) -> int:
    return SPHERE_BONUS if figure.aims[0].sphere == figure.sphere and figure.sphere else 0


def helpers_bonus(court: Court, team: list[str]) -> int:
    """What all but the roller add, before the cap."""
    bonus = 0
    for actor in team[1:]:
        bonus += sphere_bonus(court.figures[actor]) or HELPER_BONUS
    return bonus


def attempt_aims(court: Court, table: Table) -> None:
    figures, conflicts, rules = court.figures, court.conflicts, court.rules
    target, gain, loss, recording = rules.target, rules.stakes, -rules.stakes, table.recording
    succeed = _make_headway if rules.long_aims else _achieve
    roll = table.once_a_turn("Aim", 2, 6)
    achieved: dict[str, Winnings] = {}
    for team in court.teams():
        roller = team[0]
        figure = figures[roller]
        key = figure.aims[0].key
        bonus = sphere_bonus(figure)
        if len(team) > 1:
            bonus = min(bonus + helpers_bonus(court, team), MOST_BONUS)
        if blocked := key in conflicts and achieved.keys() & conflicts[key]:
            bonus += CONFLICT_PENALTY
        if roll(roller) + bonus < target:
            shift(court, table, roller, loss)
            if recording:
                table.happen(FAILS, roller, text=figure.aims[0].text)
                _entry(court, table, team, bool(blocked), success=False)()
            if figure.base <= 0:
                remove_fallen(court, table, roller)
        elif blocked:
            if recording:
                _entry(court, table, team, blocked=True, success=True)()
            for rival in sorted(blocked):
                _undo(court, table, achieved.pop(rival))
        elif recording:
            write = _entry(court, table, team, blocked=False, success=True)
            achieved[key] = succeed(court, table, team, gain)
            write()
        else:
            achieved[key] = succeed(court, table, team, gain)


def _achieve(court: Court, table: Table, team: list[str], gain: int) -> Winnings:
    winnings = []
    for actor in team:
        figure = court.figures[actor]
        winnings.append((actor, figure.aims, shift(court, table, actor, gain)))
        figure.aims = figure.aims[1:]
    text = winnings[0][1][0].text
    if table.listening or text in table.sought:
        table.happen(IS_ACHIEVED, text, team[0])
    return winnings


def _one_further(court: Court, team: list[str]) -> Clock | None:
    """A team's clock after one more success, or None if that was the last."""
    progress, successes = team_clock(court, team)
    return (progress + 1, successes) if progress + 1 < successes else None


def _make_headway(court: Court, table: Table, team: list[str], gain: int) -> Winnings:
    if not (clock := _one_further(court, team)):
        return _achieve(court, table, team, gain)
    winnings = []
    for actor in team:
        figure = court.figures[actor]
        winnings.append((actor, figure.aims, shift(court, table, actor, gain)))
        further = replace(figure.aims[0], progress=clock[0], successes=clock[1])
        figure.aims = (further, *figure.aims[1:])
    return winnings


def _undo(court: Court, table: Table, winnings: Winnings) -> None:
    for actor, aims, gain in winnings:
        court.figures[actor].aims = aims
        shift(court, table, actor, -gain)
    aim = winnings[0][1][0]
    table.take_back(IS_ACHIEVED, aim.text)
    table.log(
        "The work of " + blanks(len(winnings)) + " comes undone: “{aim}”.",
        *(actor for actor, _, _ in winnings),
        public=not aim.secret and "The work of {0} comes undone: “{aim}”.",
        tells=aim_id(table.world, table.system, winnings[0][0], aim.text)
        if table.recording
        else "",
        aim=quoted(table, aim.text),
    )


def _entry(
    court: Court, table: Table, team: list[str], blocked: bool, success: bool
) -> Callable[[], None]:
    """What writes an attempt in the journal. Get it while the team still has the Aim."""
    figure = court.figures[team[0]]
    aim, own, helping = figure.aims[0], sphere_bonus(figure), helpers_bonus(court, team)
    modifiers = {
        "Sphere": own,
        "helpers": helping,
        "over the cap": min(0, MOST_BONUS - own - helping),
        "conflict": CONFLICT_PENALTY if blocked else 0,
    }
    if success and blocked:
        result = " forces a stalemate over “{aim}”."
    elif success and (unfinished := _one_further(court, team)):
        result = f" makes headway with “{{aim}}”: {unfinished[0]} of {unfinished[1]}."
    else:
        result = " achieves “{aim}”." if success else " fails at “{aim}”."
    helpers = f", with {blanks(len(team) - 1, 1)}," if team[1:] else ""
    return partial(
        table.log,
        "{0}" + helpers + result,
        *team,
        public=not aim.secret and "{0}" + result,
        kind="aim",
        modifiers=modifiers,
        target=court.rules.target,
        outcome="success" if success else "failure",
        tells=aim_id(table.world, table.system, team[0], aim.text),
        aim=quoted(table, aim.text),
    )

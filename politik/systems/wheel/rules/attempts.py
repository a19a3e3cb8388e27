"""The first phase of a turn: everyone tries for their top Aim."""

from dataclasses import replace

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
    figures, conflicts = court.figures, court.conflicts
    target, stakes, recording = court.rules.target, court.rules.stakes, table.recording
    achieved: dict[str, Winnings] = {}
    long_aims, unfinished = court.rules.long_aims, None
    for team in court.teams():
        roller = team[0]
        figure = figures[roller]
        aim = figure.aims[0]
        bonus = own = sphere_bonus(figure)
        helping = 0
        if len(team) > 1:
            helping = helpers_bonus(court, team)
            bonus = min(own + helping, MOST_BONUS)
        blocked = aim.key in conflicts and achieved.keys() & conflicts[aim.key]
        if blocked:
            bonus += CONFLICT_PENALTY
        success = table.roll(roller, "Aim", 2, 6) + bonus >= target
        if not success:
            shift(court, table, roller, -stakes)
        elif not blocked:
            if long_aims:
                unfinished = _one_further(court, team)
            achieved[aim.key] = _succeed(court, table, team, unfinished)
            if not unfinished and (table.listening or aim.text in table.sought):
                table.happen(IS_ACHIEVED, aim.text, roller)
        if recording:
            if not success:
                table.happen(FAILS, roller, text=aim.text)
            modifiers = {
                "Sphere": own,
                "helpers": helping,
                "over the cap": min(0, MOST_BONUS - own - helping),
                "conflict": CONFLICT_PENALTY if blocked else 0,
            }
            blocks = success and bool(blocked)
            _log_attempt(court, table, team, aim, modifiers, success, blocks, unfinished)
        if blocked and success:
            for key in sorted(blocked):
                _undo(court, table, achieved.pop(key))
        if figure.base <= 0:
            remove_fallen(court, table, roller)


def _one_further(court: Court, team: list[str]) -> Clock | None:
    """A team's clock after one more success, or None if that was the last."""
    progress, successes = team_clock(court, team)
    return (progress + 1, successes) if progress + 1 < successes else None


def _succeed(court: Court, table: Table, team: list[str], unfinished: Clock | None) -> Winnings:
    winnings = []
    for actor in team:
        figure = court.figures[actor]
        aims, figure.aims = figure.aims, figure.aims[1:]
        if unfinished:
            further = replace(aims[0], progress=unfinished[0], successes=unfinished[1])
            figure.aims = (further, *figure.aims)
        winnings.append((actor, aims, shift(court, table, actor, court.rules.stakes)))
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


def _log_attempt(
    court: Court,
    table: Table,
    team: list[str],
    aim: Aim,
    modifiers: dict[str, int],
    success: bool,
    blocks: bool,
    unfinished: Clock | None,
) -> None:
    if blocks:
        result = " forces a stalemate over “{aim}”."
    elif success and unfinished:
        result = f" makes headway with “{{aim}}”: {unfinished[0]} of {unfinished[1]}."
    else:
        result = " achieves “{aim}”." if success else " fails at “{aim}”."
    helpers = f", with {blanks(len(team) - 1, 1)}," if team[1:] else ""
    table.log(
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

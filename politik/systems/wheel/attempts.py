"""The first phase of a turn: everyone tries for their top Aim."""

from politik.core.journal import blanks
from politik.core.table import Table
from politik.systems.wheel.rules import CONFLICT_PENALTY, HELPER_BONUS, MOST_BONUS, SPHERE_BONUS
from politik.systems.wheel.scores import shift
from politik.systems.wheel.state import Aim, Court, Figure
from politik.systems.wheel.succession import remove_fallen

#: What an Aim achieved this turn gave each Figure, in case a later roll undoes it.
Winnings = list[tuple[str, Aim, int]]


def in_sphere(figure: Figure) -> bool:
    return figure.sphere is not None and figure.aims[0].sphere == figure.sphere


def bonuses(court: Court, team: list[str]) -> tuple[int, int]:
    """What the roller's Sphere adds, and what the helpers add before the cap."""
    own = SPHERE_BONUS if in_sphere(court.figures[team[0]]) else 0
    helping = 0
    for helper in team[1:]:
        helping += SPHERE_BONUS if in_sphere(court.figures[helper]) else HELPER_BONUS
    return own, helping


def attempt_aims(court: Court, table: Table) -> None:
    figures, rules = court.figures, court.rules
    achieved: dict[str, Winnings] = {}
    for team in court.teams():
        roller = team[0]
        aim = figures[roller].aims[0]
        own, helping = bonuses(court, team)
        rivals = court.conflicts.get(aim.key)
        blocked = [key for key in rivals if key in achieved] if rivals else None
        bonus = min(own + helping, MOST_BONUS) + (CONFLICT_PENALTY if blocked else 0)
        success = table.roll(roller, "Aim", 2, 6) + bonus >= rules.target
        undone: list[Winnings] = []
        if not success:
            shift(court, table, roller, -rules.stakes)
        elif blocked:
            undone = [achieved.pop(key) for key in blocked]
        else:
            achieved[aim.key] = [_achieve(court, table, actor) for actor in team]
        if table.recording:
            modifiers = {
                "Sphere": own,
                "helpers": helping,
                "over the cap": min(0, MOST_BONUS - own - helping),
                "conflict": CONFLICT_PENALTY if blocked else 0,
            }
            _log_attempt(court, table, team, aim, modifiers, success, bool(undone))
        for winnings in undone:
            _undo(court, table, winnings)
        if figures[roller].base <= 0:
            remove_fallen(court, table, roller)


def _achieve(court: Court, table: Table, actor: str) -> tuple[str, Aim, int]:
    figure = court.figures[actor]
    aim, figure.aims = figure.aims[0], figure.aims[1:]
    return actor, aim, shift(court, table, actor, court.rules.stakes)


def _undo(court: Court, table: Table, winnings: Winnings) -> None:
    for actor, aim, gain in winnings:
        court.figures[actor].aims = (aim, *court.figures[actor].aims)
        shift(court, table, actor, -gain)
    aim = winnings[0][1]
    table.log(
        "The work of " + blanks(len(winnings)) + " comes undone: “{aim}”.",
        *(actor for actor, _, _ in winnings),
        public=not aim.secret and "The work of {0} comes undone: “{aim}”.",
        aim=aim.text,
    )


def _log_attempt(
    court: Court,
    table: Table,
    team: list[str],
    aim: Aim,
    modifiers: dict[str, int],
    success: bool,
    blocks: bool,
) -> None:
    if blocks:
        result = " forces a stalemate over “{aim}”."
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
        aim=aim.text,
    )

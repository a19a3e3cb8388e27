"""A week: everyone rolls together, matching rolls interact, and each activity is resolved."""

from collections.abc import Collection, Mapping
from typing import Annotated

from politik.core.arguments import Name, OneOrMany
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.journal import blanks
from politik.core.names import fold, listed, unknown
from politik.core.recording import RecordingTable
from politik.core.table import Table
from politik.core.voices import either
from .activities import resolve
from .season import end_season
from .state import Action, City, peerage
from .tables import ACTIVITIES, DISCRETION, MASTERY, OPPRESSION
from .targets import Targets

_ASSUMED_OUTCOMES = {"succeed": True, "fail": False}


@command(rolls=True, before="outcomes", calls={"outcomes": "activity", "targets": "activity"})
def play_turn(
    city: City,
    table: Table,
    outcomes: dict[Name, bool | None] | None = None,
    targets: dict[Name, Name | None] | None = None,
    abstain: Annotated[tuple[Name, ...], OneOrMany] = (),
) -> None:
    """Play a week.

    An organization's `rolls` are its activity, its success roll and any Size Die; in a
    Conflict, its activity, its own die, the defender's die and the casualties. `outcomes`
    calls a success (True) or a failure in place of the dice. `targets` aims an activity at an
    organization, or Mastery at a landmark. Those in `abstain` sit the week out.
    """
    table.next_turn()
    city.week += 1
    absent = {_find(city, table, name) for name in abstain}
    called = {_find(city, table, name): call for name, call in (outcomes or {}).items()}
    aimed = {_find(city, table, name): aim for name, aim in (targets or {}).items() if aim}

    for actor, call in called.items():
        if actor in absent and call is not None:
            table.warn(f"{table.name_of(actor)} sits the week out, so there is nothing to call.")

    reach = Targets(city)
    _roll_activities(city, table, reach, absent)
    if table.recording:
        _tell_interactions(city, table)
    for actor, name in aimed.items():
        _aim_as_told(city, table, actor, name)
    assumed = _ASSUMED_OUTCOMES.get(table.policy["activities"]) if table.policy else None
    for actor, action in city.board.items():
        if ACTIVITIES[action.activity].toward and not action.target:
            action.target = reach.pick(table, actor, action.activity)
        resolve(city, table, actor, action, called.get(actor, assumed))
    # Oppression starts next week, so its victim still fights this week with its own die.
    for action in city.board.values():
        if action.activity == OPPRESSION and action.success and action.target:
            city.organizations[action.target].oppressed = True
    if city.week >= city.rules.season_weeks:
        end_season(city, table)


def _find(city: City, table: Table, name: str) -> str:
    actor = table.find("organization", name, city.organizations)
    if not city.organizations[actor].active:
        raise PolitikError(f"{table.name_of(actor)} is dissolved, and takes no part in the week.")
    return actor


def _roll_activities(city: City, table: Table, reach: Targets, absent: Collection[str]) -> None:
    board = city.board = {}
    for actor, organization in city.organizations.items():
        if not organization.active:
            continue
        if actor in absent:
            table.log("{0} sits the week out.", actor, kind="roll")
        elif organization.forced_discretion:
            board[actor] = Action(DISCRETION, rolled=False)
            table.log("{0} can only attempt Discretion.", actor, kind="roll")
        else:
            board[actor] = Action(_roll_activity(table, reach, actor, organization.die))
    if not board and not absent:
        table.log("The week passes with no organization to act.", kind="roll")


def _roll_activity(table: Table, reach: Targets, actor: str, die: int) -> int:
    wording = "{0} turns to {activity}."
    while True:  # The first five activities need no target, so this ends.
        number = table.roll(actor, "activity", 1, die)
        activity = ACTIVITIES[number]
        if activity.toward is None or reach.exist(actor, activity.toward):
            if table.recording:
                table.log(wording, actor, kind="roll", activity=activity.name)
            return number
        wording = "{0} turns to {activity}, having nobody to aim its first roll at."


def _aim_as_told(city: City, table: Table, actor: str, name: str) -> None:
    """The GM's target: an organization, or for Mastery a landmark."""
    landmark = next((each for each in city.landmarks if fold(each) == fold(name)), None)
    other = table.world.lookup(name)
    if landmark is None and other not in city.organizations:
        known = [*map(table.name_of, city.organizations), *city.landmarks]
        raise unknown("organization or landmark", name, known)
    action = city.board.get(actor)
    if action and action.activity == MASTERY and landmark:
        action.landmark = landmark
    elif action and other in city.organizations and (toward := ACTIVITIES[action.activity].toward):
        if other in (legal := city.legal_targets(actor, toward)):
            action.target = other
            return
        misfit = (
            f"{table.name_of(actor)} rolled {ACTIVITIES[action.activity].name}, which needs a "
            f"{toward}, and {name} is not one."
        )
        choices = listed(map(table.name_of, legal), "or")
        # A GM who left the activity to the dice could not know which target would fit.
        if _activity_was_typed(table, actor):
            raise PolitikError(
                f"{misfit} Aim it at {choices}, or {either('at None to ')}leave it to chance."
            )
        table.warn(
            f"{misfit} The target is left to chance. "
            f"You can {either('amend', 'change')} it to {choices}."
        )
    else:
        table.warn(f"What {table.name_of(actor)} does this week cannot be aimed at {name}.")


def _activity_was_typed(table: Table, actor: str) -> bool:
    """Targets are settled before any other die is thrown, so the last face is the activity."""
    faces = table.dice.typed().get(actor, []) if isinstance(table, RecordingTable) else []
    return bool(faces and faces[-1])


def _tell_interactions(city: City, table: Table) -> None:
    for number, group in city.matches().items():
        dice = {at: city.organizations[actor].influence for at, actor in enumerate(group)}
        known = {at: die for at, die in dice.items() if not table.world.actors[group[at]].secret}
        table.log(
            _scene(dice) + " {prompt}",
            *group,
            public=_scene(known) if len(known) > 1 else False,
            kind="interaction",
            activity=ACTIVITIES[number].name,
            prompt=ACTIVITIES[number].prompt,
        )


def _scene(dice: Mapping[int, int]) -> str:
    """The wording of an interaction, given each actor's blank and influence die."""
    slots = {at: blanks(1, at) for at in sorted(dice, key=lambda at: -dice[at])}
    if len(set(dice.values())) == 1:
        return f"{listed(slots.values())} interact as peers over {{activity}}."
    if len(dice) == 2:
        first, second = slots
        standing = peerage(dice[second], dice[first])
        return f"{slots[first]} interacts with its {standing}, {slots[second]}, over {{activity}}."
    ranked = listed(f"{slot} (d{dice[at]})" for at, slot in slots.items())
    return f"{ranked} interact as greaters and lessers over {{activity}}."

"""What each activity does when it succeeds and when it fails."""

from typing import Any

from politik.core.happenings import IS_HARMED
from politik.core.names import counted, fold
from politik.core.table import Table
from .happenings import IS_OPPRESSED, activity_went
from .members import set_members
from .names import invent_landmark
from .state import Action, City, Dealing, Organization
from .tables import ACTIVITIES, CONFLICT, MASTERY, MUSTER, OPPRESSION, Activity

_BLOWS = {OPPRESSION: IS_OPPRESSED, CONFLICT: IS_HARMED}


def resolve(city: City, table: Table, actor: str, action: Action, called: bool | None) -> None:
    """Settle one line of the board. `called` is the GM's word on whether it succeeds."""
    organization, activity = city.organizations[actor], ACTIVITIES[action.activity]
    if called is not None:
        action.success = called
    elif action.activity == CONFLICT:
        action.success = _wins_conflict(city, table, actor, action)
    else:
        face = table.roll(actor, "success", 1, city.rules.success_die)
        action.success = face >= city.rules.success_target
    if action.target:
        organization.dealings[action.target] = Dealing(action.activity, action.success, city.season)

    wording = activity.success if action.success else activity.failure
    people = 0
    if activity.track:
        _score(table, actor, organization, activity, action.success)
        if organization.forced_discretion and action.success:
            organization.forced_discretion = False
            wording += " It may act freely again."
    elif action.activity == MUSTER:
        people = _muster(city, table, actor, action.success)
    elif action.activity == CONFLICT:
        people = _casualties(city, table, actor, action)
    elif action.activity == MASTERY:
        wording = _mastery(city, table, actor, action)

    if action.success and action.target and action.activity in _BLOWS:
        table.happen(_BLOWS[action.activity], action.target, actor)
    elif table.recording and (action.landmark or action.activity != MASTERY):
        went = activity_went(activity.name, action.success)
        table.happen(went, actor, action.target or "", action.landmark or "")
    if table.recording:
        facts: dict[str, Any] = {"people": counted(people, "member"), "landmark": action.landmark}
        against_target = called is None and action.activity != CONFLICT
        table.log(
            f"{activity.name}: {wording}",
            actor,
            *([action.target] if action.target else []),
            public=True,
            kind="activity",
            target=city.rules.success_target if against_target else None,
            outcome="success" if action.success else "failure",
            reason="" if called is None else "assumed" if table.policy else "the GM's call",
            **{name: fact for name, fact in facts.items() if f"{{{name}}}" in wording},
        )


def _score(
    table: Table, actor: str, organization: Organization, activity: Activity, success: bool
) -> None:
    points = activity.points if success else -activity.points
    if activity.track == "influence":
        total = organization.influence_points = organization.influence_points + points
    else:
        total = organization.wealth_points = organization.wealth_points + points
    if table.recording:
        table.changed(actor, f"{activity.track} points", total - points, total)


def _muster(city: City, table: Table, actor: str, success: bool) -> int:
    members = city.organizations[actor].members
    rolled = table.roll(actor, "Size Die", 1, city.rules.size_die(members))
    change = rolled if success else -min(rolled, members)
    set_members(city, table, actor, members + change)
    return abs(change)


def _wins_conflict(city: City, table: Table, actor: str, action: Action) -> bool:
    """Opposed influence dice. The attacker throws both, so its faces are typed in together."""
    assert action.target
    attack = table.roll(actor, "attack", 1, city.organizations[actor].die)
    defence = table.roll(actor, "defence against it", 1, city.organizations[action.target].die)
    return attack > defence or (attack == defence and not city.rules.defender_wins_ties)


def _casualties(city: City, table: Table, actor: str, action: Action) -> int:
    assert action.target
    winner, loser = (actor, action.target) if action.success else (action.target, actor)
    size = city.rules.size_die(city.organizations[winner].members)
    members = city.organizations[loser].members
    lost = min(members, table.roll(actor, "casualties", city.rules.casualty_dice, size))
    set_members(city, table, loser, members - lost)
    return lost


def _mastery(city: City, table: Table, actor: str, action: Action) -> str:
    """Success gains a landmark or keeps one; failure loses one, if any is held."""
    held, named = city.held_by(actor), action.landmark
    if not action.success:
        if not held:
            action.landmark = None
            return "{0} reaches for a landmark, and gains none."
        action.landmark = named if named in held else table.pick("landmark", held, actor)
        city.landmarks[action.landmark] = None
        return ACTIVITIES[MASTERY].failure
    if named is None:
        within_reach = city.held_by(None) or held
        named = action.landmark = (
            table.pick("landmark", within_reach, actor)
            if within_reach
            else invent_landmark(table, actor, {fold(name) for name in city.landmarks})
        )
    holder = city.landmarks.get(named)
    if holder == actor:
        return "{0} keeps its hold on {landmark}."
    if holder:
        table.changed(holder, "landmark", named, None)
    city.landmarks[named] = actor
    return ACTIVITIES[MASTERY].success

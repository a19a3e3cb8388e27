"""Adding and editing organizations and landmarks."""

from typing import Annotated

from pydantic import Field

from politik.core.arguments import Headings, Name, Text
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.names import fold, match
from politik.core.table import Table
from politik.core.voices import either
from .happenings import DIE_MOVES, IS_OPPRESSED
from .members import dissolve, flag_for_dissolution, set_members, tell_dissolution
from .names import invent_organization
from .state import City, Die, Headcount, Organization, Points
from .tables import DICE


@command(setup=True)
def add_organization(
    city: City,
    table: Table,
    name: Name,
    influence: Annotated[Die, Headings("influence die", "die", "tier")] = 6,
    wealth: Annotated[Die | None, Headings("wealth die")] = None,
    members: Annotated[Headcount | None, Headings("headcount", "people", "membership")] = None,
    influence_points: Annotated[Points, Headings("influence points")] = 0,
    wealth_points: Annotated[Points, Headings("wealth points")] = 0,
) -> None:
    """Add a group or a powerful person. Dice are "d4" to "d12", or their sides.

    Unless you say otherwise, its Wealth and Size dice start equal to its influence.
    """
    if members is None:
        members = city.rules.usual_members(influence)
    organization = Organization(
        influence, wealth or influence, members, influence_points, wealth_points
    )
    _admit(city, table, name, organization)


def _admit(city: City, table: Table, name: str, organization: Organization) -> None:
    actor = table.world.enrol(name)
    if actor in city.organizations:
        raise PolitikError(
            f"{table.name_of(actor)} is already an organization here. "
            + either("Change it with edit().", "Use “Change an organization”.")
        )
    city.organizations[actor] = organization
    table.log(
        "{0} joins with d{influence} influence, d{wealth} wealth and a headcount of {members}.",
        actor,
        kind="setup",
        influence=organization.influence,
        wealth=organization.wealth,
        members=organization.members,
    )
    if organization.members == 0:
        flag_for_dissolution(table, actor)


@command(setup=True)
def roll_cast(city: City, table: Table, count: Annotated[int, Field(ge=1, le=200)] = 6) -> None:
    """Add organizations with invented names, spread over the five tiers."""
    for _ in range(count):
        # The scarcest tier, so that everyone soon has lessers, peers and greaters.
        tiers = [each.influence for each in city.active().values()]
        fewest = min(map(tiers.count, DICE))
        influence = table.draw("tier", [die for die in DICE if tiers.count(die) == fewest])
        wealth = table.draw("wealth", [die for die in DICE if abs(die - influence) <= 2])
        members = city.rules.usual_members(influence) * table.draw("members", range(60, 141)) // 100
        organization = Organization(influence, wealth, max(1, members))
        _admit(city, table, invent_organization(table, influence), organization)


@command(edits=True)
def edit(
    city: City,
    table: Table,
    name: Name,
    reason: Text = "",
    *,
    influence: Annotated[Die | None, Field(title="Influence die")] = None,
    wealth: Annotated[Die | None, Field(title="Wealth die")] = None,
    members: Annotated[Headcount | None, Field(title="Headcount")] = None,
    influence_points: Points | None = None,
    wealth_points: Points | None = None,
    oppressed: bool | None = None,
    forced_discretion: Annotated[bool | None, Field(title="Discretion only")] = None,
    active: Annotated[bool | None, Field(title="In play")] = None,
) -> None:
    """Change an organization: `edit("The Mint", wealth="d8", reason="a robbery")`."""
    actor = table.find("organization", name, city.organizations)
    organization = city.organizations[actor]
    was_active = organization.active
    for track, die in (("influence", influence), ("wealth", wealth)):
        if die and die != getattr(organization, track):
            table.happen(DIE_MOVES[track, die > getattr(organization, track)], actor)
    if oppressed and not organization.oppressed:
        table.happen(IS_OPPRESSED, actor)
    organization.retired &= not active
    changed = table.edit(
        actor,
        organization,
        influence=influence,
        wealth=wealth,
        influence_points=influence_points,
        wealth_points=wealth_points,
    )
    changed += table.edit(
        actor, organization, oppressed=oppressed, forced_discretion=forced_discretion, active=active
    )
    if members is not None and members != organization.members:
        set_members(city, table, actor, members)
        changed.append("members")
    if changed:
        table.log("{0} is edited.", actor, kind="edit", reason=reason)
    if not organization.active:
        dissolve(city, actor)
        if was_active:
            tell_dissolution(table, actor)
    elif not was_active and organization.members == 0:
        flag_for_dissolution(table, actor)


@command(setup=True)
def add_landmark(city: City, table: Table, name: Name, holder: Name | None = None) -> None:
    """Add a place that Mastery can win or lose."""
    _refuse_taken(city, name)
    actor = city.landmarks[name] = _holder(city, table, holder)
    _tell_holder(table, name, actor, "setup")


@command()
def give_landmark(
    city: City, table: Table, name: Name, holder: Name | None, reason: Text = ""
) -> None:
    """Hand a landmark to an organization, or with None to nobody."""
    landmark, actor = match("landmark", name, city.landmarks), _holder(city, table, holder)
    if city.landmarks[landmark] != actor:
        city.landmarks[landmark] = actor
        _tell_holder(table, landmark, actor, "edit", reason)


@command()
def rename_landmark(
    city: City, table: Table, name: Name, new_name: Name, reason: Text = ""
) -> None:
    """Rename a landmark, such as one that the dice invented."""
    old = match("landmark", name, city.landmarks)
    if old == new_name:
        return
    if fold(old) != fold(new_name):
        _refuse_taken(city, new_name)
    city.landmarks = {new_name if key == old else key: by for key, by in city.landmarks.items()}
    table.note_rename("landmark", old, new_name)
    _relabel_board(city, old, new_name)
    table.log("{old} is now called {new}.", kind="edit", reason=reason, old=old, new=new_name)


@command()
def remove_landmark(city: City, table: Table, name: Name, reason: Text = "") -> None:
    """Take a landmark off the map."""
    landmark = match("landmark", name, city.landmarks)
    del city.landmarks[landmark]
    _relabel_board(city, landmark, None)
    table.log("{landmark} is a landmark no more.", kind="edit", reason=reason, landmark=landmark)


def _relabel_board(city: City, old: str, new: str | None) -> None:
    for action in city.board.values():
        if action.landmark == old:
            action.landmark = new


def _refuse_taken(city: City, name: str) -> None:
    if fold(name) in map(fold, city.landmarks):
        raise PolitikError(f'There is already a landmark named "{name}".')


def _holder(city: City, table: Table, name: str | None) -> str | None:
    if name is None:
        return None
    actor = table.find("organization", name, city.organizations)
    if not city.organizations[actor].active:
        raise PolitikError(f"{table.name_of(actor)} is dissolved, and can hold no landmark.")
    return actor


def _tell_holder(
    table: Table, landmark: str, actor: str | None, kind: str, reason: str = ""
) -> None:
    wording, actors = (
        ("{0} holds {landmark}.", [actor]) if actor else ("Nobody holds {landmark}.", [])
    )
    table.log(wording, *actors, kind=kind, reason=reason, landmark=landmark)

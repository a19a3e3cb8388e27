"""What a GM reads: the standings, the week's board, the landmarks and the activity table."""

from collections.abc import Iterator

from politik.core.declarations import Notice, RollResult, RollTable, Row
from politik.core.names import counted
from politik.core.world import World
from .state import City
from .tables import ACTIVITIES

COLUMNS = (
    "influence",
    "wealth",
    "size",
    "influence_points",
    "wealth_points",
    "members",
    "landmarks",
    "oppressed",
    "forced_discretion",
    "active",
)
BOARD_COLUMNS = ("organization", "roll", "activity", "target", "outcome", "interacts_with")


def standings(city: City) -> dict[str, Row]:
    return {
        actor: {
            "influence": each.influence,
            "wealth": each.wealth,
            "size": city.rules.size_die(each.members),
            "influence_points": each.influence_points,
            "wealth_points": each.wealth_points,
            "members": each.members,
            "landmarks": "; ".join(city.held_by(actor)),
            "oppressed": each.oppressed,
            "forced_discretion": each.forced_discretion,
            "active": each.active,
        }
        for actor, each in city.organizations.items()
    }


def board(city: City, world: World) -> list[Row]:
    matches = city.matches()
    rows = []
    for actor, action in city.board.items():
        group = matches.get(action.activity, []) if action.rolled else []
        cells = (
            world.name_of(actor),
            action.activity,
            ACTIVITIES[action.activity].name + ("" if action.rolled else " (forced)"),
            world.name_of(action.target) if action.target else action.landmark or "",
            "success" if action.success else "failure",
            "; ".join(world.name_of(other) for other in group if other != actor),
        )
        rows.append(dict(zip(BOARD_COLUMNS, cells, strict=True)))
    return rows


def landmarks(city: City, world: World) -> list[Row]:
    return [
        {"landmark": name, "holder": world.name_of(holder) if holder else ""}
        for name, holder in city.landmarks.items()
    ]


def activities() -> list[Row]:
    return [
        {"roll": number, "activity": each.name, "target": each.toward or "", "result": each.result}
        for number, each in ACTIVITIES.items()
    ]


def activity_table() -> RollTable:
    results = [
        RollResult(
            str(number),
            number,
            number,
            f"{each.name}, aimed at a {each.toward}" if each.toward else each.name,
            each.result,
        )
        for number, each in ACTIVITIES.items()
    ]
    return RollTable("Activities", "1d12", "the organization's influence die", results)


def notices(city: City, world: World) -> Iterator[Notice]:
    active, left = city.active(), city.weeks_left
    if not active:
        yield Notice("gap", "No organization is in play. Add one, or roll a cast.")
        return
    yield Notice("clock", f"Season {city.season} ends in {counted(left, 'week')}.", left)
    for actor, organization in active.items():
        name = world.name_of(actor)
        if organization.oppressed:
            yield Notice("clock", f"{name} is oppressed, and rolls a d4 this season.", left)
        if organization.forced_discretion:
            yield Notice("clock", f"{name} may only attempt Discretion until it succeeds.")

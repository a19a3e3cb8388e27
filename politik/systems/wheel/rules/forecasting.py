"""What forecasts and levers ask of the Wheel."""

from collections.abc import Iterator

from politik.core.declarations import Assumption, Move, Outcome
from politik.core.happenings import DIES, FALLS, IS_ACHIEVED
from politik.core.table import Table
from politik.core.world import World
from .happenings import FOREIGN_POWER, IS_CROWNED, SEIZES_CONTROL
from .house_rules import MOST_INFLUENCE, SPHERES
from .state import Aim, Court

#: What the players' backing, or their spite, is taken to be worth.
PLAYERS_WEIGHT = 3

ASSUMPTIONS = {
    "aims": Assumption(
        "No Figure arrives unless the newcomers rule is on, and one who runs out of Aims",
        {
            "mixed": "takes up another alone, in their Sphere half the time",
            "suited": "takes up another alone, always in their Sphere",
            "unsuited": "takes up another alone, never in their Sphere",
            "idle": "does nothing more",
        },
    )
}
_STAND_INS = {
    sphere: (Aim("Further their own ends", "", sphere, "personal"),) for sphere in (*SPHERES, None)
}


def supply_aims(court: Court, table: Table) -> None:
    how = table.policy["aims"] if table.policy else "mixed"
    if how == "idle":
        return
    for actor, figure in court.figures.items():
        if not figure.aims and figure.fate is None:
            suited = table.draw("next Aim", (0, 1), actor) if how == "mixed" else how == "suited"
            figure.aims = _STAND_INS[figure.sphere if suited else None]


OUTCOMES = (
    Outcome(
        "still rules",
        lambda start, court: [start.ruler] if start.ruler and court.ruler == start.ruler else [],
        lambda start: [start.ruler] if start.ruler else [],
    ),
    Outcome(
        IS_CROWNED,
        lambda start, court: [court.ruler] if court.ruler and court.ruler != start.ruler else [],
        lambda start: [actor for actor in start.active() if start.ruler and actor != start.ruler],
        ever=True,
        moment=True,
    ),
    Outcome(
        FALLS,
        lambda start, court: [
            key for key, figure in court.figures.items() if figure.fate and figure.fate.is_a_fall
        ],
        lambda start: start.active(),
        ever=True,
        moment=True,
    ),
    Outcome(
        SEIZES_CONTROL,
        lambda start, court: [
            FOREIGN_POWER for matter in court.matters.values() if matter.kind == "foreign rule"
        ],
        lambda start: [FOREIGN_POWER] if start.rules.events or start.matters else [],
        ever=True,
        moment=True,
        of="power",
    ),
    Outcome(DIES, None, Court.active, moment=True),
    Outcome(
        IS_ACHIEVED,
        None,
        lambda start: [aim.text for actor in start.active() for aim in start.figures[actor].aims],
        moment=True,
        of="aim",
    ),
)


def moves(court: Court, world: World) -> Iterator[Move]:
    for actor in court.active():
        name, now = world.name_of(actor), court.figures[actor].influence
        for verb, step in (("Back", PLAYERS_WEIGHT), ("Undermine", -PLAYERS_WEIGHT)):
            if (score := min(MOST_INFLUENCE, max(1, now + step))) != now:
                edit = {"name": name, "influence": score}
                yield Move(
                    f"{verb} {name} ({score - now:+d} Influence)",
                    (("edit", edit),),
                    actor,
                    "back" if step > 0 else "undermine",
                )
        if helper := _likeliest_helper(court, actor):
            aim, helping = court.figures[actor].aims[0], world.name_of(helper)
            share = {"figure": helping, "text": aim.text, "sphere": aim.sphere, "priority": 1}
            yield Move(f"Get {helping} to join {name} in “{aim.text}”", (("add_aim", share),))


def _likeliest_helper(court: Court, actor: str) -> str | None:
    """Of those with no stake in a Figure's top Aim: the best suited, then the players' friend."""
    figures = court.figures
    if not figures[actor].aims or not (aim := figures[actor].aims[0]).key:
        return None
    stakes = {aim.key, *court.conflicts.get(aim.key, ())}
    free = [a for a in court.active() if stakes.isdisjoint(each.key for each in figures[a].aims)]
    return max(
        free, key=lambda a: (figures[a].sphere == aim.sphere, figures[a].sentiment), default=None
    )


def drift(start: Court, end: Court) -> str | None:
    if 2 * len(end.active()) < len(start.active()):
        return (
            "The court collapses: most of its Figures are gone. Shared Aims, a lower target "
            "or the newcomers rule would hold it up."
        )
    return None

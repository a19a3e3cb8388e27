"""The season's reckoning: enough points move a die one step."""

from politik.core.table import Table
from .happenings import DIE_MOVES
from .state import City
from .tables import DICE, TRACKS, Track


def end_season(city: City, table: Table) -> None:
    table.log("Season {season} ends.", public=True, kind="season", season=city.season)
    for actor, organization in city.active().items():
        for track in TRACKS:
            _reckon(city, table, actor, track)
        if organization.oppressed:
            organization.oppressed = False
            table.log("{0} is no longer oppressed.", actor, public=True, kind="season")
    for organization in city.organizations.values():
        # A dealing is remembered through the season after it.
        organization.dealings = {
            other: dealing
            for other, dealing in organization.dealings.items()
            if dealing.season == city.season
        }
    city.season += 1
    city.week = 0


def _reckon(city: City, table: Table, actor: str, track: Track) -> None:
    organization, threshold = city.organizations[actor], city.rules.threshold
    die: int = getattr(organization, track)
    points: int = getattr(organization, f"{track}_points")
    step = (points >= threshold) - (points <= -threshold)
    left = points - step * threshold if city.rules.carry_points else 0
    setattr(organization, f"{track}_points", left)
    if not step:
        return
    rung = DICE.index(die) + step
    if 0 <= rung < len(DICE):
        setattr(organization, track, DICE[rung])
        table.changed(actor, track, f"d{die}", f"d{DICE[rung]}")
        table.happen(DIE_MOVES[track, step > 0], actor)
        wording = "{0} " + ("rises" if step > 0 else "falls") + " to d{die} in {track}."
    elif rung < 0 and track == "influence":
        organization.forced_discretion = True
        wording = "{0} can fall no lower than d{die}, and may only attempt Discretion."
    else:
        wording = "{0} stays at d{die} in {track}, where the ladder ends."
    table.changed(actor, f"{track} points", points, left)
    table.log(
        wording, actor, public=True, kind="season", die=getattr(organization, track), track=track
    )

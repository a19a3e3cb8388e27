"""Factions, their numbers, and what is done to them from outside."""

from collections.abc import Iterator, Mapping

from politik.core.actors import PARTY_ID
from politik.core.announcing import log_shift
from politik.core.arguments import Name, Text, unknown_setting
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.names import listed
from politik.core.table import Table
from politik.core.ties import Tie
from politik.core.voices import either
from .state import FORTUNE, STATUS, City, Faction, Score, Track


@command(setup=True)
def add_faction(city: City, table: Table, /, name: Name, **tracks: Score | None) -> None:
    """Add a faction, with a number for any of your tracks: `add_faction("The Watch", tier=2)`.

    A track that you leave out starts at 0, or as near to that as it goes.
    """
    actor = table.world.enrol(name)
    if actor in city.factions:
        raise PolitikError(
            f"{table.name_of(actor)} is already a faction here. "
            + either("Change it with edit().", "Change its numbers in the table.")
        )
    usual = {track.name: track.nearest(0) for track in city.rules.tracks}
    values = usual | _checked(city, tracks)
    city.factions[actor] = Faction(values)
    numbers = listed(f"{track.words} {values[track.name]}" for track in city.rules.tracks)
    table.log("{0} joins with {numbers}.", actor, kind="setup", numbers=numbers)


@command(edits=True)
def edit(
    city: City, table: Table, /, name: Name, reason: Text = "", **tracks: Score | None
) -> None:
    """Change a faction's numbers: `edit("The Watch", tier=3, reason="new recruits")`."""
    actor = table.find("faction", name, city.factions)
    changed = [_set(city, table, actor, *each) for each in _checked(city, tracks).items()]
    if any(changed):
        table.log("{0} is edited.", actor, kind="edit", reason=reason)


def _checked(city: City, given: Mapping[str, int | None]) -> dict[str, int]:
    for name, value in given.items():
        if not (track := city.rules.track(name)):
            raise unknown_setting(name, (each.name for each in city.rules.tracks), "track")
        if value is not None and value != track.nearest(value):
            raise PolitikError(
                f"The track “{track.words}” runs from {track.low} to {track.high}, "
                f"so it cannot be {value}."
            )
    return {name: value for name, value in given.items() if value is not None}


def _set(city: City, table: Table, actor: str, name: str, value: int) -> int:
    """Returns how far it moved."""
    tracks = city.factions[actor].tracks
    before, tracks[name] = tracks[name], value
    table.changed(actor, name.replace("_", " "), before, value)
    return value - before


def forget(city: City, table: Table, actor: str) -> None:
    """They stay in the cast, so they keep their clocks, but have nothing left to roll."""
    del city.factions[actor]
    for title, clock in city.clocks.items():
        if clock.owner == actor and clock.pace == FORTUNE:
            clock.pace = 0
            table.log("“{title}” now moves only by hand.", actor, kind="edit", title=title)


def removed(city: City, table: Table, actor: str) -> None:
    for title, clock in city.clocks.items():
        if clock.owner == actor:
            clock.owner = None
            table.log("“{title}” is now nobody's clock.", actor, kind="edit", title=title)


def take_out(city: City, table: Table, actor: str, fate: str) -> int:
    city.factions[actor].active = False
    table.log("{0} is out of play, and any clock of theirs stops.", actor, kind="leaving")
    return 0


def bring_back(city: City, table: Table, actor: str, standing: int) -> None:
    city.factions[actor].active = True
    table.log("{0} is in play again, and any clock of theirs runs on.", actor, kind="leaving")


def shifts(city: City, actor: str) -> bool:
    return actor in city.factions and city.factions[actor].active


def shift(city: City, table: Table, actor: str, steps: int, reason: str) -> None:
    track = city.first_track
    wanted = track.nearest(city.factions[actor].tracks[track.name] + steps)
    log_shift(table, actor, _set(city, table, actor, track.name, wanted), track.words, reason)


def feel(city: City, table: Table, actor: str, tie: Tie) -> None:
    """The players read every track, so a secret feeling leaves status as it is."""
    if (track := city.rules.track(STATUS)) and not tie.secret:
        middle, reach = _scale(track, tie.sentiment)
        # A half goes outward, so that "negative" is -2 of 3 as "positive" is 2.
        steps = int(abs(tie.sentiment) * reach / 100 + 0.5)
        wanted = track.nearest(middle + (steps if tie.sentiment > 0 else -steps))
        if _set(city, table, actor, STATUS, wanted):
            table.log("The status of {0} follows.", actor, kind="feeling")


def ties(city: City) -> Iterator[Tie]:
    if track := city.rules.track(STATUS):
        middle = _scale(track, 0)[0]
        for actor, faction in city.factions.items():
            status = faction.tracks[STATUS]
            if faction.active and status != middle and actor != PARTY_ID:
                sentiment = round(100 * (status - middle) / _scale(track, status - middle)[1])
                yield Tie(actor, PARTY_ID, sentiment, f"status {status}")


def _scale(track: Track, side: int) -> tuple[int, int]:
    """The neutral status, and how far the track runs from it on one side."""
    middle = 0 if track.low < 0 < track.high else (track.low + track.high) // 2
    return middle, track.high - middle if side > 0 else middle - track.low

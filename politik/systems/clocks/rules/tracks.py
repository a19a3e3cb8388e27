"""Adding, changing and removing the GM's own tracks."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from politik.core.actors import PARTY
from politik.core.arguments import Text
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.names import unknown
from politik.core.table import Table
from .state import MOST_TRACKS, STATUS, City, Score, Track, TrackName

Lowest = Annotated[Score, Field(title="Lowest")]
Highest = Annotated[Score, Field(title="Highest")]


@command(setup=True)
def add_track(
    city: City, table: Table, name: TrackName, low: Lowest = 0, high: Highest = 6
) -> None:
    """Give every faction another number: `add_track("status", -3, 3)`."""
    if len(city.rules.tracks) == MOST_TRACKS:
        raise PolitikError(f"There can be at most {MOST_TRACKS} tracks. Remove one first.")
    _refuse_taken(city, name)
    track = Track(name, low, high)
    _keep(city, [*city.rules.tracks, track])
    wording = "Factions now have {track}, from {low} to {high}."
    table.log(wording, kind="setup", track=track.words, low=low, high=high)


@command(edits=True)
def edit_track(
    city: City,
    table: Table,
    name: TrackName,
    reason: Text = "",
    *,
    low: Annotated[Score | None, Field(title="Lowest")] = None,
    high: Annotated[Score | None, Field(title="Highest")] = None,
    first: Annotated[bool | None, Field(title="Fortune rolls and shifts go by it")] = None,
) -> None:
    """Change a track's ends. `first=True` makes it the one that fortune rolls and shifts go by."""
    old, leader = _find(city, name), city.first_track
    new = Track(name, old.low if low is None else low, old.high if high is None else high)
    tracks = [new if each == old else each for each in city.rules.tracks]
    if first is not None and first != (old == leader):
        tracks.remove(new)
        tracks.insert(0 if first else 1, new)
    if tuple(tracks) != city.rules.tracks:
        _keep(city, tracks)
        table.changed(None, "lowest", old.low, new.low)
        table.changed(None, "highest", old.high, new.high)
        table.changed(None, "first track", leader.words, city.first_track.words)
        table.log("The track “{track}” is edited.", kind="edit", reason=reason, track=old.words)


@command()
def rename_track(
    city: City, table: Table, name: TrackName, new_name: TrackName, reason: Text = ""
) -> None:
    """Rename a track. Every faction keeps its number, and the history starts anew."""
    old = _find(city, name)
    if new_name == name:
        return
    _refuse_taken(city, new_name)
    new = replace(old, name=new_name)
    _keep(city, (new if each == old else each for each in city.rules.tracks))
    for faction in city.factions.values():
        faction.tracks[new_name] = faction.tracks.pop(name)
    table.note_rename("track", name, new_name)
    wording = "The track “{old}” is now called “{new}”."
    table.log(wording, kind="edit", reason=reason, old=old.words, new=new.words)


@command()
def remove_track(city: City, table: Table, name: TrackName, reason: Text = "") -> None:
    """Take a track away, with every faction's number on it."""
    gone = _find(city, name)
    if len(city.rules.tracks) == 1:
        raise PolitikError(f"“{gone.words}” is the only track. Add another before you remove it.")
    _keep(city, (each for each in city.rules.tracks if each != gone))
    table.log("The track “{track}” is removed.", kind="edit", reason=reason, track=gone.words)


def tidy(city: City, table: Table) -> None:
    """Give each faction a number within each track, and no others, whatever changed the tracks."""
    if table.policy is not None and not table.recording:
        return  # No future changes its tracks.
    if city.rules.track(STATUS):
        table.world.enrol(PARTY)
    for actor, faction in city.factions.items():
        old = faction.tracks
        faction.tracks = {it.name: it.nearest(old.get(it.name, 0)) for it in city.rules.tracks}
        for name in (each for each in faction.tracks if each in old):
            table.changed(actor, name.replace("_", " "), old[name], faction.tracks[name])


def _keep(city: City, tracks: Iterable[Track]) -> None:
    kept = tuple(tracks)
    for each in kept:
        if each.low >= each.high:
            raise PolitikError(f"The lowest {each.words} must be below the highest.")
    city.rules = replace(city.rules, tracks=kept)


def _find(city: City, name: str) -> Track:
    if track := city.rules.track(name):
        return track
    raise unknown("track", name, (each.words for each in city.rules.tracks))


def _refuse_taken(city: City, name: str) -> None:
    if track := city.rules.track(name):
        raise PolitikError(f"There is already a track called “{track.words}”.")

"""What forecasts and levers ask of clocks."""

from collections.abc import Iterator

from politik.core.consequences import CLOCK
from politik.core.declarations import Assumption, Move, Outcome
from politik.core.happenings import FILLS
from politik.core.world import World
from .spelling import segments_text
from .state import FORTUNE, City

#: What a night's work by the players is taken to be worth.
PLAYERS_SEGMENTS = 2

ASSUMPTIONS = {
    "by hand": Assumption("Clocks that move by hand", {"still": "move only by consequences"})
}


def _filled(start: City, city: City) -> list[str]:
    return [
        title
        for title, clock in city.clocks.items()
        if clock.filled >= clock.segments or clock.times_filled > start.clocks[title].times_filled
    ]


OUTCOMES = (
    Outcome(FILLS, _filled, lambda start: list(start.clocks), ever=True, moment=True, of=CLOCK),
)


def moves(city: City, world: World) -> Iterator[Move]:
    for title, clock in city.clocks.items():
        for verb, sign, room in (("Hasten", 1, clock.left), ("Set back", -1, clock.filled)):
            if (count := min(room, PLAYERS_SEGMENTS)) and not clock.full:
                label = f"{verb} “{title}” ({'+' if sign > 0 else '-'}{segments_text(count)})"
                yield Move(label, (("tick", {"title": title, "segments": sign * count}),))
    track = city.first_track
    rolling = {it.owner for it in city.clocks.values() if it.pace == FORTUNE and it.runs(world)}
    for actor, faction in city.factions.items():
        for verb, step in (("Back", 1), ("Undermine", -1)) if actor in rolling else ():
            name, value = world.name_of(actor), faction.tracks[track.name] + step
            if value == track.nearest(value):
                edit = {"name": name, track.name: value}
                yield Move(f"{verb} {name} ({step:+d} {track.words})", (("edit", edit),))

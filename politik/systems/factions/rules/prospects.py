"""What may soon happen in the Faction Game."""

from collections.abc import Iterator

from politik.core.declarations import Prospect
from politik.core.world import World
from .allocation import backing, coming_allocations
from .odds import chances
from .state import Game


def prospects(game: Game, world: World, turn: int) -> Iterator[Prospect]:
    for timeline in game.timelines:
        if timeline.status == "running":
            last = timeline.done + 1 == len(timeline.steps)
            coming = timeline.doom if last else timeline.steps[timeline.done].text
            yield Prospect(
                timeline.title,
                coming,
                turns=timeline.due - turn,
                weight=1 if last else 0.5,
                sort="clock" if last else "",
                actor=timeline.figures[0] if timeline.figures else "",
                title=timeline.title,
            )
    if game.concealed:
        return
    for key, points in backing(
        game, coming_allocations(game, world, game.rules.allocation)
    ).items():
        if agenda := game.factions[key].agenda:
            success = chances(points.support - points.hindrance)[0]
            about = f"{world.name_of(key)}, for “{agenda.objective}”"
            yield Prospect(about, "to succeed", success, 1, 0.35, "plan", key, agenda.objective)

"""Finding the last game night in a timeline."""

from politik.core.game_nights import GAME_NIGHT
from politik.storage.records import Step
from politik.storage.timeline import Timeline


def since_game_night(timeline: Timeline) -> tuple[Step | None, list[Step]]:
    """The step that marks the last game night, if any, and the steps after it."""
    steps = timeline.steps()
    for position in reversed(range(len(steps))):
        if steps[position].command == GAME_NIGHT:
            return steps[position], steps[position + 1 :]
    return None, steps

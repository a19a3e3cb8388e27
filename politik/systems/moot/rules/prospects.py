"""What may soon happen at a Moot."""

from collections.abc import Iterator

from politik.core.declarations import Prospect
from politik.core.world import World
from .listings import vote_odds
from .state import State


def prospects(state: State, world: World, turn: int) -> Iterator[Prospect]:
    # The players' view does not know how the Moot leans.
    if state.adjourned or any(item.mood is None for item in state.items.values()):
        return
    for row in vote_odds(state):
        title, day = row["item"], row["vote_day"]
        about = f"The vote on “{title}”" + (f", on day {day} of the Moot" if day else "")
        yield Prospect(about, "to go the bloc's way", row["chance"], None, 0.8, "vote", "", title)

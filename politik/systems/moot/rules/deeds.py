"""What is done away from the chamber: by the characters, or to a noble."""

from typing import Annotated

from pydantic import Field

from politik.core.announcing import log_leaving, log_return
from politik.core.arguments import Line, Name
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.table import Table
from politik.core.ties import Tie
from politik.core.voices import either
from . import pool
from .agenda import open_item, set_mood
from .leaving import vacate
from .nobles import bring_followers, check_offices, find_noble, move, shifted
from .state import State
from .tables import SENTIMENT

ARENA = "the Moot"


@command()
def record_deed(
    state: State,
    table: Table,
    reason: Annotated[Line, Field(title="What was achieved")],
    points: Annotated[int, Field(ge=-1000, le=1000)] = 0,
    noble: Name | None = None,
    item: Name | None = None,
    shift: Annotated[int, Field(ge=-4, le=4, title="By levels")] = 0,
) -> None:
    """Record what anyone achieves behind the scenes. The players can read the `reason`.

    It is worth `points` for the pool, or a `shift` in levels: of a `noble` toward the bloc, or
    of the Moot toward an `item`.
    """
    if bool(shift) != bool(noble or item):
        raise PolitikError(
            either(
                "A shift goes with the noble or the item that it moves. Give both.",
                "“By levels” goes with the noble or the item that it moves. Give both.",
            )
        )
    if not (points or shift):
        raise PolitikError("Give the points that the deed is worth, or a noble or item to shift.")
    key = find_noble(state, table, noble) if noble else None
    if key and state.nobles[key].player:
        raise PolitikError("A player character is always in the bloc.")
    if key:
        state.nobles[key].met = True
        move(state, table, key, shifted(state.nobles[key].disposition, shift))
    if item:
        target = open_item(state, item)[1]
        set_mood(table, target, max(min((target.mood or 0) + shift, 9), -9))
    if points:
        pool.book(state, table, pool.DEEDS, 4 * points)
    table.log("{deed}", *filter(None, [key]), public=True, kind="deed", deed=reason)
    if key:
        bring_followers(state, table, key)


def take_out(state: State, table: Table, key: str, fate: str) -> int:
    vacate(state, table, key)
    log_leaving(table, key, ARENA)
    return 0


def bring_back(state: State, table: Table, key: str, standing: int) -> None:
    noble = state.nobles[key]
    noble.active = True
    check_offices(state, table, key)
    if noble.met:
        pool.collect(state, table, noble)
    log_return(table, key, ARENA)


def feel(state: State, table: Table, key: str, tie: Tie) -> None:
    """The characters know the mind of anyone whom they have met, or who is in their bloc."""
    noble = state.nobles[key]
    disposition = min(SENTIMENT, key=lambda each: abs(SENTIMENT[each] - tie.sentiment))
    would_tell = tie.secret and (noble.met or disposition == "bloc")
    if not (noble.player or would_tell or disposition == noble.disposition):
        move(state, table, key, disposition)
        table.log("The disposition of {0} follows.", key, kind="feeling")
        bring_followers(state, table, key)

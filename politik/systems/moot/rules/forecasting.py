"""What forecasts and levers ask of a Moot."""

from collections.abc import Callable, Iterator

from politik.core.declarations import Move, Outcome
from politik.core.happenings import DIES
from politik.core.world import World
from . import voting
from .advice import POINTS_A_VOTE
from .happenings import IS_ADOPTED, IS_WON, JOINS
from .state import Item, Noble, State

#: What a good deed is taken to be worth: one throw's greatest bonus.
DEED_POINTS = 10
MOST_COURTED = 5


def _of_items(name: str, test: Callable[[Item], bool | None]) -> Outcome:
    return Outcome(
        name,
        lambda start, state: [title for title, item in state.items.items() if test(item)],
        lambda start: [title for title, item in start.items.items() if item.adopted is None],
        moment=True,
        of="item",
    )


def _outside(start: State) -> list[str]:
    return [key for key, each in start.nobles.items() if each.active and each.disposition != "bloc"]


def _inside(start: State, state: State) -> list[str]:
    return [key for key, each in state.nobles.items() if each.disposition == "bloc" and each.active]


OUTCOMES = (
    _of_items(IS_ADOPTED, lambda item: item.adopted),
    _of_items(IS_WON, lambda item: item.won),
    Outcome(JOINS, _inside, _outside, moment=True),
    Outcome(
        DIES, None, lambda start: [k for k, it in start.nobles.items() if it.active], moment=True
    ),
)


def _prize(noble: Noble) -> int:
    return noble.points + POINTS_A_VOTE * (noble.votes + noble.followers)


def moves(state: State, world: World) -> Iterator[Move]:
    def deed(label: str, *changes: dict[str, object]) -> Move:
        return Move(label, tuple(("record_deed", {"reason": label, **each}) for each in changes))

    lobbying: list[dict[str, object]] = [
        {"item": title, "shift": 1 if item.stance == "for" else -1}
        for title, item in state.items.items()
        if item.open and item.stance != "abstain"
    ]
    if lobbying:
        yield deed("Lobby the Moot (one step the bloc's way on each open item)", *lobbying)
    yield deed(f"Do the bloc a service (+{DEED_POINTS} points)", {"points": DEED_POINTS})
    known = [key for key in _outside(state) if state.nobles[key].met and not state.nobles[key].lock]
    known.sort(key=lambda key: (-_prize(state.nobles[key]), world.name_of(key)))
    for name in map(world.name_of, known[:MOST_COURTED]):
        yield deed(f"Win {name} for the bloc", {"noble": name, "shift": 4})


def drift(start: State, end: State) -> str | None:
    if not start.days:
        return "The Moot is not convened, so it has no crowd to court and no schedule of votes."
    if not start.characters():
        return "No player character is at the Moot, so nobody is courted."
    before, after = voting.count(start), voting.count(end)
    if 2 * after.bloc > after.voters and 2 * before.bloc <= before.voters:
        return "The bloc grows to a majority, for no rival bloc is courting the same nobles."
    return None

"""What the players know of a Moot, and which of its nobles matter enough to draw."""

from collections.abc import Collection, Iterator

from politik.core.declarations import Secret, Switch, Topic
from politik.core.journal import Entry
from politik.core.world import World
from . import pool
from .leaving import cancel_plans
from .nobles import mind_id, reveal_noble
from .reveals import LEANING, mood_id, reveal_item
from .state import Noble, State
from .tables import EVENT_LOCKS, SOCIAL_STANDING, UNKNOWN
from .words import mood_word

#: A roster with more of the GM's own nobles than this is a crowd, like a rolled one.
MOST_OWN_NOBLES = 40
MOODS = Topic("How the Moot leans")
MINDS = Topic("Nobles' minds", "background")


def background(state: State) -> list[str]:
    """All but the characters, Duke and chair, the great who are known, and the GM's own few."""
    crowded = sum(not noble.rolled for noble in state.nobles.values()) > MOST_OWN_NOBLES

    def notable(noble: Noble) -> bool:
        if noble.player or noble.chair or noble.rank == "duke":
            return True
        great = noble.met and (noble.social >= SOCIAL_STANDING["marquis"] or noble.followers > 0)
        return great or not (noble.rolled or crowded)

    return [key for key, noble in state.nobles.items() if not notable(noble)]


def secrets(state: State, world: World, system: str) -> Iterator[Secret]:
    yield from _minds(state, world, system)
    for title, item in state.items.items():
        if item.mood is not None:
            text = LEANING.format(title=title, mood=mood_word(item.mood))
            switch = Switch(reveal_item, {"title": title})
            yield Secret(
                mood_id(world, system, title), text, (), item.mood_known, switch, topic=MOODS
            )


def _minds(state: State, world: World, system: str) -> Iterator[Secret]:
    """A member of the bloc is no stranger, and cannot be made one."""
    for key, noble in state.nobles.items():
        if not noble.player:
            name = world.name_of(key)
            in_bloc = noble.disposition == "bloc"
            text = f"{name} is {'in the bloc' if in_bloc else noble.disposition}."
            switch = None if in_bloc else Switch(reveal_noble, {"name": name})
            yield Secret(
                mind_id(system, key), text, (key,), noble.met, switch, "sentiment", topic=MINDS
            )


def told_by(state: State, entry: Entry) -> str:
    tells = "disposition" in entry.facts or entry.kind == "sway"
    return mind_id(entry.system, entry.actors[1]) if tells and entry.actors[1:] else ""


def conceal(state: State, hidden: Collection[str]) -> None:
    for key in [key for key in state.nobles if key in hidden]:
        cancel_plans(state, key)
        state.quarters -= state.nobles.pop(key).paid
    if not state.opened:
        pool.derive(state)
    elif state.quarters < 0:
        # More was spent than the known nobles gave, so the books must show it as a gift.
        state.ledger[pool.DEEDS] = state.ledger.get(pool.DEEDS, 0) - state.quarters
        state.quarters = 0
    for noble in state.nobles.values():
        if not noble.met:
            noble.disposition, noble.rolled = UNKNOWN, True
        if noble.lock not in EVENT_LOCKS:
            noble.lock = ""

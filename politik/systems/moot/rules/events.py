"""The check for a random event, and whom each event may concern."""

from collections.abc import Callable

from politik.core.actors import GM_ID
from politik.core.arguments import Name
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.names import listed
from politik.core.table import Table
from . import effects
from .effects import Scene
from .meetings import diary_of, free_character
from .nobles import bring_followers, find_noble
from .state import Diary, State
from .tables import MILITARY, NOTHING
from .words import LATE_NIGHT, EventName

Finder = Callable[[State, str, Diary], list[str]]


def _tried(state: State, character: str, diary: Diary) -> list[str]:
    """Those whom the character tried to influence at this gathering."""
    held = diary.at_event().items()
    return [key for key, meetings in held if any(each.stage != "waiting" for each in meetings)]


def _duellists(state: State, character: str, diary: Diary) -> list[str]:
    return [key for key in _tried(state, character, diary) if state.nobles[key].votes]


def _tried_who_are(*dispositions: str, free: bool = False) -> Finder:
    def find(state: State, character: str, diary: Diary) -> list[str]:
        tried = ((key, state.nobles[key]) for key in _tried(state, character, diary))
        return [k for k, n in tried if n.disposition in dispositions and not (free and n.lock)]

    return find


def _favorable_here(state: State, character: str, diary: Diary) -> list[str]:
    return [key for key in diary.at_event() if state.nobles[key].disposition == "favorable"]


def _favorable(state: State, character: str, diary: Diary) -> list[str]:
    """The favorable nobles at this gathering or, with none there, all who are known."""
    free = [
        key
        for key, noble in state.nobles.items()
        if noble.disposition == "favorable" and noble.met and noble.active and not noble.lock
    ]
    here = diary.at_event()
    return [key for key in free if key in here] or free


def _comrades(state: State, character: str, diary: Diary) -> list[str]:
    service = state.nobles[character].service
    found = _favorable(state, character, diary) if service in MILITARY else []
    return [key for key in found if state.nobles[key].service in ("", service)]


def _heads(state: State, character: str, diary: Diary) -> list[str]:
    found = _tried_who_are("favorable", free=True)(state, character, diary)
    return [key for key in found if not state.nobles[key].followers]


def _suitors(state: State, character: str, diary: Diary) -> list[str]:
    no_night_left = state.period == LATE_NIGHT and state.day == len(state.days)
    return [] if no_night_left else _favorable(state, character, diary)


#: Each event: whom it may concern, and what it does.
RULES: dict[str, tuple[Finder, Callable[[Scene], None]]] = {
    "duel": (_duellists, effects.duel),
    "confrontation": (_tried, effects.confrontation),
    "personal affairs": (_tried, effects.personal_affairs),
    "crossed up": (_tried, effects.crossed_up),
    "belongs to somebody else": (_tried, effects.belongs_to_somebody_else),
    "favorable": (_tried_who_are("favorable", "neutral", free=True), effects.won_over),
    "heard good things": (_tried_who_are("favorable", free=True), effects.won_over),
    "veteran": (_comrades, effects.veteran),
    "upstart": (_favorable_here, effects.upstart),
    "unfavorable": (_tried_who_are("favorable"), effects.unfavorable),
    "flat refusal": (_tried_who_are("favorable"), effects.flat_refusal),
    "holding court": (_tried_who_are("favorable"), effects.holding_court),
    "whispering campaign": (_favorable, effects.whispering_campaign),
    "just happy to be here": (_favorable, effects.just_happy_to_be_here),
    "head of a bloc": (_heads, lambda scene: effects.head_of_a_bloc(scene, dice=2, multiplier=3)),
    "head of a small bloc": (
        _heads,
        lambda scene: effects.head_of_a_bloc(scene, dice=1, multiplier=2),
    ),
    "party invitation": (lambda state, character, diary: [character], effects.party_invitation),
    "french politics": (_suitors, effects.french_politics),
}


#: The six-sided dice that an event is sure to throw: how many, and what for.
FIRST_DICE = {
    "confrontation": (1, "the days that it lasts"),
    "personal affairs": (1, "the days that it lasts"),
    "holding court": (2, "the character's Social Standing"),
    "whispering campaign": (2, "the harm done"),
    "head of a bloc": (2, "the followers"),
    "head of a small bloc": (1, "the followers"),
}


def check_for_event(state: State, table: Table, character: str, diary: Diary) -> None:
    """Once a character has done all their swaying at a gathering."""
    name = NOTHING
    if table.roll(GM_ID, "event check", 2, 6) >= 8:
        name = _roll_event(state, table)
    if name == NOTHING:
        table.log("Nothing special befalls {0} at the gathering.", character)
    elif eligible := RULES[name][0](state, character, diary):
        _play(state, table, name, character, diary, eligible)
    else:
        wording = "{event} comes up for {0}, but fits nobody. It stays on the table."
        table.log(wording, character, event=name.capitalize())


def _roll_event(state: State, table: Table) -> str:
    events = state.rules.event_table
    # A GM's own table may have no "nothing special" to end the rerolls.
    if all(name in state.crossed_off for name in events.values()):
        return NOTHING
    while True:
        first, second = table.faces(GM_ID, "event", 2, 6)
        if (name := events[10 * first + second]) not in state.crossed_off:
            return name


def _play(
    state: State, table: Table, name: str, character: str, diary: Diary, eligible: list[str]
) -> None:
    key = table.pick("noble concerned", eligible)
    if name not in state.crossed_off:
        state.crossed_off += (name,)
    RULES[name][1](Scene(state, table, name, character, diary, eligible, key))
    bring_followers(state, table, key)


@command(rolls=True)
def trigger(
    state: State, table: Table, event: EventName, character: Name, noble: Name | None = None
) -> None:
    """Make one of the eighteen random events happen now, such as "head of a bloc"."""
    actor = free_character(state, table, character)
    if event == NOTHING:
        raise PolitikError("Choose one of the eighteen events.")
    diary = diary_of(state, actor)
    eligible = RULES[event][0](state, actor, diary)
    if not eligible:
        raise PolitikError(
            f"{event.capitalize()} fits nobody now. Most events need a noble, often a favorable "
            f"one, with whom {table.name_of(actor)} has had a discussion in this period."
        )
    if noble is not None and event == "party invitation":
        table.warn(f"A party invitation concerns no noble, so {noble} is left out.")
    elif noble is not None:
        if (key := find_noble(state, table, noble)) not in eligible:
            names = listed(map(table.name_of, eligible[:8]), "or")
            raise PolitikError(f"{event.capitalize()} does not fit {noble}. It could be {names}.")
        eligible = [key]
    state.opened = True
    _play(state, table, event, actor, diary, eligible)

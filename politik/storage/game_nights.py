"""Finding the last game night in a timeline, or in the players' view of one."""

from dataclasses import dataclass, replace

from politik.core.game_nights import GAME_NIGHT
from politik.core.journal import Entry
from politik.core.secrets import hidden_actors, public_entries, public_world
from politik.core.world import World
from politik.storage.documents import EMPTY, from_document, to_document
from politik.storage.reading import TimelineReader
from politik.storage.records import Setting


@dataclass(frozen=True, slots=True)
class GameNight:
    #: Its line in the journal, such as "Game night: The masque".
    title: str
    world: World
    #: How many entries the journal had by then, its own included.
    entries: int


def last_game_night(timeline: TimelineReader) -> GameNight | None:
    if timeline.viewer.is_player:
        kept = timeline.store.settings.get(GAME_NIGHT)
        return GameNight(**kept | {"world": from_document(kept["world"])}) if kept else None
    steps = timeline.steps()
    while steps and steps[-1].command != GAME_NIGHT:
        steps.pop()
    if not steps:
        return None
    world = timeline.store.moment(steps[-1].id)[0]
    title = steps[-1].entries[0].sentence(world.name_of)
    return GameNight(title, world, sum(len(step.entries) for step in steps))


def entries_since(timeline: TimelineReader, night: GameNight | None) -> list[tuple[str, Entry]]:
    return list(timeline.entries())[night.entries if night else 0 :]


def players_game_night(timeline: TimelineReader) -> list[Setting]:
    """The players' view has no past steps, so it takes along what they knew on that night."""
    night = last_game_night(timeline)
    if night is None:
        return []
    now, then = timeline.world, night.world.draft()
    hidden = hidden_actors(now)
    # As in the journal, a rename reaches the past, and so does making an actor secret.
    for key, actor in night.world.actors.items():
        secret = actor.secret or key in hidden
        then.actors[key] = replace(actor, name=now.name_of(key), secret=secret, notes_secret=True)
    journal = list(timeline.entries())[: night.entries]
    kept = {
        "title": night.title if public_entries(now, journal[-1:]) else "Game night",
        "world": to_document(public_world(then), World(), EMPTY),
        "entries": len(public_entries(now, journal)),
    }
    return [Setting("setting", GAME_NIGHT, kept)]

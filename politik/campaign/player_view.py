"""A timeline that holds only what the players know."""

from politik.core.audiences import world_for
from politik.core.deferring import deferred
from politik.core.secrets import public_entries, public_readings, public_world
from politik.core.viewers import Viewer
from politik.core.world import World
from politik.storage.documents import EMPTY, to_document
from politik.storage.game_nights import players_game_night
from politik.storage.patches import difference
from politik.storage.reading import PORTRAIT, WHAT_IF, TimelineReader
from politik.storage.records import MAIN, ROOT, Header, Setting, Step
from politik.storage.store import Store
from politik.storage.timeline import Timeline

with deferred():
    from politik.web import places


def players_timeline(timeline: TimelineReader, viewer: Viewer, journal: bool = True) -> Timeline:
    """A store of its own with one step, so that no seed, past step or branch can be reached."""
    world = world_for(timeline.world, viewer)
    known = public_world(world)
    document = to_document(known, World(), EMPTY)
    readings = [reading for name in world.systems for reading in timeline.readings(name)[:-1]]
    step = Step(
        "step",
        1,
        ROOT,
        MAIN,
        "player_view",
        patch=difference(EMPTY, document),
        entries=tuple(
            public_entries(world, timeline.entries() if journal else (), viewer, timeline.part_of)
        ),
        readings=tuple(public_readings(world, readings)),
    )
    store = Store(Header(timeline.store.header.name, 0, ""))
    kept = places.players_places(timeline.store, viewer, set(known.actors)) + players_game_night(
        timeline, viewer, world
    )
    pictures = {
        PORTRAIT + it.portrait: timeline.portrait(key)
        for key, it in known.cast().items()
        if it.portrait
    }
    kept += [Setting("setting", key, picture) for key, picture in pictures.items()]
    if timeline.is_what_if:
        kept.append(Setting("setting", WHAT_IF, True))
    store.write(step, *kept, moment=(known, document))
    return Timeline(store, viewer=viewer)

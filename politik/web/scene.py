"""All that a picture of the web shows, worked out once for the graphs and the matrix."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from politik.core.arguments import checked
from politik.core.errors import PolitikError
from politik.core.names import counted
from politik.core.world import World
from politik.storage.reading import TimelineReader
from politik.storage.store import Store
from politik.web.blocs import find_blocs
from politik.web.filters import Filter
from politik.web.layout import Point, lay_out
from politik.web.places import places_of
from politik.web.replay import Changes, changes_between, stops_of, world_at
from politik.web.web import Web, web_of


@dataclass(frozen=True, slots=True)
class Scene:
    #: What is drawn, and the wider cast that it was filtered from.
    web: Web
    cast: Web
    blocs: list[list[str]]
    places: dict[str, Point]
    pinned: frozenset[str] = frozenset()
    changes: Changes = field(default_factory=Changes)
    #: Data addresses by name.
    portraits: dict[str, str] = field(default_factory=dict)


def scene_of(
    source: TimelineReader | World,
    only: Filter | None = None,
    turns_ago: int | None = None,
    home: Store | None = None,
) -> Scene:
    """A timeline remembers where everyone sits; a bare world is laid out afresh.

    With `turns_ago`, the web as it stood then, marked with what that turn changed.
    """
    only = only or Filter()
    cast = only.cast(web_of(source if isinstance(source, World) else source.world))
    if isinstance(source, World):
        return Scene(only.narrow(cast), cast, find_blocs(cast), lay_out(cast))
    saved = places_of(source, only.system, home)
    places, changes = saved.places(cast), Changes()
    if turns_ago is not None:
        *earlier, cast = (only.cast(web) for web in _past_webs(source, turns_ago))
        places = saved.peek(cast)
        if earlier:
            changes = changes_between(only.narrow(earlier[0]), only.narrow(cast))
    pinned = frozenset(saved.pins(cast))
    portraits = portraits_of(source, cast)
    return Scene(only.narrow(cast), cast, find_blocs(cast), places, pinned, changes, portraits)


def portraits_of(timeline: TimelineReader, web: Web) -> dict[str, str]:
    return {
        name: address
        for name, node in web.actors.items()
        if node.id in timeline.world.actors and (address := timeline.portrait(node.id))
    }


def _past_webs(timeline: TimelineReader, turns_ago: int) -> list[Web]:
    """The web so many turns ago, after that of the turn before if there was one."""
    stops = stops_of(timeline)
    position = len(stops) - 1 - checked("turns_ago", Annotated[int, Field(ge=0)], turns_ago)
    if position < 0:
        raise PolitikError(f"The web goes back only {counted(len(stops) - 1, 'turn')}.")
    present = timeline.world.cast()
    webs = []
    for stop in stops[max(position - 1, 0) : position + 1]:
        world = world_at(timeline, stop).draft()
        # As in the journal, a rename reaches the past.
        for key in present.keys() & world.actors.keys():
            world.update_actor(key, name=present[key].name)
        webs.append(web_of(world))
    return webs

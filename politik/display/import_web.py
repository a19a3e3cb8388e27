"""The web that an import makes, or would make."""

from collections import Counter
from collections.abc import Collection

from politik.core.actors import PARTY_ID
from politik.core.world import World
from politik.web.blocs import find_blocs
from politik.web.layout import lay_out
from politik.web.scene import Scene
from politik.web.web import web_of

#: A preview is drawn at each correction, and nobody reads a larger one.
MOST_DRAWN = 40


def imported_scene(world: World, actors: Collection[str]) -> Scene:
    """These actors and those whom they are tied to. Of a crowd, the best connected."""
    named = set(actors)
    joined = [(it.source, it.target) for it in world.ties.values()]
    joined += [(it.source, it.target) for it in world.links.values()]
    degree = Counter(key for pair in joined if not named.isdisjoint(pair) for key in pair)
    drawn = [key for key, _ in degree.most_common(MOST_DRAWN)]
    room = MOST_DRAWN // 2 - len(drawn)
    drawn += [key for key in actors if key not in degree][: max(room, 0)]
    kept = {*drawn, PARTY_ID}
    part = world.draft()
    part.ties = {k: it for k, it in world.ties.items() if it.source in kept and it.target in kept}
    part.links = {k: it for k, it in world.links.items() if it.source in kept and it.target in kept}
    web = web_of(part).among([world.name_of(key) for key in kept if key in world.actors])
    if PARTY_ID in world.actors and (party := world.name_of(PARTY_ID)) not in web.attached():
        web = web.among(web.actors.keys() - {party})
    return Scene(web, web, find_blocs(web), lay_out(web))

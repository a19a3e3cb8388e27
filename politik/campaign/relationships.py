"""The web of relationships: graphs, blocs and figures."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from politik.campaign.base import CampaignBase
from politik.core.arguments import checked
from politik.core.deferring import deferred
from politik.core.guards import Guarded
from politik.display.reports import Report
from politik.storage.timeline import Timeline

with deferred():
    import networkx as nx

    from politik.plots import theme
    from politik.plots.web import graph as graph_plot
    from politik.plots.web import matrix as matrix_plot
    from politik.web import blocs as camps
    from politik.web import filters, graphs, layout
    from politik.web import places as seating
    from politik.web import scene as scenes
    from politik.web import web as webs


Share = Annotated[float, Field(ge=0, le=1)]
Folding = bool | str | Sequence[str]


class Relationships(CampaignBase):
    def sentiment_graph(self, everyone: bool = False) -> nx.DiGraph[str]:
        """Who feels what toward whom, from your ties and from play, as a networkx DiGraph.

        An edge has `sentiment`, `label`, `secret`, `origin` ("GM" or a system's name), and `why`,
        which lists every tie in that direction. `everyone` adds minor actors, such as a Moot's
        back benches.
        """
        return graphs.sentiment_graph(self._web(everyone))

    def alliance_graph(self, everyone: bool = False) -> nx.Graph[str]:
        """Friends and enemies, as a networkx Graph.

        An edge's `sign` (+1 or -1) and `weight` (up to 100) are the mean of the directions given.
        """
        return graphs.alliance_graph(self._web(everyone))

    def blocs(self, everyone: bool = False) -> list[set[str]]:
        """The camps that the ties fall into, largest first. Places and the untied are in none."""
        return [set(bloc) for bloc in camps.find_blocs(self._web(everyone))]

    def _web(self, everyone: bool) -> webs.Web:
        web = webs.web_of(self._timeline.world)
        return web if everyone else web.without_minor()

    @property
    def plot(self) -> WebPlots:
        """Figures of the web: `plot.sentiment()`, `plot.alliances()` and `plot.matrix()`."""
        return WebPlots(self._timeline)

    def pin(self, name: str, x: float, y: float, system: str | None = None) -> Report:
        """Fix an actor in the web: x from 0 (left) to 1 (right), y from 0 (bottom) to 1 (top).

        Pins are saved, but are no steps. Give `system` to pin in that system's own web.
        """
        places, _ = self._places(system)
        world = self._timeline.world
        actor = world.find(str(name))
        places.pin(
            actor, checked("x", Share, x) * layout.WIDTH, checked("y", Share, y) * layout.HEIGHT
        )
        return Report(self._timeline, title=f"{world.name_of(actor)} is pinned")

    def unpin(self, name: str | None = None, system: str | None = None) -> Report:
        """Let `arrange` move an actor again. With no name, it frees them all."""
        places, _ = self._places(system)
        places.unpin(None if name is None else self._timeline.world.find(str(name)))
        return Report(self._timeline, title="Unpinned")

    def arrange(self, system: str | None = None) -> Report:
        """Lay the web out afresh for today's ties. Pinned actors stay where they are."""
        places, cast = self._places(system)
        places.arrange(cast)
        return Report(self._timeline, title="The web is arranged afresh")

    def _places(self, system: str | None) -> tuple[seating.SavedPlaces, webs.Web]:
        self._timeline.require_writable()
        world = self._timeline.world
        only = filters.Filter(system).checked(world)
        return seating.places_of(self._timeline, only.system), only.cast(webs.web_of(world))


class WebPlots(Guarded):
    """The figures of `camp.plot`. All three take the same filters."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline

    def sentiment(
        self,
        *,
        system: str | None = None,
        label: str | None = None,
        strength: int = 0,
        around: str | None = None,
        everyone: bool = False,
        turns_ago: int | None = None,
        fold: Folding = False,
        links: bool = True,
        bands: bool = True,
    ) -> theme.Figure:
        """Who feels what toward whom. An arrow is a feeling that is not returned in kind.

        `system` keeps one system's members, `label` the ties whose label has these words,
        `strength` the feelings at least that strong, and `around` one actor's circle. `everyone`
        adds minor actors. `turns_ago` shows the web then, and marks what that turn changed.

        `fold` draws a group as one actor who has its members' summed feelings: give a name,
        several, or True for all. `links=False` leaves out links. In a busy web, many ties between
        two camps are one band, unless you give `around` or `bands=False`.
        """
        only = filters.Filter(system, label, strength, around, everyone, _groups(fold), links)
        return graph_plot.graph_figure(self._scene(only, turns_ago), bands=bands and not around)

    def alliances(
        self,
        *,
        system: str | None = None,
        label: str | None = None,
        strength: int = 0,
        around: str | None = None,
        everyone: bool = False,
        turns_ago: int | None = None,
        fold: Folding = False,
        links: bool = True,
        bands: bool = True,
    ) -> theme.Figure:
        """Friends and enemies, one line to a pair. It takes the filters of `sentiment`."""
        only = filters.Filter(system, label, strength, around, everyone, _groups(fold), links)
        scene = self._scene(only, turns_ago)
        return graph_plot.graph_figure(scene, alliances=True, bands=bands and not around)

    def matrix(
        self,
        *,
        system: str | None = None,
        label: str | None = None,
        strength: int = 0,
        around: str | None = None,
        everyone: bool = False,
        turns_ago: int | None = None,
        fold: Folding = False,
    ) -> theme.Figure:
        """Each row's sentiment toward each column, by bloc. It takes the filters of `sentiment`."""
        only = filters.Filter(system, label, strength, around, everyone, _groups(fold))
        return matrix_plot.draw_matrix(self._scene(only, turns_ago))

    def _scene(self, only: filters.Filter, turns_ago: int | None) -> scenes.Scene:
        return scenes.scene_of(self._timeline, only.checked(self._timeline.world), turns_ago)

    def __repr__(self) -> str:
        return "<Figures of the web: call .sentiment(), .alliances() or .matrix()>"


def _groups(fold: Folding | None) -> bool | tuple[str, ...]:
    if fold is None or isinstance(fold, bool):
        return bool(fold)
    return (fold,) if isinstance(fold, str) else checked("fold", tuple[str, ...], fold)

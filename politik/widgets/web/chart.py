"""The web as a chart whose actors can be chosen and dragged."""

from collections.abc import Callable

from politik.campaign.reading import read
from politik.plots.theme import Figure
from politik.plots.web.graph import graph_figure
from politik.plots.web.matrix import draw_matrix
from politik.web.filters import Filter
from politik.web.places import SavedPlaces, places_of
from politik.web.scene import Scene, scene_of
from politik.widgets.kit import Chart, ScreenContext, present

SENTIMENT, ALLIANCES, MATRIX = PICTURES = ("Sentiment", "Alliances", "Matrix")
#: About what the Web tab leaves for the picture in a window of 1280 pixels.
LAPTOP_WIDTH = 750


class WebChart(Chart):
    """The sentiment graph of one system, or of the whole campaign."""

    #: What was last drawn.
    scene: Scene

    def __init__(
        self,
        context: ScreenContext,
        system_name: str | None = None,
        on_choice: Callable[[], object] | None = None,
    ) -> None:
        """With `on_choice`, dragging one actor onto another chooses the pair."""
        on_join = self.choose if on_choice else None
        super().__init__(context, self._figure, self._clicked, self._dropped, LAPTOP_WIDTH, on_join)
        self.only = Filter(system_name)
        self.picture = SENTIMENT
        self.bands = True
        self.turns_ago: int | None = None
        #: An actor, a pair, or the actors of a story hook.
        self.chosen_ids: tuple[str, ...] = ()
        self._on_choice = on_choice or self.refresh

    @property
    def places(self) -> SavedPlaces:
        """Where the actors sit. The players' places are kept in the real campaign too."""
        home = read(self.context.campaign).store
        return places_of(read(self.context.camp), self.only.system, home)

    @property
    def chosen(self) -> tuple[str, ...]:
        names = self.names()
        return tuple(names[actor] for actor in self.chosen_ids if actor in names)

    @chosen.setter
    def chosen(self, chosen: tuple[str, ...]) -> None:
        ids = {name: actor for actor, name in self.names().items()}
        self.chosen_ids = tuple(ids[name] for name in chosen if name in ids)

    def names(self) -> dict[str, str]:
        """Everyone's name by id. A replay may show some who have since been removed."""
        drawn = {node.id: name for name, node in self.scene.cast.actors.items()}
        return read(self.context.camp).cast() | drawn

    def choose(self, *names: str) -> None:
        self.chosen = names
        self._on_choice()

    def refresh(self) -> None:
        self.scene = scene_of(read(self.context.camp), self.only, self.turns_ago, self.places.store)
        super().refresh()

    def _figure(self) -> Figure:
        if self.picture == MATRIX:
            return draw_matrix(self.scene, self.chosen, self.width)
        alliances = self.picture == ALLIANCES
        bands = self.bands and not self.only.around
        return graph_figure(self.scene, alliances, self.chosen, self.width, bands=bands)

    def _clicked(self, what: str | list[str] | None) -> None:
        names = (what,) if isinstance(what, str) else tuple(dict.fromkeys(what or ()))
        self.choose(*(() if names == self.chosen else names))

    def _dropped(self, name: str, x: float, y: float) -> None:
        ids = {name: node.id for name, node in self.scene.cast.actors.items()}
        self.places.pin(present(ids, name), x, y)

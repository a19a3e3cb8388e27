"""The switches above the web: its links, its bands, and which groups are folded."""

from collections.abc import Callable
from dataclasses import replace

from markupsafe import Markup

from politik.campaign.reading import read
from politik.display.html import renderer
from politik.plots.web.bands import MOST_UNBANDED
from politik.web.filters import Filter
from politik.web.groups import members_of
from politik.web.web import Web
from politik.widgets.kit import Board, present
from politik.widgets.kit.board import Handler
from politik.widgets.web.chart import MATRIX, WebChart

render = renderer(__package__)


class Layers(Board):
    def __init__(self, chart: WebChart, on_change: Callable[[], object]) -> None:
        self._chart, self._on_change = chart, on_change
        self._links = True
        #: By id, so that a group stays folded through a rename.
        self._folded: frozenset[str] = frozenset()
        if left := chart.context.keeping.keep(self, "layers", self._state):
            self._links, chart.bands, self._folded = left
        actions: dict[str, Handler] = {
            "links": self._switch_links,
            "bands": self._switch_bands,
            "fold": self._fold,
            "fold_all": self._fold_all,
        }
        super().__init__(chart.context, self._html, actions)

    def laid_on(self, only: Filter, web: Web) -> Filter:
        folded = tuple(name for name, node in web.actors.items() if node.id in self._folded)
        return replace(only, fold=folded, links=self._links)

    def _state(self) -> tuple[bool, bool, frozenset[str]]:
        return self._links, self._chart.bands, self._folded

    def _groups(self) -> dict[str, str]:
        """Names by key. An id comes from a first name, which may be secret, so players get none."""
        cast, for_players = self._chart.scene.cast, read(self.context.camp).viewer.is_player
        return {name if for_players else cast.actors[name].id: name for name in members_of(cast)}

    def _html(self) -> Markup:
        cast, lines = self._chart.scene.cast, self._chart.picture != MATRIX
        busy = len(cast.ties) > MOST_UNBANDED and not self._chart.only.around
        groups = [
            (key, name, cast.actors[name].id in self._folded)
            for key, name in self._groups().items()
        ]
        return render(
            "layers.html",
            links=self._links if lines and cast.links else None,
            bands=self._chart.bands if lines and busy else None,
            groups=groups,
            all_folded=all(folded for _, _, folded in groups),
        )

    def _switch_links(self, _: str, shown: bool) -> None:
        self._links = shown
        self._on_change()

    def _switch_bands(self, _: str, shown: bool) -> None:
        self._chart.bands = shown
        self._on_change()

    def _fold(self, key: str, _: None) -> None:
        self._folded ^= {self._chart.scene.cast.actors[present(self._groups(), key)].id}
        self._on_change()

    def _fold_all(self, *_: object) -> None:
        every = frozenset(self._chart.scene.cast.actors[it].id for it in self._groups().values())
        self._folded = frozenset() if self._folded >= every else every
        self._on_change()

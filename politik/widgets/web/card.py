"""What stands beside the web: the chosen actor's card, a pair's ties, or ideas for the story."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.ties import BY_GM
from politik.display.html import renderer
from politik.plots.web.shading import bloc_colours
from politik.story.shapes import find_shapes
from politik.web.blocs import bloc_title
from politik.web.web import Web, feeling_text
from politik.widgets.kit import Board, present
from politik.widgets.web.chart import MATRIX, WebChart
from politik.widgets.web.controls import Filters, Replay
from politik.widgets.web.ties import FEELINGS, tie_actions, tie_rows

MOST_HOOKS = 12
MOST_BLOCS = 8
MOST_LISTED = 40

render = renderer(__package__)


class Card(Board):
    def __init__(
        self, chart: WebChart, web: Callable[[], Web], filters: Filters, replay: Replay
    ) -> None:
        self._chart, self._web, self._filters, self._replay = chart, web, filters, replay
        #: True while the chosen actors are those of a hook or a bloc, whose list stays open.
        self.browsing = False
        on_actors: dict[str, Callable[..., object]] = {
            "choose": lambda _, *names: chart.choose(*names),
            "spotlight": self._spotlight,
            "circle": self._circle,
            "unpin": lambda _, name: chart.places.unpin(web().actors[name].id),
            "feel": self._relate,
        }
        actions = {name: partial(self._on_actors, act) for name, act in on_actors.items()}
        super().__init__(chart.context, self._html, actions | tie_actions(chart.context))

    @property
    def subjects(self) -> tuple[str, ...]:
        """The actor or the pair whose ties are on the card."""
        return () if self.browsing else self._chart.chosen

    @property
    def _for_players(self) -> bool:
        return read(self.context.camp).viewer.is_player

    @property
    def editable(self) -> bool:
        return not self._for_players and self._chart.turns_ago is None

    def _html(self) -> Markup:
        scene = self._chart.scene
        web = self._web() if self._chart.turns_ago is None else scene.cast
        blocs = [
            (bloc_title(bloc), colour, bloc)
            for bloc, colour in zip(scene.blocs, bloc_colours(scene.blocs), strict=True)
            if len(bloc) > 1
        ]
        subjects = [name for name in self.subjects if name in web.actors]
        if len(subjects) == 1:
            return self._actor(web, subjects[0], blocs)
        if subjects:
            first, second = subjects
            sides = [(a, b, web.ties.get((a, b), ())) for a, b in [subjects, subjects[::-1]]]
            return self._render("pair.html", web, first=first, second=second, sides=sides)
        if self._chart.turns_ago is not None:
            changes = scene.changes.sentences()
            return self._render("changes.html", web, title=self._replay.title, changes=changes)
        drawn = scene.web.actors.keys()
        hooks = [hook for hook in find_shapes(scene.cast) if drawn >= set(hook.actors)]
        return self._render(
            "ideas.html",
            web,
            hooks=hooks[:MOST_HOOKS],
            blocs=blocs[:MOST_BLOCS],
            in_matrix=self._chart.picture == MATRIX,
            chosen=list(self._chart.chosen),
        )

    def _actor(self, web: Web, name: str, blocs: list[tuple[str, str, list[str]]]) -> Markup:
        means = {pair[pair[0] == name]: mean for pair, mean in web.pairs().items() if name in pair}
        strongest = sorted(means, key=lambda other: -abs(means[other]))[:MOST_LISTED]
        return self._render(
            "actor.html",
            web,
            node=web.actors[name],
            actor=read(self.context.camp).world.actors.get(web.actors[name].id),
            blocs=[bloc for bloc in blocs if name in bloc[2]],
            pinned=name in self._chart.scene.pinned,
            circled=self._filters.value.around == name,
            others=[
                (other, web.ties.get((name, other), ()), web.ties.get((other, name), ()))
                for other in sorted(strongest, key=lambda other: -means[other])
            ],
            unlisted=len(means) - len(strongest),
        )

    def _render(self, template: str, web: Web, **values: Any) -> Markup:
        keys = {name: key for key, name in self._names().items()}
        return render(
            template,
            **values,
            key=lambda *names: json.dumps([keys[name] for name in names]),
            tie_rows=partial(tie_rows, self.context, web, self.editable),
            feeling=feeling_text,
            feelings=FEELINGS,
            by_gm=BY_GM,
            editable=self.editable,
            most=MOST_LISTED,
        )

    def _names(self) -> dict[str, str]:
        """By key. An id comes from a first name, which may be secret, so the players get none."""
        names = self._chart.names()
        return {name: name for name in names.values()} if self._for_players else names

    def _on_actors(self, action: Callable[..., object], key: str, value: Any) -> object:
        names = self._names()
        return action(value, *(present(names, each) for each in json.loads(key)))

    def _spotlight(self, _: None, *names: str) -> None:
        again = self.browsing and names == self._chart.chosen
        self._chart.chosen, self.browsing = () if again else names, True
        self._chart.refresh()
        self.refresh()

    def _circle(self, _: None, name: str) -> None:
        around = self._filters.fields["around"]
        around.value = "" if around.value == name else name

    def _relate(self, chosen: str, source: str, target: str) -> object:
        return self.context.camp.relate(source, target, chosen, again=True)

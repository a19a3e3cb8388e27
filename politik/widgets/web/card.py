"""What stands beside the web: the chosen actor's card, a pair's ties, or ideas for the story."""

import json
from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.ties import BY_GM, Tie
from politik.display.html import renderer
from politik.plots.web.shading import bloc_colours
from politik.story.hooks import find_hooks
from politik.web.blocs import bloc_title
from politik.web.web import Web, feeling_text
from politik.widgets.kit import Board
from politik.widgets.web.chart import MATRIX, WebChart
from politik.widgets.web.controls import Filters, Replay

MOST_HOOKS = 12
MOST_BLOCS = 8
MOST_LISTED = 40
#: The sentiments that a list offers.
FEELINGS = (100, 75, 50, 25, 0, -25, -50, -75, -100)

render = renderer(__package__)


def _key(*parts: object) -> str:
    return json.dumps(parts)


class Card(Board):
    def __init__(
        self, chart: WebChart, web: Callable[[], Web], filters: Filters, replay: Replay
    ) -> None:
        self._chart, self._web, self._filters, self._replay = chart, web, filters, replay
        #: True while the chosen actors are those of a hook or a bloc, whose list stays open.
        self.browsing = False
        actions: dict[str, Callable[..., object]] = {
            "choose": lambda _, *names: chart.choose(*names),
            "spotlight": self._spotlight,
            "circle": self._circle,
            "unpin": lambda _, name: chart.places.unpin(web().actors[name].id),
            "hide": lambda _, name, secret: self._edit_actor(name, secret=secret),
            "notes": lambda typed, name: self._edit_actor(name, notes=typed),
            "notes_known": lambda known, name: self._edit_actor(name, notes_secret=not known),
            "sentiment": self._set_sentiment,
            "label": self._relabel,
            "secrecy": self._switch_secrecy,
            "remove": self._remove,
        }
        super().__init__(
            chart.context, self._html, {name: _unpacking(act) for name, act in actions.items()}
        )

    @property
    def subjects(self) -> tuple[str, ...]:
        """The actor or the pair whose ties are on the card."""
        return () if self.browsing else self._chart.chosen

    @property
    def editable(self) -> bool:
        return not read(self.context.camp).viewer.is_player and self._chart.turns_ago is None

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
            return self._render("pair.html", first=first, second=second, sides=sides)
        if self._chart.turns_ago is not None:
            changes = scene.changes.sentences()
            return self._render("changes.html", title=self._replay.title, changes=changes)
        drawn = scene.web.actors.keys()
        hooks = [hook for hook in find_hooks(scene.cast) if drawn >= set(hook.actors)]
        return self._render(
            "ideas.html",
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

    def _render(self, template: str, **values: Any) -> Markup:
        shared = {"key": _key, "feeling": feeling_text, "feelings": FEELINGS, "by_gm": BY_GM}
        return render(template, **values, **shared, editable=self.editable, most=MOST_LISTED)

    def _spotlight(self, _: None, *names: str) -> None:
        again = self.browsing and names == self._chart.chosen
        self._chart.chosen, self.browsing = () if again else names, True
        self._chart.refresh()
        self.refresh()

    def _circle(self, _: None, name: str) -> None:
        around = self._filters.fields["around"]
        around.value = "" if around.value == name else name

    def _edit_actor(self, name: str, **changes: Any) -> None:
        self.context.camp.edit_actor(name, **changes)

    def _relabel(self, typed: str, *parts: Any) -> None:
        tie = Tie(*parts)
        self.context.camp.edit_tie(tie.source, tie.target, tie.label, tie.secret, new_label=typed)

    def _set_sentiment(self, chosen: str, *parts: Any) -> None:
        tie = Tie(*parts)
        self.context.camp.relate(
            tie.source, tie.target, chosen, tie.label, secret=tie.secret, again=True
        )

    def _switch_secrecy(self, _: None, *parts: Any) -> None:
        tie = Tie(*parts)
        self.context.camp.reveal_tie(tie.source, tie.target, tie.label, secret=not tie.secret)

    def _remove(self, _: None, *parts: Any) -> None:
        tie = Tie(*parts)
        self.context.camp.unrelate(tie.source, tie.target, tie.label, secret=tie.secret)


def _unpacking(action: Callable[..., object]) -> Callable[[str, Any], object]:
    """A board's handler that calls `action` with the control's value, then its key's parts."""
    return lambda key, value: action(value, *json.loads(key))

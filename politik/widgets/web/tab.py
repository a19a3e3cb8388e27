"""The dashboard's page for the web: the picture, its controls, and a card beside it."""

from functools import partial

from politik.campaign.reading import read
from politik.core.actors import PARTY, PARTY_ID
from politik.core.errors import PolitikError
from politik.web.web import Web, web_of
from politik.widgets.kit import Form, ScreenContext, View, button, fields, row, show
from politik.widgets.web.card import Card
from politik.widgets.web.chart import MATRIX, PICTURES, WebChart
from politik.widgets.web.controls import Filters, Replay
from politik.widgets.web.layers import Layers
from politik.widgets.web.linking import Linking
from politik.widgets.web.ties import FEELING_WORDS, add_tie


class WebTab(View):
    def __init__(self, context: ScreenContext) -> None:
        self.context = context
        self._web = Web({}, {})
        self.chart = chart = WebChart(context, on_choice=self._chosen)
        if left := context.keeping.keep(self, "web", lambda: (chart.picture, self._on_card())):
            chart.picture, chart.chosen_ids = left
        self.filters = Filters(context, lambda: self._web, self.refresh)
        self.replay = Replay(context, self.refresh)
        self.layers = Layers(chart, self.refresh)
        self.card = Card(self.chart, lambda: self._web, self.filters, self.replay)
        self.new_tie = self._tie_form()
        self._pictures = {name: button(name, partial(self.show, name)) for name in PICTURES}
        self.linking = Linking(chart, self.card)
        side = View(self.card, self.linking).add_class("pk-web-side")
        self._arrange = button(
            "Arrange",
            lambda: context.attempt(lambda: self.chart.places.arrange(self.chart.scene.cast)),
            tooltip="Lay the web out afresh for today's ties. Pinned actors stay.",
        )
        self._unpin = button("Unpin all", lambda: context.attempt(self.chart.places.unpin))
        switch = row(*self._pictures.values()).add_class("pk-web-switch")
        picture = View(self.chart, self.replay, self.new_tie).add_class("pk-web-picture")
        super().__init__(
            row(switch, self.filters.add_class("pk-spring"), self._unpin, self._arrange),
            self.layers,
            row(picture, side).add_class("pk-web-body"),
        )
        self.add_class("pk-web")

    def _on_card(self) -> tuple[str, ...]:
        return () if self.card.browsing else self.chart.chosen_ids

    def show(self, picture: str) -> None:
        self.chart.picture = picture
        self.context.attempt(self.refresh)

    def refresh(self) -> None:
        chart = self.chart
        self._web = web_of(read(self.context.camp).world)
        self.filters.refresh()
        self.replay.refresh()
        chart.only = self.layers.laid_on(self.filters.value, self._web)
        chart.turns_ago = self.replay.turns_ago
        chart.joins = self.card.editable
        for part in (chart, self.layers, self.card, self.linking, self.new_tie):
            part.refresh()
        for name, control in self._pictures.items():
            (control.add_class if name == chart.picture else control.remove_class)("mod-active")
        movable = chart.picture != MATRIX and chart.turns_ago is None and bool(self._web.actors)
        show(self._arrange, movable)
        show(self._unpin, movable and bool(chart.scene.pinned))
        show(self.new_tie, self.card.editable)

    def _chosen(self) -> None:
        self.card.browsing = False
        for end, name in zip(["source", "target"], self.chart.chosen, strict=False):
            self.new_tie.fields[end].value = name
        self.refresh()

    def _names(self) -> dict[str, str]:
        """The players can be given a tie before they are in the cast."""
        cast = read(self.context.camp).cast()
        return cast | {PARTY_ID: cast.get(PARTY_ID, PARTY)}

    def _tie_form(self) -> Form:
        return Form(
            self.context,
            "Add a tie",
            [
                fields.thing("source", "From", self._names, "Choose…"),
                fields.thing("target", "Toward", self._names, "Choose…"),
                fields.choice("sentiment", "Feeling", FEELING_WORDS),
                fields.text("label", "Label", "old feud"),
                fields.flag("mutual", "Both ways"),
                fields.flag("secret", "Secret"),
            ],
            {"Add tie": self._relate},
        )

    def _relate(
        self,
        source: str | None,
        target: str | None,
        sentiment: int,
        label: str,
        mutual: bool,
        secret: bool,
    ) -> object:
        if not (source and target):
            raise PolitikError("Choose who feels it, and toward whom.")
        return add_tie(self.context.camp, source, target, sentiment, label, mutual, secret)

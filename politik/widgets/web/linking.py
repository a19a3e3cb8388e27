"""Under a pair's ties: the links between the two, and a form for another."""

from typing import Any

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.errors import PolitikError
from politik.core.links import LINK_WORDS, Link
from politik.core.people import links_of
from politik.display.html import renderer
from politik.widgets.kit import Board, Form, View, fields, show
from politik.widgets.web.card import Card
from politik.widgets.web.chart import WebChart

render = renderer(__package__)


class Linking(View):
    def __init__(self, chart: WebChart, card: Card) -> None:
        self.context, self._chart, self._card = card.context, chart, card
        self.links = Board(self.context, self._html, {"unlink": self._unlink})
        typed = [
            fields.suggested("words", "Link", LINK_WORDS, "member of, owes…"),
            fields.text("role", "Role", "optional"),
            fields.flag("secret", "Secret link"),
        ]
        actions = {"Add link": self._link}
        self.form = Form(self.context, "", typed, actions, hint=self._sentence, echo=False)
        super().__init__(self.links, self.form)

    def refresh(self) -> None:
        paired = len(self._card.subjects) == 2 and self._chart.turns_ago is None
        show(self, paired)
        if paired:
            self.links.refresh()
            self.form.refresh()
            show(self.form, self._card.editable)

    def _between(self) -> dict[str, Link]:
        world, pair = read(self.context.camp).world, set(self._card.subjects)
        return {
            link.key: link
            for link in links_of(world)
            if {world.name_of(link.source), world.name_of(link.target)} == pair
        }

    def _html(self) -> Markup:
        name_of = read(self.context.camp).world.name_of
        links = [
            (key, link.sentence(name_of(link.source), name_of(link.target)), link.secret)
            for key, link in self._between().items()
        ]
        return render("linking.html", links=links, editable=self._card.editable)

    def _sentence(self, words: str, role: str, **_: Any) -> str:
        if len(pair := self._card.subjects) != 2:
            return ""
        return Link("", words or "…", "", role).sentence(*pair)

    def _link(self, words: str, role: str, secret: bool) -> object:
        if len(pair := self._card.subjects) != 2:
            raise PolitikError("Drag one actor onto another first.")
        if not words:
            raise PolitikError("Choose a “Link”, or type your own words.")
        # Adding a secret link again must not reveal it.
        return self.context.camp.link(pair[0], words, pair[1], role or None, secret or None)

    def _unlink(self, key: str, _: None) -> object:
        if not (link := self._between().get(key)):
            raise PolitikError("That link has gone, so nothing was done.")
        name_of = read(self.context.camp).world.name_of
        return self.context.camp.unlink(name_of(link.source), link.words, name_of(link.target))

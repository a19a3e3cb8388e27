"""Open decisions, each with the controls that answer it."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import compress
from operator import itemgetter
from typing import Any

import ipywidgets as widgets

from politik.campaign.decisions import Decision, open_decisions
from politik.campaign.display import heading
from politik.widgets.kit import Desk, Form, Html, Message, View, button, fields, row, show

MOST_SHOWN = 8
MOST_CHECKBOXES = 20


class DecisionsView(View):
    """The oldest open decisions of one system, or of all. Hidden while there are none."""

    def __init__(
        self, desk: Desk, system: str | None = None, without: Collection[str] = ()
    ) -> None:
        """`without` names the kinds that another view answers."""
        self.desk = desk
        self._system, self._without = system, without
        self._cards: dict[Decision, widgets.Widget] = {}
        self._more = Html()
        self._show_all = button("Show all", self._expand)
        self._footer = row(self._more, self._show_all).add_class("pk-centred")
        self._limit: int | None = MOST_SHOWN
        super().__init__(self._footer)

    def _expand(self) -> None:
        self._limit = None
        self.refresh()

    def refresh(self) -> None:
        waiting = open_decisions(self.desk.camp._timeline.world, self._system)
        waiting[:] = [each for each in waiting if each.kind not in self._without]
        self._cards = {
            decision: self._cards.get(decision) or self._card(decision)
            for decision in waiting[: self._limit]
        }
        self._more.put(f"{len(waiting) - len(self._cards)} more are waiting.")
        self.replace(*self._cards.values(), self._footer)
        show(self._footer, len(waiting) > len(self._cards))
        show(self, bool(waiting))

    def _card(self, decision: Decision) -> widgets.Widget:
        desk = self.desk
        decide = partial(desk.campaign.decide, decision)
        set_aside = partial(desk.campaign.dismiss, decision)
        if decision.form == "word":
            message = Message()
            answers = [
                button(heading(word), partial(desk.attempt, partial(decide, word), message))
                for word in decision.options
            ]
            aside = button("Set aside", partial(desk.attempt, set_aside, message))
            controls = [row(*answers, aside), message]
        else:
            asked, answer = _answer_fields(decision)
            actions = {
                "Decide": lambda **values: decide(answer(values)),
                "Set aside": lambda **_: set_aside(),
            }
            form = Form(desk, "", asked, actions)
            controls, aside = [form], form.buttons[-1]
        aside.add_class("pk-quiet").tooltip = "Close this without an answer"
        return View(Html(decision.prompt), *controls).add_class("pk-decision")


def _answer_fields(decision: Decision) -> tuple[list[fields.Field], Callable[[Any], Any]]:
    """The fields that answer a decision, and how their values become the answer."""
    names = decision.options
    if decision.form == "text":
        field = fields.text("answer", "Answer", wide=True)
    elif decision.form == "actor":
        field = fields.choice("answer", "Who", names)
    elif len(names) > MOST_CHECKBOXES:
        field = fields.several("answer", "Who", names)
    else:
        boxes = [fields.flag(str(place), name) for place, name in enumerate(names)]
        return boxes, lambda ticked: list(compress(names, ticked.values()))
    return [field], itemgetter("answer")

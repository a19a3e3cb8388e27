"""“The players…”: a deed as one sentence, which shows what will follow before it is done."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

import ipywidgets as widgets
from markupsafe import Markup

from politik.campaign.campaign import Campaign
from politik.campaign.reading import read, scratch_of
from politik.core.actors import PARTY_ID
from politik.core.deeds import shiftable
from politik.core.errors import PolitikError
from politik.core.people import character_names, fates_of, is_place
from politik.display.decisions import Decision
from politik.display.reports import Report
from politik.widgets.decisions import DecisionsView
from politik.widgets.deeds.choices import FATES, actor_field, everyone
from politik.widgets.deeds.verbs import BRINGS_BACK, KILLS, VERBS
from politik.widgets.kit import Form, ScreenContext, View, When, button, cells, fields
from politik.widgets.kit.context import explained

NOBODY = ""


class DeedControl(View):
    """For the GM's view. Buttons `beside` its own do not send it."""

    def __init__(self, context: ScreenContext, beside: Sequence[widgets.Button] = ()) -> None:
        self.context = context
        self._doer = fields.thing("doer", "Who", self._doers, words=self._doer_words)
        self._verb = fields.choice("verb", "Does what", list(VERBS))
        self._target = actor_field(context, "target", "To whom")
        self._doers_listed: dict[str, str] = {}
        #: The step that the last deed made, and its report.
        self._done: tuple[int, Report] | None = None
        self._foreseen: tuple[object, Markup] = None, Markup()
        self._decisions = _Opened(context)
        self.form = Form(
            context,
            "",
            [self._doer, self._verb, self._target, *self._details(), fields.reason()],
            {"Do it": self._commit},
            hint=self._outlook,
            echo=False,
            beside=beside,
        )
        super().__init__(self.form, self._decisions)
        self.add_class("pk-deed")

    def aim_at(self, actor: str) -> None:
        world = read(self.context.camp).world
        self._verb.value = BRINGS_BACK if actor in fates_of(world) else KILLS
        self._target.value = world.name_of(actor)

    def _details(self) -> list[fields.Field]:
        each_with_its_need: list[tuple[fields.Field, Callable[[], object]]] = [
            (fields.number("steps", "By", value=2), lambda: True),
            (fields.choice("system", "In", self._systems, "Every system"), self._has_several),
            (fields.suggested("fate", "They are now", FATES, FATES[0]), lambda: True),
            (fields.flag("known", "The world knows who did it"), self._doer.chosen_id),
            (fields.flag("secret", "The feeling is secret"), lambda: True),
        ]
        return [
            fields.only_if(partial(self._asks, field.name, need), field)
            for field, need in each_with_its_need
        ]

    def _asks(self, name: str, need: Callable[[], object]) -> bool:
        return name in VERBS[self._verb.value].asks and bool(need())

    def _systems(self) -> list[str]:
        return shiftable(read(self.context.camp).world, self._target.chosen_id())

    def _has_several(self) -> bool:
        return len(self._systems()) > 1

    def _doers(self) -> dict[str, str]:
        world = read(self.context.camp).world
        cast = everyone(world)
        others = {key: cast[key] for key in cast if key == PARTY_ID or not is_place(world, key)}
        self._doers_listed = {PARTY_ID: "", **character_names(world), NOBODY: ""} | others
        return self._doers_listed

    def _doer_words(self, actor: str) -> str:
        return self._doers_listed[actor] or "Someone unnamed"

    def _commit(self, **sentence: Any) -> None:
        report = _play(self.context.campaign, **sentence)
        self._done = read(self.context.campaign).branch.head, report
        self._decisions.ids = {decision.id for decision in report.decisions}
        self._decisions.refresh()
        # That one killer is known says nothing of the next.
        for name in ("known", "secret"):
            self.form.fields[name].value = False

    def _outlook(self, **sentence: Any) -> Markup:
        head = read(self.context.campaign).branch.head
        if sentence["target"] is None:
            if self._done and self._done[0] == head:
                return _told(self._done[1], "Done", "Nothing changed.", decisions=False)
            return cells.soft("Choose to whom, and you will see what follows before it is done.")
        # The reason changes nothing that follows, so typing it plays nothing again.
        asked = head, sentence | {"reason": ""}
        if self._foreseen[0] != asked:
            self._foreseen = asked, self._foresee(asked[1])
        return self._foreseen[1]

    def _foresee(self, sentence: dict[str, Any]) -> Markup:
        try:
            report = _play(scratch_of(self.context.campaign), **sentence)
        except PolitikError as error:
            return Markup('<div class="pk-note pk-warning">{}</div>').format(explained(error))
        return _told(report, "What will follow", "That is so already.", decisions=True)


def _play(
    camp: Campaign, doer: str | None, verb: str, target: str | None, reason: str, **details: Any
) -> Report:
    if target is None:
        raise PolitikError("Choose from “To whom” first.")
    return VERBS[verb].run(camp, doer, target, reason, **details)


def _told(report: Report, title: str, if_nothing: str, decisions: bool) -> Markup:
    if not (report.text or report.warnings):
        return cells.soft(if_nothing)
    report.title = title
    return report._html(decisions=decisions)


class _Opened(DecisionsView):
    """The decisions that the last deed opened, to answer on the spot."""

    ids: Collection[int] = ()

    def _is_mine(self, decision: Decision) -> bool:
        return decision.id in self.ids


class DeedFold(When):
    """The control behind its `opener`, which may stand elsewhere. `actor` is whom it offers."""

    def __init__(self, context: ScreenContext, actor: str = "") -> None:
        self.context, self._actor = context, actor
        self._place = *context.keeping.place, actor
        self._open: bool = context.keeping.keep(self, ("deed", actor), lambda: self._open) or False
        tip = "Kill, send away, bring back, weaken, strengthen, or change a feeling"
        self.opener = button("The players…", self._flip, tooltip=tip)
        super().__init__(lambda: self._open, self._control)

    def _control(self) -> DeedControl:
        with self.context.keeping.at(self._place):
            control = DeedControl(self.context, [button("Fold away", self._flip)])
        return control.add_class("pk-section")  # type: ignore[no-any-return]

    def _flip(self) -> None:
        def flip() -> None:
            self._open = not self._open
            self.refresh()
            if self._open and self._actor:
                self.children[0].aim_at(self._actor)

        self.context.attempt(flip)

"""Changing several actors in one step."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import Any

from politik.campaign.clicks import one_click
from politik.campaign.reading import read
from politik.core.actors import Kind
from politik.core.contract import system_of
from politik.core.errors import PolitikError, voiced
from politik.core.links import IS_IN, MEMBER_OF
from politik.core.names import counted, heading, listed
from politik.core.people import kinds_of
from politik.widgets.cast.parts import KINDS
from politik.widgets.kit import Form, Html, Question, ScreenContext, View, button, fields, show

MOST_NAMED = 5
AS_IT_IS = "As it is"


class SeveralForm(View):
    """`chosen` gives their names by id."""

    def __init__(self, context: ScreenContext, chosen: Callable[[], dict[str, str]]) -> None:
        self.context, self._chosen = context, chosen
        self._question = Question(context)
        secrecy = {"Know of them": False, "Do not know of them": True}
        self._form = Form(
            context,
            "",
            [
                fields.choice("kind", "Kind", KINDS, AS_IT_IS),
                fields.choice("secret", "The players", secrecy, AS_IT_IS),
                fields.thing("home", "Put in a group or place", self._homes, "None"),
                fields.choice("standing", "Standing", self._standings, "None"),
                fields.number("by", "Changes by", "+1 or -2"),
            ],
            {"Change them": self._change},
            beside=[button("Remove them", lambda: context.attempt(self._ask_removal))],
        )
        super().__init__(Html(lambda: f"Ticked: {self._who()}."), self._form, self._question)
        self.add_class("pk-section")

    def refresh(self) -> None:
        super().refresh()
        for name in ("standing", "by"):
            show(self._form.fields[name].widget, bool(self.context.camp.systems))

    def _who(self) -> str:
        names = list(self._chosen().values())
        rest = names[MOST_NAMED:]
        return listed(names[:MOST_NAMED] + [counted(len(rest), "other")] * bool(rest))

    def _homes(self) -> dict[str, str]:
        timeline = read(self.context.camp)
        kinds = kinds_of(timeline.world)
        return {key: it for key, it in timeline.cast().items() if kinds[key] in ("group", "place")}

    def _standings(self) -> dict[str, tuple[str, str]]:
        """Each metric that its system's `edit` takes."""
        found = {}
        for name, instance in read(self.context.camp).world.systems.items():
            system = system_of(instance)
            for metric in system.metrics_of(instance.state):
                if metric.name in system.editable(instance.state).annotations:
                    found[f"{metric.title} ({heading(name)})"] = name, metric.name
        return found

    def _change(
        self,
        kind: Kind | None,
        secret: bool | None,
        home: str | None,
        standing: tuple[str, str] | None,
        by: float | None,
    ) -> None:
        camp, chosen = self.context.camp, self._chosen()
        if (standing is None) != (not by):
            raise PolitikError("“Standing” and “Changes by” go together. Fill in both, or neither.")
        if (kind, secret, home, standing) == (None, None, None, None):
            raise PolitikError("Choose what to change first.")
        world = read(camp).world
        words = IS_IN if home and kinds_of(world)[world.find(home)] == "place" else MEMBER_OF
        shifted = self._shifted(*standing, by) if standing and by else {}
        for key, name in chosen.items():
            try:
                if kind:
                    camp.edit_actor(name, kind=kind)
                if secret is not None:
                    camp.reveal_actor(name, secret)
                if home and home != name:
                    camp.link(name, words, home)
                if standing and key in shifted:
                    camp[standing[0]].edit(name, **{standing[1]: shifted[key]})
            except PolitikError as refusal:
                raise PolitikError(f"Nobody was changed. {name}: {voiced(refusal)}") from None
        for field in self._form.fields.values():
            field.value = None

    def _shifted(self, name: str, column: str, by: float) -> dict[str, Any]:
        """The new values of those who play in a system, kept within the metric's scale."""
        reader = read(self.context.camp[name])
        metric = next(it for it in reader.system.metrics_of(reader.state) if it.name == column)
        low = -inf if metric.low is None else metric.low
        high = inf if metric.high is None else metric.high
        rows = reader.system.rows(reader.state, reader.world)
        playing = [key for key in self._chosen() if key in rows and rows[key].get("active", True)]
        if not playing:
            raise PolitikError(f"None of those ticked is in play in {heading(name)}.")
        return {key: max(low, min(high, rows[key][column] + by)) for key in playing}

    def _ask_removal(self) -> None:
        names = list(self._chosen().values())
        self._question.ask(
            f"This takes {self._who()} out of every system, with their ties and links.",
            f"Remove {counted(len(names), 'actor')}",
            partial(self._remove, names),
        )

    def _remove(self, names: list[str]) -> None:
        with one_click(self.context.campaign, one_step=True):
            for name in names:
                self.context.camp.remove_actor(name)

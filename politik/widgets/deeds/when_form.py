"""The form that makes a consequence: When [Duke Orrin] [has fallen], then..."""

from collections.abc import Sequence

import ipywidgets as widgets
from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.consequence_commands import Trigger, triggers
from politik.core.consequences import ACTOR, Consequence
from politik.core.deeds import shiftable
from politik.core.effects import Effect, Shift
from politik.core.errors import PolitikError
from politik.core.happenings import DIES, IS_DESTROYED
from politik.core.names import fold
from politik.core.people import kinds_of
from politik.widgets.deeds.choices import choose
from politik.widgets.deeds.effect_line import EffectLine
from politik.widgets.kit import Form, ScreenContext, cells, fields

MOST_LINES = 6


class WhenForm(Form):
    TITLE, SEND = "Add a consequence", "Add consequence"

    def __init__(self, context: ScreenContext, beside: Sequence[widgets.Button] = ()) -> None:
        self.context = context
        #: What may happen to each subject, by its key, and the step at which that was so.
        self._triggers: dict[str, list[Trigger]] = {}
        self._as_of = -1
        subject = fields.thing("subject", "When", self._subjects, "Choose…", words=self._words)
        self._subject = fields.emptied(subject)
        self._effects: list[EffectLine] = []
        for _ in range(MOST_LINES):
            self._effects.append(EffectLine(context, self._effects[:]))
        super().__init__(
            context,
            self.TITLE,
            [
                self._subject,
                fields.only_if(
                    self._has_subject, fields.choice("outcome", "Event", self._outcomes)
                ),
                *(field for line in self._effects for field in line.fields),
                fields.on_new_line(fields.flag("ask", "Ask me first")),
                fields.flag("repeat", "Every time"),
            ],
            {self.SEND: self._send},
            about="It follows by itself, in play and in forecasts. The players never see the rule.",
            hint=self._sentence,
            echo=False,
            beside=beside,
        )
        self.add_class("pk-when")

    def fill_in(self, consequence: Consequence) -> None:
        choose(self._subject, self._subjects(), _key(consequence))
        for name in ("outcome", "ask", "repeat"):
            self.fields[name].value = getattr(consequence, name)
        for line, effect in zip(self._effects, consequence.effects, strict=False):
            line.fill_in(effect)

    def _has_subject(self) -> bool:
        return bool(self._subject.chosen_id())

    def _subjects(self) -> dict[str, str]:
        """Actors, then each kind of thing that has a title."""
        timeline = read(self.context.camp)
        if self._as_of != timeline.branch.head:
            self._as_of, self._triggers = timeline.branch.head, {}
            for each in triggers(timeline.world):
                self._triggers.setdefault(_key(each), []).append(each)
        first = {key: found[0] for key, found in self._triggers.items()}
        names = {key: self._name(each) for key, each in first.items()}
        order = {key: (it.of != ACTOR, it.of, fold(names[key])) for key, it in first.items()}
        return {key: names[key] for key in sorted(order, key=order.__getitem__)}

    def _name(self, trigger: Trigger | Consequence) -> str:
        world = read(self.context.camp).world
        return world.name_of(trigger.subject) if trigger.of == ACTOR else trigger.subject

    def _words(self, key: str) -> str:
        trigger = self._triggers[key][0]
        return self._name(trigger) + f" ({trigger.of})" * (trigger.of != ACTOR)

    def _outcomes(self) -> list[str]:
        outcomes = dict.fromkeys(
            it.outcome for it in self._triggers.get(self._subject.chosen_id(), ())
        )
        # No rule kills a group, so that is a poor thing to offer first.
        is_group = kinds_of(read(self.context.camp).world).get(self._subject.chosen_id()) == "group"
        usual = IS_DESTROYED if is_group else DIES
        return sorted(outcomes, key=lambda outcome: outcome != usual)

    def _then(self) -> list[Effect]:
        if not self._has_subject():
            raise PolitikError("Choose from “When” first.")
        if not (effects := [line.effect() for line in self._effects if line.is_filled()]):
            raise PolitikError("Choose from “Then” first.")
        return effects

    def _send(self, subject: str, ask: bool, repeat: bool, outcome: str = "", **_: object) -> None:
        self.context.campaign.when(outcome, subject, self._then(), ask, repeat, again=True)

    def _sentence(self, subject: str, outcome: str = "", **_: object) -> Markup:
        effects, world = self._then(), read(self.context.camp).world
        of = self._triggers[self._subject.chosen_id()][0].of
        # Its actors are names still, which need no looking up.
        said = Consequence(0, outcome, subject, of, tuple(effects)).sentence(str)
        idle = [
            f"{it.actor} has no standing in any system, so no number would move."
            for it in effects
            if isinstance(it, Shift) and not shiftable(world, world.lookup(it.actor) or "")
        ]
        return Markup('<div class="pk-note">{}</div>').format(
            cells.together(said, *map(cells.soft, idle))
        )


def _key(trigger: Trigger | Consequence) -> str:
    return trigger.subject if trigger.of == ACTOR else f"{trigger.of}/{trigger.subject}"

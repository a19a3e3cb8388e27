"""One effect of a consequence, as a line of a form: [The Ninth Legion] [loses] [2]."""

from collections.abc import Sequence
from dataclasses import replace

from politik.campaign.reading import read
from politik.core.deeds import clocks_of
from politik.core.effects import Effect, Feel, Kill, Note, Retire, Shift, Tick, feeling_verb
from politik.core.errors import PolitikError
from politik.core.ties import SENTIMENT_WORDS
from politik.widgets.deeds.choices import FATES, actor_field, choose, everyone, with_fate
from politik.widgets.deeds.verbs import above_zero
from politik.widgets.kit import ScreenContext, fields

#: Before a slash, these tell a line's subject from an actor, whose id has none.
CLOCK, NOTE = "clock", "note"
NOTES = {f"{NOTE}/known": "the players hear", f"{NOTE}/secret": "you note"}
FEELINGS = {feeling_verb(each): each for each in SENTIMENT_WORDS.values()}
LOSES, GAINS, DIES, KILLED, LEAVES = "loses", "gains", "dies", "is killed by", "leaves play"


class EffectLine:
    """It is offered once the line above it is filled in, and stays while it is filled in itself."""

    def __init__(self, context: ScreenContext, above: Sequence["EffectLine"]) -> None:
        self.context, self._above, place = context, above, len(above)
        self._names: dict[str, str] = {}
        self._feelings = FEELINGS
        label, blank = ("And", "nothing else") if place else ("Then", "Choose…")
        who = fields.thing("who", label, self._subjects, blank, words=self._words)
        self._who = fields.only_if(self._is_offered, fields.on_new_line(fields.emptied(who)))
        self._does = fields.only_if(
            lambda: self.is_filled() and self._kind() != NOTE,
            fields.choice("does", "What happens", self._verbs),
        )
        self._amount = self._for(fields.number("amount", "How much", value=2), LOSES, GAINS)
        self._other = self._for(actor_field(context, "other", "Whom"), KILLED, *FEELINGS)
        self._fate = self._for(fields.suggested("fate", "They are now", FATES, FATES[0]), LEAVES)
        self._text = fields.only_if(
            lambda: self.is_filled() and self._kind() == NOTE,
            fields.text("text", "These words", "The bells ring all night.", wide=True),
        )
        own = self._who, self._does, self._amount, self._other, self._fate, self._text
        self.fields = [replace(field, name=f"{field.name} {place + 1}") for field in own]

    def _for(self, field: fields.Field, *verbs: str) -> fields.Field:
        return fields.only_if(lambda: self._does.needed() and self._does.value in verbs, field)

    def is_filled(self) -> bool:
        return bool(self._who.chosen_id())

    def _is_offered(self) -> bool:
        return not self._above or self._above[-1].is_filled() or self.is_filled()

    def _kind(self) -> str:
        return str(self._who.chosen_id() or "").partition("/")[0]

    def _subjects(self) -> dict[str, str]:
        world = read(self.context.camp).world
        clocks = {f"{CLOCK}/{title}": title for title in sorted(clocks_of(world))}
        self._names = NOTES | clocks | everyone(world)
        return self._names

    def _words(self, key: str) -> str:
        if key in NOTES:
            return f"{NOTES[key]}…"
        if "/" in key:
            return f"{self._names[key]} (clock)"
        return with_fate(read(self.context.camp).world, key)

    def _verbs(self) -> list[str]:
        if self._kind() == CLOCK:
            return [GAINS, LOSES]
        return [LOSES, GAINS, DIES, KILLED, LEAVES, *FEELINGS]

    def effect(self) -> Effect:
        who, does = self._who.value, self._does.value
        if self._kind() == NOTE:
            if not self._text.value:
                raise PolitikError("Fill in “These words” first.")
            return Note(self._text.value, secret=self._who.chosen_id() == f"{NOTE}/secret")
        if does in (LOSES, GAINS):
            amount = above_zero(self._amount.value, "How much") * (1 if does == GAINS else -1)
            return Tick(who, amount) if self._kind() == CLOCK else Shift(who, amount)
        if does == DIES:
            return Kill(who)
        if does == LEAVES:
            return Retire(who, self._fate.value or FATES[0])
        if (other := self._other.value) is None:
            raise PolitikError("Choose from “Whom” first.")
        return Kill(who, other) if does == KILLED else Feel(who, other, self._feelings[does])

    def fill_in(self, effect: Effect) -> None:
        """Show an effect as it is kept, with ids for its actors."""
        name_of = read(self.context.camp).world.name_of
        match effect:
            case Shift(actor, steps):
                self._say(actor, GAINS if steps > 0 else LOSES)
                self._amount.value = abs(steps)
            case Tick(clock, segments):
                self._say(f"{CLOCK}/{clock}", GAINS if segments > 0 else LOSES)
                self._amount.value = abs(segments)
            case Feel(source, target, sentiment):
                self._say(source, feeling_verb(sentiment))
                self._other.value = name_of(target)
                # A cell can give any number. It stays, unless other words are chosen.
                self._feelings = FEELINGS | {feeling_verb(sentiment): sentiment}
            case Kill(actor, by):
                self._say(actor, KILLED if by else DIES)
                self._other.value = by and name_of(by)
            case Retire(actor, fate):
                self._say(actor, LEAVES)
                self._fate.value = fate
            case Note(text, secret):
                self._say(f"{NOTE}/secret" if secret else f"{NOTE}/known")
                self._text.value = text

    def _say(self, who: str, does: str = LOSES) -> None:
        choose(self._who, self._subjects(), who)
        self._does.value = does

"""A consequence of the GM's own, as data: when this happens, that follows."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Literal

from politik.core.effects import Agreeing, Effect, Namer, Tick, effect_text
from politik.core.happenings import Happening
from politik.core.names import counted, fold, listed

#: What an outcome's subject is, unless it is a thing with a title: an "aim", a "clock".
ACTOR = "actor"
CLOCK = "clock"

#: One that repeats is waiting again as soon as it has fired.
Status = Literal["waiting", "asked", "fired", "declined", "lapsed"]


@dataclass(frozen=True, slots=True)
class Consequence:
    number: int
    outcome: str
    #: An actor's id, or the title of the kind of thing that `of` says.
    subject: str
    of: str
    #: Their actors are ids.
    effects: tuple[Effect, ...]
    ask: bool = False
    repeat: bool = False
    status: Status = "waiting"
    times: int = 0
    #: When it last fired, or was declined, or lapsed.
    day: int | None = None

    @property
    def is_open(self) -> bool:
        return self.status in ("waiting", "asked")

    def is_set_off_by(self, happening: Happening) -> bool:
        return happening.what == self.outcome and fold(happening.subject) == fold(self.subject)

    def actors(self) -> list[str]:
        named = [actor for effect in self.effects for actor in effect._named()]
        return list(dict.fromkeys([self.subject] * (self.of == ACTOR) + named))

    def cause_text(self, name_of: Namer) -> str:
        subject = name_of(self.subject) if self.of == ACTOR else f"“{self.subject}”"
        return f"{subject} {self.outcome}"

    def effects_text(self, name_of: Namer, agreeing: Agreeing | None = None) -> str:
        return listed(effect_text(effect, name_of, agreeing) for effect in self.effects)

    def sentence(self, name_of: Namer) -> str:
        effects = self.effects_text(name_of)
        stop = "" if effects.endswith((".”", "!”", "?”")) else "."
        return f"When {self.cause_text(name_of)}, {effects}{stop}"

    def state_text(self, date_of: Callable[[int], str] | None = None) -> str:
        """Such as "waiting, asks first". With `date_of`, it says when it was last dealt with."""
        day = f" ({date_of(self.day)})" if date_of and self.day is not None else ""
        if not self.is_open:
            return self.status + day
        if self.status == "asked":
            return "yours to decide"
        fired = f"fired {counted(self.times, 'time')}{day}" if self.times else ""
        parts = ["waiting", "asks first" * self.ask, "every time" * self.repeat, fired]
        return ", ".join(filter(None, parts))


def retitled(consequence: Consequence, kinds: Collection[str], old: str, new: str) -> Consequence:
    """After a thing of one of these kinds is given another title."""
    if consequence.of in kinds and fold(consequence.subject) == fold(old):
        consequence = replace(consequence, subject=new)
    if CLOCK not in kinds:
        return consequence
    effects = (
        replace(it, clock=new) if isinstance(it, Tick) and fold(it.clock) == fold(old) else it
        for it in consequence.effects
    )
    return replace(consequence, effects=tuple(effects))

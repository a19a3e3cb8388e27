"""Which lines of a table fit one blank, the best first, and who fills their slots."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import blake2b

from politik.core.actors import PARTY, PARTY_ID
from politik.core.blanks import Blank
from politik.core.happenings import FAILS, IS_HELPED
from politik.core.names import fold
from politik.core.suggestion_lines import SLOT, SLOTS, SuggestionLine, read_line
from politik.core.world import World
from politik.story.circles import Circles
from politik.story.lately import Lately

#: The sorts of line, in the order in which they lead.
EVENT, TRAIT, CIRCLE, PLAIN = range(4)
#: These happen most weeks, so any other happening comes before them.
_COMMON = (IS_HELPED, FAILS)


@dataclass(frozen=True, slots=True)
class _Fit:
    line: SuggestionLine
    sort: int
    #: The lowest is offered first.
    rank: tuple[float, ...]
    #: Who may fill {other}.
    doers: tuple[str, ...]


class Choosing:
    def __init__(
        self,
        world: World,
        circles: Circles,
        lately: Lately,
        system: str,
        blank: Blank,
        salt: str,
        taken: list[str],
    ) -> None:
        self._world, self._circles, self._lately = world, circles, lately
        self._blank, self._salt = blank, salt
        self._taken = {line: place for place, line in enumerate(taken, 1)}
        self._traits = " " + " ".join(re.findall(r"\w+", fold(" ".join(blank.traits))))
        circle = circles.of(blank.actor, system)
        circle |= {slot: [it] for slot, it in blank.actors.items() if circles.can_act(it)}
        self._circle = circle
        self._events: dict[str, list[str]] = {}
        table = blank.table
        for happening, known, doer_known in lately.befell(blank.actor, system, table.turns):
            if known or not table.public:
                doers, doer = self._events.setdefault(fold(happening.what), []), happening.other
                # What a character did unseen is the players' secret, which no plan may answer.
                unseen = table.public or circles.kinds.get(doer) == "pc"
                if circles.can_act(doer) and (doer_known or not unseen):
                    doers.append(doer)

    def best_of(self, lines: tuple[str, ...]) -> Iterator[tuple[SuggestionLine, str]]:
        """The best of each sort, and then the rest. Lines that were used lately come last."""
        read = [read_line(line, self._blank.table.notes) for line in lines]
        fits = sorted(filter(None, map(self._fit, read)), key=lambda fit: fit.rank)
        own_words = self._lately.words_of(self._blank.actor)
        stale = {fit.sort for fit in fits if fit.sort != PLAIN and fit.line.trace in own_words}
        leading: dict[int, _Fit] = {}
        for fit in fits:
            if fit.sort not in leading and self._filled(fit):
                leading[fit.sort] = fit
        first = sorted(leading.values(), key=lambda it: (it.rank[:2], it.sort in stale, it.sort))
        if EVENT in leading:
            # What just happened may not lead, but it is always among the three.
            first.insert(min(first.index(leading[EVENT]), 2), leading[EVENT])
        for fit in (*first, *fits):
            if text := self._filled(fit):
                yield fit.line, text

    def _fit(self, line: SuggestionLine) -> _Fit | None:
        events = [cue for cue in line.cues if cue in self._events]
        suits = any(f" {cue}" in self._traits for cue in line.cues)
        if line.cues and not (events or suits):
            return None
        doers = tuple(doer for cue in events for doer in self._events[cue])
        for slot in line.slots:
            if not (
                doers if slot == "other" else self._blank.words.get(slot) or self._circle.get(slot)
            ):
                return None
        close = any(slot in SLOTS and slot != "someone" for slot in line.slots)
        sort = EVENT if events else TRAIT if suits else CIRCLE if close else PLAIN
        weight = 2 if any(f" {note}" in self._traits for note in line.notes) else 1
        common = bool(events) and all(cue in _COMMON for cue in events)
        used = self._taken.get(line.text, 0), self._lately.wear(line.trace)
        return _Fit(line, sort, (*used, common, self._luck(line.text) / weight), doers)

    def _luck(self, words: str) -> int:
        return int.from_bytes(blake2b(f"{self._salt}|{words}".encode(), digest_size=6).digest())

    def _filled(self, fit: _Fit) -> str:
        """Empty if it would take one person twice, or name the actor as another."""
        words, cast = dict(self._blank.words), set(self._circles.selves(self._blank.actor))
        for slot in fit.line.slots:
            if not words.get(slot):
                among = fit.doers if slot == "other" else self._circle[slot]
                if not (free := [each for each in among if each not in cast]):
                    return ""
                chosen = free[self._luck(slot + fit.line.text) % len(free)]
                cast |= self._circles.selves(chosen)
                name = self._world.name_of(chosen)
                words[slot] = name.lower() if (chosen, name) == (PARTY_ID, PARTY) else name
        return SLOT.sub(lambda slot: words[slot[1]], fit.line.text)

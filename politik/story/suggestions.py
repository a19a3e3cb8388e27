"""Three texts for a blank, from its table, the actor's circle and what just happened to them.

Nothing here rolls a die or changes the world. The same moment always gives the same texts.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b

from politik.core.actors import PARTY, PARTY_ID
from politik.core.blanks import Blank
from politik.core.contract import system_of
from politik.core.decisions import Question
from politik.core.happenings import FAILS, IS_HELPED
from politik.core.names import fold
from politik.core.play import decision_kind
from politik.core.suggestion_lines import (
    ANSWERS,
    SLOT,
    SLOTS,
    SuggestionLine,
    original,
    read_line,
    written_lines,
)
from politik.core.world import World
from politik.storage.reading import TimelineReader
from politik.storage.store import Store
from politik.story.circles import Circles
from politik.story.lately import Lately

OFFERED = 3
#: The sorts of line, in the order in which they lead.
EVENT, TRAIT, CIRCLE, PLAIN = range(4)
#: These happen most weeks, so any other happening comes before them.
_COMMON = (IS_HELPED, FAILS)


@dataclass(frozen=True, slots=True)
class Offers:
    """The texts for each open decision by its id, and for each idle member by system and id."""

    answers: dict[int, tuple[str, ...]]
    plans: dict[tuple[str, str], tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class _Fit:
    line: SuggestionLine
    sort: int
    #: The lowest is offered first.
    rank: tuple[float, ...]
    #: Who may fill {other}.
    doers: tuple[str, ...]


class Suggester:
    """For the moment after one step. It reads nothing until it is asked."""

    def __init__(self, store: Store, head: int) -> None:
        self._store, self._head = store, head

    @cached_property
    def world(self) -> World:
        return self._store.moment(self._head)[0]

    @cached_property
    def _lately(self) -> Lately:
        return Lately(self._store, self._head)

    @cached_property
    def _circles(self) -> Circles:
        return Circles(self.world)

    @cached_property
    def offers(self) -> Offers:
        return self.offers_in(self.world, [])

    def offers_in(self, world: World, taken: list[str]) -> Offers:
        """For a world that may have moved on within a step. No two lead with the same line.

        `taken` holds the lines that have led so far, and gains these.
        """
        questions = [it for it in world.questions.values() if it.form == "text"]
        blanks = {it.id: (it.system, _blank_of(world, it)) for it in questions}
        plans = {}
        for name, instance in world.systems.items():
            rules = system_of(instance)
            for actor in rules.idle(instance.state):
                blank = rules.blanks[rules.plan_word](instance.state, world, actor)
                if (name, blank) not in blanks.values():
                    plans[name, actor] = name, blank
        if not (blanks or plans):
            return Offers({}, {})
        circles = Circles(world)
        return Offers(
            {key: self._three(world, circles, *blanks[key], taken) for key in sorted(blanks)},
            {key: self._three(world, circles, *plan, taken) for key, plan in plans.items()},
        )

    def texts_for(self, system: str, blank: Blank) -> tuple[str, ...]:
        """For any blank. One that is waiting gets the same here as in `offers`."""
        world = self.world
        for question in world.questions.values():
            if question.form == "text" and (question.system, _blank_of(world, question)) == (
                system,
                blank,
            ):
                return self.offers.answers[question.id]
        instance = world.systems[system]
        rules = system_of(instance)
        if blank.actor in rules.idle(instance.state):  # noqa: SIM102
            if blank == rules.blanks[rules.plan_word](instance.state, world, blank.actor):
                return self.offers.plans[system, blank.actor]
        return self._three(world, self._circles, system, blank, [])

    def _three(
        self, world: World, circles: Circles, system: str, blank: Blank, taken: list[str]
    ) -> tuple[str, ...]:
        turn = world.systems[system].turn if system else world.day
        salt = f"{self._store.header.seed}|{system}|{turn}|{blank.actor}|{blank.key}"
        choosing = _Choosing(world, circles, self._lately, system, blank, salt, taken)
        texts: dict[str, str] = {}
        # Ours make up the three where too few of the GM's own lines fit.
        for lines in (written_lines(world, blank.table), original(blank.table), original(ANSWERS)):
            for line, text in choosing.best_of(lines):
                texts.setdefault(text, line.text)
                if len(texts) == OFFERED:
                    taken.append(next(iter(texts.values())))
                    return tuple(texts)
        raise AssertionError("The shared table has three lines that always fit.")


def suggester_for(timeline: TimelineReader) -> Suggester:
    return Suggester(timeline.store, timeline.branch.head)


class _Choosing:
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


def _blank_of(world: World, question: Question) -> Blank:
    if make := decision_kind(world, question).blank:
        return make(world.systems[question.system].state, world, question)
    return Blank(ANSWERS, "".join(question.actors[:1]), key=str(question.id))

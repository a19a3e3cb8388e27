"""Three texts for a blank, from its table, the actor's circle and what just happened to them.

Nothing here rolls a die or changes the world. The same moment always gives the same texts.
"""

from dataclasses import dataclass
from functools import cached_property

from politik.core.blanks import Blank
from politik.core.contract import system_of
from politik.core.decisions import Question
from politik.core.play import decision_kind
from politik.core.suggestion_lines import ANSWERS, original, written_lines
from politik.core.world import World
from politik.storage.reading import TimelineReader
from politik.storage.store import Store
from politik.story.choosing import Choosing
from politik.story.circles import Circles
from politik.story.lately import Lately

OFFERED = 3
#: A blank, after the name of its system.
_Placed = tuple[str, Blank]


@dataclass(frozen=True, slots=True)
class Offers:
    """The texts for each open decision by its id, and for each idle member by system and id."""

    answers: dict[int, tuple[str, ...]]
    plans: dict[tuple[str, str], tuple[str, ...]]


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
        blanks, plans = _waiting(world)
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
        asked, plans = _waiting(world)
        for number in (key for key, each in asked.items() if each == (system, blank)):
            return self.offers.answers[number]
        if plans.get((system, blank.actor)) == (system, blank):
            return self.offers.plans[system, blank.actor]
        return self._three(world, self._circles, system, blank, [])

    def _three(
        self, world: World, circles: Circles, system: str, blank: Blank, taken: list[str]
    ) -> tuple[str, ...]:
        turn = world.systems[system].turn if system else world.day
        salt = f"{self._store.header.seed}|{system}|{turn}|{blank.actor}|{blank.key}"
        choosing = Choosing(world, circles, self._lately, system, blank, salt, taken)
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


def _waiting(world: World) -> tuple[dict[int, _Placed], dict[tuple[str, str], _Placed]]:
    """The blanks of the open decisions, and of the idle whom no decision asks about."""
    questions = [it for it in world.questions.values() if it.form == "text"]
    asked = {it.id: (it.system, _blank_of(world, it)) for it in questions}
    plans = {}
    for name, instance in world.systems.items():
        rules = system_of(instance)
        for actor in rules.idle(instance.state):
            placed = name, rules.blanks[rules.plan_word](instance.state, world, actor)
            if placed not in asked.values():
                plans[name, actor] = placed
    return asked, plans


def _blank_of(world: World, question: Question) -> Blank:
    if make := decision_kind(world, question).blank:
        return make(world.systems[question.system].state, world, question)
    return Blank(ANSWERS, "".join(question.actors[:1]), key=str(question.id))
